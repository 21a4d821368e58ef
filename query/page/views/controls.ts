import type { Analysis } from "../analysis.ts";
import { allow, element, onClick } from "../dom.ts";
import type { Game } from "../game.ts";
import { legalSteps, lettersTo } from "../letters.ts";
import { counted } from "../words.ts";

/** A key or a finger pushes a tile, so the blank goes the other way. */
const arrowKeys: Record<string, string> = {
  ArrowUp: "d",
  ArrowDown: "u",
  ArrowLeft: "r",
  ArrowRight: "l",
};

/** In pixels: a finger that moves less has tapped. */
const shortestSwipe = 12;

function swipedLetter(right: number, down: number): string {
  if (Math.hypot(right, down) < shortestSwipe) return "";
  if (Math.abs(right) > Math.abs(down)) return right > 0 ? "l" : "r";
  return down > 0 ? "u" : "d";
}

/** A tile slides when it is tapped, or swiped the way that it can go. */
function followPointer(game: Game): void {
  let start: PointerEvent | undefined;
  element("board").addEventListener("pointerdown", (event) => {
    start = event.button === 0 ? event : undefined;
  });
  addEventListener("pointercancel", () => {
    start = undefined;
  });
  addEventListener("pointerup", (end) => {
    if (start?.pointerId !== end.pointerId) return;
    const tile = (start.target as Element).closest<HTMLElement>(".tile")?.dataset.tile;
    const letters = tile ? lettersTo(game.board, Number(tile)) : "";
    const way = swipedLetter(end.clientX - start.clientX, end.clientY - start.clientY);
    start = undefined;
    if (letters !== "" && letters.startsWith(way)) game.move(letters);
  });
}

function followKeys(game: Game, analysis: Analysis): void {
  document.addEventListener("keydown", (event) => {
    const target = event.target as Element;
    if (target.closest("input, select, textarea, dialog") || event.altKey) return;
    const letter = event.ctrlKey || event.metaKey ? undefined : arrowKeys[event.key];
    const key = event.key.toLowerCase();
    if (letter) {
      // A step of the plan may slide a line of tiles.
      const planned = analysis.next?.move;
      const legal = legalSteps(game.board, "stm").some(({ move }) => move === letter);
      if (legal) game.move(planned?.startsWith(letter) ? planned : letter);
    } else if (key === "y" || (key === "z" && event.shiftKey)) {
      game.redo();
    } else if (key === "z") {
      game.undo();
    } else {
      return;
    }
    event.preventDefault();
  });
}

/** The ways to move tiles, and to take moves back. */
export function offerControls(game: Game, analysis: Analysis): void {
  followPointer(game);
  followKeys(game, analysis);
  onClick("undo", () => game.undo());
  onClick("redo", () => game.redo());
  game.watch(() => {
    element("played").textContent = game.played ? `${counted(game.played, "move")} played` : "";
    allow("undo", game.canUndo);
    allow("redo", game.canRedo);
  });
}

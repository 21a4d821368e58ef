import type { Board, Hint, HintedMove } from "slidetb";
import type { Analysis } from "../analysis.ts";
import { allow, element, make, onClick } from "../dom.ts";
import type { Game } from "../game.ts";
import { lettersTo, placeOf, sizeOf } from "../position.ts";
import { counted } from "../words.ts";

/** An arrow key pushes a tile, so the blank goes the other way. */
const arrowKeys: Record<string, [down: number, right: number]> = {
  ArrowUp: [1, 0],
  ArrowDown: [-1, 0],
  ArrowLeft: [0, 1],
  ArrowRight: [0, -1],
};

/**
 * What a move leads to: a number if that is proved, and otherwise a bound. Small tiles have room only
 * for the `change`.
 */
export function outcome(move: HintedMove, hint: Hint, change = false): HTMLElement {
  const text = change
    ? (move.left - hint.length).toLocaleString("en", { signDisplay: "exceptZero" })
    : `${move.optimal ? "" : "≤"}${move.left.toLocaleString("en")}`;
  const badge = make("span", { className: "outcome", ariaHidden: "true" }, text);
  badge.classList.toggle("closer", move.left < hint.length);
  badge.classList.toggle("estimate", !move.optimal || (change && !hint.optimal));
  return badge;
}

function setProperties(target: HTMLElement, properties: Record<string, number>): void {
  for (const [name, value] of Object.entries(properties)) {
    target.style.setProperty(`--${name}`, String(value));
  }
}

/** The same board, for a screen reader to walk through. */
function describe(board: Board): void {
  const cell = (tile: number) => make("td", {}, tile ? String(tile) : "gap");
  element("board-table").replaceChildren(
    make("caption", {}, "The tiles, row by row"),
    ...board.map((row) => make("tr", {}, ...row.map(cell))),
  );
}

export function showBoard(game: Game, analysis: Analysis): void {
  const frame = element("board");
  const tiles = new Map<number, HTMLElement>();
  const slide = (tile: number | undefined) => {
    const letters = tile ? lettersTo(game.position.board, tile) : "";
    if (letters) game.move(letters);
  };

  // The tiles stay from one position to the next, so that they glide.
  function build(rows: number, columns: number): void {
    frame.dataset.size = `${rows}x${columns}`;
    frame.classList.toggle("dense", Math.max(rows, columns) > 8);
    setProperties(frame, { rows, columns });
    tiles.clear();
    for (let number = 1; number < rows * columns; ++number) {
      const tile = make("div", { className: "tile", ariaHidden: "true" });
      tile.append(make("span", { className: "number" }, String(number)));
      // On the way down, so that a swipe works like a tap.
      tile.addEventListener("pointerdown", (event) => event.button === 0 && slide(number));
      tiles.set(number, tile);
    }
    frame.replaceChildren(...tiles.values());
  }

  game.watch(() => {
    const { position, goal } = game;
    const [rows, columns] = sizeOf(goal);
    if (frame.dataset.size !== `${rows}x${columns}`) build(rows, columns);
    for (const [number, tile] of tiles) {
      const [row, column] = placeOf(position.board, number);
      const [homeRow, homeColumn] = placeOf(goal, number);
      setProperties(tile, { row, column, "home-row": homeRow, "home-column": homeColumn });
      tile.classList.toggle("home", row === homeRow && column === homeColumn);
      tile.classList.toggle("movable", lettersTo(position.board, number) !== "");
    }
    describe(position.board);
    element("played").textContent = game.played ? `${counted(game.played, "move")} played` : "";
    allow("undo", game.canUndo);
    allow("redo", game.canRedo);
  });

  analysis.watch(() => {
    for (const old of frame.querySelectorAll(".outcome")) old.remove();
    const { hint, plan } = analysis;
    for (const [number, tile] of tiles) tile.classList.toggle("next", number === plan?.next?.tile);
    if (!hint) return;
    const dense = frame.classList.contains("dense");
    for (const move of hint.moves) tiles.get(move.tile)?.append(outcome(move, hint, dense));
  });

  onClick("undo", () => game.undo());
  onClick("redo", () => game.redo());
  document.addEventListener("keydown", (event) => {
    const target = event.target as Element;
    if (target.closest("input, select, textarea, dialog") || event.altKey) return;
    const { board } = game.position;
    const way = event.ctrlKey || event.metaKey ? undefined : arrowKeys[event.key];
    const key = event.key.toLowerCase();
    if (way) {
      const [row, column] = placeOf(board, 0);
      slide(board[row + way[0]]?.[column + way[1]]);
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

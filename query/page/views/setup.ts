import type { Metric } from "slidetb";
import { hasSize, inOrder, written } from "../boards.ts";
import { element, make, onClick, SizeField, setProperties } from "../dom.ts";
import { Draft } from "../draft.ts";
import type { Game } from "../game.ts";
import { isNamed, isWhole, lesserGoals, wholeGoals } from "../goals.ts";
import { withPictureOf } from "../kept.ts";
import { complain, notify } from "../notices.ts";
import { Puzzle, type Setup } from "../puzzle.ts";
import type { Entered } from "../reading.ts";
import type { Editor } from "./editor.ts";
import { tint } from "./paint.ts";

function optionsOf(label: string, goals: Record<string, string>): HTMLElement {
  const options = Object.entries(goals).map(([value, name]) => make("option", { value }, name));
  return make("optgroup", { label }, ...options);
}

/** The cells in the colours of the tiles that they want. */
function showWanted({ setup, size: [, columns], example, groups }: Puzzle): void {
  const cells = example.flat().map((tile) => {
    const cell = make("span");
    tint(cell, tile, groups);
    return cell;
  });
  element("wanted").hidden = isWhole(setup.goal);
  setProperties(element("wanted-cells"), { columns });
  element("wanted-cells").replaceChildren(...cells);
}

/** The ways to set a puzzle up: its size, goal and metric, and a board that is entered or pasted. */
export function showSetup(game: Game, editor: Editor): void {
  const goal = element<HTMLSelectElement>("goal");
  const metric = element<HTMLSelectElement>("metric");
  const size = new SizeField("puzzle", () => replace(game.changesFor(inOrder(size.value))));

  /** With a solved board of another size. */
  function replace(changes: Partial<Setup>): void {
    const { example } = new Puzzle(game.tablebase, { ...game.setup, ...changes });
    game.set({ ...changes, board: example });
    notify("Undo brings the last board back.");
  }
  function setGoal({ board }: Entered): void {
    if (hasSize(board, game.puzzle.size)) game.set({ goal: written(board) });
    else replace({ ...game.changesFor(board), goal: written(board) });
  }
  function setBoard({ board, doubts = [], ...given }: Entered): void {
    const setup = { ...game.setup, ...game.changesFor(board), ...given };
    game.set({ ...(given.goal ? withPictureOf(game.setup, setup) : setup), doubts });
  }
  function enterBoard(): void {
    const { board, picture, alike } = game.setup;
    editor.open({ title: "Enter a board", draft: Draft.of(board), picture, alike, take: setBoard });
  }

  goal.prepend(optionsOf("The whole board", wholeGoals), optionsOf("Less", lesserGoals));
  let shown: Puzzle | undefined;
  game.watch(() => {
    const { setup, puzzle } = game;
    if (puzzle !== shown) showWanted(puzzle);
    shown = puzzle;
    size.value = puzzle.size;
    goal.value = isNamed(setup.goal) ? setup.goal : "own";
    metric.value = setup.metric;
  });

  goal.addEventListener("change", () => game.set({ goal: goal.value }));
  metric.addEventListener("change", () => game.set({ metric: metric.value as Metric }));
  onClick("edit", enterBoard);
  onClick("edit-goal", () =>
    editor.open({
      title: "Enter a goal",
      draft: Draft.of(game.puzzle.example),
      picture: game.setup.picture,
      take: setGoal,
    }),
  );
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (editor.isOpen || (event.target as Element).closest("input, dialog")) return;
    if (!text.trim()) return complain("there is no text to paste");
    event.preventDefault();
    enterBoard();
    editor.submit(text);
  });
}

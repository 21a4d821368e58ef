import type { Board, Metric } from "slidetb";
import { hasSize, inOrder, written } from "../boards.ts";
import { element, make, onClick, SizeField } from "../dom.ts";
import type { Game } from "../game.ts";
import { isNamed, lesserGoals, wholeGoals } from "../goals.ts";
import { complain, notify } from "../notices.ts";
import { Puzzle, type Setup } from "../puzzle.ts";
import type { Editor } from "./editor.ts";

function optionsOf(label: string, goals: Record<string, string>): HTMLElement {
  const options = Object.entries(goals).map(([value, name]) => make("option", { value }, name));
  return make("optgroup", { label }, ...options);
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
  function setGoal(board: Board): void {
    if (hasSize(board, game.puzzle.size)) game.set({ goal: written(board) });
    else replace({ ...game.changesFor(board), goal: written(board) });
  }
  function enterBoard(): void {
    const take = (board: Board) => game.set(game.changesFor(board));
    editor.open("Enter a board", game.puzzle.size, take, game.board);
  }

  goal.prepend(optionsOf("The whole board", wholeGoals), optionsOf("Less", lesserGoals));
  game.watch(() => {
    const { setup, puzzle } = game;
    size.value = puzzle.size;
    goal.value = isNamed(setup.goal) ? setup.goal : "own";
    metric.value = setup.metric;
  });

  goal.addEventListener("change", () => game.set({ goal: goal.value }));
  metric.addEventListener("change", () => game.set({ metric: metric.value as Metric }));
  onClick("edit", enterBoard);
  onClick("edit-goal", () =>
    editor.open("Enter a goal", game.puzzle.size, setGoal, game.puzzle.example),
  );
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if ((event.target as Element).closest("input, dialog")) return;
    if (!text.trim()) return complain("there is no text to paste");
    event.preventDefault();
    enterBoard();
    editor.submit(text);
  });
}

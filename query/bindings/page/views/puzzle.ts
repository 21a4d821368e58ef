import type { Board, Metric, NamedGoal } from "slidetb";
import { element, onClick, sideSelect } from "../dom.ts";
import type { Game } from "../game.ts";
import { complain } from "../notices.ts";
import { sizeOf } from "../position.ts";
import { Editor } from "./editor.ts";

/** The ways to set a puzzle up: its size, goal and metric, and a board that is entered or pasted. */
export function showPuzzle(game: Game): void {
  const [rows, columns] = [sideSelect("rows"), sideSelect("columns")];
  const goal = element<HTMLSelectElement>("goal");
  const metric = element<HTMLSelectElement>("metric");
  const editor = new Editor(game.tablebase);

  const fits = (board: Board) => String(sizeOf(board)) === String(sizeOf(game.goal));
  const namedGoal = () => (typeof game.position.goal === "string" ? game.position.goal : "last");
  const setBoard = (board: Board) =>
    game.set(fits(board) ? { board } : { board, goal: namedGoal() });
  const setGoal = (goal: Board) => game.set(fits(goal) ? { goal } : { goal, board: goal });

  game.watch(() => {
    const { position } = game;
    [rows.value, columns.value] = sizeOf(position.board).map(String) as [string, string];
    goal.value = typeof position.goal === "string" ? position.goal : "own";
    metric.value = position.metric;
  });

  for (const side of [rows, columns]) {
    side.addEventListener("change", () =>
      setBoard(game.tablebase.readGoal(namedGoal(), `${rows.value}x${columns.value}`)),
    );
  }
  goal.addEventListener("change", () => {
    if (goal.value === "own") return editor.open("Enter a goal", game.goal, setGoal);
    const chosen = goal.value as NamedGoal;
    const board = game.solved ? game.tablebase.readGoal(chosen, sizeOf(game.goal)) : undefined;
    game.set({ goal: chosen, board: board ?? game.position.board });
  });
  metric.addEventListener("change", () => game.set({ metric: metric.value as Metric }));
  onClick("edit", () => editor.open("Enter a board", game.position.board, setBoard));
  onClick("edit-goal", () => editor.open("Enter a goal", game.goal, setGoal));

  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if ((event.target as Element).closest("input, dialog")) return;
    if (!text.trim()) return complain("there is no text to paste");
    event.preventDefault();
    editor.open("Enter a board", game.position.board, setBoard, text);
  });
}

import type { Goal, Grouping, NamedGoal } from "slidetb";
import { inOrder, type Size } from "./boards.ts";

/** Each of these is one board. */
export const wholeGoals: Record<NamedGoal, string> = {
  last: "Gap last",
  first: "Gap first",
  spiral: "Spiral",
};

export const lesserGoals: Record<Grouping | "first-row", string> = {
  "first-row": "First row",
  rows: "Rows",
  columns: "Columns",
  fringe: "Fringe",
  "split-fringe": "Split fringe",
  "square-fringe": "Square fringe",
  "split-square-fringe": "Split square fringe",
  diagonals: "Diagonals",
  checkerboard: "Checkerboard",
};

export function isNamed(goal: string): boolean {
  return Object.hasOwn({ ...wholeGoals, ...lesserGoals }, goal);
}

export function isWhole(goal: string): boolean {
  return !Object.hasOwn(lesserGoals, goal) && !goal.includes("?");
}

/** The library knows every name but one. */
export function forLibrary(goal: string, size: Size): Goal {
  if (goal !== "first-row") return goal;
  return inOrder(size).map((tiles, row) => tiles.map((tile) => (row === 0 ? tile : null)));
}

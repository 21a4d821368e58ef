import type { Metric, Tablebase } from "slidetb";
import { written } from "./boards.ts";
import { isNamed } from "./goals.ts";
import { Puzzle, type Setup } from "./puzzle.ts";

/** `#board=2,3,4/1,5,0/7,6,8&goal=first&metric=mtm&alike=1,2/4,7`. No server sees it. */
export function hashOf({ board, goal, metric, alike }: Setup): string {
  const parts = [`board=${written(board)}`];
  if (goal !== "last") parts.push(`goal=${goal}`);
  if (metric !== "stm") parts.push(`metric=${metric}`);
  if (alike.length > 0) parts.push(`alike=${written(alike)}`);
  return `#${parts.join("&")}`;
}

function readAlike(text: string, cells: number): number[][] {
  const groups = text ? text.split("/").map((group) => group.split(",").map(Number)) : [];
  const tiles = groups.flat();
  const isNew = (tile: number, i: number) =>
    Number.isInteger(tile) && tile > 0 && tile < cells && tiles.indexOf(tile) === i;
  if (!tiles.every(isNew)) throw new Error(`“${text}” are not groups of this board's tiles`);
  return groups;
}

/** From what follows a `#` or a `?`, with that sign. Throws an error that names the cause. */
export function setupIn(hash: string, tablebase: Tablebase): Setup {
  const given = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  const { board: text, goal = "last", metric = "stm", alike = "", ...others } = given;
  const [unknown] = Object.keys(others);
  if (unknown !== undefined) throw new Error(`“${unknown}” is not board, goal, metric or alike`);
  if (!text) throw new Error("it has no board");
  const board = tablebase.readBoard(text);
  const name = goal.trim().toLowerCase();
  const setup = { board, goal: isNamed(name) ? name : goal, metric: metric as Metric };
  return new Puzzle(tablebase, { ...setup, alike: readAlike(alike, board.flat().length) }).setup;
}

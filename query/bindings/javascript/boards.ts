import { invalid } from "./error.ts";
import type { Goal } from "./types.ts";

export interface Flattened {
  cells: number[];
  /** If the board came as rows. */
  size?: string;
}

function itemsOf(items: unknown): unknown[] {
  if (typeof items === "object" && items) return Array.from(items as ArrayLike<unknown>);
  throw invalid(`a board is rows or cells, not ${items}`);
}

function numberOf(cell: unknown, isGoal: boolean): number {
  // To the library, NaN is a free cell.
  if (isGoal && (cell === null || cell === "?")) return Number.NaN;
  if (Number.isNaN(Number(cell))) throw invalid(`${cell} is no tile`);
  return Number(cell);
}

/** An array's numbers, for WebAssembly to copy. */
export function flattenedArray(board: unknown, isGoal = false): Flattened {
  const numbers = (cells: unknown[]) => cells.map((cell) => numberOf(cell, isGoal));
  const items = itemsOf(board);
  if (typeof items[0] !== "object" || items[0] === null) return { cells: numbers(items) };
  const rows = items.map(itemsOf);
  if (rows.some((row) => row.length !== rows[0]?.length))
    throw invalid("the rows of a board have one length");
  return { cells: numbers(rows.flat()), size: `${rows.length}x${rows[0]?.length}` };
}

/** Text stays as it is. */
export function flattened(board: Goal, isGoal = false): string | Flattened {
  return typeof board === "string" ? exact(board) : flattenedArray(board, isGoal);
}

/** Throws for a value that would change on its way into WebAssembly, or has changed already. */
export function exact<Value>(value: Value): Value {
  if (typeof value === "string" && /\p{Surrogate}/u.test(value))
    throw invalid("the text has half of a surrogate pair, which is no character");
  if (Number.isInteger(value) && !Number.isSafeInteger(value))
    throw invalid(`${value} is too large to be exact as a number, so give a BigInt`);
  return value;
}

import type { Board, Metric, NamedGoal, PuzzleOptions } from "slidetb";

/** A board, and what is asked of it. */
export interface Position {
  readonly board: Board;
  readonly goal: NamedGoal | Board;
  readonly metric: Metric;
}

export function optionsOf({ goal, metric }: Position): PuzzleOptions {
  return { goal, metric };
}

export const namedGoals: readonly NamedGoal[] = ["last", "first", "spiral"];

export function sizeOf(board: Board): [rows: number, columns: number] {
  return [board.length, board[0]?.length ?? 0];
}

export function placeOf(board: Board, tile: number): [row: number, column: number] {
  const [, columns] = sizeOf(board);
  const cell = board.flat().indexOf(tile);
  return [Math.floor(cell / columns), cell % columns];
}

export function rowsOf<Cell>(cells: readonly Cell[], columns: number): Cell[][] {
  return Array.from({ length: cells.length / columns }, (_, row) =>
    cells.slice(row * columns, (row + 1) * columns),
  );
}

export function same(board: Board, other: Board): boolean {
  return JSON.stringify(board) === JSON.stringify(other);
}

/** The letters that take the blank to a tile, or none if they are not in line. */
export function lettersTo(board: Board, tile: number): string {
  const [row, column] = placeOf(board, tile);
  const [blankRow, blankColumn] = placeOf(board, 0);
  const [down, right] = [row - blankRow, column - blankColumn];
  if (down !== 0 && right !== 0) return "";
  const letter = down < 0 ? "u" : down > 0 ? "d" : right < 0 ? "l" : "r";
  return letter.repeat(Math.abs(down + right));
}

export function movesIn(letters: string, metric: Metric): string[] {
  return letters.match(metric === "mtm" ? /(.)\1*/g : /./g) ?? [];
}

import type { Board } from "slidetb";

export type Size = [rows: number, columns: number];

export function sizeOf(board: Board): Size {
  return [board.length, board[0]?.length ?? 0];
}

export function hasSize(board: Board, size: Size): boolean {
  return String(sizeOf(board)) === String(size);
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

/** The tiles in reading order, around a gap. */
export function inOrder([rows, columns]: Size, gap = rows * columns - 1): Board {
  const tileAt = (cell: number) => (cell === gap ? 0 : cell < gap ? cell + 1 : cell);
  return rowsOf([...Array(rows * columns).keys()].map(tileAt), columns);
}

export function swapped(board: Board, one: number, other: number): Board {
  const swap = (tile: number) => (tile === one ? other : tile === other ? one : tile);
  return board.map((row) => row.map(swap));
}

/** `2,3,4/1,5,0/7,6,8` */
export function written(rows: readonly (readonly number[])[]): string {
  return rows.join("/");
}

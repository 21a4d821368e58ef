// From the editor's text to its cells.

import { type Board, SlidetbError, type Tablebase } from "slidetb";
import { type Size, written } from "./boards.ts";
import { Draft } from "./draft.ts";
import { setupIn } from "./link.ts";
import type { Setup } from "./puzzle.ts";
import { causeOf, sentence } from "./words.ts";

/** A board, and whatever came with it. */
export type Entered = Partial<Setup> & { board: Board };

export interface Reading {
  /** Nothing if the cells cannot show the text. */
  draft?: Draft;
  /** If it is a whole board, or else why it is not. */
  entered?: Entered;
  fault?: string;
}

/** A link, a start with its goal, or a board: in the shape that it shows, or else in this one. */
function enteredIn(text: string, size: Size, tablebase: Tablebase): Entered {
  const link = /[#?](?:\S*&)?board=\S*/.exec(text)?.[0];
  if (link) return setupIn(link.replace(/^\?.*#/, "#"), tablebase);
  for (const pairs of [false, true]) {
    const [only, other] = tablebase
      .readBoards(text, { pairs })
      .filter(({ kind }) => kind !== "note");
    if (only?.kind !== "board" || !only.goal || other) continue;
    const goal =
      typeof only.goal === "string" ? only.goal.replaceAll(" ", ",") : written(only.goal);
    return { board: only.board, goal };
  }
  try {
    return { board: tablebase.readBoard(text, { size }) };
  } catch {
    return { board: tablebase.readBoard(text) };
  }
}

/** Each row's words. Between tabs or commas, a word may be empty. */
function rowsIn(text: string): string[][] {
  const rows = text.split(/[\r\n/]+|\]\s*,?\s*\[/).map((row) => row.replace(/[[\]()]/g, ""));
  const words = (row: string) =>
    /\t|,/.test(row) ? row.split(/\t|,/) : row.trim().split(/[\s;|]+/);
  const unpacked = (row: string[]) =>
    row.length === 1 && /^[\dx_]{3,}$/i.test(row[0] ?? "") ? [...(row[0] ?? "")] : row;
  return rows
    .filter((row) => row.trim())
    .map((row) => unpacked(words(row)).map((word) => word.replace(/^_$/, "")));
}

const isSide = (side: number) => Number.isInteger(side) && side >= 2 && side <= 16;

/** A cell for each word, so that faults are shown in their places. */
function draftOfWords(
  rows: string[][],
  [chosenRows, chosenColumns]: Size,
  typing: boolean,
): Draft | undefined {
  const width = Math.max(0, ...rows.map(({ length }) => length));
  if (rows.length > 1) {
    const mayGoOn = typing && width === chosenColumns && rows.length < chosenRows;
    const texts = rows.flatMap((row) => Array.from({ length: width }, (_, i) => row[i] ?? ""));
    return isSide(width) && isSide(rows.length)
      ? new Draft([mayGoOn ? chosenRows : rows.length, width], texts)
      : undefined;
  }
  const [side, cells] = [Math.sqrt(width), chosenRows * chosenColumns];
  const fits = width === cells || (width < cells && (typing || side < 3 || !isSide(side)));
  return fits || isSide(side)
    ? new Draft(fits ? [chosenRows, chosenColumns] : [side, side], rows[0])
    : undefined;
}

/** While someone is `typing`, more may come, so the size that was chosen does not shrink. */
export function read(text: string, size: Size, typing: boolean, tablebase: Tablebase): Reading {
  const words = draftOfWords(rowsIn(text), size, typing);
  if (!text.trim()) return { draft: words };
  try {
    const entered = enteredIn(text, size, tablebase);
    const mayGoOn =
      typing &&
      words &&
      words.tiles.length > entered.board.flat().length &&
      !words.tiles.some(Number.isNaN);
    return { draft: mayGoOn ? words : Draft.of(entered.board), entered };
  } catch (error) {
    const isLink = !(error instanceof SlidetbError) || text.includes("board=");
    return words && !words.board && !isLink
      ? { draft: words }
      : { fault: sentence(causeOf(error)) };
  }
}

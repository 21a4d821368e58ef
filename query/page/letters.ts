// Moves are written as the library writes them: a letter for each step of the blank.

import type { Board, Metric } from "slidetb";
import { placeOf } from "./boards.ts";

const opposite: Record<string, string> = { u: "d", d: "u", l: "r", r: "l" };

export function reversed(letters: string): string {
  return [...letters].reduce((back, letter) => opposite[letter] + back, "");
}

/** The letters that go back along `done` and then along `wanted`, with no step taken back. */
export function wayBetween(done: string, wanted: string): string {
  const way: string[] = [];
  for (const letter of reversed(done) + wanted) {
    if (way.at(-1) === opposite[letter]) way.pop();
    else way.push(letter);
  }
  return way.join("");
}

export function movesIn(letters: string, metric: Metric): string[] {
  return letters.match(metric === "mtm" ? /(.)\1*/g : /./g) ?? [];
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

export interface Step {
  move: string;
  /** The farthest that it slides. */
  tile: number;
}

export function legalSteps(board: Board, metric: Metric): Step[] {
  const [row, column] = placeOf(board, 0);
  return [...board.map((cells) => cells[column] ?? 0), ...(board[row] ?? [])]
    .map((tile) => ({ tile, move: lettersTo(board, tile) }))
    .filter(({ move }) => movesIn(move, metric).length === 1);
}

import type { Solution, Tablebase } from "slidetb";
import { movesIn, optionsOf, type Position, same } from "./position.ts";

export interface Step {
  move: string;
  tile: number;
}

const opposite: Record<string, string> = { u: "d", d: "u", l: "r", r: "l" };

export function reversed(letters: string): string {
  return [...letters].reduce((back, letter) => opposite[letter] + back, "");
}

/** A solution, and how far along it the player is. */
export class Plan {
  readonly start: Position;
  readonly letters: string;
  readonly steps: readonly Step[];
  readonly lowerBound: number;
  made = 0;

  constructor(tablebase: Tablebase, start: Position, { moves, lowerBound }: Solution) {
    const tiles = tablebase.writeMoves(start.board, moves, "tiles", optionsOf(start)).split(" ");
    this.start = start;
    this.letters = moves;
    this.steps = movesIn(moves, start.metric).map((move, i) => ({ move, tile: Number(tiles[i]) }));
    this.lowerBound = lowerBound;
  }

  get optimal(): boolean {
    return this.steps.length === this.lowerBound;
  }
  get left(): number {
    return this.steps.length - this.made;
  }
  get next(): Step | undefined {
    return this.steps[this.made];
  }

  between(from: number, to: number): string {
    return this.steps
      .slice(from, to)
      .map((step) => step.move)
      .join("");
  }

  /** Goes to the nearest step that has this position. Returns whether there is one. */
  follow(tablebase: Tablebase, now: Position, expected: number): boolean {
    if (now.goal !== this.start.goal || now.metric !== this.start.metric) return false;
    const has = (made: number) =>
      made >= 0 &&
      made <= this.steps.length &&
      same(now.board, tablebase.applyMoves(this.start.board, this.between(0, made)));
    const nearby = Array.from({ length: 31 }, (_, i) => expected + (i % 2 ? (i + 1) / 2 : -i / 2));
    const made = nearby.find(has);
    this.made = made ?? this.made;
    return made !== undefined;
  }
}

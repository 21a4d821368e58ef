import { type Board, type Metric, type PuzzleOptions, SlidetbError, type Tablebase } from "slidetb";
import { type Size, sizeOf, swapped } from "./boards.ts";
import { forLibrary, isWhole } from "./goals.ts";
import { movesIn, type Step } from "./letters.ts";
import type { Picture } from "./picture/picture.ts";
import type { Doubt } from "./picture/pieces.ts";

/** All that a player chooses. It is kept, restored and undone as a whole. */
export interface Setup {
  readonly board: Board;
  /** A name, or cells as text. */
  readonly goal: string;
  readonly metric: Metric;
  /** Groups of tiles that may take each other's places. They count under a whole goal. */
  readonly alike: readonly (readonly number[])[];
  /** The picture is cut to the board's size. */
  readonly picture?: Picture;
  /** What to offer first, if the board cannot be solved. */
  readonly doubts?: readonly Doubt[];
}

/** The groups, with these tiles and all that are like them in one. */
export function joined(alike: Setup["alike"], tiles: readonly number[]): Setup["alike"] {
  const isTouched = (group: readonly number[]) => group.some((tile) => tiles.includes(tile));
  const group = [...new Set([...tiles, ...alike.filter(isTouched).flat()])].sort((a, b) => a - b);
  return [...alike.filter((other) => !isTouched(other)), group].filter(({ length }) => length > 1);
}

/** A setup as the library sees it. On the page, every tile has a number of its own. */
export class Puzzle {
  readonly #tablebase: Tablebase;
  /** By tile: the number that the library knows it by. */
  readonly #labels: number[];
  readonly setup: Setup;
  readonly size: Size;
  readonly options: PuzzleOptions;
  /** A board that meets the goal. */
  readonly example: Board;
  /** By tile: the first of those that the goal does not tell apart from it. */
  readonly groups: readonly number[];
  readonly solvable: boolean;

  /** Throws a SlidetbError if the board and the goal do not go together. */
  constructor(tablebase: Tablebase, setup: Setup) {
    const { board, metric, alike } = setup;
    const whole = isWhole(setup.goal);
    this.#tablebase = tablebase;
    this.setup = setup;
    this.size = sizeOf(board);
    this.#labels = [...board.flat().keys()].map(
      (tile) => (whole && alike.find((group) => group.includes(tile))?.[0]) || tile,
    );
    const goal = forLibrary(setup.goal, this.size);
    this.example = tablebase.readGoal(goal, this.size);
    this.options = { goal: whole ? this.labelled(this.example) : goal, metric };
    this.solvable = tablebase.solvable(this.labelled(board), this.options);
    this.groups = whole ? this.#labels : this.#findGroups();
  }

  /** The board to ask the library about. */
  labelled(board: Board): Board {
    return board.map((row) => row.map((tile) => this.#labels[tile] ?? tile));
  }

  /** The board to show, for one that the library drew. */
  numbered(board: Board): Board {
    const unused: (number | undefined)[] = [...this.#labels];
    const take = (label: number) => {
      const tile = unused.indexOf(label);
      unused[tile] = undefined;
      return tile;
    };
    return board.map((row) => row.map(take));
  }

  isSolved(board: Board): boolean {
    return this.#tablebase.meets(this.labelled(board), this.options);
  }

  /** A lower bound that takes no search. */
  boundOf(board: Board): number {
    const stopped = { ...this.options, method: "idastar", cancelled: () => true } as const;
    try {
      return this.#tablebase.solve(this.labelled(board), stopped)?.length ?? 0;
    } catch (error) {
      if (error instanceof SlidetbError && error.code === "gave_up") return error.lowerBound ?? 0;
      throw error;
    }
  }

  after(board: Board, letters: string): Board {
    return this.#tablebase.applyMoves(board, letters);
  }

  lengthOf(letters: string): number {
    return movesIn(letters, this.setup.metric).length;
  }

  stepsOf(board: Board, letters: string): Step[] {
    const { metric } = this.setup;
    const tiles = this.#tablebase.writeMoves(board, letters, "tiles", { metric }).split(" ");
    return movesIn(letters, metric).map((move, i) => ({ move, tile: Number(tiles[i]) }));
  }

  #findGroups(): number[] {
    const firsts: number[] = [];
    return this.#labels.map((tile) => {
      const first = firsts.find((other) => this.isSolved(swapped(this.example, tile, other)));
      if (first === undefined) firsts.push(tile);
      return first ?? tile;
    });
  }
}

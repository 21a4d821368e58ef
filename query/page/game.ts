import type { Board, Tablebase } from "slidetb";
import { hasSize, inOrder, sizeOf } from "./boards.ts";
import { isNamed } from "./goals.ts";
import { Puzzle, type Setup } from "./puzzle.ts";
import { Watched } from "./watched.ts";

export interface Moment {
  readonly puzzle: Puzzle;
  /** The moves played since the puzzle was set up. */
  readonly letters: string;
  readonly board: Board;
}

/** What is on the board, and its history. */
export class Game extends Watched {
  readonly tablebase: Tablebase;
  readonly #past: Moment[] = [];
  #future: Moment[] = [];
  #now: Moment;

  constructor(tablebase: Tablebase, setup: Setup) {
    super();
    this.tablebase = tablebase;
    this.#now = this.#startOf(setup);
  }

  get now(): Moment {
    return this.#now;
  }
  get puzzle(): Puzzle {
    return this.#now.puzzle;
  }
  get board(): Board {
    return this.#now.board;
  }
  /** With the board as it stands. */
  get setup(): Setup {
    return { ...this.puzzle.setup, board: this.board };
  }
  get solved(): boolean {
    return this.puzzle.isSolved(this.board);
  }
  get played(): number {
    return this.puzzle.lengthOf(this.#now.letters);
  }
  get canUndo(): boolean {
    return this.#past.length > 0;
  }
  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Unlike `set`, this leaves nothing to undo. */
  begin(setup: Setup): void {
    this.#now = this.#startOf(setup);
    this.changed();
  }

  /** A new board starts afresh. Any other change keeps the moves that were played. */
  set(changes: Partial<Setup>): void {
    const start = this.#startOf({ ...this.puzzle.setup, ...changes });
    this.#go(changes.board ? start : { ...this.#now, puzzle: start.puzzle });
  }

  /** On another size, what was given by number means nothing, and a picture is cut anew. */
  changesFor(board: Board): Partial<Setup> {
    if (hasSize(board, this.puzzle.size)) return { board, doubts: [] };
    const { goal, picture } = this.setup;
    return {
      board,
      goal: isNamed(goal) && !picture ? goal : "last",
      alike: [],
      picture: picture && { ...picture, homes: inOrder(sizeOf(board)) },
      doubts: [],
    };
  }

  /** The letters must be legal. */
  move(letters: string): void {
    this.replay(this.#now.letters + letters);
  }

  /** Goes to where these letters lead from the puzzle's start, as if no others had been played. */
  replay(letters: string): void {
    const { puzzle } = this;
    this.#go({ puzzle, letters, board: puzzle.after(puzzle.setup.board, letters) });
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }
  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  #startOf(setup: Setup): Moment {
    return { puzzle: new Puzzle(this.tablebase, setup), letters: "", board: setup.board };
  }

  #go(moment: Moment): void {
    this.#future = [moment];
    this.redo();
  }

  #travel(from: Moment[], to: Moment[]): void {
    const moment = from.pop();
    if (!moment) return;
    to.push(this.#now);
    this.#now = moment;
    this.changed();
  }
}

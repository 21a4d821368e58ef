import type { Board, Tablebase } from "slidetb";
import { movesIn, optionsOf, type Position, same, sizeOf } from "./position.ts";

interface Moment {
  position: Position;
  /** Those played since the position was set up. */
  letters: string;
}

/** `moved` is by the letters given; anything else may have changed all. */
export type Change = { kind: "moved"; letters: string } | { kind: "set" | "undone" };

/** The position on the screen, and its history. */
export class Game {
  readonly tablebase: Tablebase;
  readonly #listeners: ((change: Change) => void)[] = [];
  readonly #past: Moment[] = [];
  #future: Moment[] = [];
  #now: Moment;

  constructor(tablebase: Tablebase, position: Position) {
    this.tablebase = tablebase;
    this.#now = { position, letters: "" };
  }

  get position(): Position {
    return this.#now.position;
  }
  get goal(): Board {
    return this.tablebase.readGoal(this.position.goal, sizeOf(this.position.board));
  }
  get solved(): boolean {
    return same(this.position.board, this.goal);
  }
  get solvable(): boolean {
    return this.tablebase.solvable(this.position.board, optionsOf(this.position));
  }
  get played(): number {
    return movesIn(this.#now.letters, this.position.metric).length;
  }
  get canUndo(): boolean {
    return this.#past.length > 0;
  }
  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Calls `listener` now, and after each change. */
  watch(listener: (change: Change) => void): void {
    this.#listeners.push(listener);
    listener({ kind: "set" });
  }

  set(changes: Partial<Position>): void {
    this.#go({ position: { ...this.position, ...changes }, letters: "" }, { kind: "set" });
  }

  /** The letters must be legal. With `back`, they take back the last ones played, if they can. */
  move(letters: string, back = ""): void {
    const board = this.tablebase.applyMoves(this.position.board, letters);
    const before = this.#now.letters;
    const all = back && before.endsWith(back) ? before.slice(0, -back.length) : before + letters;
    this.#go({ position: { ...this.position, board }, letters: all }, { kind: "moved", letters });
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }
  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  #go(moment: Moment, change: Change): void {
    this.#past.push(this.#now);
    this.#future = [];
    this.#arrive(moment, change);
  }

  #travel(from: Moment[], to: Moment[]): void {
    const moment = from.pop();
    if (!moment) return;
    to.push(this.#now);
    this.#arrive(moment, { kind: "undone" });
  }

  #arrive(moment: Moment, change: Change): void {
    this.#now = moment;
    for (const listener of this.#listeners) listener(change);
  }
}

import type { BackgroundTablebase, Hint, HintedMove, Solution } from "slidetb";
import type { Game } from "./game.ts";
import { complain } from "./notices.ts";
import { Plan, reversed } from "./plan.ts";
import { optionsOf } from "./position.ts";

// Each round starts afresh, so they grow fast. All end early on a proof.
const hintSeconds = [0.04, 0.3, 2];
const firstSolveSeconds = 0.02;
const solveGrowth = 4;
const longestUnaskedSeconds = 90;

/** What is known of the game's position. All searching is on the other thread. */
export class Analysis {
  readonly #game: Game;
  readonly #listeners: (() => void)[] = [];
  #searcher: BackgroundTablebase;
  #work = new AbortController();
  #hint?: Hint;
  #seconds = firstSolveSeconds;
  #seeking?: number;

  plan?: Plan;
  activity: "idle" | "hinting" | "solving" | "scrambling" = "idle";

  constructor(game: Game, searcher: BackgroundTablebase) {
    this.#game = game;
    this.#searcher = searcher;
    game.watch((change) => {
      const expected = this.#seeking ?? this.plan?.made ?? 0;
      if (change.kind === "set" || !this.plan?.follow(game.tablebase, game.position, expected)) {
        this.plan = undefined;
      }
      if (this.plan?.made !== 0) this.#seconds = firstSolveSeconds;
      this.#hint = undefined;
      this.stop();
    });
  }

  /** The hint, and what the plan knows better. */
  get hint(): Hint | undefined {
    const { plan } = this;
    if (!this.#hint || !plan?.next) return this.#hint;
    const length = Math.min(this.#hint.length, plan.left);
    const lowerBound = Math.max(this.#hint.lowerBound, plan.lowerBound - plan.made);
    const better = (move: HintedMove): HintedMove => {
      const left = Math.min(move.left, plan.left + (move.move === plan.next?.move ? -1 : 1));
      return { ...move, left, optimal: move.optimal || left < lowerBound };
    };
    const moves = this.#hint.moves.map(better).sort((a, b) => a.left - b.left);
    return { length, lowerBound, optimal: length === lowerBound, moves };
  }

  /** Calls `listener` now, and whenever the position or what is known of it changes. */
  watch(listener: () => void): void {
    this.#listeners.push(listener);
    listener();
  }

  useSearcher(searcher: BackgroundTablebase): void {
    this.#work.abort();
    this.#searcher.close();
    this.#searcher = searcher;
    this.stop();
  }

  /** Drops the work in hand, and goes back to finding out what each move leads to. */
  stop(): void {
    void this.run("hinting", async (searcher, signal) => {
      const { position, solvable, solved } = this.#game;
      for (const timeLimit of solvable && !solved ? hintSeconds : []) {
        if (this.hint?.moves.every((move) => move.optimal)) return;
        const hint = await searcher.hint(position.board, {
          ...optionsOf(position),
          method: "fast",
          timeLimit,
          signal,
        });
        if (hint && hint.length <= (this.#hint?.length ?? hint.length)) this.#hint = hint;
        this.#tell();
      }
    });
  }

  /** Goes on from the plan if there is one, for longer than the last time. */
  async solve(): Promise<void> {
    const { position, tablebase } = this.#game;
    const settings = { ...optionsOf(position), method: "fast" } as const;
    let moves = this.plan?.between(this.plan.made, Infinity);
    let lowerBound = Math.max(
      this.hint?.lowerBound ?? 0,
      this.plan ? this.plan.lowerBound - this.plan.made : 0,
    );
    const show = (found: Solution) => {
      moves = found.moves;
      lowerBound = Math.max(lowerBound, found.lowerBound);
      this.plan = new Plan(tablebase, position, { ...found, lowerBound });
      this.#tell();
    };
    if (!moves) this.#seconds = firstSolveSeconds;

    const finished = await this.run("solving", async (searcher, signal) => {
      do {
        const round = { ...settings, timeLimit: this.#seconds, signal };
        const found = await (moves
          ? searcher.improve(position.board, moves, round)
          : searcher.solve(position.board, round));
        if (!found) return;
        show(found);
        this.#seconds *= solveGrowth;
      } while (!this.plan?.optimal && this.#seconds < longestUnaskedSeconds);
    });
    if (finished) this.stop();
  }

  /** Moves the game to where so many of the plan's steps are made. */
  seek(made: number): void {
    const { plan } = this;
    if (!plan || made === plan.made || made < 0 || made > plan.steps.length) return;
    const back = plan.between(made, plan.made);
    this.#seeking = made;
    this.#game.move(back ? reversed(back) : plan.between(plan.made, made), back);
    this.#seeking = undefined;
  }

  /** Has the other thread to itself, until the next work. Returns whether it came to its end. */
  async run(
    activity: Analysis["activity"],
    work: (searcher: BackgroundTablebase, signal: AbortSignal) => Promise<void>,
  ): Promise<boolean> {
    this.#work.abort();
    this.#work = new AbortController();
    const { signal } = this.#work;
    this.activity = activity;
    this.#tell();
    await work(this.#searcher, signal).catch(complain);
    if (signal.aborted) return false;
    this.activity = "idle";
    this.#tell();
    return true;
  }

  #tell(): void {
    for (const listener of this.#listeners) listener();
  }
}

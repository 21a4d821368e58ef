import { type BackgroundTablebase, type Board, type Hint, SlidetbError } from "slidetb";
import type { Game, Moment } from "./game.ts";
import { type Step, wayBetween } from "./letters.ts";
import { complain } from "./notices.ts";
import { Plan } from "./plan.ts";
import type { Puzzle } from "./puzzle.ts";
import { type Route, Routes } from "./routes.ts";
import type { Searcher } from "./searcher.ts";
import { Watched } from "./watched.ts";

// Each round starts afresh, so they grow fast. All end early on a proof.
const hintSeconds = [0.04, 0.3, 2];
const firstSolveSeconds = 0.02;
const solveGrowth = 4;
const longestUnaskedSeconds = 90;

type Work = (tablebase: BackgroundTablebase, signal: AbortSignal) => Promise<void>;

/** What is known of the game's board. All searching is on the other thread. */
export class Analysis extends Watched {
  readonly #game: Game;
  readonly #searcher: Searcher;
  readonly #known = new WeakMap<Puzzle, Routes>();
  /** Each moment keeps its plan, so Undo brings that back too. */
  readonly #plans = new WeakMap<Moment, Plan>();
  #last: Moment;
  #work = new AbortController();
  #seconds = firstSolveSeconds;

  hint?: Hint;
  activity: "idle" | "hinting" | "solving" | "scrambling" | "reviewing" = "idle";

  constructor(game: Game, searcher: Searcher) {
    super();
    this.#game = game;
    this.#searcher = searcher;
    this.#last = game.now;
    game.watch(() => this.#follow());
    searcher.watch(() => this.stop());
  }

  /** There is one from when the player asks for a solution. */
  get plan(): Plan | undefined {
    return this.#plans.get(this.#game.now);
  }
  /** How many of the plan's steps have been made. */
  get made(): number {
    return this.plan?.madeAt(this.#game.now) ?? 0;
  }
  get next(): Step | undefined {
    return this.plan?.steps[this.made];
  }

  /** The most that `solve` would now take. */
  get solveSeconds(): number {
    let total = this.#seconds;
    for (let round = total * solveGrowth; round < longestUnaskedSeconds; round *= solveGrowth)
      total += round;
    return total;
  }

  /** What is proved of the plan as a whole. */
  get planBound(): number {
    return (this.plan && this.#routes.from(this.plan.start.board)?.lowerBound) ?? 0;
  }

  get planIsShortest(): boolean {
    return this.plan?.steps.length === this.planBound;
  }

  /** Drops the work in hand, and goes back to finding out what each move leads to. */
  stop(): void {
    void this.run("hinting", async (_, signal) => {
      const { puzzle, board, solved } = this.#game;
      // A plan that is being followed should not change under the player's hand.
      if (!puzzle.solvable || solved || (this.made > 0 && !this.planIsShortest)) return;
      for (const seconds of hintSeconds) {
        await this.#search(board, seconds, signal);
        const moves = this.hint?.moves ?? [];
        for (const { move } of moves) {
          await this.#search(puzzle.after(board, move), seconds / moves.length, signal);
        }
      }
    });
  }

  /** Looks for a shorter plan, for longer than the last time. */
  async solve(): Promise<void> {
    const { board } = this.#game;
    const finished = await this.run("solving", async (_, signal) => {
      do {
        await this.#search(board, this.#seconds, signal);
        this.#planFromHere();
        this.#update();
        this.#seconds *= solveGrowth;
      } while (!this.planIsShortest && this.#seconds < longestUnaskedSeconds);
    });
    if (finished) this.stop();
  }

  /** Moves the game to where so many of the plan's steps are made. */
  seek(made: number): void {
    const { plan } = this;
    if (!plan || made === this.made || made < 0 || made > plan.steps.length) return;
    this.#game.replay(plan.lettersAt(made));
  }

  /** Has the other thread to itself, until the next work. Returns whether it came to its end. */
  async run(activity: Analysis["activity"], work: Work): Promise<boolean> {
    this.#work.abort();
    this.#work = new AbortController();
    const { signal } = this.#work;
    this.activity = activity;
    this.#update();
    try {
      await work(this.#searcher.tablebase, signal);
    } catch (error) {
      if (signal.aborted) return false;
      const damaged = error instanceof SlidetbError && error.code === "damaged";
      if (damaged && this.#searcher.databases.length > 0) await this.#searcher.dropDamaged(error);
      else complain(error);
    }
    if (signal.aborted) return false;
    this.activity = "idle";
    this.changed();
    return true;
  }

  get #routes(): Routes {
    const { puzzle } = this.#game;
    const routes = this.#known.get(puzzle) ?? new Routes(puzzle);
    this.#known.set(puzzle, routes);
    return routes;
  }

  get #route(): Route | undefined {
    return this.#routes.from(this.#game.board);
  }

  #follow(): void {
    const { now, solved, puzzle, board } = this.#game;
    const last = this.#last;
    if (puzzle === last.puzzle)
      this.#routes.carry(last.board, wayBetween(last.letters, now.letters));
    const moves = solved ? "" : this.#route?.moves;
    // A bound that is carried along falls with each move.
    if (moves !== undefined)
      this.#routes.learn(board, { moves, lowerBound: puzzle.boundOf(board) });
    const plan = this.#plans.get(last);
    if (plan && !this.plan && puzzle === last.puzzle) {
      if (plan.madeAt(now) === undefined) this.#planFromHere();
      else this.#plans.set(now, plan);
    }
    this.#last = now;
    this.#seconds = firstSolveSeconds;
    this.stop();
  }

  #planFromHere(): void {
    const { now } = this.#game;
    const moves = this.#route?.moves;
    if (moves) this.#plans.set(now, new Plan(now, moves));
    else this.#plans.delete(now);
  }

  /** Starts from the route that is known, so the result is never longer. */
  async #search(board: Board, timeLimit: number, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    const { puzzle } = this.#game;
    const routes = this.#routes;
    const { tablebase } = this.#searcher;
    const known = routes.from(board);
    if (known?.optimal) return;
    const settings = { ...puzzle.options, method: "fast", timeLimit, signal } as const;
    const found = await (known
      ? tablebase.improve(puzzle.labelled(board), known.moves, settings)
      : tablebase.solve(puzzle.labelled(board), settings));
    if (found) routes.learn(board, { ...found, moves: wayBetween("", found.moves) });
    this.#update();
  }

  #update(): void {
    this.hint = this.#routes.hint(this.#game.board);
    const left = (this.plan?.steps.length ?? 0) - this.made;
    if ((this.#route?.length ?? Infinity) < left) this.#planFromHere();
    this.changed();
  }
}

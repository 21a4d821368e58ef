import { type BackgroundTablebase, type Board, type Hint, SlidetbError } from "slidetb";
import type { Game, Moment } from "./game.ts";
import { wayBetween } from "./letters.ts";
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
  readonly #memories = new WeakMap<Puzzle, { routes: Routes; plan?: Plan }>();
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
    return this.#memory.plan;
  }

  /** What is proved of the plan as a whole. */
  get planBound(): number {
    return (this.plan && this.#memory.routes.from(this.plan.start.board)?.lowerBound) ?? 0;
  }

  get planIsShortest(): boolean {
    return this.plan?.steps.length === this.planBound;
  }

  /** Drops the work in hand, and goes back to finding out what each move leads to. */
  stop(): void {
    void this.run("hinting", async (_, signal) => {
      const { puzzle, board, solved } = this.#game;
      // A plan that is being followed should not change under the player's hand.
      if (!puzzle.solvable || solved || (this.plan?.made && !this.planIsShortest)) return;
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
    if (!plan || made === plan.made || made < 0 || made > plan.steps.length) return;
    this.#game.replay(plan.start.letters + plan.upTo(made));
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

  get #memory(): { routes: Routes; plan?: Plan } {
    const { puzzle } = this.#game;
    const memory = this.#memories.get(puzzle) ?? { routes: new Routes(puzzle) };
    this.#memories.set(puzzle, memory);
    return memory;
  }

  get #route(): Route | undefined {
    return this.#memory.routes.from(this.#game.board);
  }

  #follow(): void {
    const { now, solved } = this.#game;
    const { routes, plan } = this.#memory;
    if (now.puzzle === this.#last.puzzle) {
      routes.carry(this.#last.board, wayBetween(this.#last.letters, now.letters));
    }
    if (solved) routes.learn(now.board, { moves: "", lowerBound: 0 });
    if (plan && !plan.follow(now)) this.#planFromHere();
    this.#last = now;
    this.#seconds = firstSolveSeconds;
    this.stop();
  }

  #planFromHere(): void {
    const moves = this.#route?.moves;
    this.#memory.plan = moves ? new Plan(this.#game.now, moves) : undefined;
  }

  /** Starts from the route that is known, so the result is never longer. */
  async #search(board: Board, timeLimit: number, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    const { puzzle } = this.#game;
    const { routes } = this.#memory;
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
    this.hint = this.#memory.routes.hint(this.#game.board);
    if ((this.#route?.length ?? Infinity) < (this.plan?.left ?? 0)) this.#planFromHere();
    this.changed();
  }
}

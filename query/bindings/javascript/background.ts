import { compiled } from "./compiled.ts";
import { bytesOf, type Databases, listOf } from "./databases.ts";
import { SlidetbError } from "./error.ts";
import type { Opening, Question } from "./messages.ts";
import { Thread } from "./thread.ts";
import type {
  Board,
  BoardLike,
  CheckSettings,
  DatabaseInfo,
  Draw,
  Grade,
  Hint,
  ListSettings,
  OpenOptions,
  Progress,
  Review,
  Settings,
  Size,
  Solution,
} from "./types.ts";

export type InBackground<Given> = Omit<Given, "cancelled"> & {
  /** Cancels the call, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Hears when a search has raised its lower bound, or found a shorter solution. */
  onProgress?: (progress: Progress) => void;
};

/** A busy worker reads no messages, so cancelling replaces it. It has this long to finish first. */
const graceMilliseconds = 100;

/**
 * A Tablebase on a thread of its own, for searches that would freeze a page. Calls mean what they do
 * there, and are answered in turn. While it is idle, it does not keep Node running.
 */
export class BackgroundTablebase {
  readonly #opening: Opening;
  #thread?: Thread;
  #turn: Promise<unknown> = Promise.resolve();
  #closed = false;

  private constructor(opening: Opening) {
    this.#opening = opening;
  }

  /** It reads the databases again after a call is cancelled, so they must stay as they are. */
  static async open(
    given: Databases = [],
    options: OpenOptions = {},
  ): Promise<BackgroundTablebase> {
    // Node cannot send a Blob that is backed by a file to a worker.
    const databases = globalThis.process ? await bytesOf(given) : listOf(given);
    const tablebase = new BackgroundTablebase({ module: await compiled(), databases, options });
    await tablebase.#start();
    return tablebase;
  }

  solve(board: BoardLike, settings?: InBackground<Settings>): Promise<Solution | null> {
    return this.#ask("solve", [board], settings);
  }

  improve(board: BoardLike, moves: string, settings?: InBackground<Settings>): Promise<Solution> {
    return this.#ask("improve", [board, moves], settings);
  }

  solveAll(board: BoardLike, settings?: InBackground<ListSettings>): Promise<Solution[]> {
    return this.#ask("solveAll", [board], settings);
  }

  hint(board: BoardLike, settings?: InBackground<Settings>): Promise<Hint | null> {
    return this.#ask("hint", [board], settings);
  }

  check(board: BoardLike, answer: string, settings?: InBackground<CheckSettings>): Promise<Grade> {
    return this.#ask("check", [board, answer], settings);
  }

  review(
    board: BoardLike,
    moves: string,
    settings?: InBackground<Settings>,
  ): Promise<Review | null> {
    return this.#ask("review", [board, moves], settings);
  }

  distances(boards: readonly BoardLike[], settings?: InBackground<Settings>): Promise<Int16Array> {
    return this.#ask("distances", [boards], settings);
  }

  bestMoves(boards: readonly BoardLike[], settings?: InBackground<Settings>): Promise<Uint8Array> {
    return this.#ask("bestMoves", [boards], settings);
  }

  random(size: Size, draw?: InBackground<Draw>): Promise<Board[]> {
    return this.#ask("random", [size], draw);
  }

  info(): Promise<DatabaseInfo[]> {
    return this.#ask("info", []);
  }

  /** Ends the thread. Calls that are not yet answered reject. */
  close(): void {
    this.#closed = true;
    this.#stop();
  }

  async #start(): Promise<Thread> {
    const thread = new Thread();
    this.#thread = thread;
    await thread.ask(this.#opening).catch((error) => {
      this.#stop();
      throw error;
    });
    return thread;
  }

  #stop(): void {
    this.#thread?.end();
    this.#thread = undefined;
  }

  #ask<Value>(
    call: Question["call"],
    values: unknown[],
    { signal, onProgress, ...settings }: InBackground<object> = {},
  ): Promise<Value> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      // A copy, since the caller may move on before its turn comes.
      const question = structuredClone({ call, values, settings });
      let running = false;
      let grace: ReturnType<typeof setTimeout> | undefined;
      const abort = () => {
        reject(signal?.reason);
        if (running) grace = setTimeout(() => this.#stop(), graceMilliseconds);
      };
      signal?.addEventListener("abort", abort);

      const answer = async () => {
        if (this.#closed) throw new SlidetbError({ code: "invalid", message: "it is closed" });
        signal?.throwIfAborted();
        const thread = this.#thread ?? (await this.#start());
        signal?.throwIfAborted();
        running = true;
        const hear = (progress: Progress) => signal?.aborted || onProgress?.(progress);
        return (await thread.ask(question, hear)) as Value;
      };
      this.#turn = this.#turn
        .then(answer)
        .then(resolve, reject)
        .finally(() => {
          clearTimeout(grace);
          signal?.removeEventListener("abort", abort);
        });
    });
  }
}

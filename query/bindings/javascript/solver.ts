import { exact, flattened } from "./boards.ts";
import { refuseOptions } from "./error.ts";
import type { Native } from "./native.ts";
import type {
  Answer,
  Board,
  BoardLike,
  BoardRecord,
  CheckSettings,
  DatabaseInfo,
  Draw,
  Form,
  Goal,
  Grade,
  Hint,
  ListSettings,
  LookUpOptions,
  Moves,
  PuzzleOptions,
  ReadOptions,
  Review,
  Settings,
  Size,
  Solution,
} from "./types.ts";

type Callback = (...values: never[]) => unknown;

/** Options as text, for the library to read. */
function listed(options: object): { key: string; name: string; value: string }[] {
  return Object.entries(options)
    .filter(([, value]) => value !== undefined && value !== null)
    .map(([key, value]) => ({
      key,
      name: key.replace(/[A-Z]/g, "_$&").toLowerCase(),
      value: exact(String(exact(value))),
    }));
}

/** What a Tablebase can be asked. Each call throws a SlidetbError for what is no board. */
export class Solver {
  readonly #native: Native;

  /** @internal */
  constructor(native: Native) {
    this.#native = native;
  }

  /** A solution, by default a shortest one. Null if there is none, or none that short. */
  solve(board: BoardLike, settings: Settings = {}): Solution | null {
    return this.#call("solve", settings, { board });
  }

  /** The same, but only from a move table, as `slidetb/lookup` has it. */
  lookUp(board: BoardLike, { goal, metric, size, ...others }: LookUpOptions = {}): Moves | null {
    refuseOptions(others);
    return this.#call("lookUp", { goal, metric, size }, { board });
  }

  /** The fast method, from `moves` that solve the board. The result is never longer. */
  improve(board: BoardLike, moves: string, settings: Settings = {}): Solution {
    return this.#call("improve", { method: "fast", ...settings }, { board, moves });
  }

  /** Every shortest solution, in the settings' order or `udlr`. */
  solveAll(board: BoardLike, { limit, ...settings }: ListSettings = {}): Solution[] {
    return this.#call("solveAll", settings, { board, limit });
  }

  /** What each legal move leads to. Null if the board is unsolvable. */
  hint(board: BoardLike, settings: Settings = {}): Hint | null {
    return this.#call("hint", settings, { board });
  }

  /** Grades an answer: directions, the tiles to slide, or `unsolvable`. */
  check(board: BoardLike, answer: string, settings: CheckSettings = {}): Grade {
    return this.#call("check", settings, { board, moves: answer });
  }

  /** What each move lost, as far as they go. Null if the board is unsolvable. */
  review(board: BoardLike, moves: string, settings: Settings = {}): Review | null {
    return this.#call("review", settings, { board, moves });
  }

  /** The length of each board's shortest solution, or −1. The boards have one size. */
  distances(boards: readonly BoardLike[], settings: Settings = {}): Int16Array {
    return this.#call("distances", settings, { boards: boards.map((board) => flattened(board)) });
  }

  /** Four flags for each board, in `udlr` order: 1 if that letter starts a shortest solution. */
  bestMoves(boards: readonly BoardLike[], settings: Settings = {}): Uint8Array {
    return this.#call("bestMoves", settings, { boards: boards.map((board) => flattened(board)) });
  }

  /** Solvable boards, drawn uniformly unless the draw says otherwise. */
  random(
    size: Size,
    { distance, seed, n, walk, unique, direct, balanced, ...settings }: Draw = {},
  ): Board[] {
    const draw = listed({
      seed: seed ?? crypto.getRandomValues(new BigUint64Array(1))[0],
      distance: typeof distance === "object" ? distance.join("-") : distance,
      n,
      walk,
      unique,
      direct,
      balanced,
    });
    return this.#call("random", { ...settings, size }, { draw });
  }

  /** Visits every solvable board, until `visit` returns false. Needs a move table. */
  exportBoards(
    size: Size,
    visit: (board: Board, solution: Solution) => unknown,
    options: PuzzleOptions = {},
  ): void {
    const stops = (board: Board, solution: Solution) => visit(board, solution) === false;
    this.#call("exportBoards", { ...options, size }, { visit: stops });
  }

  /** What each database holds. */
  info(): DatabaseInfo[] {
    return this.#call("info", {}, {});
  }

  /** Whether any moves lead to the goal. It takes no search. */
  solvable(board: BoardLike, options: PuzzleOptions = {}): boolean {
    return this.#call("solvable", options, { board });
  }

  /** Whether the board is all that the goal asks for. */
  meets(board: BoardLike, options: PuzzleOptions = {}): boolean {
    return this.#call("meets", options, { board });
  }

  /** The board after some moves: directions, or the tiles to slide. */
  applyMoves(board: BoardLike, moves: string, options: PuzzleOptions = {}): Board {
    return this.#call("applyMoves", options, { board, moves });
  }

  readBoard(board: BoardLike, options: PuzzleOptions = {}): Board {
    return this.#call("readBoard", options, { board });
  }

  /** All that a file holds: lines, grids, CSV or JSON. */
  readBoards(
    text: string | Uint8Array,
    { field, pairs, layout, ...options }: ReadOptions = {},
  ): BoardRecord[] {
    return this.#call("readBoards", options, { text, reading: listed({ field, pairs, layout }) });
  }

  /**
   * A file's answer for each board: by id if both sides have ids, and otherwise in order. Throws if
   * an answer is for no board.
   */
  readAnswers(text: string, ids: readonly (string | undefined)[]): Answer[] {
    return this.#call("readAnswers", {}, { text, ids: ids.map((id) => `${id ?? ""}`) });
  }

  /** A board that meets the goal. */
  readGoal(goal: Goal, size: Size): Board {
    return this.#call("readGoal", { goal, size }, {});
  }

  /** `1 2 3/4 0 6/7 5 8` */
  writeBoard(board: BoardLike, options: PuzzleOptions = {}): string {
    return this.#call("writeBoard", options, { board });
  }

  /** A solution's letters in another form. */
  writeMoves(board: BoardLike, moves: string, form: Form, options: PuzzleOptions = {}): string {
    return this.#call("writeMoves", options, { board, moves, form });
  }

  /** The Cantor rank of the cells, with the blank as the highest number; up to 20 cells. */
  rank(board: BoardLike, options: PuzzleOptions = {}): bigint {
    return this.#call("rank", options, { board });
  }

  unrank(rank: number | bigint, size: Size): Board {
    return this.#call("unrank", { size }, { rank });
  }

  #call<Value>(
    name: string,
    { goal, size, cancelled, ...settings }: Settings,
    { board, ...rest }: { board?: BoardLike; [key: string]: unknown },
  ): Value {
    const options: Record<string, unknown> = {
      ...rest,
      cancelled,
      settings: listed(settings),
      board: board === undefined ? undefined : flattened(board),
      goal: goal === undefined ? undefined : flattened(goal, true),
      size: typeof size === "object" ? size.join("x") : size,
    };

    Object.values(options).forEach(exact);
    // An exception must not pass through WebAssembly, so it stops the call and is thrown after.
    const thrown: unknown[] = [];
    for (const key of ["cancelled", "visit"]) {
      const stops = options[key] as Callback | undefined;
      options[key] &&= (...values: never[]) => {
        try {
          return Boolean(stops?.(...values));
        } catch (error) {
          thrown.push(error);
          return true;
        }
      };
    }
    try {
      const value = this.#native<Value>(name, options);
      if (thrown.length === 0) return value;
    } catch (error) {
      thrown.push(error);
    }
    throw thrown[0];
  }
}

import { SlidetbError } from "./error.ts";
import type { Native } from "./native.ts";
import type {
  Board,
  BoardLike,
  BoardRecord,
  CheckSettings,
  DatabaseInfo,
  Draw,
  Form,
  Grade,
  Hint,
  ListSettings,
  NamedGoal,
  PuzzleOptions,
  ReadOptions,
  Settings,
  Size,
  Solution,
} from "./types.ts";

/** Arrays go to the one reader of boards as the text that they print as. */
function boardText(board: BoardLike): string {
  if (typeof board === "string") return board;
  const list = (item: unknown): string =>
    typeof item === "object" && item
      ? `[${Array.from(item as ArrayLike<unknown>, list).join()}]`
      : String(item);
  return list(board);
}

/** A misspelt option would otherwise be dropped in silence. */
const optionNames = new Set(
  `goal metric size notation method heuristic order timeLimit cancelled limit accept n walk unique
   field pairs`.split(/\s+/),
);

type Callback = (...values: never[]) => unknown;

/** What a Tablebase can be asked. Each call throws a SlidetbError for what is no board. */
export class Solver {
  readonly #native: Native;

  /** @internal */
  constructor(native: Native) {
    this.#native = native;
  }

  /** A shortest solution, unless the method is `fast`. Null if there is none. */
  solve(board: BoardLike, settings: Settings = {}): Solution | null {
    return this.#call("solve", settings, { board });
  }

  /** The fast method, from `moves` that solve the board. The result is never longer. */
  improve(board: BoardLike, moves: string, settings: Settings = {}): Solution {
    return this.#call("improve", { method: "fast", ...settings }, { board, moves });
  }

  /** Every shortest solution, in the settings' order or `udlr`. */
  solveAll(board: BoardLike, settings: ListSettings = {}): Solution[] {
    return this.#call("solveAll", settings, { board });
  }

  /** What each legal move leads to. Null if the board is unsolvable. */
  hint(board: BoardLike, settings: Settings = {}): Hint | null {
    return this.#call("hint", settings, { board });
  }

  /** Grades an answer: directions, the tiles to slide, or `unsolvable`. */
  check(board: BoardLike, answer: string, settings: CheckSettings = {}): Grade {
    return this.#call("check", settings, { board, moves: answer });
  }

  /** The length of each board's shortest solution, or −1. The boards have one size. */
  distances(boards: readonly BoardLike[], settings: Settings = {}): Int16Array {
    return this.#call("distances", settings, { boards: boards.map(boardText) });
  }

  /** Four flags for each board, in `udlr` order: 1 if that letter starts a shortest solution. */
  bestMoves(boards: readonly BoardLike[], settings: Settings = {}): Uint8Array {
    return this.#call("bestMoves", settings, { boards: boards.map(boardText) });
  }

  /** Solvable boards. Distances without a move table are proved by searching. */
  random(size: Size, { distance, seed, ...draw }: Draw = {}): Board[] {
    const [least, most] = distance === "max" ? [] : [distance].flat();
    return this.#call(
      "random",
      { ...draw, size },
      {
        seed: seed ?? crypto.getRandomValues(new BigUint64Array(1))[0],
        distance: least,
        mostDistance: most,
        farthest: distance === "max",
      },
    );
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

  /** The board after some moves: directions, or the tiles to slide. */
  applyMoves(board: BoardLike, moves: string, options: PuzzleOptions = {}): Board {
    return this.#call("applyMoves", options, { board, moves });
  }

  readBoard(board: BoardLike, options: PuzzleOptions = {}): Board {
    return this.#call("readBoard", options, { board });
  }

  /** All that a file holds: lines, grids, CSV or JSON. */
  readBoards(text: string | Uint8Array, options: ReadOptions = {}): BoardRecord[] {
    return this.#call("readBoards", options, { text });
  }

  readGoal(goal: NamedGoal | BoardLike, size: Size): Board {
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
    { goal, size, ...settings }: Settings,
    { board, ...rest }: { board?: BoardLike; [key: string]: unknown },
  ): Value {
    const unknown = Object.keys(settings).find((key) => !optionNames.has(key));
    if (unknown)
      throw new SlidetbError({ code: "invalid", message: `there is no option ${unknown}` });
    const options: Record<string, unknown> = {
      ...settings,
      ...rest,
      board: board === undefined ? undefined : boardText(board),
      goal: goal === undefined ? undefined : boardText(goal),
      size: typeof size === "object" ? size.join("x") : size,
    };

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

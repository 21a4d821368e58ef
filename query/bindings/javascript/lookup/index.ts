// slidetb/lookup: it walks move tables, and has no search, no reader of text and no tables inside.

import gzipped from "built:lookup";
import { exact, flattenedArray } from "../boards.ts";
import { bytesOf, type Databases } from "../databases.ts";
import { type Failure, invalid, refuseOptions, SlidetbError } from "../error.ts";
import type { Board, Cells, LevelOptions, LookUpOptions, Moves, Remedy, Size } from "../types.ts";

export type {
  Board,
  Cells,
  Database,
  LevelOptions,
  LookUpOptions,
  Metric,
  Moves,
  NamedGoal,
  Size,
} from "../types.ts";
export { SlidetbError };

type Puzzle = [rows: number, columns: number, goal: number, hasRuns: boolean];

/** See native.cpp. */
interface Native {
  memory: WebAssembly.Memory;
  _initialize(): void;
  room_for_database(size: number): number;
  open_databases(): number;
  room_for_boards(): number;
  look_up(...puzzle: Puzzle): number;
  draw(...level: [...Puzzle, seed: bigint, least: number, most: number]): number;
}

const namedGoals = ["last", "first", "spiral"];
const decoder = new TextDecoder();
let compiled: Promise<WebAssembly.Module> | undefined;

/** The C library asks for calls to a system, which a database in memory never makes. */
const noSystem = new Proxy({}, { get: () => new Proxy({}, { get: () => () => 0 }) });

/** The module is compressed beforehand, since a server could do little with its base64. */
async function compile(): Promise<WebAssembly.Module> {
  const wasm = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(wasm).arrayBuffer());
}

function sidesOf(size: Size): [rows: number, columns: number] {
  const [rows = 0, columns = 0] = size.toString().split(/[x,]/).map(Number);
  return [rows, columns];
}

/** Some open databases. */
export class Tablebase {
  readonly #native: Native;

  private constructor(native: Native) {
    this.#native = native;
  }

  /** The bytes are copied. */
  static async open(databases: Databases): Promise<Tablebase> {
    compiled ??= compile();
    const native = (await WebAssembly.instantiate(await compiled, noSystem))
      .exports as unknown as Native;
    native._initialize();
    for (const bytes of await bytesOf(databases)) {
      const room = native.room_for_database(bytes.length) >>> 0;
      if (room === 0) throw new SlidetbError({ code: "gave_up", message: "out of memory" });
      new Uint8Array(native.memory.buffer).set(bytes, room);
    }
    const tablebase = new Tablebase(native);
    tablebase.#reply(native.open_databases());
    return tablebase;
  }

  /** A shortest solution, or null if there is none. Throws if no move table is for this board. */
  lookUp(board: Cells, { size, ...options }: LookUpOptions = {}): Moves | null {
    const { cells, size: own } = flattenedArray(board);
    const side = Math.sqrt(cells.length);
    const [rows, columns] = sidesOf(size ?? own ?? [side, side]);
    if (own && own !== `${rows}x${columns}`)
      throw invalid(`the board is ${own}, not ${rows}x${columns}`);
    if (!Number.isInteger(rows) || rows * columns !== cells.length)
      throw invalid(`${cells.length} cells do not show their rows, so give the size`);
    const moves = this.#reply(this.#native.look_up(...this.#pose(cells, rows, columns, options)));
    if (moves === undefined) return null;
    const runs = options.metric === "mtm" ? moves.replace(/(.)\1+/g, "$1") : moves;
    return { moves, length: runs.length };
  }

  /** A list of one solvable board, as the full package draws it. It needs a move table too. */
  random(size: Size, { distance, seed, ...options }: LevelOptions = {}): Board[] {
    const [rows, columns] = sidesOf(size);
    if (![rows, columns].every((side) => Number.isInteger(side) && side >= 2 && side <= 16))
      throw invalid("a size is rows and columns, each from 2 to 16");
    const ends = distance === undefined ? [] : [distance].flat();
    if (ends.length > 2 || ends.some((end) => end !== (end & 0x7fffffff)))
      throw invalid("a distance is a whole number from 0 up, or two of them");
    const [least = -1, most = least] = ends;
    const own = BigInt(exact(seed) ?? Math.floor(Math.random() * 2 ** 53));
    if (own !== BigInt.asUintN(64, own)) throw invalid("a seed is a whole number of 64 bits");
    const native = this.#native;
    const puzzle = this.#pose(Array(rows * columns).fill(0), rows, columns, options);
    this.#reply(native.draw(...puzzle, own, least, most));
    const cells = new Uint8Array(native.memory.buffer, native.room_for_boards());
    const rowAt = (row: number) => [...cells.subarray(row * columns, (row + 1) * columns)];
    return [Array.from({ length: rows }, (_, row) => rowAt(row))];
  }

  /** Puts a board and its goal into WebAssembly's memory. */
  #pose(cells: number[], rows: number, columns: number, options: LookUpOptions): Puzzle {
    const { goal = "last", metric = "stm", ...others } = options;
    refuseOptions(others);
    const end = typeof goal === "string" ? undefined : flattenedArray(goal, true);
    const named = namedGoals.indexOf(String(goal));
    if (
      end
        ? end.cells.length !== cells.length ||
          (end.size ?? `${rows}x${columns}`) !== `${rows}x${columns}`
        : named < 0
    ) {
      throw invalid("a goal is last, first, spiral or a board of the same size");
    }
    if (metric !== "stm" && metric !== "mtm") throw invalid("a metric is stm or mtm");
    const all = end ? cells.concat(end.cells) : cells;
    const wrong = all.find((cell) => cell !== (cell & 255));
    if (wrong !== undefined) throw invalid(`${wrong} is no tile`);

    const native = this.#native;
    new Uint8Array(native.memory.buffer).set(all.slice(0, 512), native.room_for_boards());
    return [rows, columns, named, metric === "mtm"];
  }

  #reply(address: number): string | undefined {
    const memory = new Uint8Array(this.#native.memory.buffer, address >>> 0);
    const [status, second, message] = decoder
      .decode(memory.subarray(0, memory.indexOf(0)))
      .split("\n");
    if (message === undefined) return second;
    const remedy = second === "none" ? undefined : (second as Remedy);
    throw new SlidetbError({ code: status as Failure["code"], message, remedy });
  }
}

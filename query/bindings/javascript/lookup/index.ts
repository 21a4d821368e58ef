// slidetb/lookup: it walks move tables, and has no search, no reader of text and no tables inside.

import wasm from "built:lookup";
import { flattenedArray } from "../boards.ts";
import { bytesOf, type Databases } from "../databases.ts";
import { type Failure, invalid, SlidetbError } from "../error.ts";
import type { Cells, LookUpOptions, Moves, Remedy } from "../types.ts";

export type { Cells, Database, LookUpOptions, Metric, Moves, NamedGoal } from "../types.ts";
export { SlidetbError };

/** See native.cpp. */
interface Native {
  memory: WebAssembly.Memory;
  _initialize(): void;
  room_for_database(size: number): number;
  open_databases(): number;
  room_for_boards(): number;
  look_up(rows: number, columns: number, goal: number, hasRuns: boolean): number;
}

const namedGoals = ["last", "first", "spiral"];
const decoder = new TextDecoder();
let compiled: Promise<WebAssembly.Module> | undefined;

/** The C library asks for calls to a system, which a database in memory never makes. */
const noSystem = new Proxy({}, { get: () => new Proxy({}, { get: () => () => 0 }) });

/** Some open databases. */
export class Tablebase {
  readonly #native: Native;

  private constructor(native: Native) {
    this.#native = native;
  }

  /** The bytes are copied. */
  static async open(databases: Databases): Promise<Tablebase> {
    compiled ??= WebAssembly.compile(wasm);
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
  lookUp(board: Cells, { goal = "last", metric = "stm", size }: LookUpOptions = {}): Moves | null {
    const { cells, size: own } = flattenedArray(board);
    const side = Math.sqrt(cells.length);
    const [rows = 0, columns = 0] = (own ?? size?.toString() ?? `${side}x${side}`)
      .split(/[x,]/)
      .map(Number);
    const end = typeof goal === "string" ? undefined : flattenedArray(goal);
    const named = namedGoals.indexOf(String(goal));
    if (!Number.isInteger(rows) || rows * columns !== cells.length)
      throw invalid(`${cells.length} cells do not show their rows, so give the size`);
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
    const moves = this.#reply(native.look_up(rows, columns, named, metric === "mtm"));
    if (moves === undefined) return null;
    return {
      moves,
      length: metric === "mtm" ? moves.replace(/(.)\1+/g, "$1").length : moves.length,
    };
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

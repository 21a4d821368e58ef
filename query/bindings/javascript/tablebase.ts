import { compiled } from "./compiled.ts";
import { type Databases, listOf } from "./databases.ts";
import { openNative } from "./native.ts";
import { Solver } from "./solver.ts";
import type { OpenOptions } from "./types.ts";

/** Some open databases. Its calls run on the caller's thread; see also BackgroundTablebase. */
export class Tablebase extends Solver {
  /** With no databases, it has the built-in tables. The bytes are copied. */
  static async open(databases: Databases = [], options: OpenOptions = {}): Promise<Tablebase> {
    return new Tablebase(await openNative(await compiled(), listOf(databases), options));
  }
}

import { compiled } from "./compiled.ts";
import { openNative } from "./native.ts";
import { Solver } from "./solver.ts";
import type { Database, OpenOptions } from "./types.ts";

/** Some open databases. Its calls run on the caller's thread; see also BackgroundTablebase. */
export class Tablebase extends Solver {
  /** With no databases, it has the built-in tables. The bytes are copied. */
  static async open(
    databases: readonly Database[] = [],
    options: OpenOptions = {},
  ): Promise<Tablebase> {
    return new Tablebase(await openNative(await compiled(), databases, options));
  }
}

// What a BackgroundTablebase and its worker say to each other.

import type { Failure } from "./error.ts";
import type { Solver } from "./solver.ts";
import type { Database, OpenOptions, Progress } from "./types.ts";

export interface Opening {
  module: WebAssembly.Module;
  databases: readonly Database[];
  options: OpenOptions;
}

export interface Question {
  call: keyof Solver;
  values: unknown[];
  settings: object;
}

export type Reply =
  { progress: Progress } | { value: unknown } | { failure: Failure } | { thrown: unknown };

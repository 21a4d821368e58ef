import type { Remedy } from "./types.ts";

export interface Failure {
  /**
   * `invalid`: no board, or a request that none meets. `missing`: no table where one is needed.
   * `damaged`, `unsupported`: a bad database. `gave_up`: out of time or memory, or cancelled.
   */
  code: "invalid" | "missing" | "damaged" | "unsupported" | "gave_up";
  message: string;
  remedy?: Remedy;
  /** If a search gave up: no solution is shorter. */
  lowerBound?: number;
}

/** What the library throws. The message names the cause. */
export class SlidetbError extends Error implements Failure {
  override readonly name = "SlidetbError";
  readonly code: Failure["code"];
  readonly remedy?: Remedy;
  readonly lowerBound?: number;

  constructor(failure: Failure) {
    super(failure.message);
    this.code = failure.code;
    this.remedy = failure.remedy;
    this.lowerBound = failure.lowerBound;
  }
}

/** @internal */
export function invalid(message: string): SlidetbError {
  return new SlidetbError({ code: "invalid", message });
}

/**
 * For what is left of a call's options, once it has taken those that it knows.
 * @internal
 */
export function refuseOptions(others: object): void {
  const [name] = Object.entries(others).find(([, value]) => value !== undefined) ?? [];
  if (name !== undefined) throw invalid(`there is no option ${name}`);
}

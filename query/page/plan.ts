import type { Moment } from "./game.ts";
import { type Step, wayBetween } from "./letters.ts";

/** A solution that is shown step by step, and how far along it the player is. */
export class Plan {
  readonly start: Moment;
  readonly letters: string;
  readonly steps: readonly Step[];
  made = 0;

  constructor(start: Moment, letters: string) {
    this.start = start;
    this.letters = letters;
    this.steps = start.puzzle.stepsOf(start.board, letters);
  }

  get left(): number {
    return this.steps.length - this.made;
  }
  get next(): Step | undefined {
    return this.steps[this.made];
  }

  /** The letters of the first so many steps. */
  upTo(made: number): string {
    return this.steps
      .slice(0, made)
      .map((step) => step.move)
      .join("");
  }

  /** Goes to the step at which the game stands. Returns whether there is one. */
  follow({ puzzle, letters }: Moment): boolean {
    const way = wayBetween(this.start.letters, letters);
    const made = puzzle.lengthOf(way);
    if (way !== this.upTo(made)) return false;
    this.made = made;
    return true;
  }
}

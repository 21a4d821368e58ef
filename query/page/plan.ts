import type { Moment } from "./game.ts";
import type { Step } from "./letters.ts";

/** A solution that goes on from a moment of the game. How far along it the player is, the game says. */
export class Plan {
  readonly start: Moment;
  readonly letters: string;
  readonly steps: readonly Step[];

  constructor(start: Moment, letters: string) {
    this.start = start;
    this.letters = letters;
    this.steps = start.puzzle.stepsOf(start.board, letters);
  }

  /** The game's letters, once so many steps are made. */
  lettersAt(made: number): string {
    return this.steps.slice(0, made).reduce((all, step) => all + step.move, this.start.letters);
  }

  /** Nothing if the moment is not on the plan. */
  madeAt({ puzzle, letters }: Moment): number | undefined {
    const made = puzzle.lengthOf(letters.slice(this.start.letters.length));
    return puzzle === this.start.puzzle && letters === this.lettersAt(made) ? made : undefined;
  }
}

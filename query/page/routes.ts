import type { Board, Hint, Outcome } from "slidetb";
import { written } from "./boards.ts";
import { legalSteps, reversed, wayBetween } from "./letters.ts";
import type { Puzzle } from "./puzzle.ts";

export interface Route extends Omit<Outcome, "status"> {
  moves: string;
}

const mostBoards = 5000;

/**
 * The shortest way home that is known from each board of one puzzle. A route is only ever replaced
 * by a shorter one, and every mark stands for a route. So the marks cannot lead in a circle.
 */
export class Routes {
  readonly #puzzle: Puzzle;
  readonly #known = new Map<string, Route>();

  constructor(puzzle: Puzzle) {
    this.#puzzle = puzzle;
  }

  from(board: Board): Route | undefined {
    return this.#known.get(written(board));
  }

  learn(board: Board, found: Pick<Route, "moves" | "lowerBound">): void {
    const key = written(board);
    const old = this.#known.get(key);
    const fresh = { moves: found.moves, length: this.#puzzle.lengthOf(found.moves) };
    const { moves, length } = old && old.length <= fresh.length ? old : fresh;
    const lowerBound = Math.max(found.lowerBound, old?.lowerBound ?? 0);
    // A Map keeps its order, so the board that was met longest ago comes first.
    this.#known.delete(key);
    this.#known.set(key, { moves, length, lowerBound, optimal: length === lowerBound });
    const [oldest = ""] = this.#known.keys();
    if (this.#known.size > mostBoards) this.#known.delete(oldest);
  }

  /** After some letters, one way home is to go back first. */
  carry(board: Board, letters: string): void {
    const route = this.from(board);
    if (!route) return;
    this.learn(this.#puzzle.after(board, letters), {
      moves: wayBetween(letters, route.moves),
      lowerBound: route.lowerBound - this.#puzzle.lengthOf(letters),
    });
  }

  /** Shares what is known between a board and its neighbours, and says what each move leads to. */
  hint(board: Board): Hint | undefined {
    const steps = legalSteps(board, this.#puzzle.setup.metric);
    for (const { move } of steps) this.carry(this.#puzzle.after(board, move), reversed(move));
    const here = this.from(board);
    if (!here?.length) return undefined;
    const moves = steps.map(({ move, tile }) => {
      this.carry(board, move);
      const { length, optimal } = this.from(this.#puzzle.after(board, move)) as Route;
      return { move, tile, left: length, optimal };
    });
    return { ...here, status: "solved", moves: moves.sort((a, b) => a.left - b.left) };
  }
}

import { swapped } from "./boards.ts";
import type { Game } from "./game.ts";
import { wholeGoals } from "./goals.ts";
import { joined, Puzzle, type Setup } from "./puzzle.ts";

export interface Mend {
  words: string;
  changes: Partial<Setup>;
}

/** Any two tiles would do. The likeliest slip is two that are in each other's homes. */
function pairToSwap(cells: number[], goal: number[]): [number, number] {
  const pairs = cells
    .map((tile, cell): [number, number] => [tile, goal[cell] ?? 0])
    .filter(([tile, owner]) => tile !== 0 && owner !== 0 && tile !== owner);
  const mutual = pairs.findLast(([tile, owner]) => goal[cells.indexOf(owner)] === tile);
  const [one, other] = mutual ?? pairs.at(-1) ?? [1, 2];
  return one < other ? [one, other] : [other, one];
}

/** Ways to make an unsolvable board solvable. Nothing shows which of them is right. */
export function mends({ setup, puzzle, tablebase }: Game): Mend[] {
  const [one, other] = pairToSwap(setup.board.flat(), puzzle.example.flat());
  const doubts = (setup.doubts ?? []).map(({ tiles: [a, b], alike }) =>
    alike
      ? {
          words: `${a} and ${b} look alike: let them swap`,
          changes: { alike: joined(setup.alike, [a, b]) },
        }
      : {
          words: `${a} and ${b} were in doubt: swap them`,
          changes: { board: swapped(setup.board, a, b) },
        },
  );
  return [
    ...doubts,
    {
      words: `A guess: swap ${one} and ${other}`,
      changes: { board: swapped(setup.board, one, other) },
    },
    // Another goal would jumble a picture.
    ...Object.entries(setup.picture ? {} : wholeGoals).map(([goal, name]) => ({
      words: `Change the goal: ${name.toLowerCase()}`,
      changes: { goal },
    })),
  ].filter(({ changes }) => new Puzzle(tablebase, { ...setup, ...changes }).solvable);
}

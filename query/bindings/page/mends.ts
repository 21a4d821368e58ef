import type { Game } from "./game.ts";
import { namedGoals, type Position } from "./position.ts";

export interface Mend {
  words: string;
  changes: Partial<Position>;
}

const goalWords = { last: "the gap last", first: "the gap first", spiral: "a spiral" };

/** Any two tiles would do. The likeliest slip is two that are in each other's homes. */
function pairToSwap(cells: number[], goal: number[]): [number, number] {
  const pairs = cells
    .map((tile, cell): [number, number] => [tile, goal[cell] ?? 0])
    .filter(([tile, owner]) => tile !== 0 && owner !== 0 && tile !== owner);
  const mutual = pairs.findLast(([tile, owner]) => goal[cells.indexOf(owner)] === tile);
  const [one, other] = mutual ?? pairs.at(-1) ?? [1, 2];
  return one < other ? [one, other] : [other, one];
}

/** Ways to make an unsolvable board solvable. */
export function mends({ position, goal, tablebase }: Game): Mend[] {
  const [one, other] = pairToSwap(position.board.flat(), goal.flat());
  const swapped = (tile: number) => (tile === one ? other : tile === other ? one : tile);
  return [
    {
      words: `Swap ${one} and ${other}`,
      changes: { board: position.board.map((row) => row.map(swapped)) },
    },
    ...namedGoals
      .filter((goal) => tablebase.solvable(position.board, { goal }))
      .map((goal) => ({ words: `Aim for ${goalWords[goal]}`, changes: { goal } })),
  ];
}

import {
  type BackgroundTablebase,
  type Board,
  type Draw,
  type InBackground,
  SlidetbError,
} from "slidetb";
import type { Analysis } from "../analysis.ts";
import type { Size } from "../boards.ts";
import { element, revealBoard } from "../dom.ts";
import type { Game } from "../game.ts";
import type { Puzzle } from "../puzzle.ts";
import { sentence } from "../words.ts";

const drawSeconds = 3;

/**
 * Exact distances in single tiles from the whole picture, so that levels cannot overlap. Hard is as
 * far as the tiles of a random board are from their homes, which takes no search to prove. On a
 * large or narrow board, such a board is too slow to find, and the tiles are fewer cells away.
 */
function levelsOf([rows, columns]: Size): Record<string, number> {
  const easy = rows + columns - 2;
  const eachTile = Math.min((rows + columns) / 3, rows, columns, 4);
  const hard = Math.round((rows * columns - 1) * eachTile);
  return { easy, medium: Math.round(Math.sqrt(easy * hard)), hard };
}

type Drawer = (tablebase: BackgroundTablebase, draw: InBackground<Draw>) => Promise<Board>;

function atLevel({ size, example }: Puzzle, level: string): Drawer {
  const distance = levelsOf(size)[level];
  const which = distance === undefined ? {} : { distance, direct: true };
  return async (tablebase, draw) => {
    // Each level exists, so it gets the time that a slow device needs.
    const [board = []] = await tablebase.random(size, {
      ...draw,
      ...which,
      goal: example,
      timeLimit: 0,
    });
    return board;
  };
}

function atDistance(puzzle: Puzzle, distance: number): Drawer {
  return async (tablebase, draw) => {
    const asked = { ...draw, ...puzzle.options, distance };
    const [board = []] = await tablebase.random(puzzle.size, asked).catch((error) => {
      if (!(error instanceof SlidetbError) || error.remedy !== "draw_directly") throw error;
      return tablebase.random(puzzle.size, { ...asked, direct: true });
    });
    return puzzle.numbered(board);
  };
}

export function showScramble(game: Game, analysis: Analysis): void {
  const fault = element("scramble-fault");

  async function scramble(next: Drawer): Promise<void> {
    const { puzzle } = game;
    fault.replaceChildren();
    const finished = await analysis.run("scrambling", async (tablebase, signal) => {
      try {
        let board = puzzle.example;
        // A goal that asks for little may be met by most boards, or by all.
        for (let tries = 0; tries < 100 && puzzle.isSolved(board); ++tries) {
          board = await next(tablebase, { timeLimit: drawSeconds, signal });
        }
        game.set({ board, doubts: [] });
        revealBoard();
      } catch (error) {
        if (!(error instanceof SlidetbError) || error.code === "damaged") throw error;
        const tooFar = "No board so far from the goal was found. Try fewer moves.";
        fault.textContent = error.code === "gave_up" ? tooFar : sentence(error.message);
      }
    });
    if (finished) analysis.stop();
  }

  game.watch(() => fault.replaceChildren());
  for (const button of element("levels").querySelectorAll("button")) {
    button.addEventListener("click", () => scramble(atLevel(game.puzzle, button.value)));
  }
  element("exact").addEventListener("submit", (event) => {
    event.preventDefault();
    void scramble(atDistance(game.puzzle, element<HTMLInputElement>("distance").valueAsNumber));
  });
}

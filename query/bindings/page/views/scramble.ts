import { type Draw, SlidetbError } from "slidetb";
import type { Analysis } from "../analysis.ts";
import { element } from "../dom.ts";
import type { Game } from "../game.ts";
import { optionsOf, same, sizeOf } from "../position.ts";

/** Walks, since those need no proof on any size. Odd ones, since those never end where they began. */
const difficulties: Record<string, (rows: number, columns: number) => Draw> = {
  easy: (rows, columns) => ({ walk: (rows + columns) | 1 }),
  medium: (rows, columns) => ({ walk: 2 * rows * columns - 3 }),
  hard: (rows, columns) => ({ walk: 6 * rows * columns + 1 }),
  random: () => ({}),
};

export function showScramble(game: Game, analysis: Analysis): void {
  async function scramble(draw: Draw): Promise<void> {
    const { position, goal } = game;
    const finished = await analysis.run("scrambling", async (searcher, signal) => {
      const ask = { ...optionsOf(position), ...draw, timeLimit: 20, signal };
      const next = () =>
        searcher.random(sizeOf(goal), ask).catch((error) => {
          if (!(error instanceof SlidetbError) || error.remedy !== "draw_directly") throw error;
          return searcher.random(sizeOf(goal), { ...ask, direct: true });
        });
      let board = goal;
      while (same(board, goal)) board = (await next())[0] ?? goal;
      game.set({ board });
      element("board").scrollIntoView({ block: "nearest", behavior: "smooth" });
    });
    if (finished) analysis.stop();
  }

  for (const button of element("difficulties").querySelectorAll("button")) {
    button.addEventListener("click", () =>
      scramble(difficulties[button.value]?.(...sizeOf(game.goal)) ?? {}),
    );
  }
  element("exact").addEventListener("submit", (event) => {
    event.preventDefault();
    void scramble({ distance: element<HTMLInputElement>("distance").valueAsNumber });
  });
}

import { BackgroundTablebase, Tablebase } from "slidetb";
import { Analysis } from "./analysis.ts";
import { element } from "./dom.ts";
import { Game } from "./game.ts";
import { keepLink, linkedPosition } from "./link.ts";
import type { Position } from "./position.ts";
import { showBoard } from "./views/board.ts";
import { offerDatabase, offerPicture } from "./views/files.ts";
import { showPlayer } from "./views/player.ts";
import { showPuzzle } from "./views/puzzle.ts";
import { showScramble } from "./views/scramble.ts";
import { offerTheme } from "./views/theme.ts";
import { showVerdict } from "./views/verdict.ts";

function anyPosition(tablebase: Tablebase): Position {
  const [board = []] = tablebase.random("4x4", { walk: 21 });
  return { board, goal: "last", metric: "stm" };
}

async function start(): Promise<void> {
  offerTheme();
  // The first only reads and writes boards, which takes no time. The second does all searching.
  const [tablebase, searcher] = await Promise.all([Tablebase.open(), BackgroundTablebase.open()]);
  const game = new Game(tablebase, linkedPosition(tablebase) ?? anyPosition(tablebase));
  const analysis = new Analysis(game, searcher);
  showBoard(game, analysis);
  showVerdict(game, analysis);
  showPlayer(game, analysis);
  showScramble(game, analysis);
  showPuzzle(game);
  offerPicture();
  offerDatabase(analysis);
  keepLink(game);
}

start().catch((error) => {
  element("verdict").textContent = "This browser cannot run the solver";
  element("certainty").textContent = String(error);
});

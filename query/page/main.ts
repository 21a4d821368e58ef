import { BackgroundTablebase, Tablebase } from "slidetb";
import { Analysis } from "./analysis.ts";
import { element } from "./dom.ts";
import { Game } from "./game.ts";
import { Searcher } from "./searcher.ts";
import { keepAddress } from "./views/address.ts";
import { showBoard } from "./views/board.ts";
import { offerControls } from "./views/controls.ts";
import { offerDatabases } from "./views/databases.ts";
import { Editor } from "./views/editor.ts";
import { offerPicture } from "./views/picture.ts";
import { showPlayer } from "./views/player.ts";
import { showReview } from "./views/review.ts";
import { showScramble } from "./views/scramble.ts";
import { showSetup } from "./views/setup.ts";
import { offerTheme } from "./views/theme.ts";
import { showVerdict } from "./views/verdict.ts";

async function start(): Promise<void> {
  offerTheme();
  // The first only reads and writes boards, which takes no time. The second does all searching.
  const [tablebase, background] = await Promise.all([Tablebase.open(), BackgroundTablebase.open()]);
  const [board = []] = tablebase.random("4x4", { walk: 21 });
  const game = new Game(tablebase, { board, goal: "last", metric: "stm", alike: [] });
  keepAddress(game);

  const searcher = new Searcher(background);
  const analysis = new Analysis(game, searcher);
  const editor = new Editor(tablebase);
  showBoard(game, analysis);
  offerControls(game, analysis);
  showVerdict(game, analysis);
  showPlayer(game, analysis);
  showReview(game, analysis);
  showScramble(game, analysis);
  showSetup(game, editor);
  offerPicture(game, editor);
  offerDatabases(searcher);
}

start().catch((error) => {
  element("verdict").textContent = "This browser cannot run the solver";
  element("certainty").textContent = String(error);
});

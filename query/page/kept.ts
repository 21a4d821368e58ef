// A puzzle with a picture outlives the visit: its link, and the picture, which no link could hold.

import type { Tablebase } from "slidetb";
import { hasSize, sizeOf } from "./boards.ts";
import type { Game } from "./game.ts";
import { hashOf, setupIn } from "./link.ts";
import { complain } from "./notices.ts";
import type { Picture } from "./picture/picture.ts";
import type { Setup } from "./puzzle.ts";
import { keep, recall } from "./storage.ts";

/** Nothing if none is kept, or it cannot be read. */
export function keptSetup(tablebase: Tablebase): Setup | undefined {
  try {
    const [setup, picture] = [
      setupIn(recall<string>("link") ?? "", tablebase),
      recall<Picture>("picture"),
    ];
    return picture && hasSize(picture.homes, sizeOf(setup.board))
      ? { ...setup, picture }
      : undefined;
  } catch {
    return undefined;
  }
}

/** A link to the same puzzle gets its picture. Under any other, the picture would be jumbled. */
export function withPictureOf(known: Setup | undefined, linked: Setup): Setup {
  const isSame = known?.goal === linked.goal && hasSize(known.board, sizeOf(linked.board));
  return { ...linked, picture: isSame ? known.picture : undefined, doubts: [] };
}

export function keepSetup(game: Game): void {
  let { picture } = game.setup;
  game.watch(() => {
    const { setup } = game;
    if (setup.picture !== picture && !keep("picture", setup.picture)) {
      complain("this browser will not keep the picture past a reload");
    }
    picture = setup.picture;
    if (picture) keep("link", hashOf(setup));
  });
}

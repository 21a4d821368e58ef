import { element, onClick } from "../dom.ts";
import type { Game } from "../game.ts";
import { keepSetup, keptSetup, withPictureOf } from "../kept.ts";
import { hashOf, setupIn } from "../link.ts";
import { copy } from "../notices.ts";
import type { Setup } from "../puzzle.ts";
import { causeOf, sentence } from "../words.ts";

/** Sets the game up from the address, or as it was left, and then keeps them in step. */
export function keepAddress(game: Game): void {
  const link = () => new URL(location.pathname + hashOf(game.setup), location.href).href;
  const fault = element("link-fault");
  let writing: ReturnType<typeof setTimeout> | undefined;

  // A bad link stays in the address, where it can be mended.
  function read(take: (setup: Setup) => void): void {
    const given = location.hash || (/[?&]board=/.test(location.search) ? location.search : "");
    if (!given) return;
    try {
      take(withPictureOf(game.setup, setupIn(given, game.tablebase)));
    } catch (error) {
      clearTimeout(writing);
      const cause = sentence(`this link cannot be read: ${causeOf(error)}`);
      fault.textContent = `${cause} The board below is not from it.`;
    }
  }

  game.watch(() => {
    fault.replaceChildren();
    // Browsers limit how often an address may change.
    clearTimeout(writing);
    writing = setTimeout(() => history.replaceState(null, "", link()), 300);
  });
  const kept = keptSetup(game.tablebase);
  if (kept) game.begin(kept);
  read((setup) => game.begin(setup));
  keepSetup(game);
  addEventListener("hashchange", () => read((setup) => game.set(setup)));
  onClick("share", () => copy(link(), "Link"));
}

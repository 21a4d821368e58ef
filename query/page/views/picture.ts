import { hasSize, inOrder, sizeOf, written } from "../boards.ts";
import { element, make, onClick, onFiles } from "../dom.ts";
import { Draft } from "../draft.ts";
import type { Game } from "../game.ts";
import { complain } from "../notices.ts";
import { pictureOf, piecesOf } from "../picture/picture.ts";
import { alikeAmong, looksOf, match, nearlyAlike, rimOf } from "../picture/pieces.ts";
import { joined } from "../puzzle.ts";
import type { Entered } from "../reading.ts";
import { keep, recall } from "../storage.ts";
import { Cropper } from "./cropper.ts";
import type { Editor } from "./editor.ts";

function offerNumbers(): void {
  const numbers = element<HTMLInputElement>("numbers");
  const show = () => document.documentElement.classList.toggle("numberless", !numbers.checked);
  numbers.checked = recall<boolean>("numbered") ?? true;
  show();
  numbers.addEventListener("change", () => {
    keep("numbered", numbers.checked);
    show();
  });
}

/** The page finds pieces that look alike, and a person may mark more. */
function offerAlike(game: Game): void {
  const alike = element<HTMLInputElement>("alike");
  const pair = ["alike-one", "alike-other"].map((id) => element<HTMLSelectElement>(id));
  game.watch(() => {
    alike.checked = game.setup.alike.length > 0;
    const groups = game.setup.alike.map((group) => group.join(" = ")).join(", ");
    element("alike-tiles").textContent = groups && `Alike: ${groups}.`;
    const tiles = game.board.flat().length - 1;
    for (const [i, select] of pair.entries()) {
      if (select.length === tiles) continue;
      select.replaceChildren(
        ...Array.from({ length: tiles }, (_, tile) => make("option", {}, String(tile + 1))),
      );
      select.selectedIndex = i;
    }
  });
  onClick("mark-alike", () =>
    game.set({
      alike: joined(
        game.setup.alike,
        pair.map(({ value }) => Number(value)),
      ),
    }),
  );
  alike.addEventListener("change", async () => {
    const { picture } = game.setup;
    const wanted = alike.checked && picture;
    game.set({ alike: wanted ? alikeAmong((await piecesOf(wanted)).looks) : [] });
    if (wanted && !alike.checked) element("alike-tiles").textContent = "No two pieces look alike.";
  });
}

/** From a picture to a board: crop it, then place its pieces or match them to a screenshot. */
export function offerPicture(game: Game, editor: Editor): void {
  const cropper = new Cropper();

  // The game is left as it is until there is a board to go with the picture.
  async function takePicture(file: File): Promise<void> {
    const cropped = await cropper.crop(file, game.puzzle.size, "picture");
    if (!cropped) return;
    const { canvas, size, gap } = cropped;
    const homes = inOrder(size, gap);
    const picture = pictureOf(canvas, homes);
    const goal = written(homes) === written(inOrder(size)) ? "last" : written(homes);
    const { looks } = await piecesOf(picture);
    const alike = alikeAmong(looks);
    const take = ({ board, doubts = [] }: Entered) => {
      const recut = {
        goal: "last",
        alike: [],
        picture: { ...picture, homes: inOrder(sizeOf(board)) },
        doubts: [],
      };
      const own = { goal, alike, picture, doubts: [...nearlyAlike(looks, alike), ...doubts] };
      game.set({ board, ...(hasSize(board, size) ? own : recut) });
    };
    const shuffle = () => take({ board: game.tablebase.random(size, { goal: homes })[0] ?? homes });
    editor.open({
      title: "Place the pieces",
      draft: new Draft(size),
      picture,
      alike,
      take,
      shuffle,
    });
  }

  async function takeScreenshot(file: File): Promise<void> {
    const { picture, size, alike } = editor;
    const cropped = await cropper.crop(file, size, "screenshot");
    if (!cropped || !picture) return;
    const { looks, rim } = await piecesOf(picture, rimOf(cropped.canvas, size));
    editor.showMatch(match(looksOf(cropped.canvas, size, rim), looks, alike));
  }

  offerNumbers();
  offerAlike(game);
  game.watch(() => {
    element("picture-options").hidden = !game.setup.picture;
  });
  onFiles("picture", ([file]) => file && takePicture(file).catch(complain));
  onFiles("screenshot", ([file]) => file && takeScreenshot(file).catch((e) => editor.refuse(e)));
  onClick("remove-picture", () => game.set({ picture: undefined, alike: [], doubts: [] }));
}

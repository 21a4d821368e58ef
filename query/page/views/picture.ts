import { inOrder, placeOf, type Size, written } from "../boards.ts";
import { element, onClick, onFiles, setProperties } from "../dom.ts";
import type { Game } from "../game.ts";
import { complain } from "../notices.ts";
import type { Picture } from "../picture/picture.ts";
import { alikeAmong, looksOf, match } from "../picture/pieces.ts";
import { Cropper } from "./cropper.ts";
import type { Editor } from "./editor.ts";

/** Gives an element the tile's piece, for the styles to show while there is a picture. */
export function paint(target: HTMLElement, tile: number, picture: Picture, size: Size): void {
  const [row, column] = placeOf(picture.homes(size), tile);
  const [rows, columns] = size;
  target.classList.toggle("piece", tile > 0);
  setProperties(target, { rows, columns, "piece-row": row, "piece-column": column });
}

/** From a picture to a board: crop it, then place its pieces or match them to a screenshot. */
export function offerPicture(game: Game, picture: Picture, editor: Editor): void {
  const cropper = new Cropper();
  const numbers = element<HTMLInputElement>("numbers");
  const alike = element<HTMLInputElement>("alike");

  async function takePicture(file: File): Promise<void> {
    const cropped = await cropper.crop(file, game.puzzle.size, "picture");
    if (!cropped) return;
    const { canvas, size, gap } = cropped;
    const homes = inOrder(size, gap);
    picture.set(canvas, homes);
    const fits = String(size) === String(game.puzzle.size);
    game.set({
      board: fits ? game.board : homes,
      goal: written(homes) === written(inOrder(size)) ? "last" : written(homes),
      alike: alikeAmong(await picture.pieces(size)),
    });
    editor.open("Place the pieces", size, (board) => game.set(game.changesFor(board)));
  }

  async function takeScreenshot(file: File): Promise<void> {
    const cropped = await cropper.crop(file, editor.size, "screenshot");
    if (!cropped) return;
    const pieces = await picture.pieces(cropped.size);
    editor.showMatch(match(looksOf(cropped.canvas, cropped.size), pieces, game.setup.alike));
  }

  picture.watch(() => {
    const { url, numbered } = picture;
    const root = document.documentElement;
    root.style.setProperty("--picture", url ? `url(${url})` : "none");
    root.classList.toggle("pictured", url !== undefined);
    root.classList.toggle("numberless", url !== undefined && !numbered);
    for (const id of ["picture-options", "screenshot"]) element(id).hidden = !url;
    numbers.checked = numbered;
  });
  game.watch(() => {
    alike.checked = game.setup.alike.length > 0;
    const groups = game.setup.alike.map((group) => group.join(" = ")).join(", ");
    element("alike-tiles").textContent = groups && `Alike: ${groups}.`;
  });

  onFiles("picture", ([file]) => file && takePicture(file).catch(complain));
  onFiles("screenshot", ([file]) => file && takeScreenshot(file).catch((e) => editor.refuse(e)));
  onClick("remove-picture", () => {
    picture.remove();
    if (alike.checked) game.set({ alike: [] });
  });
  numbers.addEventListener("change", () => {
    picture.numbered = numbers.checked;
  });
  alike.addEventListener("change", async () => {
    const wanted = alike.checked;
    game.set({ alike: wanted ? alikeAmong(await picture.pieces(game.puzzle.size)) : [] });
    if (wanted && !alike.checked) element("alike-tiles").textContent = "No two pieces look alike.";
  });
}

import { placeOf, sizeOf } from "../boards.ts";
import { setProperties } from "../dom.ts";
import { type Picture, urlOf } from "../picture/picture.ts";

/** Has the styles show a picture on the pieces inside an element, or none. */
export function frame(target: HTMLElement, picture?: Picture): void {
  const [rows, columns] = sizeOf(picture?.homes ?? []);
  target.classList.toggle("pictured", picture !== undefined);
  target.style.setProperty("--picture", picture ? `url(${urlOf(picture)})` : "none");
  setProperties(target, { tall: picture ? (picture.aspect * columns) / rows : 1 });
}

/** Gives an element the tile's piece. */
export function paint(target: HTMLElement, tile: number, picture?: Picture): void {
  target.classList.toggle("piece", tile > 0);
  if (!picture) return;
  const [row, column] = placeOf(picture.homes, tile);
  const [rows, columns] = sizeOf(picture.homes);
  setProperties(target, { rows, columns, "piece-row": row, "piece-column": column });
}

/** Hues this far apart stay distinct for any number of groups. */
const goldenAngle = 137.5;

/** Gives it the colour of the tile's group. */
export function tint(target: HTMLElement, tile: number, groups: readonly number[]): void {
  setProperties(target, { hue: [...new Set(groups)].indexOf(groups[tile] ?? 0) * goldenAngle });
  target.classList.toggle("free", groups[tile] === groups[0]);
}

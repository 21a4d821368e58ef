// How the pieces of a picture look, and which of them a screenshot shows where.

import { munkres } from "munkres";
import type { Size } from "../boards.ts";

/** Mean colours, on a coarse grid. So a slightly different crop or scale looks the same. */
export type Look = number[];
type Groups = readonly (readonly number[])[];

const patch = 4;
const patches = 9;
/** Left out, since a tile's edge may be drawn there. */
const rim = 2;
const side = patches * patch + 2 * rim;
/** Of 255: the most that compression is taken to change a patch. */
const noise = 8;

export function canvasOf(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.imageSmoothingQuality = "high";
  context.fillStyle = "white"; // behind what is transparent
  context.fillRect(0, 0, width, height);
  return context;
}

/** By cell. */
export function looksOf(image: CanvasImageSource, [rows, columns]: Size): Look[] {
  const context = canvasOf(columns * side, rows * side);
  context.drawImage(image, 0, 0, columns * side, rows * side);
  return Array.from({ length: rows * columns }, (_, cell) => {
    const [left, top] = [(cell % columns) * side + rim, Math.floor(cell / columns) * side + rim];
    const { data, width } = context.getImageData(left, top, patches * patch, patches * patch);
    const look: Look = Array(patches * patches * 4).fill(0);
    for (const [i, value] of data.entries()) {
      const [x, y] = [(i >> 2) % width, Math.floor((i >> 2) / width)];
      const at = (Math.floor(y / patch) * patches + Math.floor(x / patch)) * 4 + (i % 4);
      look[at] = (look[at] ?? 0) + value / patch ** 2;
    }
    return look;
  });
}

const gaps = (one: Look, other: Look) => one.map((value, i) => Math.abs(value - (other[i] ?? 0)));

/** Groups of tiles in which no patch tells any two apart. The looks are by tile. */
export function alikeAmong(pieces: readonly Look[]): Groups {
  const groups: number[][] = [];
  for (const [tile, look] of [...pieces.entries()].slice(1)) {
    const isAlike = (other: number) => Math.max(...gaps(look, pieces[other] ?? [])) <= noise;
    const group = groups.find((members) => members.every(isAlike));
    if (group) group.push(tile);
    else groups.push([tile]);
  }
  return groups.filter((group) => group.length > 1);
}

export interface Match {
  /** By cell. */
  tiles: number[];
  /** Cells that would fit about as well with another's piece. */
  unsure: number[];
}

/** The best fit as a whole. A gap can look like anything, so it takes the cell that is left over. */
export function match(cells: readonly Look[], pieces: readonly Look[], alike: Groups): Match {
  const misfit = (cell: Look, piece: Look) =>
    gaps(cell, piece).reduce((sum, gap) => sum + gap ** 2, 0) / cell.length;
  const costs = cells.map((cell) => pieces.map((piece, tile) => (tile ? misfit(cell, piece) : 0)));
  const tiles: number[] = [];
  for (const [cell, tile] of munkres(costs)) tiles[cell] = tile;

  const cost = (cell: number, tile: number) => costs[cell]?.[tile] ?? 0;
  const areAlike = (one: number, other: number) =>
    one === other || alike.some((group) => group.includes(one) && group.includes(other));
  const isUnsure = (cell: number, tile: number) =>
    tiles.some((rival, there) => {
      const [here, elsewhere] = [cost(cell, tile), cost(there, rival)];
      const margin = cost(cell, rival) + cost(there, tile) - here - elsewhere;
      // The worse a piece fits, the wider the margin that is needed to trust it.
      return margin < (tile ? here : elsewhere) + noise && !areAlike(tile, rival);
    });
  return { tiles, unsure: tiles.flatMap((tile, cell) => (isUnsure(cell, tile) ? [cell] : [])) };
}

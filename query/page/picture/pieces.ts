// How the pieces of a picture look, and which of them a screenshot shows where.

import { munkres } from "munkres";
import type { Size } from "../boards.ts";

/** Mean colours, on a coarse grid. So a slightly different crop or scale looks the same. */
export type Look = number[];
type Groups = readonly (readonly number[])[];
type Image = HTMLImageElement | HTMLCanvasElement;

/** Two tiles that may have been mixed up: because they look nearly `alike`, or fit a screenshot either way. */
export interface Doubt {
  readonly tiles: readonly [number, number];
  readonly alike: boolean;
}

const patch = 4;
const patches = 9;
/** Of 255: the most that compression is taken to change a patch. */
const noise = 8;

export function canvasOf(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.imageSmoothingQuality = "high";
  context.fillStyle = "white"; // behind what is transparent
  context.fillRect(0, 0, width, height);
  return context;
}

/**
 * How much of a cell, at each edge, may not be picture. Games draw lines between their tiles, and a
 * crop is never exact, so it is their width and a little more.
 */
export function rimOf(image: Image, [rows, columns]: Size): number {
  const [side, spare, widest] = [48, 3, 7];
  const [width, height] = [columns * side, rows * side];
  const context = canvasOf(width, height);
  context.drawImage(image, 0, 0, width, height);
  const { data } = context.getImageData(0, 0, width, height);
  // A line has nearly one colour, from one end of the picture to the other.
  const isLine = (first: number, step: number, length: number) =>
    [0, 1, 2].every((colour) => {
      const at = (i: number) => data[4 * (first + i * step) + colour] ?? 0;
      const values = Uint8Array.from({ length }, (_, i) => at(i)).sort();
      return (
        (values[Math.floor(0.9 * length)] ?? 0) - (values[Math.floor(0.1 * length)] ?? 0) <
        3 * noise
      );
    });
  const offsets = Array.from({ length: 2 * widest }, (_, i) => i - widest);
  const reaches = (cells: number, hasLine: (at: number) => boolean) =>
    Array.from({ length: cells - 1 }, (_, i) => {
      const lines = offsets.filter((offset) => hasLine((i + 1) * side + offset));
      // Plain sky is no line.
      return lines.length === offsets.length
        ? 0
        : Math.max(0, ...lines.map((offset) => Math.abs(offset + 0.5)));
    });
  const all = [
    ...reaches(columns, (x) => isLine(x, width, height)),
    ...reaches(rows, (y) => isLine(y * width, 1, width)),
  ].sort((a, b) => a - b);
  return ((all[all.length >> 1] ?? 0) + spare) / side;
}

/** By cell. */
export function looksOf(image: Image, [rows, columns]: Size, rim: number): Look[] {
  const side = patches * patch;
  const context = canvasOf(side, side);
  const [across, down] = [image.width / columns, image.height / rows];
  return Array.from({ length: rows * columns }, (_, cell) => {
    const [left, top] = [(cell % columns) + rim, Math.floor(cell / columns) + rim];
    const inner = 1 - 2 * rim;
    context.drawImage(
      image,
      left * across,
      top * down,
      inner * across,
      inner * down,
      0,
      0,
      side,
      side,
    );
    const { data, width } = context.getImageData(0, 0, side, side);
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

const areAlike = (alike: Groups, one: number, other: number) =>
  one === other || alike.some((group) => group.includes(one) && group.includes(other));

/** The two that look most alike without being taken so, if they come close. */
export function nearlyAlike(pieces: readonly Look[], alike: Groups): Doubt[] {
  let [least, doubts] = [4 * noise, [] as Doubt[]];
  for (const [tile, look] of pieces.entries()) {
    for (let other = 1; other < tile; ++other) {
      const gap = Math.max(...gaps(look, pieces[other] ?? []));
      if (gap < least && !areAlike(alike, tile, other))
        [least, doubts] = [gap, [{ tiles: [other, tile], alike: true }]];
    }
  }
  return doubts;
}

export interface Match {
  /** By cell. */
  tiles: number[];
  /** Cells that would fit about as well with another's piece. */
  unsure: number[];
  /** The closest call among those. */
  doubts: Doubt[];
}

/** The best fit as a whole. A gap can look like anything, so it takes the cell that is left over. */
export function match(cells: readonly Look[], pieces: readonly Look[], alike: Groups): Match {
  const misfit = (cell: Look, piece: Look) =>
    gaps(cell, piece).reduce((sum, gap) => sum + gap ** 2, 0) / cell.length;
  const costs = cells.map((cell) => pieces.map((piece, tile) => (tile ? misfit(cell, piece) : 0)));
  const tiles: number[] = [];
  for (const [cell, tile] of munkres(costs)) tiles[cell] = tile;

  const cost = (cell: number, tile: number) => costs[cell]?.[tile] ?? 0;
  const calls = tiles
    .flatMap((tile, cell) =>
      tiles.map((rival, there) => {
        const [here, elsewhere] = [cost(cell, tile), cost(there, rival)];
        const margin = cost(cell, rival) + cost(there, tile) - here - elsewhere;
        // The worse a piece fits, the wider the margin that is needed to trust it.
        return { cell, tile, rival, margin, isClose: margin < (tile ? here : elsewhere) + noise };
      }),
    )
    .filter(({ tile, rival, isClose }) => isClose && !areAlike(alike, tile, rival))
    .sort((a, b) => a.margin - b.margin);
  const closest = calls.find(({ tile, rival }) => tile > 0 && tile < rival);
  return {
    tiles,
    unsure: [...new Set(calls.map(({ cell }) => cell))],
    doubts: closest ? [{ tiles: [closest.tile, closest.rival], alike: false }] : [],
  };
}

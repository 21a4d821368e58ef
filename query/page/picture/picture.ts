import type { Board } from "slidetb";
import { sizeOf } from "../boards.ts";
import { type Look, looksOf, rimOf } from "./pieces.ts";

/** A finished picture, and how it is cut. It is plain data, so that a browser can keep it. */
export interface Picture {
  /** In base 64. */
  readonly jpeg: string;
  /** The height over its width. */
  readonly aspect: number;
  /** The tile that each piece is on. A tile keeps its piece under any goal. */
  readonly homes: Board;
}

export async function decoded(url: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  return image;
}

export function pictureOf(canvas: HTMLCanvasElement, homes: Board): Picture {
  const jpeg = canvas.toDataURL("image/jpeg", 0.92).replace(/.*,/, "");
  return { jpeg, aspect: canvas.height / canvas.width, homes };
}

const urls = new Map<string, string>();

/** The address stays valid, since Undo may bring any picture back. */
export function urlOf({ jpeg }: Picture): string {
  const bytes = () => Uint8Array.from(atob(jpeg), (byte) => byte.charCodeAt(0));
  const url = urls.get(jpeg) ?? URL.createObjectURL(new Blob([bytes()], { type: "image/jpeg" }));
  urls.set(jpeg, url);
  return url;
}

/** By tile. It leaves out its own grid lines, and at least this rim. */
export async function piecesOf(
  picture: Picture,
  leastRim = 0,
): Promise<{ looks: Look[]; rim: number }> {
  const [image, size] = [await decoded(urlOf(picture)), sizeOf(picture.homes)];
  const rim = Math.max(leastRim, rimOf(image, size));
  const byCell = looksOf(image, size, rim);
  const homes = picture.homes.flat();
  return { looks: homes.map((_, tile) => byCell[homes.indexOf(tile)] ?? []), rim };
}

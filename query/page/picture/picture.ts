import type { Board } from "slidetb";
import { hasSize, inOrder, type Size } from "../boards.ts";
import { complain } from "../notices.ts";
import { keep, recall } from "../storage.ts";
import { Watched } from "../watched.ts";
import { type Look, looksOf } from "./pieces.ts";

interface Kept {
  /** In base 64. */
  jpeg: string;
  /** The tile that each piece is on. A tile keeps its piece under any goal. */
  homes: Board;
}

export async function decoded(url: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  return image;
}

/** The player's finished picture, if there is one. */
export class Picture extends Watched {
  #homes: Board = [];
  #numbered = recall<boolean>("numbered") ?? true;
  url?: string;

  constructor() {
    super();
    this.#show(recall<Kept>("picture"));
  }

  get numbered(): boolean {
    return this.#numbered;
  }
  set numbered(numbered: boolean) {
    this.#numbered = numbered;
    keep("numbered", numbered);
    this.changed();
  }

  set(canvas: HTMLCanvasElement, homes: Board): void {
    const kept = { jpeg: canvas.toDataURL("image/jpeg", 0.92).replace(/.*,/, ""), homes };
    if (!keep("picture", kept)) complain("this browser will not keep the picture past a reload");
    this.#show(kept);
  }

  remove(): void {
    keep("picture", undefined);
    this.#show();
  }

  /** On another size, the picture is cut anew. */
  homes(size: Size): Board {
    return hasSize(this.#homes, size) ? this.#homes : inOrder(size);
  }

  /** By tile. */
  async pieces(size: Size): Promise<Look[]> {
    const looks = looksOf(await decoded(this.url ?? ""), size);
    const homes = this.homes(size).flat();
    return homes.map((_, tile) => looks[homes.indexOf(tile)] ?? []);
  }

  #show(kept?: Kept): void {
    if (this.url) URL.revokeObjectURL(this.url);
    const bytes = kept && Uint8Array.from(atob(kept.jpeg), (byte) => byte.charCodeAt(0));
    this.url = bytes && URL.createObjectURL(new Blob([bytes], { type: "image/jpeg" }));
    this.#homes = kept?.homes ?? [];
    this.changed();
  }
}

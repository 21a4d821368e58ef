import type { Size } from "../boards.ts";
import { element, make, onClick, SizeField, setProperties } from "../dom.ts";
import { decoded } from "../picture/picture.ts";
import { canvasOf } from "../picture/pieces.ts";
import { placeName } from "../words.ts";

export interface Cropped {
  canvas: HTMLCanvasElement;
  size: Size;
  /** The cell that is empty when the puzzle is solved. */
  gap: number;
}

const edges = ["left", "top", "right", "bottom"] as const;
type Edge = (typeof edges)[number];

/** Small enough for a browser to keep. */
const longestSide = 1200;
/** In percent of the image, as the edges are. */
const narrowest = 5;

/** The dialog in which a puzzle is cut out of an image. */
export class Cropper {
  readonly #dialog = element<HTMLDialogElement>("cropper");
  readonly #size = new SizeField("crop", () => this.#showGrid());

  constructor() {
    for (const edge of edges) {
      const slider = element<HTMLInputElement>(`crop-${edge}`);
      slider.addEventListener("input", () => this.#move(edge, slider.valueAsNumber));
    }
    this.#drag(element("crop-start"), "left", "top");
    this.#drag(element("crop-end"), "right", "bottom");
    onClick("crop-cancel", () => this.#dialog.close());
  }

  /** A screenshot has the size that is given, and no gap to choose. Gives nothing if cancelled. */
  async crop(file: File, size: Size, kind: "picture" | "screenshot"): Promise<Cropped | undefined> {
    const url = URL.createObjectURL(file);
    try {
      const image = await decoded(url).catch(() => {
        throw new Error(`Cannot use ${file.name}: it is not a picture that this browser can show`);
      });
      element("crop-image").replaceChildren(Object.assign(image, { alt: `Your ${kind}` }));
      element("crop-title").textContent = `Crop the ${kind}`;
      for (const id of ["crop-size", "crop-gap"]) element(id).hidden = kind === "screenshot";
      element("crop-grid").inert = kind === "screenshot";
      this.#size.value = size;
      this.#showGrid();
      for (const [i, edge] of edges.entries()) this.#move(edge, i < 2 ? 0 : 100);
      this.#dialog.returnValue = "";
      this.#dialog.showModal();
      await new Promise((closed) => this.#dialog.addEventListener("close", closed, { once: true }));
      return this.#dialog.returnValue ? this.#cut(image) : undefined;
    } finally {
      URL.revokeObjectURL(url);
    }
  }

  #at(edge: Edge): number {
    return element<HTMLInputElement>(`crop-${edge}`).valueAsNumber;
  }

  #move(edge: Edge, to: number): void {
    const i = edges.indexOf(edge);
    const opposite = this.#at(edges[(i + 2) % 4] as Edge);
    const at = i < 2 ? Math.min(to, opposite - narrowest) : Math.max(to, opposite + narrowest);
    element<HTMLInputElement>(`crop-${edge}`).valueAsNumber = at;
    setProperties(element("crop"), { [edge]: this.#at(edge) });
  }

  #drag(corner: HTMLElement, across: Edge, down: Edge): void {
    corner.addEventListener("pointerdown", (event) => corner.setPointerCapture(event.pointerId));
    corner.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
      if (!corner.hasPointerCapture(pointerId)) return;
      const { left, top, width, height } = element("crop").getBoundingClientRect();
      this.#move(across, (100 * (clientX - left)) / width);
      this.#move(down, (100 * (clientY - top)) / height);
    });
  }

  #showGrid(): void {
    const [rows, columns] = this.#size.value;
    const choices = Array.from({ length: rows * columns }, (_, cell) =>
      make("input", {
        type: "radio",
        name: "gap",
        value: String(cell),
        checked: cell === rows * columns - 1,
        ariaLabel: placeName(cell, columns),
      }),
    );
    setProperties(element("crop"), { rows, columns });
    element("crop-grid").replaceChildren(...choices);
  }

  #cut(image: HTMLImageElement): Cropped {
    const [across, down] = [image.naturalWidth / 100, image.naturalHeight / 100];
    const [left, top] = [this.#at("left") * across, this.#at("top") * down];
    const [width, height] = [this.#at("right") * across - left, this.#at("bottom") * down - top];
    const scale = Math.min(1, longestSide / Math.max(width, height));
    const context = canvasOf(Math.ceil(width * scale), Math.ceil(height * scale));
    const { canvas } = context;
    context.drawImage(image, left, top, width, height, 0, 0, canvas.width, canvas.height);
    const gap = Number(new FormData(element<HTMLFormElement>("crop-form")).get("gap"));
    return { canvas, size: this.#size.value, gap };
  }
}

import type { Size } from "../boards.ts";
import { element, make, refill, setProperties } from "../dom.ts";
import { Entries } from "../entries.ts";
import type { Picture } from "../picture/picture.ts";
import { placeName } from "../words.ts";
import { paint } from "./picture.ts";

export const textOf = (tile: number): string => (tile ? String(tile) : "");

/** The editor's grid, and the tiles that are offered for it. */
export class Cells {
  readonly #picture: Picture;
  readonly #edited: () => void;
  #size: Size = [2, 2];
  #inputs: HTMLInputElement[] = [];
  #cursor = 0;
  /** Whether the person put the cursor there, and so means that cell. */
  #pointed = false;
  /** A tile that was taken, while the person is asked for its cell. */
  #held?: number;
  #unsure = new Set<number>();

  constructor(picture: Picture, edited: () => void) {
    this.#picture = picture;
    this.#edited = edited;
  }

  get entries(): Entries {
    return new Entries(this.#inputs.map((input) => input.value));
  }

  fill(size: Size, texts: readonly string[], unsure: readonly number[] = []): void {
    const [rows, columns] = size;
    this.#size = size;
    this.#inputs = Array.from({ length: rows * columns }, (_, cell) =>
      make("input", {
        value: texts[cell] ?? "",
        // Pieces are tapped, and a phone's keyboard would cover them.
        inputMode: this.#picture.url ? "none" : "numeric",
        autocomplete: "off",
        ariaLabel: placeName(cell, columns),
        onfocus: () => this.#focus(cell),
        onclick: () => this.#point(cell),
        oninput: () => this.#changed(cell),
        onkeydown: (event) => this.#steer(cell, event),
      }),
    );
    setProperties(element("cells"), { rows, columns });
    element("cells").replaceChildren(...this.#inputs);
    [this.#cursor, this.#pointed, this.#held] = [0, false, undefined];
    this.#unsure = new Set(unsure);
  }

  focus(cell: number): void {
    this.#inputs[cell]?.focus();
  }

  /** Marks each cell, and returns what there is to say. */
  draw(finished: boolean): string {
    const { entries } = this;
    for (const [cell, input] of this.#inputs.entries()) {
      const fault = entries.fault(cell, finished || this.#held !== undefined);
      input.ariaInvalid = String(fault !== undefined);
      input.title = fault ?? (this.#unsure.has(cell) ? "Unsure" : "");
      input.classList.toggle("unsure", this.#unsure.has(cell));
      paint(input, entries.tiles[cell] || 0, this.#picture, this.#size);
    }
    this.#drawCursor();
    refill(element("palette"), this.#offers(entries));
    if (this.#held !== undefined) return `Which cell should be ${this.#held || "the gap"}?`;
    const check =
      "The outlined pieces are unsure. To correct one, tap it and then the right piece.";
    return entries.summary(finished) || (this.#unsure.size > 0 ? check : "");
  }

  #offers(entries: Entries): HTMLElement[] {
    const held = this.#held;
    if (held !== undefined) {
      return entries.faulty.map((cell) => {
        const onclick = () => this.#place(held, cell);
        return make("button", { type: "button", onclick }, placeName(cell, this.#size[1]));
      });
    }
    // A wrong piece is no fault that could be seen here, so all pieces stay on offer.
    const { missing } = entries;
    const all = [...entries.tiles.keys()];
    const tiles = this.#picture.url ? all : missing.length > 0 ? [0, ...missing] : [];
    return tiles.map((tile) => {
      const onclick = () => this.#take(tile);
      const button = make("button", { type: "button", onclick }, textOf(tile) || "Gap");
      button.classList.toggle("placed", tile > 0 && !missing.includes(tile));
      paint(button, tile, this.#picture, this.#size);
      return button;
    });
  }

  /** Never overwrites a cell that may be right, unless the person pointed at it. */
  #take(tile: number): void {
    const { entries } = this;
    const [only, other] = entries.faulty;
    if (this.#pointed || entries.isFree(this.#cursor)) {
      this.#place(tile, this.#cursor);
    } else if (only !== undefined && other === undefined) {
      this.#place(tile, only);
    } else if (only !== undefined) {
      this.#held = tile;
      this.#edited();
    }
  }

  /** A tile that is placed already changes places. No cell gets the focus, for a phone's keyboard. */
  #place(tile: number, cell: number): void {
    const { tiles, missing } = this.entries;
    const source = tile > 0 || missing.length === 0 ? tiles.indexOf(tile) : -1;
    const [from, to] = [this.#inputs[source], this.#inputs[cell] as HTMLInputElement];
    if (from) from.value = to.value;
    to.value = textOf(tile);
    this.#unsure.delete(source);
    this.#cursor = (cell + 1) % this.#inputs.length;
    this.#changed(cell);
  }

  #changed(cell: number): void {
    [this.#pointed, this.#held] = [false, undefined];
    this.#unsure.delete(cell);
    this.#edited();
  }

  #point(cell: number): void {
    this.#focus(cell);
    if (this.#held === undefined) this.#pointed = true;
    else this.#place(this.#held, cell);
  }

  #focus(cell: number): void {
    [this.#cursor, this.#pointed] = [cell, false];
    this.#inputs[cell]?.select();
    this.#drawCursor();
  }

  #steer(cell: number, event: KeyboardEvent): void {
    const [, columns] = this.#size;
    const steps: Record<string, number> = {
      " ": 1,
      ",": 1,
      ArrowRight: 1,
      ArrowLeft: -1,
      ArrowDown: columns,
      ArrowUp: -columns,
    };
    const step = steps[event.key];
    if (!step) return;
    event.preventDefault();
    this.focus(cell + step);
  }

  #drawCursor(): void {
    for (const [cell, input] of this.#inputs.entries()) {
      input.classList.toggle("cursor", cell === this.#cursor);
    }
  }
}

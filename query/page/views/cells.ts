import { element, make, setProperties } from "../dom.ts";
import { Draft, textOf } from "../draft.ts";
import type { Picture } from "../picture/picture.ts";
import { placeName } from "../words.ts";
import { paint } from "./paint.ts";

/** The editor's draft as a grid, and the tiles that are offered for it. */
export class Cells {
  readonly #edit: (draft: Draft) => void;
  #draft = new Draft([0, 0]);
  #inputs: HTMLInputElement[] = [];
  #offers: HTMLElement[] = [];
  #cursor = 0;
  /** Whether the person put the cursor there, and so means that cell. */
  #pointed = false;
  /** A tile that was taken, while the person is asked for its cell. */
  #held?: number;

  constructor(edit: (draft: Draft) => void) {
    this.#edit = edit;
  }

  /** For a draft that does not follow from the last. */
  restart(): void {
    [this.#cursor, this.#pointed, this.#held] = [0, false, undefined];
  }

  focus(cell: number): void {
    this.#inputs[cell]?.focus();
  }

  /** Returns what there is to say. */
  draw(draft: Draft, picture: Picture | undefined, finished: boolean): string {
    if (String(draft.size) !== String(this.#draft.size)) this.#build(draft);
    this.#draft = draft;
    const { unsure = [] } = draft.marks;
    for (const [cell, input] of this.#inputs.entries()) {
      const fault = draft.fault(cell, finished);
      if (input.value.trim() !== draft.texts[cell]) input.value = draft.texts[cell] ?? "";
      // Pieces are tapped, and a phone's keyboard would cover them.
      input.inputMode = picture ? "none" : "numeric";
      input.ariaInvalid = String(fault !== undefined);
      input.title = fault ?? (unsure.includes(cell) ? "Unsure" : "");
      input.classList.toggle("unsure", unsure.includes(cell));
      paint(input, draft.tiles[cell] || 0, picture);
    }
    for (const [tile, button] of this.#offers.entries()) {
      button.classList.toggle("placed", tile > 0 && draft.tiles.includes(tile));
      paint(button, tile, picture);
    }
    this.#drawCursor();
    if (this.#held !== undefined) return `Which cell should be ${this.#held || "the gap"}?`;
    const check =
      "The outlined pieces are unsure. To correct one, tap it and then the right piece.";
    return draft.summary(finished) || (unsure.length > 0 ? check : "");
  }

  /** Every tile is on offer all the time, so that none moves under the finger. */
  #build({ size: [rows, columns], tiles }: Draft): void {
    this.restart();
    this.#inputs = tiles.map((_, cell) => {
      const input: HTMLInputElement = make("input", {
        autocomplete: "off",
        ariaLabel: placeName(cell, columns),
        onfocus: () => this.#focus(cell),
        onclick: () => this.#point(cell),
        oninput: () => this.#change(this.#draft.typed(cell, input.value)),
        onkeydown: (event) => this.#steer(cell, event),
      });
      return input;
    });
    this.#offers = tiles.map((_, tile) =>
      make("button", { type: "button", onclick: () => this.#take(tile) }, textOf(tile) || "Gap"),
    );
    setProperties(element("cells"), { rows, columns });
    element("cells").replaceChildren(...this.#inputs);
    element("palette").replaceChildren(...this.#offers);
  }

  /** Never overwrites a cell that may be right, unless the person pointed at it. */
  #take(tile: number): void {
    const [only, other] = this.#draft.faulty;
    const free = this.#draft.freeFrom(this.#cursor) ?? (other === undefined ? only : undefined);
    const cell = this.#pointed ? this.#cursor : free;
    if (cell !== undefined) {
      this.#place(tile, cell);
    } else {
      this.#held = tile;
      this.#edit(this.#draft);
    }
  }

  /** No cell gets the focus, for a phone's keyboard. */
  #place(tile: number, cell: number): void {
    const draft = this.#draft.placed(tile, cell);
    this.#cursor = draft.freeFrom(cell + 1) ?? cell;
    this.#change(draft);
  }

  #change(draft: Draft): void {
    [this.#pointed, this.#held] = [false, undefined];
    this.#edit(draft);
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
    const [, columns] = this.#draft.size;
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

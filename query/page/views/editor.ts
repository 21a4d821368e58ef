import { type Board, SlidetbError, type Tablebase } from "slidetb";
import { rowsOf, type Size, sizeOf } from "../boards.ts";
import { element, onClick, SizeField } from "../dom.ts";
import { Entries } from "../entries.ts";
import type { Picture } from "../picture/picture.ts";
import type { Match } from "../picture/pieces.ts";
import { causeOf, sentence } from "../words.ts";
import { Cells, textOf } from "./cells.ts";

/** The dialog in which a board is tapped, typed or pasted. */
export class Editor {
  readonly #tablebase: Tablebase;
  readonly #dialog = element<HTMLDialogElement>("editor");
  readonly #size = new SizeField("editor", () => this.#resize());
  readonly #text = element<HTMLTextAreaElement>("editor-text");
  readonly #cells: Cells;
  /** Why the text, which the cells then do not show, is no board. */
  #unread = "";
  #take: (board: Board) => void = () => {};

  constructor(tablebase: Tablebase, picture: Picture) {
    this.#tablebase = tablebase;
    this.#cells = new Cells(picture, () => this.#forgetText());
    this.#text.addEventListener("input", () => this.#readText());
    element("cells").addEventListener("paste", (event) => this.#paste(event));
    onClick("clear", () => this.#fill([]));
    onClick("cancel", () => this.#dialog.close());
    element("editor-form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#finish();
    });
  }

  get size(): Size {
    return this.#size.value;
  }

  /** With empty cells, unless there is a board to start from. */
  open(title: string, size: Size, take: (board: Board) => void, board: Board = []): void {
    element("editor-title").textContent = title;
    this.#take = take;
    this.#size.value = size;
    this.#fill(board.flat());
    this.#dialog.showModal();
    // On a touch screen, focusing a cell would cover the tiles with a keyboard.
    if (matchMedia("(pointer: coarse)").matches) element("editor-title").focus();
    else this.#cells.focus(0);
  }

  /** The dialog stays open only if the text is no board. */
  submit(text: string): void {
    this.#text.value = text;
    this.#readText();
    this.#finish();
  }

  showMatch({ tiles, unsure }: Match): void {
    this.#fill(tiles, unsure);
  }

  refuse(error: unknown): void {
    this.#say(sentence(causeOf(error)));
  }

  #fill(tiles: readonly number[], unsure: readonly number[] = []): void {
    this.#cells.fill(this.size, tiles.map(textOf), unsure);
    this.#forgetText();
  }

  #forgetText(): void {
    this.#text.value = "";
    this.#unread = "";
    this.#draw(false);
  }

  /** What was entered stays, in reading order. */
  #resize(): void {
    this.#cells.fill(this.size, this.#cells.entries.texts);
    if (this.#text.value) this.#readText();
    else this.#draw(false);
  }

  #readText(): void {
    const text = this.#text.value;
    this.#unread = "";
    try {
      const board = text.trim() ? this.#boardIn(text) : undefined;
      this.#show(board ? sizeOf(board) : this.size, board?.flat().map(textOf) ?? []);
    } catch (error) {
      if (!(error instanceof SlidetbError)) throw error;
      this.#showFaults(text, sentence(error.message));
    }
  }

  /** In the shape that the text shows, or else in the one that is chosen. */
  #boardIn(text: string): Board {
    try {
      return this.#tablebase.readBoard(text);
    } catch (error) {
      if (!(error instanceof SlidetbError) || error.remedy !== "give_size") throw error;
      return this.#tablebase.readBoard(text, { size: this.size });
    }
  }

  /** If a text that is no board has a word for each cell, its faults are shown in their places. */
  #showFaults(text: string, cause: string): void {
    const words = text.match(/[^\s,;/|[\]()]+/g) ?? [];
    const side = Math.sqrt(words.length);
    const sizes: Size[] = [this.size, [side, side]];
    const size = sizes.find(
      ([rows, columns]) =>
        Number.isInteger(rows) && rows > 1 && rows <= 16 && rows * columns === words.length,
    );
    const placed = size && new Entries(words).faulty.length > 0;
    this.#unread = placed ? "" : cause;
    this.#show(placed ? size : this.size, placed ? words : []);
  }

  #show(size: Size, texts: readonly string[]): void {
    this.#size.value = size;
    this.#cells.fill(size, texts);
    this.#draw(false);
  }

  /** A whole board may be pasted into any cell. */
  #paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text") ?? "";
    if (text.trim().length <= 3) return;
    event.preventDefault();
    this.#text.value = text;
    this.#readText();
    this.#text.focus();
  }

  #draw(finished: boolean): void {
    const fault = this.#cells.draw(finished && !this.#unread);
    this.#text.ariaInvalid = String(this.#unread !== "");
    this.#say(this.#unread || fault);
  }

  /** Beside the field that is in use, since a phone shows little else. */
  #say(fault: string): void {
    const places = [element("cells-fault"), element("text-fault")];
    const [here, other] = this.#text.value ? places.reverse() : places;
    other?.replaceChildren();
    here?.replaceChildren(fault);
    if (fault) here?.scrollIntoView({ block: "nearest" });
  }

  #finish(): void {
    const { faulty, tiles } = this.#cells.entries;
    if (faulty.length === 0 && !this.#unread) {
      this.#dialog.close();
      this.#take(rowsOf(tiles, this.size[1]));
      return;
    }
    if (this.#text.value) this.#text.focus();
    else this.#cells.focus(faulty[0] ?? 0);
    this.#draw(true);
  }
}

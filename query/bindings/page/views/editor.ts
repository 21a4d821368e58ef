import { type Board, SlidetbError, type Tablebase } from "slidetb";
import { element, make, onClick, refill, sideSelect } from "../dom.ts";
import { Entries } from "../entries.ts";
import { rowsOf, sizeOf } from "../position.ts";
import { sentence } from "../words.ts";

/** The dialog in which a board is tapped, typed or pasted. */
export class Editor {
  readonly #tablebase: Tablebase;
  readonly #dialog = element<HTMLDialogElement>("editor");
  readonly #rows = sideSelect("editor-rows");
  readonly #columns = sideSelect("editor-columns");
  readonly #text = element<HTMLTextAreaElement>("editor-text");
  #cells: HTMLInputElement[] = [];
  #cursor = 0;
  /** Why the text, which the cells then do not show, is no board. */
  #unread = "";
  #take: (board: Board) => void = () => {};

  constructor(tablebase: Tablebase) {
    this.#tablebase = tablebase;
    for (const side of [this.#rows, this.#columns]) {
      side.addEventListener("change", () => this.#readText());
    }
    this.#text.addEventListener("input", () => this.#readText());
    onClick("clear", () => {
      this.#text.value = "";
      this.#readText();
    });
    onClick("cancel", () => this.#dialog.close());
    element("editor-form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#finish();
    });
  }

  /** With `text`, it stays open only if that is no board. */
  open(title: string, board: Board, take: (board: Board) => void, text = ""): void {
    element("editor-title").textContent = title;
    this.#take = take;
    this.#text.value = text;
    this.#unread = "";
    this.#showBoard(board);
    this.#dialog.showModal();
    // On a touch screen, focusing a cell would cover the tiles with a keyboard.
    (matchMedia("(pointer: fine)").matches ? this.#cells[0] : element("editor-title"))?.focus();
    if (!text) return;
    this.#readText();
    this.#finish();
  }

  get #size(): [rows: number, columns: number] {
    return [Number(this.#rows.value), Number(this.#columns.value)];
  }

  get #entries(): Entries {
    return new Entries(this.#cells.map((cell) => cell.value));
  }

  #readText(): void {
    const text = this.#text.value;
    this.#unread = "";
    try {
      if (text.trim()) this.#showBoard(this.#boardIn(text));
      else this.#show(this.#size, []);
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
      return this.#tablebase.readBoard(text, { size: this.#size });
    }
  }

  /** If a text that is no board has a word for each cell, its faults are shown in their places. */
  #showFaults(text: string, cause: string): void {
    const words = text.match(/[^\s,;/|[\]()]+/g) ?? [];
    const side = Math.sqrt(words.length);
    const sizes: [number, number][] = [this.#size, [side, side]];
    const size = sizes.find(
      ([rows, columns]) =>
        Number.isInteger(rows) && rows > 1 && rows <= 16 && rows * columns === words.length,
    );
    const entries = new Entries(words);
    const placed = size && words.some((_, cell) => entries.fault(cell, true));
    this.#unread = placed ? "" : cause;
    this.#show(placed ? size : this.#size, placed ? words : []);
  }

  #showBoard(board: Board): void {
    this.#show(
      sizeOf(board),
      board.flat().map((tile) => (tile ? String(tile) : "")),
    );
  }

  #show([rows, columns]: [number, number], texts: readonly string[]): void {
    [this.#rows.value, this.#columns.value] = [String(rows), String(columns)];
    this.#cells = Array.from({ length: rows * columns }, (_, cell) =>
      make("input", {
        value: texts[cell] ?? "",
        inputMode: "numeric",
        autocomplete: "off",
        ariaLabel: `Row ${Math.floor(cell / columns) + 1}, column ${(cell % columns) + 1}`,
        onfocus: () => this.#focus(cell),
        oninput: () => this.#edited(),
        onkeydown: (event) => this.#steer(cell, event),
        onpaste: (event) => this.#paste(event),
      }),
    );
    const grid = element("cells");
    grid.style.setProperty("--rows", String(rows));
    grid.style.setProperty("--columns", String(columns));
    grid.replaceChildren(...this.#cells);
    this.#cursor = 0;
    this.#mark(false);
  }

  #focus(cell: number): void {
    this.#cursor = cell;
    this.#cells[cell]?.select();
    this.#markCursor();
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
    this.#cells[cell + step]?.focus();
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

  /** Without focusing a cell, which on a phone would bring up the keyboard. */
  #place(text: string): void {
    const cell = this.#cells[this.#cursor];
    if (cell) cell.value = text;
    this.#cursor = (this.#cursor + 1) % this.#cells.length;
    this.#edited();
  }

  #edited(): void {
    this.#text.value = "";
    this.#unread = "";
    this.#mark(false);
  }

  #markCursor(): void {
    for (const [i, cell] of this.#cells.entries()) {
      cell.classList.toggle("cursor", i === this.#cursor);
    }
  }

  /** Returns the first place with a fault. */
  #mark(finished: boolean): HTMLElement | undefined {
    const entries = this.#entries;
    const faults = this.#cells.map((cell, i) => {
      const fault = this.#unread ? undefined : entries.fault(i, finished);
      cell.ariaInvalid = String(fault !== undefined);
      cell.title = fault ?? "";
      return fault;
    });
    const { missing } = entries;
    const fault = faults.find(Boolean);
    const few = missing.length > 0 && missing.length <= 6 ? ` Missing: ${missing.join(", ")}.` : "";
    element("fault").textContent = this.#unread || (fault ? fault + few : "");
    this.#text.ariaInvalid = String(this.#unread !== "");
    this.#markCursor();

    const offer = (words: string, text: string) =>
      make("button", { type: "button", onclick: () => this.#place(text) }, words);
    const tiles = missing.map((tile) => offer(String(tile), String(tile)));
    refill(element("palette"), tiles.length > 0 ? [offer("Gap", ""), ...tiles] : []);
    return this.#unread ? this.#text : this.#cells[faults.findIndex(Boolean)];
  }

  #finish(): void {
    const faulty = this.#mark(true);
    faulty?.focus();
    if (faulty) return;
    this.#dialog.close();
    this.#take(this.#tablebase.readBoard(rowsOf(this.#entries.tiles, this.#size[1])));
  }
}

import type { Board } from "slidetb";
import { rowsOf, type Size, sizeOf } from "./boards.ts";

export const textOf = (tile: number): string => (tile ? String(tile) : "");

interface Marks {
  /** The cell that was said to be the gap, unlike those that are only empty so far. */
  readonly gap?: number;
  /** Cells that a screenshot left in doubt. */
  readonly unsure?: readonly number[];
}

/** What a person has put into the cells of a board, which may not be one yet. */
export class Draft {
  readonly size: Size;
  readonly texts: readonly string[];
  /** 0 for an empty cell, and NaN for what is no tile of this board. */
  readonly tiles: readonly number[];
  readonly marks: Marks;

  /** The texts go in reading order. */
  constructor(size: Size, texts: readonly string[] = [], marks: Marks = {}) {
    const cells = size[0] * size[1];
    this.size = size;
    this.texts = Array.from({ length: cells }, (_, cell) => (texts[cell] ?? "").trim());
    this.tiles = this.texts.map((typed) => {
      const text = typed.normalize("NFKC");
      if (/^[x_.]?$/i.test(text)) return 0;
      return /^\d+$/.test(text) && Number(text) < cells ? Number(text) : Number.NaN;
    });
    this.marks = marks;
  }

  static of(board: Board): Draft {
    const tiles = board.flat();
    return new Draft(sizeOf(board), tiles.map(textOf), { gap: tiles.indexOf(0) });
  }

  /** Nothing while any cell is at fault. */
  get board(): Board | undefined {
    return this.faulty.length === 0 ? rowsOf(this.tiles, this.size[1]) : undefined;
  }

  /** A line for each row. */
  get text(): string {
    const rows = rowsOf(
      this.texts.map((text) => text || "_"),
      this.size[1],
    );
    return this.texts.some(Boolean) ? rows.map((row) => row.join(" ")).join("\n") : "";
  }

  get missing(): number[] {
    return this.tiles.map((_, tile) => tile).filter((tile) => tile && !this.tiles.includes(tile));
  }

  /** The cells that keep this from being a board. */
  get faulty(): number[] {
    return [...this.tiles.keys()].filter((cell) => this.fault(cell, true));
  }

  /** The first cell from this one on, and then from the start, that is waiting for a tile. */
  freeFrom(start: number): number | undefined {
    const isFree = (cell: number) => !this.tiles[cell] && cell !== this.marks.gap;
    const free = this.faulty.filter(isFree);
    return free.find((cell) => cell >= start) ?? free[0];
  }

  typed(cell: number, text: string): Draft {
    const { gap, unsure } = this.marks;
    const marks = {
      gap: gap === cell ? undefined : gap,
      unsure: unsure?.filter((other) => other !== cell),
    };
    return new Draft(this.size, this.texts.with(cell, text), marks);
  }

  /** A tile that is placed already changes places. So does the gap of a full board. */
  placed(tile: number, cell: number): Draft {
    const source = tile > 0 || this.missing.length === 0 ? this.tiles.indexOf(tile) : -1;
    const moved = source < 0 ? this : this.typed(source, this.texts[cell] ?? "");
    const { texts, marks } = moved.typed(cell, textOf(tile));
    return new Draft(this.size, texts, tile === 0 ? { ...marks, gap: cell } : marks);
  }

  /** The first fault, and the missing tiles if they are few. */
  summary(finished: boolean): string {
    const fault = this.tiles.map((_, cell) => this.fault(cell, finished)).find(Boolean);
    const { missing } = this;
    const few = missing.length > 0 && missing.length <= 6 ? ` Missing: ${missing.join(", ")}.` : "";
    return fault ? fault + few : "";
  }

  /** Empty cells are a fault only once the person has `finished`. */
  fault(cell: number, finished: boolean): string | undefined {
    const tile = this.tiles[cell] ?? 0;
    if (Number.isNaN(tile)) {
      return `“${this.texts[cell]?.slice(0, 20)}” is not a tile from 1 to ${this.tiles.length - 1}.`;
    }
    if (this.tiles.indexOf(tile) === this.tiles.lastIndexOf(tile)) return undefined;
    if (tile !== 0) return `Tile ${tile} is there more than once.`;
    return finished ? "Only one cell can be the gap." : undefined;
  }
}

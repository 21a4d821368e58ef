/** What a person has put into the cells of a board, which may not be one yet. */
export class Entries {
  readonly texts: readonly string[];
  /** 0 for a gap, and NaN for what is no tile of this board. */
  readonly tiles: readonly number[];

  constructor(texts: readonly string[]) {
    this.texts = texts.map((text) => text.normalize("NFKC").trim());
    this.tiles = this.texts.map((text) => {
      if (/^[x_.]?$/i.test(text)) return 0;
      return /^\d+$/.test(text) && Number(text) < texts.length ? Number(text) : Number.NaN;
    });
  }

  get missing(): number[] {
    return this.tiles.map((_, tile) => tile).filter((tile) => tile && !this.tiles.includes(tile));
  }

  /** The cells that keep this from being a board. */
  get faulty(): number[] {
    return [...this.tiles.keys()].filter((cell) => this.fault(cell, true));
  }

  /** Whether a cell holds no tile, and is not the only one that could be the gap. */
  isFree(cell: number): boolean {
    return !this.tiles[cell] && this.faulty.includes(cell);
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

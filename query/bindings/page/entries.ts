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

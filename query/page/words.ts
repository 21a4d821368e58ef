/** By the blank's letter. A person thinks of where the tile goes, which is the other way. */
const slides = {
  u: { direction: "down", arrow: "↓" },
  d: { direction: "up", arrow: "↑" },
  l: { direction: "right", arrow: "→" },
  r: { direction: "left", arrow: "←" },
};

const slideOf = (move: string) => slides[move[0] as keyof typeof slides];

export function arrow(move: string): string {
  return slideOf(move).arrow;
}

export function instruction(move: string, tile: number): string {
  const line = move.length > 1 ? `, pushing ${counted(move.length - 1, "tile")}` : "";
  return `Slide ${tile} ${slideOf(move).direction}${line}`;
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function sentence(text: string): string {
  return `${text.charAt(0).toUpperCase()}${text.slice(1).replace(/\.?$/, ".")}`;
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function placeName(cell: number, columns: number): string {
  return `Row ${Math.floor(cell / columns) + 1}, column ${(cell % columns) + 1}`;
}

export function duration(seconds: number): string {
  return seconds < 90 ? `${Math.ceil(seconds)} s` : `${Math.ceil(seconds / 60)} min`;
}

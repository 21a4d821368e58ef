// An 8-puzzle with a hint button. It ships the 3x3 database, and only looks boards up.
// Install the npm package and Vite beside it, and run `npx vite`.

import address from "slidetb/8-puzzle.mdb?url";
import { Tablebase } from "slidetb/lookup";

const tablebase = await Tablebase.open(await (await fetch(address)).blob());
const level = Number(new URLSearchParams(location.search).get("level") ?? 1);
const cells = tablebase.random("3x3", { distance: 19, seed: level }).flat(2);
const steps: Record<string, number> = { u: -3, d: 3, l: -1, r: 1 };

function slide(from: number): void {
  const blank = cells.indexOf(0);
  const rows = Math.abs(Math.floor(from / 3) - Math.floor(blank / 3));
  if (rows + Math.abs((from % 3) - (blank % 3)) !== 1) return;
  [cells[blank], cells[from]] = [cells[from], 0];
  draw();
}

function draw(): void {
  const tiles = cells.map((tile, cell) => {
    const button = document.createElement("button");
    button.textContent = tile === 0 ? "" : String(tile);
    button.disabled = tile === 0;
    button.onclick = () => slide(cell);
    return button;
  });
  document.querySelector("#board")?.replaceChildren(...tiles);
  const left = tablebase.lookUp(cells)?.length;
  document.querySelector("#status")?.replaceChildren(left === 0 ? "Solved" : `Moves to go: ${left}`);
}

document.querySelector("#hint")?.addEventListener("click", () => {
  const letter = tablebase.lookUp(cells)?.moves[0];
  if (letter) slide(cells.indexOf(0) + steps[letter]);
});
draw();

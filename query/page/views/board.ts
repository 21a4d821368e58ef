import type { Board, Hint, HintedMove } from "slidetb";
import type { Analysis } from "../analysis.ts";
import { placeOf } from "../boards.ts";
import { element, make, setProperties } from "../dom.ts";
import type { Game } from "../game.ts";
import { isWhole } from "../goals.ts";
import { lettersTo } from "../letters.ts";
import type { Picture } from "../picture/picture.ts";
import { paint } from "./picture.ts";

/** Hues this far apart stay distinct for any number of groups. */
const goldenAngle = 137.5;

/**
 * What a move leads to: a number if that is proved, and otherwise a bound. Small tiles have room only
 * for the `change`.
 */
export function outcome(move: HintedMove, hint: Hint, change = false): HTMLElement {
  const text = change
    ? (move.left - hint.length).toLocaleString("en", { signDisplay: "exceptZero" })
    : `${move.optimal ? "" : "≤"}${move.left.toLocaleString("en")}`;
  const badge = make("span", { className: "outcome", ariaHidden: "true" }, text);
  badge.classList.toggle("closer", move.left < hint.length);
  badge.classList.toggle("estimate", !move.optimal || (change && !hint.optimal));
  return badge;
}

/** The same board, for a screen reader to walk through. */
function describe(board: Board): void {
  const cell = (tile: number) => make("td", {}, tile ? String(tile) : "gap");
  element("board-table").replaceChildren(
    make("caption", {}, "The tiles, row by row"),
    ...board.map((row) => make("tr", {}, ...row.map(cell))),
  );
}

export function showBoard(game: Game, analysis: Analysis, picture: Picture): void {
  const frame = element("board");
  const tiles = new Map<number, HTMLElement>();

  // The tiles stay from one board to the next, so that they glide.
  function build(rows: number, columns: number): void {
    frame.dataset.size = `${rows}x${columns}`;
    frame.classList.toggle("dense", Math.max(rows, columns) > 4);
    setProperties(frame, { rows, columns });
    tiles.clear();
    for (let number = 1; number < rows * columns; ++number) {
      const tile = make("div", { className: "tile", ariaHidden: "true" });
      tile.dataset.tile = String(number);
      tile.append(make("span", { className: "number" }, String(number)));
      tiles.set(number, tile);
    }
    frame.replaceChildren(...tiles.values());
  }

  function draw(): void {
    const { board, puzzle } = game;
    const { size, example, groups } = puzzle;
    if (frame.dataset.size !== size.join("x")) build(...size);
    frame.classList.toggle("grouped", !isWhole(puzzle.setup.goal));
    const firsts = [...new Set(groups)];
    for (const [number, tile] of tiles) {
      const [row, column] = placeOf(board, number);
      const group = groups[number] ?? 0;
      setProperties(tile, { row, column, hue: firsts.indexOf(group) * goldenAngle });
      paint(tile, number, picture, size);
      tile.classList.toggle("home", group === groups[example[row]?.[column] ?? 0]);
      tile.classList.toggle("free", group === groups[0]);
      tile.classList.toggle("movable", lettersTo(board, number) !== "");
    }
    describe(board);
  }

  game.watch(draw);
  picture.watch(draw);
  analysis.watch(() => {
    for (const old of frame.querySelectorAll(".outcome")) old.remove();
    const { hint, plan } = analysis;
    for (const [number, tile] of tiles) tile.classList.toggle("next", number === plan?.next?.tile);
    if (!hint) return;
    const small = Math.max(...game.puzzle.size) > 6;
    for (const move of hint.moves) tiles.get(move.tile)?.append(outcome(move, hint, small));
  });
}

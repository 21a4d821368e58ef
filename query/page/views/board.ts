import type { Board, Hint, HintedMove } from "slidetb";
import type { Analysis } from "../analysis.ts";
import { placeOf } from "../boards.ts";
import { element, make, setProperties } from "../dom.ts";
import type { Game } from "../game.ts";
import { isWhole } from "../goals.ts";
import { lettersTo } from "../letters.ts";
import { frame, paint, tint } from "./paint.ts";

/**
 * What a move leads to: a number if that is proved, and otherwise a bound. Small tiles have room only
 * for the `change`.
 */
export function outcome(move: HintedMove, hint: Hint, change = false): HTMLElement {
  const text = change
    ? (move.left - hint.length).toLocaleString("en", { signDisplay: "exceptZero" })
    : `${move.optimal ? "" : "≤"}${move.left.toLocaleString("en")}`;
  const badge = make("span", { className: "outcome", ariaHidden: "true" }, text);
  badge.classList.toggle("best", move.left < hint.length);
  badge.classList.toggle("closer", move.left < hint.lowerBound);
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

export function showBoard(game: Game, analysis: Analysis): void {
  const tray = element("board");
  const tiles = new Map<number, HTMLElement>();

  // The tiles stay from one board to the next, so that they glide.
  function build(rows: number, columns: number): void {
    tray.dataset.size = `${rows}x${columns}`;
    tray.classList.toggle("dense", Math.max(rows, columns) > 4);
    setProperties(tray, { rows, columns });
    tiles.clear();
    for (let number = 1; number < rows * columns; ++number) {
      const tile = make("div", { className: "tile", ariaHidden: "true" });
      tile.dataset.tile = String(number);
      tile.append(make("span", { className: "number" }, String(number)));
      tiles.set(number, tile);
    }
    tray.replaceChildren(...tiles.values());
  }

  function draw(): void {
    const { board, puzzle } = game;
    const { size, example, groups } = puzzle;
    if (tray.dataset.size !== size.join("x")) build(...size);
    tray.classList.toggle("grouped", !isWhole(puzzle.setup.goal));
    frame(tray, puzzle.setup.picture);
    for (const [number, tile] of tiles) {
      const [row, column] = placeOf(board, number);
      const group = groups[number] ?? 0;
      setProperties(tile, { row, column });
      paint(tile, number, puzzle.setup.picture);
      tint(tile, number, groups);
      tile.classList.toggle("home", group === groups[example[row]?.[column] ?? 0]);
      tile.classList.toggle("movable", lettersTo(board, number) !== "");
    }
    describe(board);
  }

  game.watch(draw);
  analysis.watch(() => {
    for (const old of tray.querySelectorAll(".outcome")) old.remove();
    const { hint, next } = analysis;
    for (const [number, tile] of tiles) tile.classList.toggle("next", number === next?.tile);
    if (!hint) return;
    const small = Math.max(...game.puzzle.size) > 6;
    for (const move of hint.moves) tiles.get(move.tile)?.append(outcome(move, hint, small));
  });
}

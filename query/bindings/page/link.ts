import type { Board, Metric, Tablebase } from "slidetb";
import { onClick } from "./dom.ts";
import type { Game } from "./game.ts";
import { complain, copy } from "./notices.ts";
import { namedGoals, type Position, sizeOf } from "./position.ts";

/** `#board=2,3,4/1,5,0/7,6,8&goal=first&metric=mtm`. After the `#`, no server sees it. */
function linkTo({ board, goal, metric }: Position): string {
  const written = (rows: Board) => rows.join("/");
  const parts = [`board=${written(board)}`];
  if (goal !== "last") parts.push(`goal=${typeof goal === "string" ? goal : written(goal)}`);
  if (metric !== "stm") parts.push(`metric=${metric}`);
  return new URL(`#${parts.join("&")}`, location.href).href;
}

/** Nothing if the page's address has none, or a bad one. */
export function linkedPosition(tablebase: Tablebase): Position | undefined {
  const given = new URLSearchParams(location.hash.slice(1));
  const text = given.get("board");
  if (text === null) return undefined;
  try {
    const metric = (given.get("metric") ?? "stm") as Metric;
    const board = tablebase.readBoard(text, { metric });
    const goal = given.get("goal") ?? "last";
    const named = namedGoals.find((name) => name === goal);
    return { board, metric, goal: named ?? tablebase.readGoal(goal, sizeOf(board)) };
  } catch (error) {
    complain(error, "This link has no position: ");
    return undefined;
  }
}

/** Keeps the address and the game in step. */
export function keepLink(game: Game): void {
  let writing: ReturnType<typeof setTimeout> | undefined;
  game.watch(() => {
    // Browsers limit how often an address may change.
    clearTimeout(writing);
    writing = setTimeout(() => history.replaceState(null, "", linkTo(game.position)), 300);
  });
  addEventListener("hashchange", () => {
    const position = linkedPosition(game.tablebase);
    if (position) game.set(position);
  });
  onClick("share", () => copy(linkTo(game.position), "Link"));
}

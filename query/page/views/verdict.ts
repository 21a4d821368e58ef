import type { Hint, HintedMove } from "slidetb";
import type { Analysis } from "../analysis.ts";
import { element, make, refill } from "../dom.ts";
import type { Game } from "../game.ts";
import { mends } from "../mends.ts";
import { speak } from "../notices.ts";
import { arrow, counted, duration, instruction } from "../words.ts";
import { outcome } from "./board.ts";

function headline(game: Game, analysis: Analysis): [verdict: string, certainty: string] {
  const { plan, hint, activity } = analysis;
  if (activity === "scrambling") return ["Scrambling…", "Proving how far the board is."];
  if (activity === "reviewing") return ["Reviewing…", "Judging each of your moves."];
  if (game.solved) return ["Solved", plan ? "That was the last step." : "The goal is met."];
  if (!game.puzzle.solvable) return ["This board cannot be solved", "Check what you entered."];
  if (plan) {
    const length = `${plan.steps.length.toLocaleString("en")}-move solution`;
    if (analysis.planIsShortest) return [length, "Proved shortest."];
    const looking =
      activity === "solving"
        ? " Searching…"
        : ` A look takes up to ${duration(analysis.solveSeconds)}.`;
    const least = analysis.planBound.toLocaleString("en");
    return [length, `The shortest has at least ${least}.${looking}`];
  }
  if (!hint && activity === "idle") return ["No solution yet", "Solve tries again."];
  if (!hint) return ["Thinking…", "Looking at each move."];
  if (hint.optimal) return [`${counted(hint.length, "move")} to go`, "Proved shortest."];
  return [
    `At most ${counted(hint.length, "move")}`,
    `And at least ${hint.lowerBound.toLocaleString("en")}. Dashed numbers are estimates.`,
  ];
}

function listed(game: Game, move: HintedMove, hint: Hint): HTMLElement {
  const left = `${move.optimal ? "" : "at most "}${counted(move.left, "move")}`;
  const button = make(
    "button",
    { type: "button", onclick: () => game.move(move.move) },
    make("span", { className: "arrow", ariaHidden: "true" }, arrow(move.move)),
    instruction(move.move, move.tile),
    make("span", { className: "unseen" }, `leaves ${left}`),
    outcome(move, hint),
  );
  return make("li", {}, button);
}

/** The card that says how far the goal is, and what can be done about it. */
export function showVerdict(game: Game, analysis: Analysis): void {
  const solve = element("solve");
  const busy = () => analysis.activity !== "idle" && analysis.activity !== "hinting";

  game.watch(() => {
    const buttons = (game.puzzle.solvable ? [] : mends(game)).map(({ words, changes }) =>
      make("button", { type: "button", onclick: () => game.set(changes) }, words),
    );
    refill(element("mends"), buttons);
    element("unsolvable").hidden = game.puzzle.solvable;
  });

  analysis.watch(() => {
    const { plan, hint, made, next } = analysis;
    const [verdict, certainty] = headline(game, analysis);
    element("verdict").textContent = verdict;
    element("certainty").textContent = certainty;
    element("certainty").className = certainty === "Proved shortest." ? "proved" : "";
    if (next && made > 0) {
      speak(instruction(next.move, next.tile));
    } else if (analysis.activity !== "hinting" || !game.puzzle.solvable || game.solved) {
      speak(`${verdict}. ${certainty}`);
    }

    const nothingToDo =
      !busy() && (game.solved || !game.puzzle.solvable || analysis.planIsShortest);
    if (nothingToDo && document.activeElement === solve) {
      queueMicrotask(() => element(plan ? "play" : "board").focus({ preventScroll: true }));
    }
    solve.hidden = nothingToDo;
    solve.textContent = busy() ? "Stop" : plan ? "Keep looking" : "Solve";
    solve.classList.toggle("busy", busy());

    // Until the next hint comes, the old rows hold their place and the focus.
    const list = element("moves");
    const waiting = !hint && !nothingToDo;
    list.hidden = plan !== undefined;
    list.classList.toggle("stale", waiting);
    if (!waiting) refill(list, hint?.moves.map((move) => listed(game, move, hint)) ?? []);
  });

  element("moves").addEventListener(
    "click",
    (event) => analysis.hint || event.stopPropagation(),
    true,
  );
  solve.addEventListener("click", ({ detail }) => {
    if (!busy()) void analysis.solve();
    else if (detail < 2) analysis.stop(); // and not at the second half of a double click
  });
}

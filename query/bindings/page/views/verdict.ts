import type { Hint, HintedMove } from "slidetb";
import type { Analysis } from "../analysis.ts";
import { element, make, onClick, refill } from "../dom.ts";
import type { Game } from "../game.ts";
import { mends } from "../mends.ts";
import { speak } from "../notices.ts";
import { arrow, counted, instruction } from "../words.ts";
import { outcome } from "./board.ts";

const whyUnsolvable =
  "Sliding can never swap just two tiles, so half of all boards cannot reach the goal, and this " +
  "is one. If it comes from a real puzzle, check what you entered.";

function headline(game: Game, analysis: Analysis): [verdict: string, certainty: string] {
  const { plan, hint, activity } = analysis;
  if (activity === "scrambling") return ["Scrambling…", "Proving how far the board is."];
  if (game.solved) return ["Solved", plan ? "That was the last step." : "Every tile is home."];
  if (!game.solvable) return ["This board cannot be solved", whyUnsolvable];
  if (plan) {
    const length = `${plan.steps.length.toLocaleString("en")}-move solution`;
    if (plan.optimal) return [length, "Proved shortest."];
    const looking = activity === "solving" ? " Searching…" : "";
    return [length, `The shortest has at least ${plan.lowerBound.toLocaleString("en")}.${looking}`];
  }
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
  const busy = () => analysis.activity === "solving" || analysis.activity === "scrambling";

  game.watch(() => {
    const buttons = (game.solvable ? [] : mends(game)).map(({ words, changes }) =>
      make("button", { type: "button", onclick: () => game.set(changes) }, words),
    );
    buttons[0]?.classList.add("primary");
    refill(element("mends"), buttons);
    element("mends").hidden = buttons.length === 0;
  });

  analysis.watch(() => {
    const { plan, hint } = analysis;
    const [verdict, certainty] = headline(game, analysis);
    element("verdict").textContent = verdict;
    element("certainty").textContent = certainty;
    element("certainty").className = certainty === "Proved shortest." ? "proved" : "";
    if (plan?.next && plan.made > 0) {
      speak(instruction(plan.next.move, plan.next.tile));
    } else if (analysis.activity !== "hinting" || !game.solvable || game.solved) {
      speak(`${verdict}. ${certainty}`);
    }

    const nothingToDo = !busy() && (game.solved || !game.solvable || plan?.optimal === true);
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
  onClick("solve", () => (busy() ? analysis.stop() : analysis.solve()));
}

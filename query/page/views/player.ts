import type { Form } from "slidetb";
import type { Analysis } from "../analysis.ts";
import { allow, element, make, onClick, refill } from "../dom.ts";
import type { Game } from "../game.ts";
import { copy } from "../notices.ts";
import type { Plan } from "../plan.ts";
import { arrow, instruction } from "../words.ts";

/** A large board's solution has thousands, so only a page of them is listed. */
const stepsOnPage = 32;

function pageOfSteps(plan: Plan, made: number, seek: (made: number) => void): HTMLElement[] {
  const current = Math.min(made, plan.steps.length - 1);
  const first = current - (current % stepsOnPage);
  return plan.steps.slice(first, first + stepsOnPage).map(({ move, tile }, i) => {
    const step = first + i;
    const button = make(
      "button",
      {
        type: "button",
        tabIndex: -1, // the slider does the same from the keyboard
        className: step < made ? "made" : "",
        ariaLabel: `Step ${step + 1}: ${instruction(move, tile)}`,
        ariaCurrent: step === made ? "step" : null,
        onclick: () => seek(step + 1),
      },
      `${tile}${arrow(move)}`,
    );
    return make("li", {}, button);
  });
}

/** Steps through the plan, or plays it. */
export function showPlayer(game: Game, analysis: Analysis): void {
  const progress = element<HTMLInputElement>("progress");
  let timer: ReturnType<typeof setTimeout> | undefined;
  let stepping = false;

  function setTimer(next?: () => void): void {
    clearTimeout(timer);
    timer = next && setTimeout(next, Number(element<HTMLSelectElement>("speed").value));
    element("play").ariaLabel = next ? "Pause" : "Play";
    element("play")
      .querySelector("use")
      ?.setAttribute("href", next ? "#icon-pause" : "#icon-play");
  }

  function play(): void {
    stepping = true;
    analysis.seek(analysis.made + 1);
    stepping = false;
    setTimer(analysis.next && play);
  }

  game.watch(() => stepping || setTimer());
  const stepBy = (steps: number) => analysis.seek(analysis.made + steps);
  onClick("first", () => analysis.seek(0));
  onClick("back", () => stepBy(-1));
  onClick("next", () => stepBy(1));
  onClick("last", () => analysis.seek(analysis.plan?.steps.length ?? 0));
  progress.addEventListener("input", () => analysis.seek(progress.valueAsNumber));
  onClick("play", () => {
    if (timer) return setTimer();
    if (analysis.next) return play();
    analysis.seek(0);
    setTimer(play);
  });
  onClick("copy", () => {
    if (!analysis.plan) return;
    const { start, letters } = analysis.plan;
    const form = element<HTMLSelectElement>("form").value as Form;
    const { metric } = game.setup;
    void copy(game.tablebase.writeMoves(start.board, letters, form, { metric }), "Solution");
  });

  analysis.watch(() => {
    const { plan, made, next } = analysis;
    element("solution").hidden = !plan;
    if (!plan) return;
    const { steps } = plan;
    element("instruction").replaceChildren(
      make("span", { className: "arrow", ariaHidden: "true" }, next ? arrow(next.move) : "✓"),
      make("strong", {}, next ? instruction(next.move, next.tile) : "Done"),
      make("small", {}, `${Math.min(made + 1, steps.length)} of ${steps.length}`),
    );
    progress.max = String(steps.length);
    progress.value = String(made);
    refill(
      element("steps"),
      pageOfSteps(plan, made, (step) => analysis.seek(step)),
    );
    for (const id of ["first", "back"]) allow(id, made > 0);
    for (const id of ["next", "last"]) allow(id, next !== undefined);
  });
}

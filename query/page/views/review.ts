import type { Review } from "slidetb";
import type { Analysis } from "../analysis.ts";
import { allow, element, make, onClick } from "../dom.ts";
import type { Game, Moment } from "../game.ts";
import { legalSteps } from "../letters.ts";
import { counted, instruction } from "../words.ts";

/** For all moves together. */
const reviewSeconds = 20;
const mostListed = 5;

/** Moves in a row that each lost something. `end` is past the last. */
interface Stretch {
  first: number;
  end: number;
  lost: number;
}

function worstStretches({ steps }: Review): Stretch[] {
  const stretches: Stretch[] = [];
  for (const [i, { lost }] of steps.entries()) {
    if (!lost) continue;
    const last = stretches.at(-1);
    if (last?.end === i) Object.assign(last, { end: i + 1, lost: last.lost + lost });
    else stretches.push({ first: i, end: i + 1, lost });
  }
  return stretches.sort((a, b) => b.lost - a.lost).slice(0, mostListed);
}

function summary({ steps, shortest, lowerBound }: Review): string {
  const lost = steps.reduce((sum, step) => sum + (step.lost ?? 0), 0);
  const open = steps.filter((step) => step.lost === undefined).length;
  const least = shortest ?? `at least ${lowerBound}`;
  const judged = `Your ${counted(steps.length, "move")} lost ${open ? "at least " : ""}${lost}.`;
  const unproved = open ? ` ${counted(open, "move")} could not be judged in time.` : "";
  return `${judged} The shortest solution has ${least}.${unproved}`;
}

/** Where the player's own moves lost most. Each entry leads back to that board. */
export function showReview(game: Game, analysis: Analysis): void {
  let reviewed: Moment | undefined;

  function listed({ steps }: Review, { first, end, lost }: Stretch): HTMLElement {
    const { puzzle } = game;
    const letters = steps.slice(0, first).reduce((all, step) => all + step.move, "");
    const best = legalSteps(puzzle.after(puzzle.setup.board, letters), puzzle.setup.metric).find(
      ({ move }) => steps[first]?.best?.includes(move),
    );
    const which = end > first + 1 ? `Moves ${first + 1} to ${end}` : `Move ${end}`;
    const button = make(
      "button",
      { type: "button", onclick: () => game.replay(letters) },
      make("strong", {}, `${which} lost ${lost}.`),
      best ? ` Better: ${instruction(best.move, best.tile).toLowerCase()}.` : "",
    );
    return make("li", {}, button);
  }

  function show(review?: Review): void {
    element("review-summary").textContent = review ? summary(review) : "";
    const items = review && worstStretches(review).map((stretch) => listed(review, stretch));
    element("losses").replaceChildren(...(items ?? []));
  }

  const canReview = () => game.played > 0 && game.puzzle.solvable;
  game.watch(() => {
    allow("review", canReview());
    if (reviewed?.puzzle !== game.puzzle) show();
  });
  onClick("review", async () => {
    if (!canReview()) return;
    const { now, puzzle, played } = game;
    const finished = await analysis.run("reviewing", async (tablebase, signal) => {
      const settings = { ...puzzle.options, timeLimit: reviewSeconds / (played + 1), signal };
      const start = puzzle.labelled(puzzle.setup.board);
      show((await tablebase.review(start, now.letters, settings)) ?? undefined);
      reviewed = now;
    });
    if (finished) analysis.stop();
  });
}

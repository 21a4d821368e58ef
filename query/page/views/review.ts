import type { BackgroundTablebase, Review } from "slidetb";
import type { Analysis } from "../analysis.ts";
import { allow, element, make, onClick, revealBoard } from "../dom.ts";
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

/** The library's limit is for each position, so what the easy ones leave goes to the others, in another round. */
async function reviewOf(
  { puzzle, letters }: Moment,
  tablebase: BackgroundTablebase,
  signal: AbortSignal,
): Promise<Review | null> {
  const start = puzzle.labelled(puzzle.setup.board);
  const secondsNow = () => performance.now() / 1000;
  const end = secondsNow() + reviewSeconds;
  for (let timeLimit = reviewSeconds / (puzzle.lengthOf(letters) + 1); ; ) {
    const began = secondsNow();
    const review = await tablebase.review(start, letters, { ...puzzle.options, timeLimit, signal });
    if (review?.status !== "gave_up") return review;
    const open = Math.max(
      1,
      review.steps.filter(({ lost, best }) => lost === undefined || !best).length,
    );
    const repeated = Math.max(0, secondsNow() - began - open * timeLimit);
    const longer = (end - secondsNow() - repeated) / open;
    if (longer < 1.5 * timeLimit) return review;
    timeLimit = longer;
  }
}

/** Where the player's own moves lost most. Each entry leads back to that board. */
export function showReview(game: Game, analysis: Analysis): void {
  let isGoingBack = false;

  function goBack(letters: string): void {
    isGoingBack = true;
    game.replay(letters);
    isGoingBack = false;
    revealBoard();
  }

  function listed({ steps }: Review, { first, end, lost }: Stretch): HTMLElement {
    const { puzzle } = game;
    const letters = steps.slice(0, first).reduce((all, step) => all + step.move, "");
    const best = legalSteps(puzzle.after(puzzle.setup.board, letters), puzzle.setup.metric).find(
      ({ move }) => steps[first]?.best?.includes(move),
    );
    const which = end > first + 1 ? `Moves ${first + 1} to ${end}` : `Move ${end}`;
    const button = make(
      "button",
      { type: "button", onclick: () => goBack(letters) },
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
    // A review is of the moves as they were, so it goes once they change, but for its own entries.
    if (!isGoingBack) show();
  });
  onClick("review", async () => {
    if (!canReview()) return;
    const finished = await analysis.run("reviewing", async (tablebase, signal) => {
      show((await reviewOf(game.now, tablebase, signal)) ?? undefined);
    });
    if (finished) analysis.stop();
  });
}

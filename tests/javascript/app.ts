// A user's app, which goes through the package's types and a bundler.

import { BackgroundTablebase, type Solution, Tablebase } from "slidetb";

const here: Solution | null = (await Tablebase.open()).solve("2 3 4 1 5 x 7 6 8");
const background = await BackgroundTablebase.open();
const there = await background.solve("1 2 3/4 5 6/0 7 8", { signal: AbortSignal.timeout(60_000) });
document.body.textContent = `${here?.length} ${there?.moves}`;

// @ts-expect-error: there is no such method
export const wrong = () => background.solve("1 2/3 0", { method: "quick" });

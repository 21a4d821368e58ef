export { BackgroundTablebase, type InBackground } from "./background.ts";
export { SlidetbError } from "./error.ts";
export { Tablebase } from "./tablebase.ts";
export type * from "./types.ts";

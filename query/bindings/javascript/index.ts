export { BackgroundTablebase, type InBackground } from "./background.ts";
export type { Databases } from "./databases.ts";
export { SlidetbError } from "./error.ts";
export { Tablebase } from "./tablebase.ts";
export type * from "./types.ts";

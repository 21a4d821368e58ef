/** Rows of tiles, with 0 for the blank. */
export type Board = number[][];

/** Rows, or the cells one after another. In a board, the blank may be null. */
export type Cells = ArrayLike<number | null> | readonly ArrayLike<number | null>[];

/** Rows, the cells of a square, or text as people write it: `2 3 4 1 5 x 7 6 8`, `1 2/0 3`. */
export type BoardLike = string | Cells;

/** Rows and columns, each from 2 to 16: `"3x4"` or `[3, 4]`. */
export type Size = string | readonly [rows: number, columns: number];

/** The bytes of a file that `slidetb-gen` wrote. */
export type Database = Blob | ArrayBufferLike | Uint8Array;

/** Where the goal has its blank: `1 2 … 0`, `0 1 2 …`, or at the end of a clockwise spiral. */
export type NamedGoal = "last" | "first" | "spiral";

/** These ask only that the blank is last, and each tile in the same group as its home. */
export type Grouping =
  | "rows"
  | "columns"
  | "fringe"
  | "split-fringe"
  | "square-fringe"
  | "split-square-fringe"
  | "diagonals"
  | "checkerboard";

/** A name, or cells. There, `?` or null is a free cell, and tiles with one number are alike. */
export type Goal = NamedGoal | Grouping | BoardLike;

/** What one move slides: a single tile, or any number in a line. */
export type Metric = "stm" | "mtm";

/** All but `fast`, `dfs` and `greedy` give a shortest solution or throw. */
export type Method =
  | "auto"
  | "table"
  | "bfs"
  | "bidirectional"
  | "astar"
  | "idastar"
  | "fast"
  | "ids"
  | "dfs"
  | "greedy";

/** Whether directions say where the blank goes, or where the tiles go. */
export type Notation = "blank" | "slidy";

/** A solution as `rr`, `7 8`, `L2`, a drawing of each step, or lines like `1. Slide 7 left`. */
export type Form = "moves" | "tiles" | "slidy" | "boards" | "steps";

/** What the caller could do about a refusal. */
export type Remedy =
  | "give_size"
  | "give_field"
  | "give_layout"
  | "use_pairs"
  | "draw_directly"
  | "mark_blank"
  | "generate_table"
  | "generate_large_table"
  | "use_idastar"
  | "other_notation";

export interface OpenOptions {
  /** Whether the built-in tables follow the databases. By default, they do. */
  builtIn?: boolean;
}

export interface PuzzleOptions {
  /** By default `last`. */
  goal?: Goal;
  /** By default `stm`. Every length and distance counts in it. */
  metric?: Metric;
  /** For a board that does not show its rows. */
  size?: Size;
  /** How the given moves are written. By default `blank`. */
  notation?: Notation;
}

export interface LookUpOptions {
  /** By default `last`. */
  goal?: NamedGoal | Cells;
  /** By default `stm`. */
  metric?: Metric;
  /** For cells that make no square. */
  size?: Size;
}

export interface LevelOptions extends Omit<LookUpOptions, "size"> {
  /** Moves from the goal: exactly, or within both ends. */
  distance?: number | readonly [least: number, most: number];
  /** One seed gives the same board in every language, on every machine. */
  seed?: number | bigint;
}

export interface Moves {
  /** `u`, `d`, `l` and `r` for where the blank goes: a letter for each tile that slides. */
  moves: string;
  length: number;
}

export interface Progress {
  /** Seconds so far. */
  spent: number;
  lowerBound: number;
  /** The length of the best solution so far. */
  length?: number;
}

export interface Settings extends PuzzleOptions {
  method?: Method;
  /** For `astar`: how many times the shortest length its solution may have. */
  weight?: number;
  /** Asks only for a solution of at most so many moves. */
  maxLength?: number;
  /**
   * With that, such as `3/16`: searches only this one of so many parts. Together they cover the
   * search, whatever their tables and methods.
   */
  part?: string;
  /** What guides `astar`, `idastar` and `greedy`. */
  heuristic?: "conflicts" | "manhattan" | "misplaced";
  /** Asks for the first shortest solution in an order such as `dlru`. */
  order?: string;
  /** Seconds for each board: by default 60, or 1 for `fast`; 0 for none. */
  timeLimit?: number;
  /** A search asks it often, and on true gives up or, under `fast`, returns its best so far. */
  cancelled?: (progress: Progress) => unknown;
}

export interface ListSettings extends Settings {
  /** The most solutions to list. */
  limit?: number;
}

export interface CheckSettings extends Settings {
  /** With `valid`, any solution will do, and nothing is searched. */
  accept?: "optimal" | "valid";
}

/** Which boards to draw. By default, any solvable one. */
export interface Draw extends Settings {
  /** How many. By default one. */
  n?: number;
  /** Moves from the goal: exactly, within both ends, or as far as can be. */
  distance?: number | readonly [least: number, most: number] | "max";
  /** Past the limit of a uniform draw: boards whose tiles can mostly go straight home. */
  direct?: boolean;
  /** Takes each distance in turn. */
  balanced?: boolean;
  /** Instead: so many random moves from the goal. */
  walk?: number;
  unique?: boolean;
  /** One seed gives the same boards in every language, on every machine. */
  seed?: number | bigint;
}

export interface ReadOptions {
  /** If it has alike tiles, boards may repeat numbers. */
  goal?: Goal;
  size?: Size;
  /** The field of a CSV or JSON record that holds the board, or `FIRST..LAST`. */
  field?: string;
  /** Whether the boards alternate start and goal. */
  pairs?: boolean;
  /** Settles a text that has two readings. */
  layout?: "auto" | "lines" | "grids" | "csv" | "json";
}

export interface Outcome {
  status: "solved";
  length: number;
  /** Whether no solution is shorter. */
  optimal: boolean;
  /** No solution is shorter than this. */
  lowerBound: number;
}

export interface Solution extends Outcome, Moves {
  /** The one that was used. */
  method: Method;
  metric: Metric;
  /** Nodes whose successors were made, and those successors. */
  expanded: number;
  generated: number;
  /** The depth of any node that was put on the frontier, and the frontier's largest size. */
  deepest: number;
  frontier: number;
  /** How long the search took. */
  seconds: number;
}

export interface HintedMove {
  move: string;
  /** The farthest tile that it slides. */
  tile: number;
  /** Moves, after this one. */
  left: number;
  /** Whether `left` is proved the least. */
  optimal: boolean;
}

export interface Hint extends Outcome {
  /** Every legal one, best first. */
  moves: HintedMove[];
}

/** One move of a solution. What could not be proved in time is left out. */
export interface ReviewedMove {
  move: string;
  tile: number;
  /** The fewest moves, after this one. */
  left?: number;
  /** 0 for a best move. */
  lost?: number;
  /** The moves that would have lost nothing. */
  best?: string[];
}

export interface Review {
  /** `gave_up` if anything is left out, and then `error` says why. */
  status: "solved" | "gave_up";
  error?: string;
  /** How many moves were given. */
  length: number;
  shortest?: number;
  lowerBound: number;
  steps: ReviewedMove[];
}

export interface Grade {
  verdict: "optimal" | "valid" | "suboptimal" | "illegal" | "unsolved";
  /** The answer's length, if its moves are legal. */
  length?: number;
  shortest?: number;
  /** The illegal move, from 1. */
  step?: number;
  remedy?: Remedy;
}

/**
 * Something that a text holds: a board; what is `invalid` in a board's place; a `fault` of the whole
 * text, such as a wrong count; or a `note` on how it was read.
 */
export type BoardRecord = { line: number; id?: string } & (
  | { kind: "board"; board: Board; goal?: Board | string }
  | { kind: "invalid" | "fault" | "note"; message: string; remedy?: Remedy }
);

/** A board's answer in a file. With no `moves`, `fault` says why. */
export interface Answer {
  line?: number;
  moves?: string;
  fault?: string;
}

export interface TableInfo {
  kind: "moves" | "pattern" | "distances";
  metric: Metric;
  size: string;
  /** One of the goals that it serves, on this size and its transpose. */
  goal: Board;
  serves: (NamedGoal | Grouping)[];
  tiles: number[];
  partitions?: number[];
  colours?: number[];
  /** In a distance table, the blank may also end where `goal` has this tile. */
  free_tile?: number;
  bytes: number;
  entries: number;
  /** Entries, by distance. */
  counts: number[];
}

export interface DatabaseInfo {
  /** What messages call it. */
  path: string;
  bytes: number;
  format: number;
  tables: TableInfo[];
}

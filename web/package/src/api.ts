// Generated from crates/ninefold-api, by `NINEFOLD_WRITE=1 cargo test -p ninefold-api`.

export type Difficulty = "easy" | "medium" | "hard" | "expert" | "extreme";

export type Addition = "clue" | "dot" | "xv" | "inequality" | "cage";

/** A grid as a caller gives it. */
export type Cells = ReadonlyArray<number> | string;

/** A call, with its options. It ignores those that it has no use for. */
export type Request = {
  /** What to do, as the npm package names it. */
  call: string;
  /** The puzzle, or for a hint the position. */
  puzzle?: Cells;
  /** An answer to check or to score. */
  answer?: Cells;
  /** The puzzle that a position began as, so that mistakes come first. */
  original?: Cells;
  /** The rows and columns of one box. `[1, size]` means a grid without boxes. */
  box?: readonly [number, number];
  /** Rules to add to the puzzle, each as the program's `--rule` takes it. */
  rules?: string | ReadonlyArray<string>;
  /** Seconds after which the call fails, with the verdict `timeout`. */
  timeout?: number;
  /** Whether any solution will do, without the proof that it is the only one. */
  any?: boolean;
  /** Whether a solution comes with the digits of its cells outside the grid. */
  variables?: boolean;
  /** The most solutions to count, or to rank suggestions by. The default is 1,000,000. */
  limit?: number;
  /** The kinds of thing to suggest. The default is all. */
  add?: Addition | ReadonlyArray<Addition>;
  /** Whether to minimize cages, lines and dots as well as clues. */
  dropRules?: boolean;
  /** Whether to give the candidates that the clues alone leave, without a search. */
  plain?: boolean;
  /** Whether to rate by the effort of one fixed search. */
  quick?: boolean;
  /** Whether a hint lists every step that can be taken now. */
  all?: boolean;
  /** Whether a puzzle with several solutions is explained too, as far as steps hold in all of them. */
  draft?: boolean;
  /** The techniques that players know by name, which is the default, or Sudoku Explainer's. */
  style?: "explainer" | "player";
  /** Whether each step has the position before it, as it does by default. */
  grids?: boolean;
  /** Whether sentences name digits as numbers, even where the puzzle has symbols of its own. */
  numbers?: boolean;
  /** The same seed gives the same puzzle as the program's first. As text, it keeps all its 64 bits in JSON. */
  seed?: number | string;
  /** A name, or the lowest and highest rating. */
  difficulty?: Difficulty | readonly [number, number];
  /** How many clues, or the fewest and the most. */
  clues?: number | readonly [number, number];
  /** A technique that the puzzle needs in the player's style, with none harder, such as `"x-wing"`. */
  technique?: string;
  /** Whether to give the pencil marks at the point where the technique is needed. */
  position?: boolean;
  /** A kind of puzzle whose cages, regions, dots or lines are made too, or five grids that overlap. */
  variant?: "killer" | "jigsaw" | "kropki" | "thermo" | "samurai";
  /** Whether a new puzzle comes with its solution. */
  solution?: boolean;
  /** The pattern that the clues, cages, regions and lines keep. */
  symmetry?: "none" | "rotate180" | "rotate90" | "mirror" | "diagonal";
  /** A link's title. The default is the puzzle's own. */
  title?: string;
  /** A link's author, likewise. */
  author?: string;
  /** Whether a drawing is of the puzzle's answer. */
  answers?: boolean;
  /** Whether a drawing is in grey, and not in the usual colours. */
  grey?: boolean;
  /** A drawing's width: pixels, or a length such as `"80mm"`. By default a cell has 64 pixels. */
  size?: number | string;
};

/** Why a call has no result. */
export type Failure = {
  /** Its kind. */
  verdict: Verdict;
  /** The reason, for a person. */
  message: string;
};

/** A kind of failure. */
export type Verdict = "invalid" | "none" | "multiple" | "timeout" | "unrated";

/** A place in the grid, counted from 0. A cell outside the grid has -1 for both, and a name. */
export type Cell = {
  row: number;
  column: number;
  variable?: string;
};

/** A digit in a cell. */
export type Candidate = {
  row: number;
  column: number;
  digit: number;
};

export type Grid = {
  /** The one-line form. */
  line: string;
  /** The number of digits. A usual grid has as many rows and columns. */
  size: number;
  rows: number;
  columns: number;
  /** The lowest digit: 1 or 0. */
  lowest: number;
  /** The top left cell of each 9x9, if there are several that overlap. */
  grids: Array<Cell>;
  /** The rows and columns of one box. A grid without boxes has `[1, size]`. */
  box: [number, number];
  /** Row by row, without the gaps between overlapping grids. A blank is 0, or -1 where 0 is a digit. */
  digits: Array<number>;
  /** Each cell's candidates, if the puzzle is pencil marks. */
  marks: Array<Array<number>> | null;
  /** Each rule in words, if the puzzle is a variant. */
  rules?: Array<string>;
  /** The cells of each box, and of each of a jigsaw's regions. */
  regions: Array<Array<Cell>>;
  /** Each of a variant's rules. */
  items: Array<Item>;
};

/** One of a puzzle's rules. */
export type Item = {
  /** The type of its item, such as `Cage`. */
  kind: string;
  /** The cells that it binds, in the order in which it reads them. A rule of the whole grid has none. */
  cells: Array<Cell>;
  numbers: Array<number>;
  /** The rules that an `Or` holds, or its parts, such as a jigsaw's regions. */
  children: Array<Item>;
  sentence: string;
};

/** A solution, with its cells outside the grid. */
export type Solved = {
  solution: string;
  /** Their digits, by group. */
  variables: { [key in string]: Array<number> };
};

/** A new puzzle's line, and its solution's. */
export type Generated = {
  puzzle: string;
  solution: string;
};

/** One puzzle of a file, with its label or other columns. */
export type Entry = {
  line: number;
  extra: { [key in string]: string };
  /** Why the puzzle may not be what the record meant. */
  warning?: string;
  /** The rules that were worked out from drawings or words, each as a sentence. */
  inferred?: Array<string>;
} & ({ "puzzle": string } | { "error": string });

/** A number of solutions, found from samples if there are too many to count. */
export type Estimate = {
  count: number;
  /** The half-width of its 95% interval. */
  margin: number;
  /** The count itself, if every solution was counted. */
  exact: number | null;
};

/** A puzzle's verdict, with the clues that are spare, wrong or missing. */
export type Diagnosis = {
  verdict: "none" | "unique" | "multiple";
  solution: string | null;
  /** The number of solutions, up to 1,000. */
  count: number;
  capped: boolean;
  clues: number;
  /** With one solution: whether every clue, cage, line and dot is needed, if that is known. */
  minimal: boolean | null;
  /** With one solution: each clue that could be removed alone. */
  redundant: Array<Cell>;
  /** With one solution: likewise each cage, line or dot. */
  spareRules: Array<string>;
  clashes: Array<[Cell, Cell]>;
  /** Each of a variant's rules that the clues or the answer break. */
  violations: Array<Violation>;
  /** Whether the answer is a solution, if one was given. */
  answerCorrect: boolean | null;
  /** With none or several: every change of one clue that leaves exactly one solution. */
  suspects: Array<Candidate>;
  /** With none, and nothing else to blame: each of a variant's rules without which there would be one. */
  suspectRules: Array<string>;
  /** With several: every added clue that leaves exactly one. */
  additions: Array<Candidate>;
  /** With several: the cells of the grid in which they differ. There are none if they differ only outside it. */
  undecided: Array<Cell>;
  /** The fields that ran out of work or time. What they hold is true, but there may be more. */
  unfinished: ("count" | "redundant" | "suspects" | "additions" | "undecided")[];
};

/** Something to add to a draft. */
export type Suggestion = {
  /** The number of solutions that it leaves. */
  count: number;
  /** Such as `WhiteDot~R1C1~R1C2`, or `~R1C1_5` for a clue. */
  item: string;
};

/** A variant's rule that some digits break. */
export type Violation = {
  rule: string;
  cells: Array<Cell>;
  text: string;
};

/** How good an answer is. */
export type Score = {
  /** Whether it is a solution. */
  answerCorrect: boolean;
  /** How many cells the puzzle leaves to fill. */
  blanks: number;
  blanksCorrect: number;
};

/** One deduction. */
export type Step = {
  technique: string;
  rating: number;
  /** Why it holds. */
  text: string;
  placements: Array<Candidate>;
  eliminations: Array<Candidate>;
  /** Only where to look. */
  nudge: string;
  /** An alternating chain in the forums' notation. */
  eureka?: string;
  /** The cells that it rests on. */
  cells: Array<Cell>;
  links: Array<Link>;
  /** The position before the step, row by row, with 0 for a blank. */
  digits: Array<number>;
  /** Each cell's candidates there. */
  candidates: Array<Array<number>>;
};

/** One link of a chain: `from` is settled, and makes `to` true or rules it out. */
export type Link = {
  from: Candidate;
  to: Candidate;
  makesTrue: boolean;
};

export type Explanation = {
  steps: Array<Step>;
  /** False only in a draft, a variant or a grid larger than 9x9, where the techniques can run out. */
  complete: boolean;
};

/** Mistakes to put right, or else the next steps. Both are empty if the puzzle is solved. */
export type Hint = {
  mistakes: Array<Mistake>;
  steps: Array<Step>;
  /** Where to look for the hardest of the steps. */
  nudge?: string;
};

/** A digit that was wrongly entered, or a candidate that was wrongly removed. */
export type Mistake = {
  text: string;
  row: number;
  column: number;
  digit: number;
};

/** A difficulty on Sudoku Explainer's scale: that of the hardest step. */
export type Grade = {
  rating: number;
  difficulty: Difficulty;
  technique: string | null;
  firstPlacement: number;
  firstStep: number;
};

/** A step whose proof is cut into frames, which its text and links then leave out. */
export type FramedStep = {
  frames: Array<Frame>;
  technique: string;
  rating: number;
  /** Why it holds. */
  text: string;
  placements: Array<Candidate>;
  eliminations: Array<Candidate>;
  /** Only where to look. */
  nudge: string;
  /** An alternating chain in the forums' notation. */
  eureka?: string;
  /** The cells that it rests on. */
  cells: Array<Cell>;
  links: Array<Link>;
  /** The position before the step, row by row, with 0 for a blank. */
  digits: Array<number>;
  /** Each cell's candidates there. */
  candidates: Array<Array<number>>;
};

/** One inference of a long proof. */
export type Frame = {
  text: string;
  /** How many proofs it is nested in. What deeper frames found is forgotten. */
  depth: number;
  /** Whether what earlier frames of its depth found is forgotten too. */
  startsAfresh: boolean;
  madeTrue: Array<Candidate>;
  ruledOut: Array<Candidate>;
  cells: Array<Cell>;
  links: Array<Link>;
};

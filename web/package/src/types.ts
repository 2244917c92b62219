// The package's own types. Those that every binding shares are in api.ts.

import type { Request } from "./api.js";

export type {
  Addition,
  Candidate,
  Cell,
  Diagnosis,
  Difficulty,
  Entry,
  Estimate,
  Explanation,
  Generated,
  Grade,
  Grid,
  Hint,
  Item,
  Link,
  Mistake,
  Score,
  Solved,
  Step,
  Suggestion,
  Verdict,
  Violation,
} from "./api.js";

/** A grid's cells, or one row's, in a plain or typed array. A blank is 0, `null`, `NaN` or `"."`. */
export type Cells = ArrayLike<number | bigint | string | null>;

/** Text in any form that `read` knows, or an array of cells or of rows. */
export type Puzzle = string | Cells | readonly Cells[];

export interface Options extends Pick<Request, "timeout" | "rules"> {
  /** Is told why a result may not be what the text meant. The default is `console.warn`. */
  onWarning?: (warning: string) => void;
}

export interface LinkOptions extends Options, Pick<Request, "title" | "author"> {}

export interface SvgOptions extends Options, Pick<Request, "answers" | "grey" | "size"> {}

export interface StepOptions extends Options, Pick<Request, "style" | "draft"> {}

type Orders = "difficulty" | "clues" | "technique" | "position" | "variant" | "symmetry" | "box";

export interface GenerateOptions extends Pick<Request, "timeout" | "rules" | Orders> {
  /** The same seed gives the same puzzle as the program's first. */
  seed?: number | bigint;
}

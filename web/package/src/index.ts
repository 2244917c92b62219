// A puzzle is a string in any form that `read` knows, or an array of its rows or cells. Every call is synchronous.

import type { Request } from "./api.js";
import { expect, resultOf, secondsOf, seedOf } from "./call.js";
import { digitsOf, optionalText, textOf } from "./cells.js";
import { solveLine } from "./line.js";
import type {
  Diagnosis,
  Entry,
  Estimate,
  Explanation,
  Generated,
  GenerateOptions,
  Grade,
  Grid,
  Hint,
  LinkOptions,
  Options,
  Puzzle,
  Score,
  Solved,
  StepOptions,
  Suggestion,
  SvgOptions,
} from "./types.js";
import * as wasm from "./wasm/ninefold.js";

export { NinefoldError } from "./call.js";
export * as rule from "./rule.js";
export type * from "./types.js";

type Input = string | Uint8Array | ArrayBuffer;

/** `own` has the options that are particular to the call. */
function ask<T>(call: string, puzzle: Puzzle, options: Options, own: Partial<Request> = {}): T {
  const request = { call, puzzle: textOf(puzzle), rules: options.rules, timeout: secondsOf(options.timeout), ...own };
  // Text that was cut short can end in half a character, which the module would refuse as an escape.
  const whole = (_: string, value: unknown) => (typeof value === "string" ? value.replace(/\p{Cs}/gu, "\uFFFD") : value);
  let reply: string;
  try {
    reply = wasm.call(JSON.stringify(request, whole));
  } catch (error) {
    throw typeof error === "string" ? new TypeError(error.replace(/ at line \d+ column \d+$/, "")) : error;
  }
  return resultOf(reply, options);
}

function limitOf(limit = 1_000_000): number {
  expect(typeof limit === "number" && limit >= 0, "a limit from 0 to Infinity");
  return Math.min(Math.floor(limit), Number.MAX_SAFE_INTEGER);
}

/* eslint-disable @typescript-eslint/unified-signatures --
   `ReturnType` sees only a call's last signature, and `map` needs one that takes no options. */

/** Every puzzle in a text or a file's bytes: lines, drawn grids, CSV, JSON, source code and more. */
export function read(input: Input, options?: Pick<Options, "onWarning">): Entry[];
export function read(input: Input): Entry[];
export function read(input: Input, { onWarning }: Pick<Options, "onWarning"> = {}): Entry[] {
  expect(typeof input === "string" || input instanceof Uint8Array || input instanceof ArrayBuffer, "text or bytes");
  const bytes = typeof input === "string" ? new TextEncoder().encode(input) : new Uint8Array(input);
  return resultOf(wasm.read(bytes), { onWarning });
}

/** One puzzle's shape, cells and rules. */
export function grid(puzzle: Puzzle, options?: Options): Grid;
export function grid(puzzle: Puzzle): Grid;
export function grid(puzzle: Puzzle, options: Options = {}): Grid {
  return ask("grid", puzzle, options);
}

/** The bare grid with its rules drawn, or with `answers` its solution, as one `svg` element. */
export function svg(puzzle: Puzzle, options?: SvgOptions): string;
export function svg(puzzle: Puzzle): string;
export function svg(puzzle: Puzzle, options: SvgOptions = {}): string {
  return ask("svg", puzzle, options, { answers: Boolean(options.answers), grey: Boolean(options.grey), size: options.size });
}

/** A link that SudokuPad opens, with the rules drawn and in words, and the solution. */
export function toSudokupad(puzzle: Puzzle, options: LinkOptions = {}): string {
  return ask("toSudokupad", puzzle, options, { title: options.title, author: options.author });
}

/** The same for f-puzzles, which has no form for some rules. */
export function toFpuzzles(puzzle: Puzzle, options: LinkOptions = {}): string {
  return ask("toFpuzzles", puzzle, options, { title: options.title, author: options.author });
}

/** The solution's line, with the digits of its cells outside the grid. */
export function solve(puzzle: Puzzle, options: Options & { any?: boolean; variables: true }): Solved;
/** The solution as a line, proved to be the only one unless `any` will do. */
export function solve(puzzle: Puzzle, options?: Options & { any?: boolean }): string;
export function solve(puzzle: Puzzle, options: Options & { any?: boolean; variables?: true } = {}): string | Solved {
  const { timeout, rules, onWarning } = options;
  const [any, variables] = [Boolean(options.any), Boolean(options.variables)];
  const isPlain = timeout === undefined && rules === undefined && onWarning === undefined && !variables;
  const solution = isPlain && typeof puzzle === "string" ? solveLine(puzzle, any) : undefined;
  return solution ?? ask("solve", puzzle, options, { any, variables });
}

/** The number of solutions, or `limit` if there are at least that many. */
export function count(puzzle: Puzzle, options: Options & { limit?: number } = {}): number {
  return ask("count", puzzle, options, { limit: limitOf(options.limit) });
}

/** The number of solutions: exact if it comes quickly, and otherwise from samples. */
export function estimate(puzzle: Puzzle, options: Options = {}): Estimate {
  return ask("estimate", puzzle, options);
}

/** The digits that each cell has in some solution, row by row; with `plain`, those that the clues alone leave. */
export function candidates(puzzle: Puzzle, options: Options & { plain?: boolean } = {}): number[][] {
  return ask("candidates", puzzle, options, { plain: Boolean(options.plain) });
}

/** The puzzle's line, with clues removed until each is needed; with `dropRules`, then cages, lines and dots. */
export function minimize(puzzle: Puzzle, options: Options & { dropRules?: boolean } = {}): string {
  return ask("minimize", puzzle, options, { dropRules: Boolean(options.dropRules) });
}

/** What could be added to a draft of at most `limit` solutions, with those that leave the fewest first. */
export function suggest(puzzle: Puzzle, options: Options & Pick<Request, "add" | "limit"> = {}): Suggestion[] {
  return ask("suggest", puzzle, options, { add: options.add, limit: limitOf(options.limit) });
}

/** Whether the puzzle is sound, and if not, which clue may be at fault; and what rules an `answer` breaks. */
export function check(puzzle: Puzzle, options: Options & { answer?: Puzzle } = {}): Diagnosis {
  return ask("check", puzzle, options, { answer: optionalText(options.answer) });
}

/** The next step from digits or `candidates`, or `all` that can be taken now. Given the `original`, any mistakes come first. */
export function hint(position: Puzzle, options: StepOptions & { original?: Puzzle; all?: boolean } = {}): Hint {
  const { original, style, draft, all } = options;
  return ask("hint", position, options, { original: optionalText(original), style, draft, all: Boolean(all) });
}

/** The steps by which a person can solve it, easiest first, with no guess. */
export function explain(puzzle: Puzzle, options: StepOptions = {}): Explanation {
  return ask("explain", puzzle, options, { style: options.style, draft: options.draft });
}

/** The difficulty on Sudoku Explainer's scale, or for a variant on our own. */
export function rate(puzzle: Puzzle, options?: Options & { quick?: false }): Grade;
/** The effort of one fixed search: a whole number on a scale of its own, found far sooner. */
export function rate(puzzle: Puzzle, options: Options & { quick: true }): number;
export function rate(puzzle: Puzzle, options?: Options & { quick?: boolean }): Grade | number;
export function rate(puzzle: Puzzle, options?: Options): Grade;
export function rate(puzzle: Puzzle, options: Options & { quick?: boolean } = {}): Grade | number {
  return ask("rate", puzzle, options, { quick: Boolean(options.quick) });
}

/** The minlex line of a 9x9 grid, which equivalent puzzles share. */
export function canonical(puzzle: Puzzle, options: Pick<Options, "onWarning"> = {}): string {
  return ask("canonical", puzzle, options);
}

/** The line of a random equivalent puzzle. One seed rearranges a puzzle and its answer alike. */
export function shuffle(puzzle: Puzzle, options: Pick<Options, "onWarning"> & { seed?: number | bigint } = {}): string {
  expect(typeof options === "object", "options, such as { seed: 1 }");
  return ask("shuffle", puzzle, options, { seed: seedOf(options.seed) });
}

/** Whether an answer is right, and how many blanks it fills correctly. Junk is a wrong answer, and no error. */
export function score(puzzle: Puzzle, answer: unknown, options: Options = {}): Score {
  return ask("score", puzzle, options, { answer: digitsOf(answer) });
}

/** A new puzzle's line, and its solution's. */
export function generate(options: GenerateOptions & { solution: true }): Generated;
/** A new puzzle with exactly one solution, as a line. It gives up after 60 seconds unless told otherwise. */
export function generate(options?: GenerateOptions): string;
export function generate(options: GenerateOptions & { solution?: true } = {}): string | Generated {
  expect(typeof options === "object", 'options, such as { difficulty: "hard" }');
  const { difficulty, clues, technique, variant, symmetry, box } = options;
  const [seed, position, solution] = [seedOf(options.seed), Boolean(options.position), Boolean(options.solution)];
  return ask("generate", "", options, { seed, difficulty, clues, technique, position, variant, symmetry, box, solution });
}

// A puzzle is a string in any form that `read` knows. Every call is synchronous.

import type { Diagnosis, Entry, Explanation, GenerateOptions, Grade, Grid, Hint, Options, Verdict } from "./types.js";
import * as wasm from "./wasm/ninefold.js";

export type * from "./types.js";

/** Why a call has no result. */
export class NinefoldError extends Error {
  override name = "NinefoldError";

  constructor(
    readonly verdict: Verdict,
    message: string,
  ) {
    super(message);
  }
}

/** For callers without types: the module would quietly make a number of anything. */
function expect(isMet: boolean, what: string): void {
  if (!isMet) throw new TypeError(`expected ${what}`);
}

function call<T>(input: unknown, work: () => T): T {
  // The module would read anything else as a stray pointer.
  if (typeof input !== "string") throw new TypeError("a puzzle is a string; JSON.stringify turns an array into one");
  try {
    return work();
  } catch (error) {
    if (typeof error !== "string") throw error;
    const { verdict, message } = JSON.parse(error) as { verdict: Verdict; message: string };
    throw new NinefoldError(verdict, message);
  }
}

/** Every puzzle in a text or a file's bytes: lines, drawn grids, CSV, JSON, source code and more. */
export function read(input: string | Uint8Array | ArrayBuffer): Entry[] {
  expect(typeof input === "string" || input instanceof Uint8Array || input instanceof ArrayBuffer, "text or bytes");
  const bytes = typeof input === "string" ? new TextEncoder().encode(input) : new Uint8Array(input);
  return JSON.parse(call("", () => wasm.read(bytes))) as Entry[];
}

/** One puzzle's shape and cells. */
export function grid(puzzle: string): Grid {
  return JSON.parse(call(puzzle, () => wasm.grid(puzzle))) as Grid;
}

/** The solution as a line, proved to be the only one unless `any` will do. */
export function solve(puzzle: string, { any = false, timeout }: Options & { any?: boolean } = {}): string {
  return call(puzzle, () => wasm.solve(puzzle, any, timeout));
}

/** The number of solutions, or `limit` if there are at least that many. */
export function count(puzzle: string, { limit = 1_000_000, timeout }: Options & { limit?: number } = {}): number {
  expect(typeof limit === "number" && limit >= 0, "a limit from 0 to Infinity");
  return call(puzzle, () => wasm.count(puzzle, limit, timeout));
}

/** Whether the puzzle is sound, and if not, which clue may be at fault. */
export function check(puzzle: string, { timeout }: Options = {}): Diagnosis {
  return JSON.parse(call(puzzle, () => wasm.check(puzzle, timeout))) as Diagnosis;
}

/** The next step from a position. Given the `original` puzzle, any mistakes come first. */
export function hint(position: string, { original, timeout }: Options & { original?: string } = {}): Hint {
  return JSON.parse(call(position, () => wasm.hint(position, original?.toString(), timeout))) as Hint;
}

/** The steps by which a person can solve it, easiest first, with no guess. */
export function explain(puzzle: string, { timeout }: Options = {}): Explanation {
  return JSON.parse(call(puzzle, () => wasm.explain(puzzle, timeout))) as Explanation;
}

/** The difficulty on Sudoku Explainer's scale. */
export function rate(puzzle: string, { timeout }: Options = {}): Grade {
  return JSON.parse(call(puzzle, () => wasm.rate(puzzle, timeout))) as Grade;
}

/** A new puzzle with exactly one solution, as a line. It gives up after 60 seconds unless told otherwise. */
export function generate(options: GenerateOptions = {}): string {
  expect(typeof options === "object", 'options, such as { difficulty: "hard" }');
  const { difficulty, symmetry = "none", box = [3, 3], timeout = 60 } = options;
  const isPair = Array.isArray(difficulty) && difficulty.map(Number.isFinite).join() === "true,true";
  expect(isPair || typeof (difficulty ?? "") === "string", "a difficulty's name, or a pair of ratings");
  const seed = BigInt(options.seed ?? Math.floor(Math.random() * Number.MAX_SAFE_INTEGER));
  const name = typeof difficulty === "string" ? difficulty : undefined;
  const ratings = Float64Array.from(Array.isArray(difficulty) ? difficulty : []);
  return call(symmetry, () => wasm.generate(seed, box.join("x"), symmetry, name, ratings, timeout));
}

// The calls that may take long, which a worker makes. The page imports only their types.

import type { Estimate, Grade } from "../../package/src/api.js";
import { flagsOf, read } from "./quick.js";
import type { Diagnosis, Order, Puzzle, Solution, Step, Suggestion } from "./types.js";
import { unpacked } from "./unpack.js";
import * as wasm from "./wasm/page.js";

/** Parses a result as `Positioned` describes. */
function positioned<T>(json: string, { places, columns }: Puzzle): T {
  return JSON.parse(json, (_, value) => {
    if (value?.row === undefined) return value;
    const cell = places.indexOf(value.row * columns + value.column);
    return value.digit === undefined ? cell : { cell, digit: value.digit };
  });
}

export const calls = {
  read: async (file: Blob) => read(await unpacked(file)),
  /** The number of solutions, up to two. */
  count: (line: string): number => JSON.parse(wasm.count(line)),
  estimate: (line: string): Estimate => JSON.parse(wasm.estimate(line)),
  solve: (line: string): Solution => JSON.parse(wasm.solve(line)),
  check: (line: string): Diagnosis => JSON.parse(wasm.check(line)),

  rate: (line: string): Grade => JSON.parse(wasm.later_rate(line)),
  trueCandidates: (line: string): number[][] => JSON.parse(wasm.later_candidates(line)),
  link: (line: string, title: string, author: string) => wasm.later_link(line, title, author),

  suggest(line: string, kind: string, limit: number, most: number): Suggestion[] {
    return JSON.parse(wasm.later_suggest(line, kind, limit, most));
  },

  /** In `marks` a digit is its cell's only mark. A hint is the next step, or with no other marks the way to a digit. */
  steps(puzzle: Puzzle, marks: readonly (readonly number[])[], symbols: string, which: "hint" | "all" | "draft") {
    const json = wasm.later_steps(
      puzzle.line,
      flagsOf(marks, puzzle.size),
      symbols,
      which === "hint",
      which === "draft",
    );
    const [steps, isComplete] = positioned<[Step[], boolean]>(json, puzzle);
    return { steps, isComplete };
  },

  generate({ boxes, kind, level, clues }: Order, seed: number): string {
    const [height = 3, width = 3] = boxes.split("x").map(Number);
    return wasm.later_generate(seed, height, width, kind, level, Uint32Array.from(clues));
  },
};

export type Calls = typeof calls;

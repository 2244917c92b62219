// The calls that may take long, which a worker makes. The page imports only their types.

import type { Diagnosis, Estimate, Grade } from "../../package/src/api.js";
import { read } from "./quick.js";
import type { Order, Positioned, Puzzle, Step } from "./types.js";
import { unpacked } from "./unpack.js";
import * as wasm from "./wasm/page.js";

type Subject = Pick<Puzzle, "line" | "size">;

/** Parses a result as `Positioned` describes. */
function positioned<T>(json: string, size: number): T {
  return JSON.parse(json, (_, value) => {
    if (value?.row === undefined) return value;
    const cell = value.row * size + value.column;
    return value.digit === undefined ? cell : { cell, digit: value.digit };
  });
}

export const calls = {
  /** The number of solutions, up to two. */
  count: (line: string): number => JSON.parse(wasm.ask("count", line)),
  estimate: (line: string): Estimate => JSON.parse(wasm.ask("estimate", line)),
  solve: (line: string): number[] => JSON.parse(wasm.ask("solve", line)),
  trueCandidates: (line: string): number[][] => JSON.parse(wasm.ask("candidates", line)),
  check: ({ line, size }: Subject): Positioned<Diagnosis> => positioned(wasm.ask("check", line), size),
  rate: (line: string): Grade => JSON.parse(wasm.ask("rate", line)),

  explain({ line, size }: Subject, symbols: string): { steps: Step[]; isComplete: boolean } {
    const [steps, isComplete] = positioned<[Step[], boolean]>(wasm.explain(line, symbols), size);
    return { steps, isComplete };
  },

  /** With no marks, the steps up to the next digit; with any, the next step. */
  hint(line: string, digits: readonly number[], marks: readonly (readonly number[])[], symbols: string): Step[] {
    const size = Math.sqrt(digits.length);
    const flags = new Uint8Array(marks.some((own) => own.length > 0) ? size ** 3 : 0);
    marks.forEach((own, cell) => own.forEach((digit) => (flags[cell * size + digit - 1] = 1)));
    return positioned(wasm.hint(line, Uint8Array.from(digits), flags, symbols), size);
  },

  generate({ shape, kind, level, clues }: Order, seed: number): string {
    const [height = 3, width = 3] = shape.split("x").map(Number);
    return wasm.generate(seed, height, width, kind, level, Uint32Array.from(clues));
  },

  read: async (file: Blob) => read(await unpacked(file)),
};

export type Calls = typeof calls;

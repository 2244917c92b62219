// The calls that never search, and so are made on the page's own thread. Each throws its message if it fails.

import type { Fault, Puzzle, Reading, Tool } from "./types.js";
import * as wasm from "./wasm/page.js";

/** This one can search a little, so only an address is read here. */
export const read = (file: Uint8Array): Reading => JSON.parse(wasm.read(file));

export const describe = (line: string): Puzzle => JSON.parse(wasm.describe(line));
export const empty = (boxes: string): Puzzle => JSON.parse(wasm.empty(boxes));
export const shapes = (): { boxes: string; size: number }[] => JSON.parse(wasm.shapes());
export const tools = (): Tool[] => JSON.parse(wasm.tools());

export function withClues({ line }: Puzzle, clues: readonly number[]): Puzzle {
  return JSON.parse(wasm.with_clues(line, Uint8Array.from(clues)));
}

export function withRule({ line }: Puzzle, tool: number, cells: readonly number[], number?: number): Puzzle {
  return JSON.parse(wasm.with_rule(line, tool, Uint32Array.from(cells), number));
}

/** The latest cage on a cell, of the kind that a tool makes. */
export function cageAt({ line }: Puzzle, tool: number, cell: number): { cells: number[]; number: number } | null {
  return JSON.parse(wasm.cage_at(line, tool, cell));
}

export function withoutRule({ line }: Puzzle, rule: number): Puzzle {
  return JSON.parse(wasm.without_rule(line, rule));
}

export function withoutRuleOn({ line }: Puzzle, cells: readonly number[]): Puzzle {
  return JSON.parse(wasm.without_rule_on(line, Uint32Array.from(cells)));
}

export function faults({ line }: Puzzle, digits: readonly number[], symbols: string): Fault[] {
  return JSON.parse(wasm.faults(line, Uint8Array.from(digits), symbols));
}

/** A flag for each digit of each cell. */
export function flagsOf(marks: readonly (readonly number[])[], size: number): Uint8Array {
  const flags = new Uint8Array(marks.length * size);
  marks.forEach((own, cell) => own.forEach((digit) => (flags[cell * size + digit - 1] = 1)));
  return flags;
}

/** Whether the marks of the open cells are their candidates, or only notes. */
export function areCandidates(marks: readonly (readonly number[])[], size: number): boolean {
  return wasm.are_candidates(flagsOf(marks, size), size);
}

let lastPeers = { line: "", peers: [] as number[][] };

/** The cells that cannot hold the same digit as this one. */
export function peersOf({ line }: Puzzle, cell: number): number[] {
  if (lastPeers.line !== line) lastPeers = { line, peers: JSON.parse(wasm.peers(line)) };
  return lastPeers.peers[cell] ?? [];
}

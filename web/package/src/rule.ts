// A setter's own rules, stated as functions. Each call gives an item to use in `rules`, like any other.
// Cells are names such as "R1C2", or "VA1" outside the grid. An item holds only for grids that have its digits.

import { expect, resultOf } from "./call.js";
import * as wasm from "./wasm/ninefold.js";

/** More than any rule may have, so that the search for them ends. */
const TOO_MANY_STATES = 1 << 16;

export interface Digits {
  /** How many there are. The default is 9. */
  size?: number;
  /** 1, which is the default, or 0. */
  lowest?: number;
}

export interface Automaton<State> extends Digits {
  /** A state is any value that JSON can hold. */
  start: State;
  /** The next state, or nothing if the rule is broken. */
  step: (state: State, digit: number) => State | null | undefined;
  /** Whether the last state obeys the rule. */
  accept: (state: State) => unknown;
}

/** Each cell's digit and the next one's pass the test. */
export function pairs(cells: readonly string[], test: (a: number, b: number) => unknown, options: Digits = {}): string {
  const digits = digitsOf(options);
  return item({ cells: names(cells), pairs: digits.map((a) => digits.map((b) => Boolean(test(a, b)))) });
}

/** The digits are read in order, from one state to the next. */
export function automaton<State>(cells: readonly string[], { start, step, accept, ...options }: Automaton<State>): string {
  const digits = digitsOf(options);
  const found = new Map([[JSON.stringify(start), { state: start, number: 0, depth: 0 }]]);
  const states = [];
  for (const { state, depth } of found.values()) {
    const ways = digits.map((digit) => {
      const after = depth < cells.length && found.size < TOO_MANY_STATES ? step(structuredClone(state), digit) : null;
      if (after === null || after === undefined) return null;
      const key = JSON.stringify(after);
      const known = found.get(key) ?? { state: after, number: found.size, depth: depth + 1 };
      found.set(key, known);
      return known.number;
    });
    states.push([Boolean(accept(state)), ways]);
  }
  return item({ cells: names(cells), states });
}

/** At least one of the rules holds. Each may be several items, which then hold together. */
export function anyOf(...rules: string[]): string {
  return item({ alternatives: names(rules) });
}

function digitsOf({ size = 9, lowest = 1 }: Digits): number[] {
  expect(Number.isInteger(size) && size >= 1 && size <= 16, "a size from 1 to 16");
  expect(lowest === 0 || lowest === 1, "0 or 1 as the lowest digit");
  return Array.from({ length: size }, (_, index) => lowest + index);
}

function names(texts: readonly unknown[]): readonly unknown[] {
  expect(Array.isArray(texts) && texts.every((text) => typeof text === "string"), "an array of strings");
  return texts;
}

function item(rule: object): string {
  return resultOf(wasm.ownRule(JSON.stringify(rule)), {});
}

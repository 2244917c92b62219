// The forms in which games are stored. Version 3 is written; versions 1 and 2 are only read.

import { describe, empty, withClues } from "../solver/quick.js";
import { ABOUT_KEYS, NOTHING_ABOUT } from "./about.js";
import { type Game, isEmpty, range } from "./game.js";

export interface Saved extends Omit<Game, "puzzle"> {
  line: string;
  /** Of the last change, in milliseconds since 1970, or 0 if it is not known. */
  time: number;
}

const isList = (value: unknown, isItem: (item: unknown) => boolean): value is unknown[] =>
  Array.isArray(value) && value.every(isItem);
const isNumbers = (value: unknown): value is number[] => isList(value, Number.isInteger);
/** A later date than this cannot be shown. */
const LAST_TIME = 8.64e15;

export function isSaved(value: unknown): value is Saved {
  const { id, line, symbols, about, entries, marks, rubbed, doubts, time }: Record<keyof Saved, unknown> =
    Object(value);
  return (
    [id, line, symbols, ...ABOUT_KEYS.map((key) => Object(about)[key])].every((text) => typeof text === "string") &&
    isNumbers(entries) &&
    [marks, rubbed].every((cells) => isList(cells, isNumbers) && cells.length === entries.length) &&
    isNumbers(doubts) &&
    typeof time === "number" &&
    Math.abs(time) < LAST_TIME
  );
}

export function packed({ puzzle, ...rest }: Game): Saved {
  return { ...rest, line: puzzle.line, time: Date.now() };
}

/** Nothing, if its line cannot be read or its digits do not fit that. */
export function revived({ id, line, symbols, about, entries, marks, rubbed, isOwn, doubts }: Saved): Game | undefined {
  try {
    const puzzle = describe(line);
    const fits = (digit: number) => digit >= 0 && digit <= puzzle.size;
    const isWhole = entries.length === puzzle.clues.length && [entries, ...marks, ...rubbed].flat().every(fits);
    return isWhole ? { id, puzzle, symbols, about, entries, marks, rubbed, isOwn, doubts } : undefined;
  } catch {
    return undefined;
  }
}

interface Version2 extends Omit<Saved, "about"> {
  /** It ends in the setter's words, if there were any. */
  warning: string;
}

export function fromVersion2({ warning: text, ...game }: Version2): Saved {
  const [, warning = text, words = ""] = /^(.*?)\. They say: (.*)$/s.exec(text) ?? [];
  return { ...game, about: { ...NOTHING_ABOUT, warning, words } };
}

/** It had one game for each puzzle, and so no ids. */
interface Version1 extends Pick<Game, "entries" | "marks"> {
  box: [number, number];
  clues: number[];
  /** In a pencil-mark puzzle, the digits that each cell may take. The marks began as a copy. */
  allowed: number[][] | null;
}

export function fromVersion1({ box, clues, allowed, entries, ...old }: Version1): Saved | undefined {
  const keypad = (own: number[]) => range(9).map((key) => (own.includes(key + 1) ? key + 1 : "."));
  const puzzle = allowed ? describe(allowed.flatMap(keypad).join("")) : withClues(empty(box.join("x")), clues);
  const marks = old.marks.map((own, cell) => (own.join() === allowed?.[cell]?.join() ? [] : own));
  const [{ line: id, symbols }, rubbed] = [puzzle, marks.map(() => [])];
  const game = { id, puzzle, symbols, about: NOTHING_ABOUT, entries, marks, rubbed, isOwn: true, doubts: [] };
  return isEmpty(game) ? undefined : { ...packed(game), time: 0 };
}

// A puzzle and a player's work on it. Games are immutable.

import { describe, empty, faults, withClues } from "../solver/quick.js";
import type { Found, Puzzle } from "../solver/types.js";
import { ABOUT_KEYS, type About, NOTHING_ABOUT } from "./about.js";

/** Whether what is entered is clues, rules or answers. It is a tab's, and no part of a game. */
export type Mode = "setup" | "rules" | "play";

export interface Game {
  readonly id: string;
  readonly puzzle: Puzzle;
  /** The symbol of each digit, or none for numbers. */
  readonly symbols: string;
  readonly about: About;
  readonly entries: readonly number[];
  readonly marks: readonly (readonly number[])[];
  /** For each cell, the marks that other cells' digits have rubbed out. They return if those digits go. */
  readonly rubbed: readonly (readonly number[])[];
  /** Whether its clues or rules were entered by hand, which is work too. */
  readonly isOwn: boolean;
  /** The cells of a picture that are still to be looked at. */
  readonly doubts: readonly number[];
}

export const range = (length: number) => Array.from({ length }, (_, index) => index);
export const digitsOf = ({ size }: Puzzle) => range(size).map((index) => index + 1);

export function symbolOf({ symbols, puzzle }: Game, digit: number): string {
  return [...symbols][digit - 1] ?? String(digit - 1 + puzzle.lowest);
}

export function placeOf({ places, columns }: Puzzle, cell: number): { row: number; column: number } {
  const place = places[cell] ?? 0;
  return { row: Math.floor(place / columns), column: place % columns };
}

/** There is none beyond the edges, or between overlapping grids. */
export function cellAt({ places, columns }: Puzzle, row: number, column: number): number | undefined {
  const cell = column >= 0 && column < columns ? places.indexOf(row * columns + column) : -1;
  return cell < 0 ? undefined : cell;
}

export function nameOf(puzzle: Puzzle, cell: number): string {
  const { row, column } = placeOf(puzzle, cell);
  return `r${row + 1}c${column + 1}`;
}

const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");
/** What the ids of a game and of its edited copies have in common. */
export const familyOf = ({ id }: Pick<Game, "id">) => id.replace(/\/.*/, "");
export const copyId = (game: Pick<Game, "id">) => `${familyOf(game)}/${newId()}`;

/** Above 9x9, most puzzles are printed in numbers. */
export function newGame(puzzle: Puzzle, symbols = puzzle.size > 9 ? "" : puzzle.symbols, about = NOTHING_ABOUT): Game {
  const [entries, marks] = [puzzle.clues.map(() => 0), puzzle.clues.map(() => [])];
  return { id: newId(), puzzle, symbols, about, entries, marks, rubbed: marks, isOwn: false, doubts: [] };
}

export const emptyGame = (boxes = "3x3", symbols?: string) => newGame(empty(boxes), symbols);

export function gameFrom({ line, symbols, about, filled }: Found): Game {
  const puzzle = describe(line);
  // Setters often leave the solution in a link's cells, and it would spoil the puzzle.
  const isSolution = filled.every(Boolean) && faults(puzzle, filled, symbols).length === 0;
  const entries = filled.map((digit, cell) => (puzzle.clues[cell] || isSolution ? 0 : digit));
  return { ...newGame(puzzle, symbols, about), entries };
}

/** Another game of the same puzzle, so that the work on this one is kept. */
export function restarted({ puzzle, symbols, about, doubts }: Game): Game {
  return { ...newGame(puzzle, symbols, about), doubts };
}

/** Whether it has no puzzle yet: no clue, no rule, and no word of any. */
export function isBlank({ puzzle: { isVariant, clues, given }, about }: Game): boolean {
  const hasRules = isVariant || about.words !== "" || about.warning !== "";
  return !hasRules && !clues.some(Boolean) && given.every((marks) => marks.length === 0);
}

export function hasProgress({ entries, marks }: Pick<Game, "entries" | "marks">): boolean {
  return entries.some(Boolean) || marks.some((own) => own.length > 0);
}

export const hasWork = (game: Pick<Game, "isOwn" | "entries" | "marks">) => game.isOwn || hasProgress(game);
export const isEmpty = (game: Game) => isBlank(game) && !hasProgress(game);

/** All that tells one state of a game from another. */
export function contentOf(line: string, game: Omit<Game, "puzzle">): string {
  const { symbols, about, entries, marks, rubbed, doubts } = game;
  return JSON.stringify([line, symbols, ABOUT_KEYS.map((key) => about[key]), entries, marks, rubbed, doubts]);
}

export function areAlike(one: Game, other: Game): boolean {
  return one === other || contentOf(one.puzzle.line, one) === contentOf(other.puzzle.line, other);
}

/** The clues and the player's digits together. */
export function filled({ puzzle, entries }: Game): number[] {
  return puzzle.clues.map((clue, cell) => clue || (entries[cell] ?? 0));
}

/** The player's marks in a cell, or else the puzzle's. */
export function marksIn({ marks, puzzle }: Game, cell: number): readonly number[] {
  return (marks[cell]?.length ? marks[cell] : puzzle.given[cell]) ?? [];
}

/** Digits that were copied into an empty grid in Play were meant as clues. */
export function withEntriesAsClues(game: Game): Game {
  if (!isBlank(game)) return game;
  return { ...game, puzzle: withClues(game.puzzle, game.entries), entries: game.entries.map(() => 0) };
}

// A puzzle and a player's work on it. Games are immutable, so undo only has to keep the old ones.

import type { Grid } from "../package/dist/types.js";
import { type Box, clashes, digitsOf, range, seeEachOther, sizeOf, symbolOf, usesNumbers } from "./shape.js";

/** Whether typed digits are clues or answers. */
export type Mode = "setup" | "play";

export interface Game {
  readonly box: Box;
  readonly mode: Mode;
  readonly clues: readonly number[];
  /** In a pencil-mark puzzle, the digits that each cell may take. */
  readonly allowed: readonly (readonly number[])[] | null;
  readonly entries: readonly number[];
  readonly marks: readonly (readonly number[])[];
}

/** The shapes that a line's length gives away; any other needs a prefix. */
const PLAIN_SHAPES = ["2x2", "2x3", "3x3", "4x4", "5x5"];

export function emptyGame(box: Box = [3, 3]): Game {
  const blanks = range(sizeOf(box) ** 2).fill(0);
  return { box, mode: "setup", clues: blanks, allowed: null, entries: blanks, marks: blanks.map(() => []) };
}

export function newGame({ box, digits, marks }: Grid): Game {
  return restarted({ ...emptyGame(box), mode: "play", clues: digits, allowed: marks });
}

export function restarted({ box, mode, clues, allowed }: Game): Game {
  const empty = emptyGame(box);
  return { ...empty, mode, clues, allowed, marks: allowed ?? empty.marks };
}

export const isEmpty = (game: Game) => !game.allowed && !game.clues.some(Boolean);

export function hasProgress({ entries, marks, allowed }: Game): boolean {
  return entries.some(Boolean) || marks.some((own, index) => own.join() !== (allowed?.[index] ?? []).join());
}

/** The clues and the player's digits together. */
export function filled({ clues, entries }: Game): number[] {
  return clues.map((clue, index) => clue || (entries[index] ?? 0));
}

export function isSolved(game: Game): boolean {
  const digits = filled(game);
  const fits = (digit: number, index: number) => game.allowed?.[index]?.includes(digit) ?? digit > 0;
  return game.mode === "play" && digits.every(fits) && clashes(game.box, digits).size === 0;
}

function line(box: Box, digits: readonly number[]): string {
  const shape = box.join("x");
  const cells = digits.map((digit) => symbolOf(box, digit)).join(usesNumbers(box) ? " " : "");
  return PLAIN_SHAPES.includes(shape) ? cells : `${shape}:${cells}`;
}

/** The puzzle in the program's one-line form. */
export function puzzleLine({ box, clues, allowed }: Game): string {
  if (!allowed) return line(box, clues);
  return allowed.flatMap((own) => digitsOf(box).map((digit) => (own.includes(digit) ? digit : "."))).join("");
}

/** The digits so far. A player's marks are left out, since they need not be complete. */
export const positionLine = (game: Game) => line(game.box, filled(game));

/** Sets a clue, or with 0 removes it. */
export function withClue(game: Game, index: number, digit: number): Game {
  const allowed = digit ? [digit] : digitsOf(game.box);
  return {
    ...game,
    clues: game.clues.with(index, digit),
    allowed: game.allowed?.with(index, allowed) ?? null,
    entries: game.entries.with(index, 0),
    marks: game.marks.with(index, game.allowed ? allowed : []),
  };
}

/** Enters an answer, and rubs out the marks that it rules out. */
export function withEntry(game: Game, index: number, digit: number): Game {
  const marks = game.marks.map((own, other) =>
    own.includes(digit) && seeEachOther(game.box, index, other) ? own.filter((mark) => mark !== digit) : own,
  );
  return { ...game, entries: game.entries.with(index, digit), marks };
}

export function withMarkToggled(game: Game, index: number, digit: number): Game {
  const own = game.marks[index] ?? [];
  const marks = digitsOf(game.box).filter((mark) => own.includes(mark) !== (mark === digit));
  return { ...game, entries: game.entries.with(index, 0), marks: game.marks.with(index, marks) };
}

/** Erases the cell's answer if it has one, and otherwise its marks. */
export function withErased(game: Game, index: number): Game {
  if (game.entries[index]) return { ...game, entries: game.entries.with(index, 0) };
  return { ...game, marks: game.marks.with(index, []) };
}

export function withSolution(game: Game, solution: readonly number[]): Game {
  return { ...game, mode: "play", entries: solution.map((digit, index) => (game.clues[index] ? 0 : digit)) };
}

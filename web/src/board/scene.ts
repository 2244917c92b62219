// What the board shows: a game, or one step of an explanation.

import { filled, type Game, marksIn, type Mode } from "../game/game.js";
import type { Candidate, Frame, Link, Step } from "../solver/types.js";

export type Flag = "clue" | "revealed" | "clash" | "suspect" | "spare" | "doubt" | "mistake" | "involved" | "chosen";
type Flags = Partial<Record<Flag, readonly number[]>>;

export interface Mark {
  digit: number;
  role?: "placed" | "removed" | "linked" | "supposed" | "excluded" | "screen-only" | "print-only";
}

export interface CellScene {
  digit: number;
  marks: Mark[];
  flags: Flag[];
}

export interface Scene {
  game: Game;
  cells: CellScene[];
  links: readonly Link[];
  /** The cells chosen for a line, in order. */
  path: readonly number[];
  /** The cell that a step settles, if this is one. */
  subject?: number;
}

/** What may be laid over a game. */
export interface Overlay {
  flags: Flags;
  path: readonly number[];
  solution?: readonly number[];
  trueCandidates?: readonly (readonly number[])[];
}

function cellsOf(game: Game, digits: readonly number[], flags: Flags, marks: (cell: number) => Mark[]): CellScene[] {
  const sets = Object.entries(flags).map(([flag, cells]) => ({ flag: flag as Flag, cells: new Set(cells) }));
  return digits.map((digit, cell) => {
    const own = sets.filter(({ cells }) => cells.has(cell)).map(({ flag }) => flag);
    return { digit, marks: digit ? [] : marks(cell), flags: game.puzzle.clues[cell] ? ["clue", ...own] : own };
  });
}

/** The digits in view: the player's are put away while the puzzle is being set. */
export const digitsShown = (game: Game, mode: Mode) => (mode === "play" ? filled(game) : game.puzzle.clues);

/** True candidates give the answer away, so a printed page has the puzzle's own marks in their place. */
function setterMarks(given: readonly number[], inSolutions: readonly number[] | undefined): Mark[] {
  if (!inSolutions) return given.map((digit) => ({ digit }));
  if (given.length === 0) return inSolutions.map((digit) => ({ digit, role: "screen-only" }));
  return given.map((digit) => ({ digit, role: inSolutions.includes(digit) ? undefined : "print-only" }));
}

export function gameScene(game: Game, mode: Mode, { flags, path, solution, trueCandidates }: Overlay): Scene {
  const own = digitsShown(game, mode);
  if (solution) {
    const revealed = solution.flatMap((digit, cell) => (digit === own[cell] ? [] : [cell]));
    const mistake = revealed.filter((cell) => own[cell]);
    return { game, cells: cellsOf(game, solution, { revealed, mistake }, () => []), links: [], path: [] };
  }
  const marksOf = (cell: number) =>
    mode === "play"
      ? marksIn(game, cell).map((digit) => ({ digit }))
      : setterMarks(game.puzzle.given[cell] ?? [], trueCandidates?.[cell]);
  return { game, cells: cellsOf(game, own, flags, marksOf), links: [], path };
}

/** The frames whose findings still stand at the last of these. */
function standing(frames: readonly Frame[]): Frame[] {
  const add = (kept: Frame[], frame: Frame) => [
    ...kept.filter(({ depth }) => depth < frame.depth || (depth === frame.depth && !frame.startsAfresh)),
    frame,
  ];
  return frames.reduce(add, []);
}

/** The whole step, or the frame of its proof that has this index. */
export function stepScene(game: Game, step: Step, index?: number): Scene {
  const roles = new Map<string, Mark["role"]>();
  const cast = (candidates: readonly Candidate[], role: Mark["role"]) => {
    for (const { cell, digit } of candidates) roles.set(`${cell}:${digit}`, role);
  };
  const frame = index === undefined ? undefined : step.frames[index];
  const links = (frame ?? step).links.filter(({ from, to }) => from.cell !== to.cell || from.digit !== to.digit);
  cast(
    links.flatMap(({ from, to }) => [from, to]),
    "linked",
  );
  for (const { madeTrue, ruledOut } of standing(step.frames.slice(0, (index ?? -1) + 1))) {
    cast(ruledOut, "excluded");
    cast(madeTrue, "supposed");
  }
  const isConclusion = !frame || frame === step.frames.at(-1);
  cast(isConclusion ? step.eliminations : [], "removed");
  cast(isConclusion ? step.placements : [], "placed");

  const found = frame?.madeTrue.length ? frame.madeTrue : frame?.ruledOut.slice(-1);
  const involved = frame ? [...frame.cells, ...(found ?? []).map(({ cell }) => cell)] : step.cells;
  const marksOf = (cell: number) => {
    const marks = (step.candidates[cell] ?? []).map((digit) => ({ digit, role: roles.get(`${cell}:${digit}`) }));
    // Early in a killer most cells have every digit, which says nothing and hides the cages.
    return marks.length === game.puzzle.size && marks.every(({ role }) => !role) ? [] : marks;
  };
  // A forcing chain's cells are most of the grid.
  const isTooMany = !frame && step.frames.length > 0 && links.length === 0;
  const cells = cellsOf(game, step.digits, { involved: isTooMany ? [] : involved }, marksOf);
  const [subject] = [...(found ?? []), ...step.placements, ...step.eliminations];
  return { game, cells, links, path: [], subject: subject?.cell ?? 0 };
}

/** The signs that a step's scene has, each by the class that draws it. */
export function signsIn({ cells, links }: Scene): Set<string | undefined> {
  const inCells = cells.flatMap(({ flags, marks }) => [...flags, ...marks.map(({ role }) => role)]);
  return new Set([...inCells, ...links.map(({ makesTrue }) => (makesTrue ? "strong" : "weak"))]);
}

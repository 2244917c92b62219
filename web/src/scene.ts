// What the board shows: a game, or one step of an explanation.

import type { Candidate, Cell, Link, Step } from "../package/dist/types.js";
import { filled, type Game } from "./game.js";
import { type Box, clashes, indexOf } from "./shape.js";

export type Flag = "clue" | "clash" | "suspect" | "mistake" | "involved";

export interface Mark {
  digit: number;
  role?: "placed" | "removed" | "linked";
}

export interface CellScene {
  digit: number;
  marks: Mark[];
  flags: Flag[];
}

export interface Scene {
  box: Box;
  cells: CellScene[];
  links: Link[];
}

function cellSet(box: Box, cells: readonly Cell[]): Set<number> {
  return new Set(cells.map((cell) => indexOf(box, cell)));
}

function flagsOf(game: Game, index: number, sets: Partial<Record<Flag, Set<number>>>): Flag[] {
  const flags = (Object.keys(sets) as Flag[]).filter((flag) => sets[flag]?.has(index));
  return game.clues[index] ? ["clue", ...flags] : flags;
}

export function gameScene(game: Game, suspects: readonly Cell[], mistakes: readonly Cell[]): Scene {
  const { box } = game;
  const [digits, marks] = game.mode === "play" ? [filled(game), game.marks] : [game.clues, game.allowed];
  const sets = { clash: clashes(box, digits), suspect: cellSet(box, suspects), mistake: cellSet(box, mistakes) };
  const cells = digits.map((digit, index) => ({
    digit,
    marks: digit ? [] : (marks?.[index] ?? []).map((mark) => ({ digit: mark })),
    flags: flagsOf(game, index, sets),
  }));
  return { box, cells, links: [] };
}

export function stepScene(game: Game, step: Step): Scene {
  const { box } = game;
  const roles = new Map<string, Mark["role"]>();
  const cast = (candidates: Candidate[], role: Mark["role"]) => {
    for (const candidate of candidates) roles.set(`${indexOf(box, candidate)}:${candidate.digit}`, role);
  };
  const linked = step.links.flatMap(({ from, to }) => [from, to]);
  cast(linked, "linked");
  cast(step.eliminations, "removed");
  cast(step.placements, "placed");

  const sets = { involved: cellSet(box, step.cells) };
  const marksOf = (index: number) =>
    (step.candidates[index] ?? []).map((digit) => ({ digit, role: roles.get(`${index}:${digit}`) }));
  const cells = step.digits.map((digit, index) => ({
    digit,
    marks: digit ? [] : marksOf(index),
    flags: flagsOf(game, index, sets),
  }));
  return { box, cells, links: step.links };
}

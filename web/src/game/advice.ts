// What a player should do next: put a mistake right, or else take a step.

import type { Solver } from "../solver/load.js";
import type { Step } from "../solver/types.js";
import { filled, type Game, marksIn, nameOf, range, symbolOf } from "./game.js";

export interface Advice {
  /** Cells with a wrong digit. */
  wrong: number[];
  /** Cells whose marks leave out their digit. */
  illMarked: number[];
  steps: Step[];
}

export async function advise(game: Game, solver: Solver): Promise<Advice> {
  const { line, size } = game.puzzle;
  const count = await solver.call("count", line);
  if (count !== 1)
    throw new Error(`a hint needs a puzzle with one solution, and this has ${count ? "several" : "none"}`);
  const [solution, digits, cells] = [await solver.call("solve", line), filled(game), range(size ** 2)];
  const marks = asCandidates(
    game.marks.map((own, cell) => (digits[cell] ? [] : own)),
    digits,
  );

  const wrong = cells.filter((cell) => digits[cell] && digits[cell] !== solution[cell]);
  if (wrong.length > 0) return { wrong, illMarked: [], steps: [] };
  const illMarked = cells.filter((cell) => marks[cell]?.length && !marks[cell].includes(solution[cell] ?? 0));
  if (illMarked.length > 0) return { wrong, illMarked, steps: [] };
  const lone = marks.findIndex((own) => own.length === 1);
  const steps = lone < 0 ? await solver.call("hint", line, digits, marks, game.symbols) : [loneMark(game, lone)];
  return { wrong, illMarked, steps };
}

/** Marks in nearly every open cell are candidates. Fewer are notes, which do not say what a cell cannot be. */
function asCandidates(marks: (readonly number[])[], digits: readonly number[]): (readonly number[])[] {
  const open = marks.filter((_, cell) => !digits[cell]);
  return 10 * open.filter((own) => own.length === 0).length > open.length ? marks.map(() => []) : marks;
}

/** The library takes a lone mark for a digit, but the player has yet to write it in. */
function loneMark(game: Game, cell: number): Step {
  const [[digit = 0], name] = [marksIn(game, cell), nameOf(game.puzzle, cell)];
  return {
    technique: "Naked Single",
    rating: 1,
    nudge: `Look at ${name}.`,
    text: `${name} is ${symbolOf(game, digit)}: it is the only mark left there.`,
    placements: [{ cell, digit }],
    eliminations: [],
    cells: [cell],
    links: [],
    frames: [],
    digits: filled(game),
    candidates: game.marks.map((_, each) => [...marksIn(game, each)]),
  };
}

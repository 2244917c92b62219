// Hints and explanations, from the player's position.

import { Stopped } from "../remote.js";
import type { Solver } from "../solver/load.js";
import { areCandidates } from "../solver/quick.js";
import type { Step } from "../solver/types.js";
import { sentence } from "../status.js";
import { digitsOf, filled, type Game, marksIn, nameOf, restarted, symbolOf } from "./game.js";
import { withEntry } from "./moves.js";

/** What to do next: put a mistake right, or else take a step. */
export interface Advice {
  /** Cells with a wrong digit. */
  wrong: number[];
  /** Cells whose marks leave out their digit. */
  illMarked: number[];
  steps: Step[];
  /** Why there is no step, though the grid is not full. */
  obstacle?: string;
  solution: number[];
}

/** A game without its mistakes. */
interface Position extends Omit<Advice, "steps"> {
  game: Game;
  /** Each cell's digit, or else its candidates, which are none if the marks are only notes. */
  marks: (readonly number[])[];
  /** Open cells with one candidate. The library takes that for a digit, but the player has yet to write it in. */
  lone: number[];
}

const RUN_OUT = "The techniques run out before this grid is full.";

const digitsAsMarks = (game: Game) => filled(game).map((digit) => (digit ? [digit] : []));

async function positionOf(played: Game, solver: Solver): Promise<Position> {
  const { digits: solution } = await solver.call("solve", played.puzzle.line);
  const cells = [...solution.keys()];
  const wrong = cells.filter((cell) => played.entries[cell] && played.entries[cell] !== solution[cell]);
  const game = wrong.reduce((game, cell) => withEntry(game, cell, 0), played);
  const marks: Position["marks"] = digitsAsMarks(game);
  const open = cells.filter((cell) => marks[cell]?.length === 0);
  const ownIn = (cell: number) => game.marks[cell] ?? [];
  const marked = areCandidates(open.map(ownIn), game.puzzle.size) ? open : [];
  const isRight = (cell: number) => ownIn(cell).includes(solution[cell] ?? 0);
  for (const cell of marked) marks[cell] = isRight(cell) ? ownIn(cell) : digitsOf(game.puzzle);
  const illMarked = marked.filter((cell) => ownIn(cell).length > 0 && !isRight(cell));
  return { game, marks, solution, wrong, illMarked, lone: marked.filter((cell) => marks[cell]?.length === 1) };
}

export async function advise(played: Game, solver: Solver): Promise<Advice> {
  const count = await solver.call("count", played.puzzle.line);
  if (count !== 1 && played.about.warning) throw new Error("a hint needs all the rules, and some could not be read");
  if (count !== 1)
    throw new Error(`a hint needs a puzzle with one solution, and this has ${count ? "several" : "none"}`);
  const { game, marks, lone, ...found } = await positionOf(played, solver);
  if (found.wrong.length + found.illMarked.length > 0 || filled(game).every(Boolean)) return { ...found, steps: [] };
  if (lone.length > 0) return { ...found, steps: loneMarks(game, lone.slice(0, 1)) };
  try {
    const { steps } = await solver.call("steps", game.puzzle, marks, game.symbols, "hint");
    return { ...found, steps, obstacle: steps.length > 0 ? undefined : RUN_OUT };
  } catch (error) {
    if (error instanceof Stopped) throw error;
    return { ...found, steps: [], obstacle: sentence(error) };
  }
}

/** The steps that are left, or all of them if none is, and what the player should know of them. */
export async function explain(played: Game, solver: Solver): Promise<{ steps: Step[]; note: string }> {
  const { puzzle, symbols } = played;
  if ((await solver.call("count", puzzle.line)) > 1) {
    const { steps } = await solver.call("steps", puzzle, digitsAsMarks(restarted(played)), symbols, "draft");
    const note = steps.length > 0 ? "These steps hold in every solution." : "No step holds in every solution yet.";
    return { steps, note };
  }
  let position = await positionOf(played, solver);
  if (filled(position.game).every(Boolean)) position = await positionOf(restarted(played), solver);
  const { game, marks, lone, wrong, illMarked } = position;
  const { steps, isComplete } = await solver.call("steps", puzzle, marks, symbols, "all");
  const notes = [wrong.length + illMarked.length > 0 && "The steps leave out your mistakes.", !isComplete && RUN_OUT];
  return { steps: [...loneMarks(game, lone), ...steps], note: notes.filter(Boolean).join(" ") };
}

function loneMarks(start: Game, cells: readonly number[]): Step[] {
  let next = start;
  return cells.map((cell) => {
    const game = next;
    const [[digit = 0], name] = [marksIn(game, cell), nameOf(game.puzzle, cell)];
    next = withEntry(game, cell, digit);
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
  });
}

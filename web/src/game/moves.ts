// Changes to a game's cells. Each keeps the pencil marks true: a digit rubs out those that it rules out, and when
// it goes they come back.

import { peersOf, withClues } from "../solver/quick.js";
import type { Step } from "../solver/types.js";
import { digitsOf, filled, type Game, marksIn } from "./game.js";

/** The digits that a cell may take, by the puzzle's own marks and the digits that it sees. */
function plainCandidates({ puzzle }: Game, digits: readonly number[], cell: number): number[] {
  const seen = new Set(peersOf(puzzle, cell).map((peer) => digits[peer]));
  const given = puzzle.given[cell];
  return (given?.length ? given : digitsOf(puzzle)).filter((digit) => !seen.has(digit));
}

/** The game with its marks brought into line with one cell, which has just changed. */
export function withMarksTrue(game: Game, cell: number): Game {
  const [digits, marks, rubbed] = [filled(game), [...game.marks], [...game.rubbed]];
  for (const peer of peersOf(game.puzzle, cell)) {
    const [own, gone] = [marksIn(game, peer), rubbed[peer] ?? []];
    if (own.length + gone.length === 0) continue;
    const back = plainCandidates(game, digits, peer).filter((digit) => gone.includes(digit));
    const all = digitsOf(game.puzzle).filter((digit) => own.includes(digit) || gone.includes(digit));
    const isLeft = (digit: number) => digit !== digits[cell] && (own.includes(digit) || back.includes(digit));
    [marks[peer], rubbed[peer]] = [all.filter(isLeft), all.filter((digit) => !isLeft(digit))];
  }
  return { ...game, marks, rubbed };
}

function withoutMarks(game: Game, cell: number): Game {
  return { ...game, marks: game.marks.with(cell, []), rubbed: game.rubbed.with(cell, []) };
}

/** Sets a clue, or with 0 removes it. */
export function withClue(game: Game, cell: number, digit: number): Game {
  const puzzle = withClues(game.puzzle, game.puzzle.clues.with(cell, digit));
  const doubts = game.doubts.filter((doubt) => doubt !== cell);
  if (puzzle.line === game.puzzle.line) return { ...game, doubts };
  const changed = { ...withoutMarks(game, cell), puzzle, doubts, entries: game.entries.with(cell, 0) };
  return game.marks.some((own) => own.length > 0) ? withMarksTrue(changed, cell) : changed;
}

/** Enters an answer, or with 0 erases it. */
export function withEntry(game: Game, cell: number, digit: number): Game {
  return withMarksTrue({ ...game, entries: game.entries.with(cell, digit) }, cell);
}

export function withMarkToggled(before: Game, cell: number, digit: number): Game {
  const game = before.entries[cell] ? withEntry(before, cell, 0) : before;
  const marks = digitsOf(game.puzzle).filter((mark) => marksIn(game, cell).includes(mark) !== (mark === digit));
  return { ...game, marks: game.marks.with(cell, marks) };
}

/** Erases the cell's answer if it has one, and otherwise its marks. */
export function withErased(game: Game, cell: number): Game {
  return game.entries[cell] ? withEntry(game, cell, 0) : withoutMarks(game, cell);
}

/** Marks these cells afresh, with every digit that they may plainly take. */
export function withMarked(game: Game, cells: readonly number[]): Game {
  const [digits, marks, rubbed] = [filled(game), [...game.marks], [...game.rubbed]];
  for (const cell of cells) {
    const plain = (marks[cell] = plainCandidates(game, digits, cell));
    rubbed[cell] = digitsOf(game.puzzle).filter((digit) => !plain.includes(digit));
  }
  return { ...game, marks, rubbed };
}

/** Takes a hint's steps. What they rule out is written down unless they end in a digit, or the hint would repeat. */
export function withSteps(before: Game, steps: readonly Step[]): Game {
  const placements = steps.flatMap((step) => step.placements);
  const marks = [...before.marks];
  for (const { eliminations, candidates } of placements.length > 0 ? [] : steps) {
    for (const { cell } of eliminations) {
      const isOut = (digit: number) => eliminations.some((each) => each.cell === cell && each.digit === digit);
      marks[cell] = candidates[cell]?.filter((digit) => !isOut(digit)) ?? [];
    }
  }
  return placements.reduce<Game>((game, { cell, digit }) => withEntry(game, cell, digit), { ...before, marks });
}

/** Goes straight to the position before a step. Any but a single needs its candidates. */
export function withPositionOf(game: Game, { digits, candidates, technique }: Step): Game {
  const entries = digits.map((digit, cell) => (game.puzzle.clues[cell] ? 0 : digit));
  return { ...game, entries, marks: technique.endsWith("Single") ? game.marks : candidates };
}

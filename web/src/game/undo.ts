// Taking back one move, and nothing that another tab has done since.

import { aboutFrom } from "./about.js";
import { digitsOf, type Game, type Mode } from "./game.js";
import { withMarksTrue } from "./moves.js";

export interface Move {
  before: Game;
  after: Game;
  /** Where the cursor was, and the mode in which the change can be seen. */
  cell: number;
  mode: Mode;
}

/** A part of a game goes back only if it is still as the move left it. */
const back = <T>(before: T, after: T, now: T) => (now === after ? before : now);

const stateOf = ({ marks, rubbed }: Game, cell: number, digit: number) =>
  marks[cell]?.includes(digit) ? "marks" : rubbed[cell]?.includes(digit) ? "rubbed" : undefined;

/** The game as it is `now`, without the move. */
export function without({ before, after }: Move, now: Game): Game {
  const state = (cell: number, digit: number) => {
    const [old, made, own] = [before, after, now].map((game) => stateOf(game, cell, digit));
    // A mark that the move wrote goes even if a later digit has rubbed it out.
    return made && !old ? undefined : back(old, made, own);
  };
  const digits = digitsOf(now.puzzle);
  const each = (wanted: "marks" | "rubbed") =>
    now.marks.map((_, cell) => digits.filter((digit) => state(cell, digit) === wanted));
  const game: Game = {
    ...now,
    puzzle: now.puzzle.line === after.puzzle.line ? before.puzzle : now.puzzle,
    symbols: back(before.symbols, after.symbols, now.symbols),
    about: aboutFrom((key) => back(before.about[key], after.about[key], now.about[key])),
    entries: now.entries.map((digit, cell) => back(before.entries[cell] ?? 0, after.entries[cell], digit) ?? 0),
    marks: each("marks"),
    rubbed: each("rubbed"),
    doubts: now.doubts.join() === after.doubts.join() ? before.doubts : now.doubts,
  };
  // Marks that come back must still give way to the digits that were entered since.
  const later = [...now.entries.keys()].filter(
    (cell) => now.entries[cell] && now.entries[cell] !== after.entries[cell],
  );
  return later.reduce(withMarksTrue, game);
}

// Where a cell's pencil marks stand. Lengths are fractions of its side.

import { type Game, symbolOf } from "../game/game.js";

export interface Point {
  x: number;
  y: number;
}

export interface Layout {
  /** The room that each mark has. */
  width: number;
  height: number;
  fontSize: number;
  centreOf(digit: number): Point;
}

/** A symbol's width and the least height of a row, for a font of size 1. */
const GLYPH = { width: 0.6, height: 0.92 };
/** The room that a cage's outline and its sum leave. */
const IN_CAGE = { width: 0.8, height: 0.58, middle: 0.59, largestFont: 0.32 };

/** Each digit has a place of its own, as on a keypad. */
function keypad(size: number): Layout {
  const columns = Math.max(3, Math.ceil(Math.sqrt(size)));
  const [width, height] = [0.9 / columns, 0.9 / Math.max(2, Math.ceil(size / columns))];
  const centreOf = (digit: number) => ({
    x: 0.05 + width * (((digit - 1) % columns) + 0.5),
    y: 0.05 + height * (Math.floor((digit - 1) / columns) + 0.5),
  });
  return { width, height: width, fontSize: 0.88 * width, centreOf };
}

/** A keypad would be too small to read in a cage, so the marks close up, in the rows that let them be largest. */
function huddle(game: Game, digits: readonly number[]): Layout {
  const letters = Math.max(...digits.map((digit) => 1.3 * symbolOf(game, digit).length - 0.3));
  const layouts = [1, 2, 3, 4].map((rows): Layout => {
    const columns = Math.ceil(digits.length / rows);
    const room = [IN_CAGE.width / (columns * letters * GLYPH.width), IN_CAGE.height / (rows * GLYPH.height)];
    const fontSize = Math.min(IN_CAGE.largestFont, ...room);
    const width = Math.min(IN_CAGE.width / columns, 0.8 * letters * fontSize);
    const height = GLYPH.height * fontSize;
    const centreOf = (digit: number) => {
      const index = Math.max(digits.indexOf(digit), 0);
      const row = Math.floor(index / columns);
      const inRow = Math.min(columns, digits.length - row * columns);
      const [across, down] = [(index % columns) - (inRow - 1) / 2, row - (rows - 1) / 2];
      return { x: 0.5 + width * across, y: IN_CAGE.middle + height * down };
    };
    return { width, height, fontSize, centreOf };
  });
  return layouts.reduce((best, layout) => (layout.fontSize > best.fontSize ? layout : best));
}

/** For a cell that has these marks. */
export function layoutOf(game: Game, digits: readonly number[]): Layout {
  return game.puzzle.hasCages && digits.length > 0 ? huddle(game, digits) : keypad(game.puzzle.size);
}

// What crates/ninefold-page answers. A cell is its position, row by row from 0, and a blank is the digit 0.

import type * as api from "../../package/src/api.js";

/** One of the results that all bindings share, with positions in place of its rows and columns. */
export type Positioned<T> = T extends api.Candidate
  ? { cell: number; digit: number }
  : T extends api.Cell
    ? number
    : { [Key in keyof T]: Positioned<T[Key]> };

export type Candidate = Positioned<api.Candidate>;
export type Link = Positioned<api.Link>;
export type Frame = Positioned<api.Frame>;
export type Step = Positioned<api.FramedStep>;

/** An SVG element. A shade runs from 0, which is ink, to 255, which is paper. */
export interface Figure {
  tag: "path" | "text";
  attributes: Record<string, string | number | number[]>;
  fill: number | null;
  stroke: number | null;
  text?: string;
}

export interface Puzzle {
  line: string;
  size: number;
  /** The rows and columns of a box, as `2x3`, if it has boxes. */
  shape: string | null;
  /** Those of its line, or none if that has numbers. */
  symbols: string;
  clues: number[];
  /** The pencil marks that are part of the puzzle. */
  given: number[][];
  isVariant: boolean;
  /** Whether it is small enough for them. */
  takesRules: boolean;
  /** Each rule, with its cells. */
  rules: string[];
  /** What the drawing's marks mean. */
  words: string[];
  /** The grid and its rules. Lengths are in cells, and `border` is the room for outside clues. */
  drawing: { border: number; elements: Figure[] };
}

export interface Found {
  line: string;
  symbols: string;
  label: string;
  warning: string;
  /** The clues, with the player's digits if the file is a saved game. */
  filled: number[];
}

export type Entry = Found | { error: string };

export interface Fault {
  cells: number[];
  text: string;
}

export interface Tool {
  name: string;
  heading: string;
  advice: string;
  takesNumber: boolean;
}

/** What to make. Each may be empty, but for the shape. */
export interface Order {
  shape: string;
  /** A variant or a rule. */
  kind: string;
  /** A difficulty or a technique. */
  level: string;
  /** The fewest and the most. */
  clues: number[];
}

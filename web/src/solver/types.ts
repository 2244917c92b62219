// What crates/ninefold-page answers. A cell is its position in reading order, from 0. Digits count from 1 whatever
// they are worth, and a blank is 0.

import type * as api from "../../package/src/api.js";
import type { About } from "../game/about.js";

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

/** A shade, from 0, which is ink, to 255, which is paper; or red, green and blue. */
export type Paint = number | [number, number, number];

/** An SVG element. */
export interface Figure {
  tag: "path" | "text";
  attributes: Record<string, string | number | number[]>;
  fill: Paint | null;
  stroke: Paint | null;
  /** Whether it is a Kropki dot or its number, whose black or white is its meaning. */
  isDot: boolean;
  text?: string;
}

export interface Puzzle {
  line: string;
  /** The number of digits, and what the first is worth. */
  size: number;
  lowest: number;
  rows: number;
  columns: number;
  /** Each cell's position in that rectangle, which overlapping grids do not fill. */
  places: number[];
  /** The place of each overlapping grid's first cell. */
  grids: number[];
  /** The rows and columns of a box, as `2x3`, unless it is a variant. */
  boxes: string | null;
  /** Those of its line, or none if that has numbers. */
  symbols: string;
  clues: number[];
  /** The pencil marks that are part of the puzzle. */
  given: number[][];
  isVariant: boolean;
  /** Whether outlines or labels take the edges of its cells. */
  hasCages: boolean;
  /** Whether its rules have cells outside the grid. */
  hasVariables: boolean;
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
  about: About;
  /** The clues, with the player's digits if the file is a saved game. */
  filled: number[];
}

export type Entry = Found | { error: string };

export interface Reading {
  entries: Entry[];
  total: number;
  /** The first place that looked like a puzzle and gave no entry. */
  passedOver: string | null;
}

export interface Solution {
  digits: number[];
  /** Each group of cells outside the grid, with its digits. */
  variables: string[];
}

export interface Rule {
  text: string;
  /** Its place among the puzzle's, unless it is only part of one. */
  number: number | null;
  cells: number[];
}

export interface Diagnosis {
  /** The changes of one clue that leave one solution. */
  fixes: Candidate[];
  suspectRules: Rule[];
  spareClues: number[];
  spareRules: Rule[];
  /** Whether there may be more of those. */
  isCutShort: boolean;
}

/** A clue to add in the first of its cells, or else a rule with the line that it makes. */
export interface Suggestion {
  /** The solutions that it leaves. */
  count: number;
  cells: number[];
  clue: number | null;
  text: string;
  line: string;
}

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

/** What to make. Each may be empty, but for the boxes. */
export interface Order {
  boxes: string;
  /** A variant or a rule. */
  kind: string;
  /** A difficulty or a technique. */
  level: string;
  /** The fewest and the most. */
  clues: number[];
}

// Puzzles and answers that come as arrays.

import { expect } from "./call.js";

/** No grid's digit. */
const JUNK = 255;
/** How deep an answer's arrays may nest. One that holds itself would never end. */
const MOST_DEPTH = 4;

function isArray(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

/** What JSON can hold. It would write Infinity as `null`, which is a blank, and a typed array as an object. */
function plain(value: unknown): unknown {
  if (isArray(value)) return Array.from(value, plain);
  if (typeof value === "bigint") return Number(value);
  return typeof value === "number" && !Number.isFinite(value) ? String(value) : value;
}

/** The reader knows JSON, and says which row is short or which cell is wrong. */
export function textOf(puzzle: unknown): string {
  if (typeof puzzle === "string") return puzzle;
  expect(isArray(puzzle), "a puzzle as a string, or an array of rows or cells");
  return JSON.stringify(plain(puzzle));
}

export function optionalText(puzzle: unknown): string | undefined {
  return isArray(puzzle) ? textOf(puzzle) : puzzle?.toString();
}

/** The cells of nested arrays. Ragged rows are no grid, even if their cells add up to one. */
function flatten(parts: unknown[], depth = MOST_DEPTH): unknown[] {
  if (!parts.some(isArray)) return parts;
  const rows = parts.filter(isArray);
  const isEven = rows.length === parts.length && rows.every((row) => row.length === rows[0]?.length);
  return isEven && depth > 0 ? flatten(rows.flatMap((row) => Array.from(row)), depth - 1) : [];
}

function digitOf(cell: unknown): number {
  const digit = typeof cell === "number" || typeof cell === "bigint" ? Number(cell) : JUNK;
  return Number.isInteger(digit) && digit >= 0 && digit < JUNK ? digit : JUNK;
}

/** A cell that stands among strings. */
function wordOf(cell: unknown): string {
  if (typeof cell === "string") return cell;
  return digitOf(cell) === JUNK ? "." : String(digitOf(cell));
}

/** A model's answer, whatever it is, as text or as a byte for each cell. */
export function digitsOf(answer: unknown): string | number[] {
  if (typeof answer === "string") return answer;
  const cells = isArray(answer) ? flatten(Array.from(answer)) : [];
  return cells.some((cell) => typeof cell === "string") ? cells.map(wordOf).join(" ") : cells.map(digitOf);
}

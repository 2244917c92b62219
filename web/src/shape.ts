// The geometry of a grid. Cells are numbered row by row, from 0.

import type { Cell } from "../package/dist/types.js";

/** The rows and columns of one box. */
export type Box = readonly [number, number];

const SYMBOLS = ".123456789ABCDEFGHIJKLMNOP";

export const range = (length: number) => Array.from({ length }, (_, index) => index);
export const sizeOf = ([height, width]: Box) => height * width;
export const digitsOf = (box: Box) => range(sizeOf(box)).map((index) => index + 1);
export const indexOf = (box: Box, { row, column }: Cell) => row * sizeOf(box) + column;
export const nameOf = ({ row, column }: Cell) => `r${row + 1}c${column + 1}`;

export function cellAt(box: Box, index: number): Cell {
  return { row: Math.floor(index / sizeOf(box)), column: index % sizeOf(box) };
}

/** Whether digits are written as numbers, for want of letters. */
export const usesNumbers = (box: Box) => sizeOf(box) >= SYMBOLS.length;

export function symbolOf(box: Box, digit: number): string {
  return digit > 0 && usesNumbers(box) ? String(digit) : SYMBOLS.charAt(digit);
}

/** The row, column and box of a cell, numbered so that no two houses share a number. */
export function housesOf(box: Box, index: number): number[] {
  const [height, width] = box;
  const size = sizeOf(box);
  const { row, column } = cellAt(box, index);
  return [row, size + column, 2 * size + row - (row % height) + Math.floor(column / width)];
}

export function seeEachOther(box: Box, a: number, b: number): boolean {
  const houses = housesOf(box, a);
  return a !== b && housesOf(box, b).some((house) => houses.includes(house));
}

/** The cells whose digit appears again in one of their houses. */
export function clashes(box: Box, digits: readonly number[]): Set<number> {
  const first = new Map<string, number>();
  const found = new Set<number>();
  digits.forEach((digit, index) => {
    if (!digit) return;
    for (const house of housesOf(box, index)) {
      const other = first.get(`${house}:${digit}`);
      if (other === undefined) first.set(`${house}:${digit}`, index);
      else found.add(other).add(index);
    }
  });
  return found;
}

/** The centre of a candidate within its cell, as fractions of the cell's side. */
export function markCentre(box: Box, digit: number): { x: number; y: number } {
  const columns = Math.ceil(Math.sqrt(sizeOf(box)));
  const rows = Math.ceil(sizeOf(box) / columns);
  const spread = (place: number, count: number) => 0.05 + (0.9 * (place + 0.5)) / count;
  return { x: spread((digit - 1) % columns, columns), y: spread(Math.floor((digit - 1) / columns), rows) };
}

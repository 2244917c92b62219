// `ninefold/picture`. It has a WebAssembly module of its own, and does not load the solver's.

import { expect, NinefoldError } from "./call.js";
import type { Candidate } from "./api.js";
import { read_picture } from "./wasm/picture.js";

export { NinefoldError };

/** RGBA pixels, row by row, such as a canvas's `ImageData`. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8ClampedArray | Uint8Array;
}

/** A place in a picture, in pixels from its top left. */
export interface Point {
  x: number;
  y: number;
}

/** What a picture shows. */
export interface Reading {
  /** Every full-size digit, as a line of 81 cells. Pencil marks are left out. */
  puzzle: string;
  /** The cells that a person should compare with the picture, each with what was read, or 0 for a blank. */
  doubts: Candidate[];
  /** The grid's corners, clockwise from that of r1c1. */
  corners: [Point, Point, Point, Point];
}

/** Reads a classic 9x9 puzzle from a photo or a screenshot, at any quarter turn. It throws on a variant. */
export function readPicture({ width, height, data }: Pixels): Reading {
  const isSize = (side: number) => side >>> 0 === side;
  expect(isSize(width) && isSize(height) && ArrayBuffer.isView(data), "pixels, as { width, height, data }");
  try {
    const bytes = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
    return JSON.parse(read_picture(width, height, bytes)) as Reading;
  } catch (error) {
    throw typeof error === "string" ? new NinefoldError("invalid", error) : error;
  }
}

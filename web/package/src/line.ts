// The quick way to solve a 9x9 puzzle's bare line: in a buffer within the module's memory.

import { resultOf } from "./call.js";
import * as wasm from "./wasm/ninefold.js";

const CELLS = 81;
const encoder = new TextEncoder();
const decoder = new TextDecoder();
let view = new Uint8Array();

function buffer(): Uint8Array {
  // A view is emptied whenever the memory grows.
  if (view.length === 0) {
    view = new Uint8Array((wasm.line_memory() as WebAssembly.Memory).buffer, wasm.line_address(), CELLS);
  }
  return view;
}

/** The solution, or undefined if the text is not 81 digits and dots. */
export function solveLine(text: string, any: boolean): string | undefined {
  const fits = text.length === CELLS && encoder.encodeInto(text, buffer()).read === CELLS;
  try {
    return fits && wasm.solve_line(any) ? decoder.decode(buffer()) : undefined;
  } catch (reply) {
    if (typeof reply !== "string") throw reply;
    return resultOf(reply, {});
  }
}

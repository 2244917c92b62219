// The module comes in two parts, which scripts/split.js cuts. The first reads, draws and solves, and has gaps where
// the code of the `later_` exports belongs. Each is fetched and compiled once, for the page's thread and every worker.

import { Remote } from "../remote.js";
import type { Calls } from "./calls.js";
import init from "./wasm/page.js";

export type Solver = Remote<Calls>;

const IN_FIRST_PART: readonly (keyof Calls)[] = ["read", "count", "estimate", "solve", "check"];

let bytes: Uint8Array<ArrayBuffer>;
let module: WebAssembly.Module;
let filling: Promise<void> | undefined;

export async function load(): Promise<void> {
  // Unlike streaming, this asks nothing of the host's media types.
  const response = await fetch(new URL("./wasm/page_bg.wasm", import.meta.url));
  bytes = new Uint8Array(await response.arrayBuffer());
  module = await WebAssembly.compile(bytes);
  await init({ module_or_path: module });
}

/** The later part is gzipped, and has for each gap its offset, its length and its bytes. */
async function fillGaps(): Promise<void> {
  const { body } = await fetch(new URL("./wasm/later.bin", import.meta.url));
  const part = await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  for (let view = new DataView(part), at = 0; at < part.byteLength;) {
    const [offset, length] = [view.getUint32(at), view.getUint32(at + 4)];
    bytes.set(new Uint8Array(part, at + 8, length), offset);
    at += 8 + length;
  }
  module = await WebAssembly.compile(bytes);
}

async function moduleFor(call: keyof Calls): Promise<WebAssembly.Module> {
  if (IN_FIRST_PART.includes(call)) return module;
  await (filling ??= fillGaps().catch(() => {
    filling = undefined;
    throw new Error("this part of the solver has yet to be fetched; go online and try again");
  }));
  return module;
}

export function newSolver(): Solver {
  const start = () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  return new Remote(start, "the solver could not start; reload the page", moduleFor);
}

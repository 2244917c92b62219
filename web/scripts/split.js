// Cuts the page's module in two, so that the page can start before the code of its `later_` exports has come.
// The first part is the module with that code blanked, and src/solver/load.ts fills the gaps from the second.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import binaryen from "binaryen";
import { run, rustc } from "./wasm.js";

const SECTION = { custom: 0, code: 10 };
const isLater = (name) => name.includes("later_");
const times = (length, item) => Array.from({ length }, (_, index) => item(index));

const read = (file) => binaryen.readBinary(readFileSync(file));
const exportsOf = (module) =>
  times(module.getNumExports(), (it) => binaryen.getExportInfo(module.getExportByIndex(it)));
const tableOf = (module) => binaryen.getElementSegmentInfo(module.getElementSegmentByIndex(0));

/** The names of those that have code, in order. */
function functionsOf(module) {
  const all = times(module.getNumFunctions(), (index) => binaryen.getFunctionInfo(module.getFunctionByIndex(index)));
  return all.filter(({ body }) => body).map(({ name }) => name);
}

/**
 * For each slot of the table, whether the first exports can call it. Only the linker knows, since pointers to functions
 * lie among the data, so the compiler's object file is linked again with those exports alone.
 */
function slotsInUse(linked, object) {
  const whole = read(linked);
  const roots = exportsOf(whole).filter(({ kind, name }) => kind === binaryen.ExternalFunction && !isLater(name));
  const [linker, output] = [join(rustc("--print", "target-libdir"), "../bin/rust-lld"), `${object}.wasm`];
  const options = ["--no-entry", "--no-demangle", "--allow-undefined", ...roots.map(({ name }) => `--export=${name}`)];
  run(linker, ["-flavor", "wasm", object, ...options, "-o", output]);
  const reached = new Set(functionsOf(read(output)));
  return tableOf(whole).data.map((name) => reached.has(name));
}

/** For each function of the finished module, whether the first exports can reach it. Optimising moves no slot. */
function functionsInUse(file, slots) {
  const module = read(file);
  const [all, table] = [functionsOf(module), tableOf(module)];
  for (const { name } of exportsOf(module)) if (isLater(name)) module.removeExport(name);
  table.data.forEach((name, slot) => slots[slot] !== false && module.addFunctionExport(name, `slot ${slot}`));
  module.removeElementSegment(table.name);
  module.runPasses(["remove-unused-module-elements"]);
  const reached = new Set(functionsOf(module));
  return all.map((name) => reached.has(name));
}

/** Where each function's code lies, and where the custom sections start, which have only names. */
function layoutOf(bytes) {
  let [at, bodies] = [8, []];
  const number = () => (bytes[at] < 128 ? bytes[at++] : bytes[at++] - 128 + 128 * number());
  const span = () => {
    const length = number();
    return bytes.subarray(at, (at += length));
  };
  while (at < bytes.length && bytes[at] !== SECTION.custom) {
    if (bytes[at++] !== SECTION.code) span();
    else if (number()) bodies = times(number(), span);
  }
  return { bodies, end: at };
}

/** `linked` and `object` are what the compiler wrote, and `file` the finished module, which keeps the first part. */
export function split(linked, object, file, laterFile) {
  const [isInUse, bytes] = [functionsInUse(file, slotsInUse(linked, object)), readFileSync(file)];
  const { bodies, end } = layoutOf(bytes);
  const gaps = bodies.filter((_, index) => !isInUse[index]);
  const pieces = gaps.flatMap((body) => {
    const head = Buffer.alloc(8);
    head.writeUInt32BE(body.byteOffset - bytes.byteOffset);
    head.writeUInt32BE(body.length, 4);
    return [head, body];
  });
  writeFileSync(laterFile, gzipSync(Buffer.concat(pieces), { level: 9 }));
  // Zeros mean no locals and then `unreachable`, and gzip to nothing. The last byte ends the function.
  for (const body of gaps) body.fill(0, 0, body.length - 1);
  writeFileSync(file, bytes.subarray(0, end));
}

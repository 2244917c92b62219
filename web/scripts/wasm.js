// Builds crates as WebAssembly modules, each with its JavaScript glue.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import binaryen from "binaryen";

const TARGET = "wasm32-unknown-unknown";
export const root = fileURLToPath(new URL("../..", import.meta.url));

function fail(message) {
  console.error(message);
  process.exit(1);
}

export function run(program, args, env = {}) {
  const { status } = spawnSync(program, args, { cwd: root, stdio: "inherit", env: { ...process.env, ...env } });
  if (status !== 0) fail(`${program} ${args.join(" ")} failed`);
}

export function rustc(...args) {
  const { status, stdout } = spawnSync("rustc", args, { cwd: root, encoding: "utf8" });
  if (status !== 0) fail("Rust is missing. Install it from https://rustup.rs, then build again.");
  return stdout.trim();
}

function requireTarget() {
  if (!existsSync(rustc("--print", "target-libdir", "--target", TARGET))) {
    fail(`Rust's ${TARGET} target is missing. Add it with
    rustup target add ${TARGET}
or, without rustup, put conda-forge's rust and rust-std-${TARGET} on your PATH.`);
  }
}

/** The standard library's functions that end in a panic. */
const PANICS = /^(core|alloc|std)::(panicking::|.*::(panic_\w+|\w+_fail(ed)?|handle_error|capacity_overflow)::)/;

/** Zeroes the places that panics would name. Each is four words: a file name's address and length, a line and a column. */
function blankLocations(data, address) {
  const names = [];
  for (let at = -address & 3; at + 16 <= data.length; at += 4) {
    const start = data.readUInt32LE(at) - address;
    const end = start + data.readUInt32LE(at + 4);
    if (start < 0 || end - start > 300 || !/^[ -~]+\.rs\0$/.test(data.toString("latin1", start, end + 1))) continue;
    data.fill(0, at, at + 16);
    names.push([start, end]);
  }
  // The linker may have shared the end of a name with another constant.
  for (const [start, end] of names) data.fill(0, start, end - ".rs".length);
}

/** A panic traps, and its message is shown nowhere. If it traps at once, all that words it can go: 20 KB gzipped. */
export function trapOnPanic(file) {
  const module = binaryen.readBinary(readFileSync(file));
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const each = module.getFunctionByIndex(index);
    if (PANICS.test(binaryen.getFunctionInfo(each).name)) binaryen.Function.setBody(each, module.unreachable());
  }
  binaryen.setDebugInfo(true);
  const { offset, data } = module.getDataSegmentInfo(module.getDataSegment(".rodata"));
  const bytes = Buffer.from(module.emitBinary());
  const start = bytes.indexOf(Buffer.from(data));
  blankLocations(bytes.subarray(start, start + data.byteLength), offset);
  writeFileSync(file, bytes);
}

const CARGO = ["--locked", "--target-dir", "target/web"];

/** Where the compiler leaves a crate's module, less the extension. */
export const outputOf = (crate, profile) => join(root, "target/web", TARGET, profile, crate.replaceAll("-", "_"));

/** `command` is cargo's, and `rest` is for the end of its line. */
export function compile(command, crates, profile, ...rest) {
  requireTarget();
  const packages = crates.flatMap((crate) => ["--package", crate]);
  run("cargo", [command, ...CARGO, ...packages, "--target", TARGET, "--profile", profile, ...rest], {
    RUSTFLAGS: "-Ctarget-feature=+simd128",
  });
}

/** Writes a module's glue in a folder of the repository, and gives the path of the module beside it. */
export function bind(module, folder, name) {
  run("cargo", ["run", ...CARGO, "--package", "ninefold-bindgen", "--profile", "tool", "--", module, folder, name]);
  return join(root, folder, `${name}_bg.wasm`);
}

/** `passes` are wasm-opt's. */
export function optimise(file, passes = []) {
  // Functions with like names have like code, which gzips better side by side.
  const tidying = ["--reorder-functions-by-name", "--strip-debug"];
  run(process.execPath, ["web/node_modules/binaryen/bin/wasm-opt", file, ...passes, ...tidying, "--output", file]);
}

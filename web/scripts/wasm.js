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

function requireTarget() {
  const library = spawnSync("rustc", ["--print", "target-libdir", "--target", TARGET], { cwd: root, encoding: "utf8" });
  if (library.status !== 0) fail("Rust is missing. Install it from https://rustup.rs, then build again.");
  if (!existsSync(library.stdout.trim())) {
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
function trapOnPanic(file) {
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

/** `crates` maps each module's name to its crate. `folder` is relative to the repository. `passes` are wasm-opt's. */
export function buildModules(crates, profile, folder, passes = []) {
  requireTarget();
  const cargo = ["--locked", "--target-dir", "target/web"];
  const packages = Object.values(crates).flatMap((crate) => ["--package", crate]);
  run("cargo", ["build", ...cargo, ...packages, "--target", TARGET, "--profile", profile], {
    RUSTFLAGS: "-Ctarget-feature=+simd128",
  });
  for (const [name, crate] of Object.entries(crates)) {
    const module = `target/web/${TARGET}/${profile}/${crate.replaceAll("-", "_")}.wasm`;
    run("cargo", ["run", ...cargo, "--package", "ninefold-bindgen", "--profile", "tool", "--", module, folder, name]);
    // Functions with like names have like code, which gzips better side by side.
    const [file, tidying] = [`${folder}/${name}_bg.wasm`, ["--reorder-functions-by-name", "--strip-debug"]];
    if (passes.length > 0) trapOnPanic(join(root, file));
    run(process.execPath, ["web/node_modules/binaryen/bin/wasm-opt", file, ...passes, ...tidying, "--output", file]);
  }
}

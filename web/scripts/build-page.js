// Builds the page in dist/. It reads pictures with the npm package, which must be built first.

import { join } from "node:path";
import { build } from "vite";
import { split } from "./split.js";
import { bind, compile, optimise, outputOf, root, trapOnPanic } from "./wasm.js";

// These passes, and most inlining, make like code unlike, which costs more after gzip than it saves before.
const skipped = ["local-cse", "merge-similar-functions", "memory-packing"].map((pass) => `--skip-pass=${pass}`);
const inlining = ["--one-caller-inline-max-function-size=0", "--always-inline-max-function-size=4"];
const passes = ["--flatten", "--rereloop", "-Oz", "-Oz", ...skipped, ...inlining];

const [output, folder] = [outputOf("ninefold-page", "page"), "web/src/solver/wasm"];
compile("rustc", ["ninefold-page"], "page", "--", `--emit=obj=${output}.o`);
const file = bind(`${output}.wasm`, folder, "page");
trapOnPanic(file);
optimise(file, passes);
split(`${output}.wasm`, `${output}.o`, file, join(root, folder, "later.bin"));
await build({ root: join(root, "web") });

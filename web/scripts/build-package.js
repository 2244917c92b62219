// Builds the npm package in package/: the WebAssembly modules, their glue and the typed wrappers.

import { cpSync } from "node:fs";
import { join } from "node:path";
import { bind, compile, optimise, outputOf, root, run } from "./wasm.js";

const copy = (from, to) => cpSync(join(root, from), join(root, to), { recursive: true });

const crates = { ninefold: "ninefold-wasm", picture: "ninefold-picture-wasm" };
compile("build", Object.values(crates), "wasm");
for (const [name, crate] of Object.entries(crates)) {
  optimise(bind(`${outputOf(crate, "wasm")}.wasm`, "web/package/src/wasm", name));
}
run(process.execPath, ["web/node_modules/typescript/bin/tsc", "--project", "web/package"]);
copy("web/package/src/wasm", "web/package/dist/wasm");
for (const name of ["LICENSE-MIT", "LICENSE-APACHE"]) copy(name, `web/package/${name}`);
copy("crates/ninefold-picture/CREDITS.md", "web/package/CREDITS.md");
copy("docs/javascript.md", "web/package/README.md");

import { readFileSync } from "node:fs";
import { initSync } from "./wasm/ninefold.js";

initSync({ module: readFileSync(new URL("./wasm/ninefold_bg.wasm", import.meta.url)) });

export * from "./index.js";

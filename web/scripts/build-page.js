// Builds the page in dist/. It reads pictures with the npm package, which must be built first.

import { join } from "node:path";
import { build } from "vite";
import { buildModules, root } from "./wasm.js";

// These passes make like code unlike, which costs more after gzip than it saves before.
const skipped = ["inlining-optimizing", "local-cse", "merge-similar-functions"].map((pass) => `--skip-pass=${pass}`);
buildModules({ page: "ninefold-page" }, "page", "web/src/solver/wasm", ["--flatten", "--rereloop", "-Oz", "-Oz", ...skipped]);
await build({ root: join(root, "web") });

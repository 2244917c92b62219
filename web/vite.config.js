import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "vite";

/** Writes the service worker, with the names of the files that it keeps. */
const offline = {
  name: "offline",
  writeBundle({ dir }) {
    const assets = readdirSync(join(dir, "assets")).map((name) => `assets/${name}`);
    const files = [...readdirSync(dir).filter((name) => name !== "assets"), ...assets];
    const hash = files.reduce((hash, file) => hash.update(readFileSync(join(dir, file))), createHash("sha256"));
    const addresses = files.map((file) => (file === "index.html" ? "./" : file));
    const isOnDemand = (file) => /^assets\/(picture|gzip)/.test(file);
    const constants = {
      VERSION: hash.digest("hex").slice(0, 16),
      ALWAYS: addresses.filter((file) => !isOnDemand(file)),
      ON_DEMAND: addresses.filter(isOnDemand),
    };
    const head = Object.entries(constants).map(([name, value]) => `const ${name} = ${JSON.stringify(value)};\n`);
    writeFileSync(join(dir, "offline.js"), head.join("") + readFileSync(new URL("src/offline.js", import.meta.url)));
  },
};

export default defineConfig({
  // Relative paths let the page be served from any folder.
  base: "./",
  build: { target: "es2022", modulePreload: { polyfill: false } },
  worker: { format: "es" },
  preview: { host: "127.0.0.1" },
  plugins: [offline],
});

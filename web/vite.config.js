import { defineConfig } from "vite";

export default defineConfig({
  // Relative paths let the page be served from any folder.
  base: "./",
  build: { target: "es2022", modulePreload: { polyfill: false } },
  worker: { format: "es" },
  preview: { host: "127.0.0.1" },
});

import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores(["dist", "package/dist", "**/wasm/", "package/src/api.ts"]),
  js.configs.recommended,
  { files: ["**/*.ts"], extends: [typescript.configs.strict, typescript.configs.stylistic] },
  { files: ["**/*.js"], languageOptions: { globals: globals.node } },
  { files: ["src/offline.js"], languageOptions: { globals: globals.serviceworker } },
  // Some of a test's functions run in the page.
  { files: ["test/**"], languageOptions: { globals: globals.browser } },
);

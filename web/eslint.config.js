import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores(["dist", "package/dist", "package/src/wasm"]),
  js.configs.recommended,
  { files: ["**/*.ts"], extends: [typescript.configs.strict, typescript.configs.stylistic] },
  { files: ["**/*.js"], languageOptions: { globals: globals.node } },
  // Some of a test's functions run in the page.
  { files: ["test/**"], languageOptions: { globals: globals.browser } },
);

import init from "./wasm/ninefold.js";

await init();

export * from "./index.js";

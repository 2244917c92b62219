import type { Reply, Request } from "./calls.js";

const reply = (message: Reply) => postMessage(message);

// Listening starts before the solver has loaded, so no request is lost, and a failure to load is an answer too.
const loading = import("./calls.js");

addEventListener("message", async ({ data: { name, args } }: MessageEvent<Request>) => {
  try {
    const call = (await loading).calls[name] as (...args: unknown[]) => unknown;
    reply({ value: await call(...args) });
  } catch (error) {
    reply({ error: error instanceof Error ? error.message : String(error) });
  }
});

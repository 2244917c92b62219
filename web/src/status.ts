// Passing messages, and the Stop button's row.

import { setShown, setText } from "./dom.js";
import { messageOf } from "./serve.js";

/** Most answers come sooner than this, and should not make the page flicker. */
const PATIENCE_MS = 200;

const slowWork = new Set<{ label: string }>();

/** Shows a message until the next touch or key. */
export function notify(text: string): void {
  setText("notice", text);
}

for (const name of ["pointerdown", "keydown"]) addEventListener(name, () => notify(""), { capture: true });

/** With a capital, unless it starts with a cell's name, and a full stop. */
export function sentence(error: unknown): string {
  return `${messageOf(error).replace(/^(?!r\d)./, (first) => first.toUpperCase())}.`;
}

/** Shows a message that stays until it is replaced. Its place is hidden while it is empty. */
export function post(id: "warning" | "save-error" | "read-error", text: string): void {
  setText(id, text);
}

function render(): void {
  setText("busy-text", [...slowWork].at(-1)?.label ?? "");
  setShown("busy", slowWork.size > 0, "solve");
}

/** Offers Stop for as long as `work` keeps the user waiting. */
export async function whileBusy<T>(label: string, work: Promise<T>, patience = PATIENCE_MS): Promise<T> {
  const entry = { label };
  const timer = setTimeout(() => {
    slowWork.add(entry);
    render();
  }, patience);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
    slowWork.delete(entry);
    render();
  }
}

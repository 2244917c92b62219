// Passing messages, and the Stop button's row.

import { setShown, setText } from "./dom.js";

/** Most answers come sooner than this, and should not make the page flicker. */
const PATIENCE_MS = 200;

const slowWork = new Set<{ label: string }>();

export function notify(text: string): void {
  setText("notice", text);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function sentence(error: unknown): string {
  const text = messageOf(error);
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}

function render(): void {
  setText("busy-text", [...slowWork].at(-1)?.label ?? "");
  setShown("busy", slowWork.size > 0, "solve");
}

/** Offers Stop for as long as `work` keeps the user waiting. */
export async function whileBusy<T>(label: string, work: Promise<T>): Promise<T> {
  const entry = { label };
  const timer = setTimeout(() => {
    slowWork.add(entry);
    render();
  }, PATIENCE_MS);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
    slowWork.delete(entry);
    render();
  }
}

// Who gets a key. The grid does, from anywhere but a text field, unless the focused control needs it to work.

import { byId, isTyping } from "./dom.js";

const PRESSING = [" ", "Enter", "Home", "End"];
const MOVING = /^(Arrow|Page)/;

function isForControl(event: KeyboardEvent): boolean {
  const target = event.target as Element;
  if (isTyping(event) || event.altKey || document.querySelector("dialog[open]")) return true;
  if (byId("grid").contains(target)) return false;
  return PRESSING.includes(event.key) || (MOVING.test(event.key) && target.matches("select, input"));
}

/** `take` says whether it used a key. */
export function routeKeys(take: (event: KeyboardEvent) => boolean, focusGrid: () => void): void {
  let isPointing = false;
  addEventListener("pointerdown", () => (isPointing = true), { capture: true });
  addEventListener("keydown", (event) => {
    isPointing = false;
    if (isForControl(event)) return;
    // A menu would take even a digit that the grid lacks for the start of an option's name.
    const wouldChoose = event.target instanceof HTMLSelectElement && /^\d$/.test(event.key);
    if (take(event) || wouldChoose) event.preventDefault();
  });
  // Someone who tabbed to a control stays there. After a click or a choice, Space must not work it again.
  const leave = (controls: string) => {
    const isInDialog = document.querySelector("dialog[open]");
    if (isPointing && !isInDialog && document.activeElement?.matches(controls)) focusGrid();
  };
  addEventListener("click", () => leave("button, summary, body"));
  addEventListener("change", () => leave("select, [type=checkbox]"));
}

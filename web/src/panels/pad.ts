import { button, byId } from "../dom.js";

const MOST_IN_A_ROW = 10;

/** Gives a number pad its keys, unless it has them, and says how many rows they take. */
export function fillPad(id: string, keys: string[], pressed: (index: number) => void): number {
  const [pad, rows] = [byId(id), Math.ceil(keys.length / MOST_IN_A_ROW)];
  if (pad.textContent !== keys.join(""))
    pad.replaceChildren(...keys.map((key, index) => button(key, () => pressed(index))));
  pad.style.setProperty("--pad-columns", String(Math.ceil(keys.length / rows)));
  return rows;
}

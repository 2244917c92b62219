// The grid and its rules as the library draws them, in the page's colours, and the labels of rows and columns.

import { byId, element, svgElement } from "../dom.js";
import { placeOf, range } from "../game/game.js";
import type { Figure, Paint, Puzzle } from "../solver/types.js";

/** Browsers round small font sizes, so text is set this many times too large and scaled back. */
const ZOOM = 100;

/** As it is on white paper. */
export const plainColour = (paint: Paint) => `rgb(${typeof paint === "number" ? [paint, paint, paint] : paint})`;

function themed(paint: Paint | null): string {
  if (paint === null) return "none";
  if (typeof paint === "number") return `color-mix(in srgb, var(--paper) ${(100 * paint) / 255}%, var(--rule))`;
  return `color-mix(in srgb, ${plainColour(paint)} var(--tint), var(--paper))`;
}

export function figure({ tag, attributes, fill, stroke, isDot, text = "" }: Figure): SVGElement {
  const { x, y, "font-size": size } = attributes;
  const zoomed = { x: 0, y: 0, dy: "0.36em", "font-size": Number(size) * ZOOM };
  const transform = `translate(${x} ${y}) scale(${1 / ZOOM})`;
  const made = svgElement(tag, tag === "text" ? { ...attributes, ...zoomed, transform } : attributes);
  Object.assign(made.style, {
    fill: isDot && fill !== null ? plainColour(fill) : themed(fill),
    stroke: themed(stroke),
  });
  made.classList.toggle("dot", isDot);
  made.textContent = text;
  return made;
}

/** A path with a square of this side in each of some cells. */
export function squares(puzzle: Puzzle, cells: readonly number[], side = 1): string {
  const square = ({ row, column }: { row: number; column: number }) => `M${column} ${row}h${side}v${side}h-${side}z`;
  return cells.map((cell) => square(placeOf(puzzle, cell))).join("");
}

export function drawRules(puzzle: Puzzle): void {
  const { rows, columns, places, drawing } = puzzle;
  for (const [name, value] of Object.entries({ rows, columns, border: drawing.border })) {
    byId("board").style.setProperty(`--${name}`, String(value));
  }
  byId("board").classList.toggle("caged", puzzle.hasCages);
  for (const id of ["rules", "links"]) byId(id).setAttribute("viewBox", `0 0 ${columns} ${rows}`);
  const paper = svgElement("path", { class: "paper", d: squares(puzzle, range(places.length)) });
  byId("rules").replaceChildren(paper, ...drawing.elements.map(figure));
  for (const [id, count] of Object.entries({ "row-labels": rows, "column-labels": columns })) {
    byId(id).replaceChildren(...range(count).map((index) => element("span", "", String(index + 1))));
  }
}

// A chain's links, as arrows over the grid. Lengths are in cells.

import type { Candidate, Link } from "../package/dist/types.js";
import { byId } from "./dom.js";
import { type Box, markCentre, sizeOf } from "./shape.js";

interface Point {
  x: number;
  y: number;
}

/** How far short of a candidate's centre an arrow ends, to leave the digit legible. */
const CLEARANCE = 0.16;

function centre(box: Box, { row, column, digit }: Candidate): Point {
  const { x, y } = markCentre(box, digit);
  return { x: column + x, y: row + y };
}

function clearOf(point: Point, towards: Point): string {
  const [dx, dy] = [towards.x - point.x, towards.y - point.y];
  const share = CLEARANCE / Math.hypot(dx, dy);
  return `${point.x + dx * share} ${point.y + dy * share}`;
}

/** Arrows bow, so that those along one row do not hide each other or the digits between. */
function curve(from: Point, to: Point): string {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy);
  const bow = Math.min(0.25 + 0.06 * length, 0.5) / length;
  const control = { x: from.x + dx / 2 + dy * bow, y: from.y + dy / 2 - dx * bow };
  return `M${clearOf(from, control)} Q${control.x} ${control.y} ${clearOf(to, control)}`;
}

export function drawLinks(box: Box, links: readonly Link[]): void {
  const arrows = links.map(({ from, to, makesTrue }) => {
    const arrow = document.createElementNS("http://www.w3.org/2000/svg", "path");
    arrow.setAttribute("class", makesTrue ? "strong" : "weak");
    arrow.setAttribute("d", curve(centre(box, from), centre(box, to)));
    return arrow;
  });
  byId("links").setAttribute("viewBox", `0 0 ${sizeOf(box)} ${sizeOf(box)}`);
  byId("arrows").replaceChildren(...arrows);
}

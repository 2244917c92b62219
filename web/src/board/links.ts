// What is drawn over the grid: a chain's links as arrows, and the path of a rule being drawn. Lengths are in cells.

import { byId, svgElement } from "../dom.js";
import { placeOf } from "../game/game.js";
import type { Candidate } from "../solver/types.js";
import { layoutOf, type Point } from "./marks.js";
import type { Scene } from "./scene.js";

/** How far short of a candidate's centre an arrow ends, to leave the digit legible. */
const CLEARANCE = 0.16;

function clearOf(point: Point, towards: Point): string {
  const [dx, dy] = [towards.x - point.x, towards.y - point.y];
  const share = CLEARANCE / (Math.hypot(dx, dy) || 1);
  return `${point.x + dx * share} ${point.y + dy * share}`;
}

/** Arrows bow, so that those along one row do not hide each other or the digits between. */
function curve(from: Point, to: Point): string {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy) || 1;
  const bow = Math.min(0.25 + 0.06 * length, 0.5) / length;
  const control = { x: from.x + dx / 2 + dy * bow, y: from.y + dy / 2 - dx * bow };
  return `M${clearOf(from, control)} Q${control.x} ${control.y} ${clearOf(to, control)}`;
}

export function drawLinks({ game, cells, links, path }: Scene): void {
  const within = (cell: number, { x, y }: Point) => {
    const { row, column } = placeOf(game.puzzle, cell);
    return { x: column + x, y: row + y };
  };
  const place = ({ cell, digit }: Candidate) =>
    within(cell, layoutOf(game, cells[cell]?.marks.map((mark) => mark.digit) ?? []).centreOf(digit));
  const arrows = links.map(({ from, to, makesTrue }) =>
    svgElement("path", { class: makesTrue ? "strong" : "weak", d: curve(place(from), place(to)) }),
  );
  byId("arrows").replaceChildren(...arrows);
  const centres = path.map((cell) => within(cell, { x: 0.5, y: 0.5 }));
  byId("path").setAttribute("points", centres.map(({ x, y }) => `${x},${y}`).join(" "));
}

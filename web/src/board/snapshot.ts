// The puzzle as a PNG, in its own symbols and without the player's work.

import { element } from "../dom.js";
import { type Game, placeOf, symbolOf } from "../game/game.js";
import type { Figure } from "../solver/types.js";
import { plainColour } from "./drawing.js";
import { layoutOf, type Point } from "./marks.js";

/** In pixels. A phone's canvas can hold the largest. */
const [CELL, MOST_SIDE] = [120, 3000];
/** In cells. */
const MARGIN = 0.25;

function lettering({ x, y }: Point, text: string, size: number, weight: string): Figure {
  const attributes = { x, y, "font-size": size, "font-weight": weight, "text-anchor": "middle" };
  return { tag: "text", attributes, fill: 0, stroke: null, isDot: false, text };
}

function cluesAndMarks(game: Game): Figure[] {
  return game.puzzle.clues.flatMap((clue, cell) => {
    const [{ row, column }, given = []] = [placeOf(game.puzzle, cell), game.puzzle.given[cell]];
    const within = ({ x, y }: Point) => ({ x: column + x, y: row + y });
    if (clue) return [lettering(within({ x: 0.5, y: 0.5 }), symbolOf(game, clue), 0.56, "bold")];
    const { centreOf, fontSize } = layoutOf(game, given);
    return given.map((digit) => lettering(within(centreOf(digit)), symbolOf(game, digit), fontSize, "normal"));
  });
}

function paint(context: CanvasRenderingContext2D, { tag, attributes: own, fill, stroke, text = "" }: Figure): void {
  context.save();
  Object.assign(context, { fillStyle: plainColour(fill ?? 0), strokeStyle: plainColour(stroke ?? 0) });
  if (tag === "text") {
    // Browsers round small font sizes.
    const scale = Number(own["font-size"]) / 100;
    context.transform(scale, 0, 0, scale, Number(own.x), Number(own.y));
    context.font = `${own["font-weight"]} 100px system-ui, sans-serif`;
    context.textAlign = String(own["text-anchor"]).replace("middle", "center") as CanvasTextAlign;
    context.fillText(text, 0, 36);
  } else {
    const [path, dashes] = [new Path2D(String(own.d)), own["stroke-dasharray"]];
    Object.assign(context, {
      lineWidth: own["stroke-width"],
      lineCap: own["stroke-linecap"],
      lineJoin: own["stroke-linejoin"],
    });
    context.setLineDash(Array.isArray(dashes) ? dashes : []);
    if (fill !== null) context.fill(path);
    if (stroke !== null) context.stroke(path);
  }
  context.restore();
}

export function snapshot(game: Game): Promise<Blob | null> {
  const { rows, columns, drawing } = game.puzzle;
  const margin = drawing.border + MARGIN;
  const [width, height] = [columns + 2 * margin, rows + 2 * margin];
  const cell = Math.min(CELL, MOST_SIDE / Math.max(width, height));
  const canvas = Object.assign(element("canvas"), { width: width * cell, height: height * cell });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.fillStyle = "white";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.transform(cell, 0, 0, cell, margin * cell, margin * cell);
  for (const figure of [...drawing.elements, ...cluesAndMarks(game)]) paint(context, figure);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

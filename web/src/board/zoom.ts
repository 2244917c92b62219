// A large grid can be seen nine cells at a time, and scrolled.

import { byId, onClick } from "../dom.js";
import { cellAt, placeOf } from "../game/game.js";
import type { Puzzle } from "../solver/types.js";

/** The most rows or columns that a finger can tell apart on a phone. */
const MOST_UNZOOMED = 12;

export class Zoom {
  #isOn = false;

  constructor(turned: () => void) {
    onClick("zoom", () => {
      this.#turn(!this.#isOn);
      turned();
    });
  }

  /** For a grid of another shape. */
  reset({ rows, columns }: Puzzle): void {
    byId("zoom").hidden = Math.max(rows, columns) <= MOST_UNZOOMED;
    this.#turn(false);
  }

  /** Scrolls no further than it must to show a cell. */
  reveal(cell: Element | undefined): void {
    if (this.#isOn) cell?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  centre(cell: Element | undefined): void {
    if (!this.#isOn || !cell) return;
    const [own, view] = [cell.getBoundingClientRect(), byId("view").getBoundingClientRect()];
    const left = own.left - view.left + (own.width - view.width) / 2;
    byId("view").scrollBy(left, own.top - view.top + (own.height - view.height) / 2);
  }

  #turn(isOn: boolean): void {
    this.#isOn = isOn;
    byId("board").classList.toggle("zoomed", isOn);
    byId("zoom").setAttribute("aria-pressed", String(isOn));
  }
}

/** The middle of the overlapping grid that a cell is most within, or else the cell. */
export function middleAround(puzzle: Puzzle, cell: number): number {
  const { row, column } = placeOf(puzzle, cell);
  const middles = puzzle.grids.map(
    (place) => [Math.floor(place / puzzle.columns) + 4, (place % puzzle.columns) + 4] as const,
  );
  const distance = ([down, across]: readonly [number, number]) =>
    Math.max(Math.abs(down - row), Math.abs(across - column));
  const [nearest] = middles.sort((a, b) => distance(a) - distance(b));
  return (nearest && cellAt(puzzle, ...nearest)) ?? cell;
}

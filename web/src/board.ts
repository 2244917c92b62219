import { byId, element } from "./dom.js";
import { drawLinks } from "./links.js";
import type { CellScene, Flag, Mark, Scene } from "./scene.js";
import { type Box, cellAt, indexOf, markCentre, range, sizeOf, symbolOf } from "./shape.js";

const SPOKEN: Record<Flag, string> = {
  clue: "clue",
  clash: "clashes",
  suspect: "may be mistyped",
  mistake: "wrong",
  involved: "part of this step",
};

/** The grid on the page, and which of its cells is selected. */
export class Board {
  #grid = byId("grid");
  #box: Box = [0, 0];
  #cells: HTMLElement[] = [];
  /** What each cell shows, so that a large grid redraws only what has changed. */
  #drawn: string[] = [];
  #selected = 0;

  constructor() {
    this.#grid.addEventListener("keydown", (event) => this.#navigate(event));
  }

  get selected(): number {
    return this.#selected;
  }

  draw({ box, cells, links }: Scene): void {
    if (box.join() !== this.#box.join()) this.#build(box);
    cells.forEach((scene, index) => {
      const cell = this.#cells[index];
      const drawn = JSON.stringify(scene);
      if (cell && drawn !== this.#drawn[index]) this.#paint(cell, index, scene);
      this.#drawn[index] = drawn;
    });
    drawLinks(box, links);
  }

  focus(): void {
    this.#cells[this.#selected]?.focus({ preventScroll: true });
  }

  #build(box: Box): void {
    const size = sizeOf(box);
    const hadFocus = this.#grid.contains(document.activeElement);
    this.#box = box;
    this.#drawn = [];
    this.#cells = range(size ** 2).map((index) => this.#newCell(index));
    const rows = range(size).map((row) => {
      const made = element("div");
      made.setAttribute("role", "row");
      made.append(...this.#cells.slice(row * size, (row + 1) * size));
      return made;
    });
    this.#grid.replaceChildren(...rows);
    this.#grid.style.setProperty("--size", String(size));
    this.#grid.style.setProperty("--marks-across", String(Math.max(3, Math.ceil(Math.sqrt(size)))));
    this.#select(0);
    if (hadFocus) this.focus();
  }

  #newCell(index: number): HTMLElement {
    const [height, width] = this.#box;
    const { row, column } = cellAt(this.#box, index);
    const cell = element("div");
    cell.setAttribute("role", "gridcell");
    cell.tabIndex = -1;
    cell.toggleAttribute("data-box-top", row > 0 && row % height === 0);
    cell.toggleAttribute("data-box-left", column > 0 && column % width === 0);
    cell.addEventListener("focus", () => this.#select(index));
    return cell;
  }

  #paint(cell: HTMLElement, index: number, { digit, marks, flags }: CellScene): void {
    const { row, column } = cellAt(this.#box, index);
    const symbol = symbolOf(this.#box, digit);
    cell.className = flags.join(" ");
    if (digit) {
      cell.dataset.digit = String(digit);
      cell.replaceChildren(symbol);
    } else {
      delete cell.dataset.digit;
      cell.replaceChildren(...marks.map((mark) => this.#newMark(mark)));
    }
    const spokenMarks = marks.map(({ digit, role }) => symbolOf(this.#box, digit) + (role ? ` ${role}` : ""));
    const content = digit ? symbol : marks.length > 0 ? `candidates ${spokenMarks.join(", ")}` : "empty";
    const spoken = [`Row ${row + 1}`, `column ${column + 1}`, content, ...flags.map((flag) => SPOKEN[flag])];
    cell.setAttribute("aria-label", spoken.join(", "));
  }

  #newMark({ digit, role }: Mark): HTMLElement {
    const mark = element("span", role ? `mark ${role}` : "mark", symbolOf(this.#box, digit));
    const { x, y } = markCentre(this.#box, digit);
    mark.style.left = `${100 * x}%`;
    mark.style.top = `${100 * y}%`;
    return mark;
  }

  /** Only the selected cell is a tab stop, so one Tab leaves the grid. */
  #select(index: number): void {
    for (const each of [this.#selected, index]) {
      this.#cells[each]?.setAttribute("aria-selected", String(each === index));
      this.#cells[each]?.setAttribute("tabindex", each === index ? "0" : "-1");
    }
    this.#selected = index;
  }

  #navigate(event: KeyboardEvent): void {
    const last = sizeOf(this.#box) - 1;
    const { row, column } = cellAt(this.#box, this.#selected);
    const target = {
      ArrowUp: { row: Math.max(row - 1, 0), column },
      ArrowDown: { row: Math.min(row + 1, last), column },
      ArrowLeft: { row, column: Math.max(column - 1, 0) },
      ArrowRight: { row, column: Math.min(column + 1, last) },
      Home: { row: event.ctrlKey ? 0 : row, column: 0 },
      End: { row: event.ctrlKey ? last : row, column: last },
    }[event.key];
    if (!target || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.#cells[indexOf(this.#box, target)]?.focus();
  }
}

import { byId, element } from "../dom.js";
import { cellAt, type Game, placeOf, range, symbolOf } from "../game/game.js";
import type { Puzzle } from "../solver/types.js";
import { drawRules } from "./drawing.js";
import { drawLinks } from "./links.js";
import { layoutOf } from "./marks.js";
import type { CellScene, Flag, Mark, Scene } from "./scene.js";
import { middleAround, Zoom } from "./zoom.js";

const SPOKEN: Record<Flag, string> = {
  clue: "clue",
  revealed: "from the solution",
  clash: "clashes",
  suspect: "may be mistyped",
  spare: "not needed",
  doubt: "may be misread",
  mistake: "wrong",
  involved: "part of this step",
  chosen: "chosen",
};

/** The grid on the page, and which of its cells is selected. */
export class Board {
  #grid = byId("grid");
  #cells: HTMLElement[] = [];
  /** What the grid and each cell show, so that a large one redraws only what has changed. */
  #drawn = { shape: "", rules: "", cells: [] as string[] };
  #selected = 0;
  /** The cell that a step settles, while one is shown. */
  #subject: number | undefined;
  #zoom = new Zoom(() => this.#centre(this.#subject ?? this.#selected));
  #listeners: (() => void)[] = [];
  #puzzle: Puzzle;

  constructor(puzzle: Puzzle) {
    this.#puzzle = puzzle;
  }

  get selected(): number {
    return this.#selected;
  }

  onSelect(listener: () => void): void {
    this.#listeners.push(listener);
  }

  draw(scene: Scene): void {
    const { game, cells, subject } = scene;
    const { puzzle } = game;
    const [shape, rules] = [
      [puzzle.columns, puzzle.places].join(),
      JSON.stringify([puzzle.drawing, puzzle.lowest, game.symbols]),
    ];
    this.#puzzle = puzzle;
    if (shape !== this.#drawn.shape) this.#build();
    if (shape !== this.#drawn.shape || rules !== this.#drawn.rules) {
      this.#drawn = { shape, rules, cells: [] };
      drawRules(puzzle);
    }
    cells.forEach((shown, index) => {
      const [cell, drawn] = [this.#cells[index], JSON.stringify(shown)];
      if (!cell || drawn === this.#drawn.cells[index]) return;
      this.#drawn.cells[index] = drawn;
      cell.className = shown.flags.join(" ");
      cell.replaceChildren(...(shown.digit ? [symbolOf(game, shown.digit)] : markElements(game, shown.marks)));
      if (shown.digit) cell.dataset.digit = String(shown.digit);
      else delete cell.dataset.digit;
      cell.setAttribute("aria-label", spoken(game, index, shown));
    });
    drawLinks(scene);
    byId("board").classList.toggle("steps", subject !== undefined);
    if (subject !== undefined && subject !== this.#subject) this.#centre(subject);
    this.#subject = subject;
  }

  /** Only the selected cell is a tab stop, so one Tab leaves the grid. */
  select(index: number): void {
    if (!this.#cells[index]) return;
    const hadFocus = this.#grid.contains(document.activeElement);
    this.#mark(index);
    if (hadFocus) this.focus();
    this.#zoom.reveal(this.#cells[index]);
  }

  focus(): void {
    this.#cells[this.#selected]?.focus({ preventScroll: true });
  }

  /** Follows an arrow, Home or End, and says whether the key was one. An arrow leaps any gap between grids. */
  navigate({ key, ctrlKey }: KeyboardEvent): boolean {
    const [from, all] = [this.#selected, range(this.#cells.length)];
    const inLine = (axis: "row" | "column") =>
      all.filter((cell) => placeOf(this.#puzzle, cell)[axis] === placeOf(this.#puzzle, from)[axis]);
    const moves: Record<string, () => number | undefined> = {
      ArrowUp: () => inLine("column").findLast((cell) => cell < from),
      ArrowDown: () => inLine("column").find((cell) => cell > from),
      ArrowLeft: () => inLine("row").findLast((cell) => cell < from),
      ArrowRight: () => inLine("row").find((cell) => cell > from),
      Home: () => (ctrlKey ? all : inLine("row")).at(0),
      End: () => (ctrlKey ? all : inLine("row")).at(-1),
    };
    const move = moves[key];
    if (move) this.select(move() ?? from);
    return move !== undefined;
  }

  /** The cell under a pointer, if that is within `reach` cells of its centre. */
  cellUnder({ clientX, clientY }: PointerEvent, reach: number): number | undefined {
    const { left, top, width } = this.#grid.getBoundingClientRect();
    const side = width / this.#puzzle.columns;
    const [x, y] = [(clientX - left) / side, (clientY - top) / side];
    const isNear = Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) <= reach;
    return isNear ? cellAt(this.#puzzle, Math.floor(y), Math.floor(x)) : undefined;
  }

  #centre(cell: number): void {
    this.#zoom.centre(this.#cells[middleAround(this.#puzzle, cell)]);
  }

  #mark(index: number): void {
    for (const each of [this.#selected, index]) {
      this.#cells[each]?.setAttribute("aria-selected", String(each === index));
      this.#cells[each]?.setAttribute("tabindex", each === index ? "0" : "-1");
    }
    this.#selected = index;
    for (const listener of this.#listeners) listener();
  }

  #build(): void {
    const hadFocus = this.#grid.contains(document.activeElement);
    const withRole = (role: string) => {
      const made = element("div");
      made.setAttribute("role", role);
      return made;
    };
    const rows = range(this.#puzzle.rows).map(() => withRole("row"));
    this.#cells = this.#puzzle.places.map((_, index) => {
      const [cell, { row, column }] = [
        Object.assign(withRole("gridcell"), { tabIndex: -1 }),
        placeOf(this.#puzzle, index),
      ];
      cell.style.gridColumn = String(column + 1);
      // A cell that is tapped is in view already, and must stay under the finger.
      cell.addEventListener("focus", () => index === this.#selected || this.#mark(index));
      rows[row]?.append(cell);
      return cell;
    });
    this.#grid.replaceChildren(...rows);
    this.#zoom.reset(this.#puzzle);
    this.#mark(0);
    if (hadFocus) this.focus();
  }
}

function markElements(game: Game, marks: Mark[]): HTMLElement[] {
  const { centreOf, width, height, fontSize } = layoutOf(
    game,
    marks.map(({ digit }) => digit),
  );
  const inCells = (length: number) => `calc(${length} * var(--cell))`;
  const size = { width: inCells(width), lineHeight: inCells(height), fontSize: inCells(fontSize) };
  return marks.map(({ digit, role }) => {
    const [mark, { x, y }] = [element("span", `mark ${role ?? ""}`, symbolOf(game, digit)), centreOf(digit)];
    Object.assign(mark.style, size, { left: inCells(x), top: inCells(y) });
    return mark;
  });
}

function spoken(game: Game, index: number, { digit, marks, flags }: CellScene): string {
  const spokenMarks = marks
    .filter(({ role }) => role !== "print-only")
    .map(({ digit, role }) => symbolOf(game, digit) + (role && role !== "screen-only" ? ` ${role}` : ""));
  const content = digit
    ? symbolOf(game, digit)
    : spokenMarks.length > 0
      ? `candidates ${spokenMarks.join(", ")}`
      : "empty";
  const { row, column } = placeOf(game.puzzle, index);
  return [`Row ${row + 1}`, `column ${column + 1}`, content, ...flags.map((flag) => SPOKEN[flag])].join(", ");
}

import type { Board } from "../board/board.js";
import { byId, element, onClick, setEnabled, setText } from "../dom.js";
import type { Store } from "../game/store.js";
import { cageAt, tools, withoutRuleOn, withRule } from "../solver/quick.js";
import type { Puzzle, Tool } from "../solver/types.js";
import { notify, sentence } from "../status.js";
import { fillPad } from "./pad.js";

/** A drag takes a cell only this near its centre, so that it can pass between two on a diagonal. */
const DRAG_REACH = 0.42;
const MOST_NUMERALS = 8;

/** The cells that Add and Remove act on, which are shaded, and the number that goes with them. */
interface Choice {
  cells: readonly number[];
  number: string;
  /** Whether they are a rule already: the one just added, or a cage that was tapped. */
  isRule?: boolean;
  /** Whether the number is that rule's, so that typing replaces it. */
  isOldNumber?: boolean;
}

const NOTHING: Choice = { cells: [], number: "" };

/** Draws rules: choose a tool and some cells, then add its rule. */
export class RuleEditor {
  #tools = tools();
  #menu = byId<HTMLSelectElement>("tool");
  #choice = NOTHING;
  /** The puzzle and the mode that the choice was made in. */
  #context = "";
  #isToolNew = true;

  constructor(
    private readonly store: Store,
    private readonly board: Board,
    private readonly changed: () => void,
  ) {
    for (const heading of new Set(this.#tools.map((tool) => tool.heading))) {
      const options = this.#tools.filter((tool) => tool.heading === heading).map(({ name }) => new Option(name));
      this.#menu.appendChild(Object.assign(element("optgroup"), { label: heading })).append(...options);
    }
    this.#menu.addEventListener("change", () => {
      this.#isToolNew = true;
      this.#set(this.#choice.isRule ? NOTHING : { cells: this.#choice.cells, number: "" });
    });
    const numerals = [..."1234567890"];
    fillPad("tool-pad", numerals, (index) => this.#type(numerals[index] ?? ""));
    onClick("tool-number", () => this.#rubOut());
    onClick("tool-add", () => this.#add());
    onClick("tool-remove", () => this.#remove(this.#choice.cells));
    onClick("tool-clear", () => this.clear());
    this.#listenToPointer();
  }

  get chosen(): readonly number[] {
    return this.#choice.cells;
  }

  /** Those of a rule that is still being drawn, in order. */
  get path(): readonly number[] {
    return this.#choice.isRule ? [] : this.#choice.cells;
  }

  /** How to use the tool, until it has been. */
  get advice(): string {
    return this.store.mode === "rules" && this.#isToolNew ? sentence(this.#tool.advice) : "";
  }

  render(): void {
    const { game, mode } = this.store;
    const context = `${mode} ${game.puzzle.line}`;
    if (context !== this.#context) [this.#context, this.#choice] = [context, NOTHING];
    const [{ cells, number, isRule }, { takesNumber }] = [this.#choice, this.#tool];
    byId("draw").hidden = !game.puzzle.takesRules;
    setText("tool-number", number);
    byId("tool-number").setAttribute("aria-label", number ? `Rub out the end of ${number}` : "No number");
    setText("tool-add", isRule && takesNumber ? "Change" : "Add");
    setEnabled("tool-number", takesNumber);
    for (const key of byId("tool-pad").children) key.ariaDisabled = String(!takesNumber);
    for (const id of ["tool-remove", "tool-clear"]) setEnabled(id, cells.length > 0);
  }

  /** Acts on a key, and says whether it was one of ours. */
  take(event: KeyboardEvent): boolean {
    const { key, shiftKey } = event;
    const from = this.board.selected;
    if (shiftKey && key.startsWith("Arrow") && this.board.navigate(event)) this.#extend(from, this.board.selected);
    else if (key === " ") this.#tap(from);
    else if (key === "Enter") this.#add();
    else if (key === "Delete") this.#remove(this.chosen.length > 0 ? this.chosen : [from]);
    else if (key === "Backspace") this.#rubOut();
    else if (/^\d$/.test(key)) this.#type(key);
    else return false;
    return true;
  }

  clear(): void {
    this.#set(NOTHING);
  }

  get #tool(): Tool {
    return this.#tools[this.#menu.selectedIndex] as Tool;
  }

  #set(choice: Choice): void {
    this.#choice = choice;
    this.render();
    this.changed();
  }

  /** A press that leaves its cell is a drag, and any other a tap. */
  #listenToPointer(): void {
    let press: { cell: number; hasMoved: boolean } | undefined;
    byId("grid").addEventListener("pointerdown", (event) => {
      const cell = this.store.mode === "rules" && event.buttons === 1 ? this.board.cellUnder(event, 1) : undefined;
      press = cell === undefined || byId("board").matches(".steps") ? undefined : { cell, hasMoved: false };
    });
    byId("grid").addEventListener("pointermove", (event) => {
      const cell = this.board.cellUnder(event, DRAG_REACH);
      if (!press || cell === undefined || cell === press.cell) return;
      this.#extend(press.cell, cell);
      this.board.select(cell);
      press = { cell, hasMoved: true };
    });
    addEventListener("pointerup", () => {
      if (press && !press.hasMoved) this.#tap(press.cell);
      press = undefined;
    });
    addEventListener("pointercancel", () => (press = undefined));
  }

  #tap(cell: number): void {
    const { cells, number, isRule } = this.#choice;
    if (!isRule && cells.includes(cell)) return this.#set({ cells: cells.filter((other) => other !== cell), number });
    // A second tap on a cage starts another over it.
    const mayPick = isRule ? !cells.includes(cell) : cells.length === 0;
    const cage = mayPick ? cageAt(this.store.game.puzzle, this.#menu.selectedIndex, cell) : null;
    this.#isToolNew = false;
    if (cage) this.#set({ cells: cage.cells, number: String(cage.number || ""), isRule: true, isOldNumber: true });
    else this.#extend(cell);
  }

  /** A number that was typed ahead of its cells is kept for them. */
  #extend(...more: number[]): void {
    const { cells, number, isRule, isOldNumber } = this.#choice;
    this.#isToolNew = false;
    this.#set({ cells: [...new Set([...(isRule ? [] : cells), ...more])], number: isOldNumber ? "" : number });
  }

  #type(numeral: string): void {
    const number = (this.#choice.isOldNumber ? "" : this.#choice.number) + numeral;
    if (this.#tool.takesNumber && number.length <= MOST_NUMERALS)
      this.#set({ ...this.#choice, number, isOldNumber: false });
  }

  #rubOut(): void {
    this.#set({ ...this.#choice, number: this.#choice.number.slice(0, -1), isOldNumber: false });
  }

  #add(): void {
    const { cells, number } = this.#choice;
    const add = (puzzle: Puzzle) =>
      withRule(puzzle, this.#menu.selectedIndex, cells, number ? Number(number) : undefined);
    this.#edit(add, { cells, number, isRule: cells.length > 0, isOldNumber: true });
  }

  #remove(cells: readonly number[]): void {
    if (cells.length === 0) notify("Tap the rule's cells first.");
    else this.#edit((puzzle) => withoutRuleOn(puzzle, cells), NOTHING);
  }

  #edit(change: (puzzle: Puzzle) => Puzzle, then: Choice): void {
    try {
      this.store.change((game) => ({ ...game, puzzle: change(game.puzzle) }));
    } catch (error) {
      return notify(sentence(error));
    }
    this.#isToolNew = false;
    this.#set(then);
    this.board.focus();
  }
}

import type { Board } from "./board.js";
import { button, byId, isTyping, onClick, setEnabled } from "./dom.js";
import { type Game, restarted, withClue, withEntry, withErased, withMarkToggled } from "./game.js";
import { digitsOf, sizeOf, symbolOf, usesNumbers } from "./shape.js";
import { notify } from "./status.js";
import type { Store } from "./store.js";

const ERASERS = ["Backspace", "Delete", "0", "."];
/** In a grid of numbers, two keys this close together make one number. */
const NUMBER_PAUSE_MS = 1000;

/** Changes the game from the keyboard, the number pad and the buttons around them. */
export class Editor {
  #pencil = false;
  #locked = false;
  #lastKey = { index: -1, digit: 0, time: 0, changed: false };

  /** `interrupt` runs before each change, to end work whose answer would be about the old game. */
  constructor(
    private readonly store: Store,
    private readonly board: Board,
    private readonly interrupt: () => void,
  ) {
    byId("grid").addEventListener("keydown", (event) => this.#onGridKey(event));
    addEventListener("keydown", (event) => this.#onShortcut(event));
    onClick("erase", () => this.#press(0));
    onClick("pencil", () => {
      this.#togglePencil();
      this.#returnToGrid();
    });
    onClick("undo", () => this.#travel("undo"));
    onClick("redo", () => this.#travel("redo"));
    onClick("restart", () => this.change(restarted(store.game)));
    onClick("setup", () => store.setMode("setup"));
    onClick("play", () => store.setMode("play"));
  }

  change(game: Game): void {
    this.interrupt();
    this.store.commit(game);
  }

  /** While the board shows something other than the game, typing would change cells unseen. */
  lock(locked: boolean): void {
    this.#locked = locked;
    byId("entry").hidden = locked;
  }

  render(): void {
    const { box, mode } = this.store.game;
    const pad = byId("pad");
    if (pad.childElementCount !== sizeOf(box)) {
      pad.replaceChildren(...digitsOf(box).map((digit) => button(symbolOf(box, digit), () => this.#press(digit))));
    }
    const pencil = this.#pencil && mode === "play";
    pad.classList.toggle("pencil", pencil);
    byId("pencil").ariaPressed = String(pencil);
    byId("setup").ariaPressed = String(mode === "setup");
    byId("play").ariaPressed = String(mode === "play");
    setEnabled("pencil", mode === "play");
    setEnabled("undo", this.store.canUndo);
    setEnabled("redo", this.store.canRedo);
  }

  #press(digit: number): void {
    this.#enter(digit);
    this.#returnToGrid();
  }

  /** Someone who tabbed to a button stays there; after a click, the keys should work again. */
  #returnToGrid(): void {
    if (!document.activeElement?.matches(":focus-visible")) this.board.focus();
  }

  /** Puts a digit in the selected cell, or with 0 erases it. */
  #enter(digit: number): void {
    const { game } = this.store;
    const index = this.board.selected;
    if (this.#locked) notify("Close the steps to change the grid.");
    else if (game.mode === "setup") this.change(withClue(game, index, digit));
    else if (game.clues[index]) notify("That is a clue. Choose Set up to change it.");
    else if (!digit) this.change(withErased(game, index));
    else this.change((this.#pencil ? withMarkToggled : withEntry)(game, index, digit));
  }

  #togglePencil(): void {
    if (this.store.game.mode !== "play") return;
    this.#pencil = !this.#pencil;
    this.render();
    notify(this.#pencil ? "The pencil is on." : "The pencil is off.");
  }

  #travel(direction: "undo" | "redo"): void {
    this.interrupt();
    this.store[direction]();
  }

  #onGridKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { box } = this.store.game;
    const digit = digitsOf(box).find((each) => symbolOf(box, each) === event.key.toUpperCase());
    if (usesNumbers(box) && /^\d$/.test(event.key)) this.#typeNumber(Number(event.key), event.timeStamp);
    else if (digit) this.#enter(digit);
    else if (ERASERS.includes(event.key)) this.#enter(0);
    else if (event.key === " ") this.#togglePencil();
    else return;
    event.preventDefault();
  }

  #typeNumber(key: number, time: number): void {
    const [last, index] = [this.#lastKey, this.board.selected];
    const joined = 10 * last.digit + key;
    const follows = last.index === index && time - last.time < NUMBER_PAUSE_MS;
    const continues = follows && joined <= sizeOf(this.store.game.box);
    // The first key was taken for a whole number, and may have rubbed out marks.
    if (continues && last.changed) this.store.undo();
    const [before, digit] = [this.store.game, continues ? joined : key];
    this.#enter(digit);
    this.#lastKey = { index, digit, time, changed: this.store.game !== before };
  }

  #onShortcut(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if (isTyping(event) || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    this.#travel(key === "y" || event.shiftKey ? "redo" : "undo");
  }
}

import type { Board } from "../board/board.js";
import { byId, onClick, setText } from "../dom.js";
import { digitsOf, symbolOf } from "../game/game.js";
import { withClue, withEntry, withErased, withMarkToggled } from "../game/moves.js";
import type { Store } from "../game/store.js";
import { notify } from "../status.js";
import { fillPad } from "./pad.js";

/** In play, two keys this close together make one number. Further apart, the second is a correction. */
const NUMBER_PAUSE_MS = 1000;
const BLANKS = ["0", ".", " "];
const SEPARATORS = [" ", ",", "Enter"];

/** What has been typed since the cursor was last put somewhere. */
interface Run {
  /** The cells that it has filled, which Backspace goes back over. */
  cells: number[];
  /** A first key that a second may make a larger number. The cursor waits for that. */
  pending?: { value: number; time: number; isMove: boolean };
  /** Whether a number has just ended, so that a space only parts it from the next. */
  isAfterNumber?: boolean;
}

/** Enters clues, answers and marks, from the keyboard and the number pad. */
export class Keys {
  #pencil = false;
  #run: Run = { cells: [] };

  constructor(
    private readonly store: Store,
    private readonly board: Board,
  ) {
    board.onSelect(() => (this.#run = { cells: [] }));
    onClick("erase", () => this.#enter(0));
    onClick("pencil", () => this.#togglePencil());
  }

  render(): void {
    const { game, mode } = this.store;
    const keys = digitsOf(game.puzzle).map((digit) => symbolOf(game, digit));
    const rows = fillPad("pad", keys, (index) => this.#enter(index + 1));
    document.body.style.setProperty("--pad-rows", String(rows));
    const pencil = this.#pencil && mode === "play";
    byId("pad").classList.toggle("pencil", pencil);
    byId("pencil").setAttribute("aria-pressed", String(pencil));
    setText("erase", mode === "play" ? "Erase" : "Blank");
  }

  /** Acts on a key, and says whether it was one of ours. */
  take({ key, timeStamp }: KeyboardEvent): boolean {
    const { game, mode } = this.store;
    const digit = digitsOf(game.puzzle).find((each) => symbolOf(game, each).toUpperCase() === key.toUpperCase());
    if (key === "Backspace" || key === "Delete") this.#erase(key === "Backspace");
    else if (key === " " && mode === "play") this.#togglePencil();
    else if (!game.symbols) return this.#takeInNumbers(key, timeStamp);
    else if (digit || BLANKS.includes(key)) this.#enter(digit ?? 0);
    else return false;
    return true;
  }

  /** Numbers are typed as they are printed, with or without a space after each. */
  #takeInNumbers(key: string, time: number): boolean {
    const { pending, isAfterNumber } = this.#run;
    if (/^\d$/.test(key)) this.#typeNumeral(Number(key), time);
    else if (SEPARATORS.includes(key) && (pending || isAfterNumber)) this.#endNumber();
    else if (BLANKS.includes(key)) {
      this.#endNumber();
      this.#enter(0);
    } else {
      if (/^[a-z]$/i.test(key)) notify("This grid has numbers. For letters, choose its Symbols below.");
      return false;
    }
    this.#run.isAfterNumber = !SEPARATORS.includes(key);
    return true;
  }

  #typeNumeral(numeral: number, time: number): void {
    const { size, lowest } = this.store.game.puzzle;
    const { cells, pending } = this.#run;
    const digitOf = (value: number) => value + 1 - lowest;
    const isSoon = this.store.mode === "setup" || time - (pending?.time ?? 0) < NUMBER_PAUSE_MS;
    if (pending && isSoon && digitOf(10 * pending.value + numeral) <= size) {
      // The first key was taken for a whole number.
      if (pending.isMove) this.store.undo();
      this.#run = { cells };
      return this.#enter(digitOf(10 * pending.value + numeral));
    }
    this.#endNumber();
    if (numeral === 0 || digitOf(10 * numeral) > size) return this.#enter(digitOf(numeral));
    const before = this.store.game;
    this.#put(digitOf(numeral));
    this.#run.pending = { value: numeral, time, isMove: this.store.game !== before };
  }

  #endNumber(): void {
    if (this.#run.pending) this.#moveOn(false);
  }

  /** Puts a digit in the selected cell, or with 0 erases it. */
  #enter(digit: number): void {
    const wasDoubt = this.store.game.doubts.includes(this.board.selected);
    this.#put(digit);
    this.#moveOn(wasDoubt);
  }

  /** Clues are typed one after another, as in a line, and so are a picture's doubts. */
  #moveOn(isToDoubt: boolean): void {
    const [{ selected }, { cells }, isSetup] = [this.board, this.#run, this.store.mode === "setup"];
    if (isSetup) this.board.select(isToDoubt ? (this.store.game.doubts[0] ?? selected) : selected + 1);
    this.#run = { cells: isSetup ? [...cells, selected] : [] };
  }

  #put(digit: number): void {
    const cell = this.board.selected;
    if (this.store.mode === "setup") this.store.change((game) => withClue(game, cell, digit));
    else if (this.store.game.puzzle.clues[cell]) notify("That is a clue. Choose Set up to change it.");
    else if (!digit) this.store.change((game) => withErased(game, cell));
    else this.store.change((game) => (this.#pencil ? withMarkToggled : withEntry)(game, cell, digit));
  }

  /** Backspace erases what was just typed, or else what is under the cursor, and never any other clue. */
  #erase(mayGoBack: boolean): void {
    const [{ game, mode }, { selected }, { cells, pending }] = [this.store, this.board, this.#run];
    const goesBack = mayGoBack && mode === "setup" && !pending;
    const typed = goesBack ? cells.at(-1) : undefined;
    const isBare = !game.puzzle.clues[selected] && !game.doubts.includes(selected);
    if (goesBack && typed === undefined && isBare) return this.board.select(selected - 1);
    this.board.select(typed ?? selected);
    this.#put(0);
    this.#run = { cells: typed === undefined ? cells : cells.slice(0, -1) };
  }

  #togglePencil(): void {
    this.#pencil = !this.#pencil;
    this.render();
  }
}

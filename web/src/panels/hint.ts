import { byId, onClick, setShown, setText } from "../dom.js";
import type { Advice } from "../game/advice.js";
import { filled, nameOf } from "../game/game.js";
import { withEntry, withErased, withMarked } from "../game/moves.js";
import type { Store } from "../game/store.js";
import type { Step } from "../solver/types.js";

interface Events {
  changed(): void;
  revealed(steps: Step[]): void;
  /** The cell that the player is at. */
  selected(): number;
}

/** One level of a hint: what it says, and the way on. */
interface Level {
  text: string;
  more: string;
  next(): void;
  mistakes?: number[];
}

const listed = new Intl.ListFormat("en-GB");

/** A hint that gives away no more than is asked for: where to look, then the technique, then the step. */
export class HintCard {
  #level: Level | undefined;

  constructor(
    private readonly store: Store,
    private readonly events: Events,
  ) {
    onClick("hint-more", () => this.advance());
    onClick("hint-close", () => this.close());
  }

  get isOpen(): boolean {
    return this.#level !== undefined;
  }

  get mistakes(): number[] {
    return this.#level?.mistakes ?? [];
  }

  /** Says whether there was anything to say. */
  open({ wrong, illMarked, steps, obstacle, solution }: Advice): boolean {
    // The player is stuck on the hardest step, and may well have seen those before it.
    const [crux] = [...steps].sort((a, b) => b.rating - a.rating);
    if (wrong.length > 0) this.#show(this.#wrongDigits(wrong));
    else if (illMarked.length > 0) this.#show(this.#wrongMarks(illMarked));
    else if (crux) this.#show(this.#stepLevels(crux, steps));
    else if (obstacle) this.#show(this.#noStep(obstacle, solution));
    // A live region that has only just appeared is not announced, but the focused button's description is.
    byId("hint-more").focus({ preventScroll: true });
    return this.isOpen;
  }

  advance(): void {
    this.#level?.next();
  }

  close(): void {
    if (this.isOpen) this.#show(undefined);
  }

  #wrongDigits(mistakes: number[]): Level {
    const [isOne, at] = [mistakes.length === 1, this.#names(mistakes)];
    const named: Level = {
      text: isOne ? `The digit in ${at} is wrong.` : `The digits in ${at} are wrong.`,
      more: isOne ? "Erase it" : "Erase them",
      next: () => this.store.change((game) => mistakes.reduce(withErased, game)),
      mistakes,
    };
    const text = isOne ? "One of your digits is wrong." : `${mistakes.length} of your digits are wrong.`;
    return { text, more: "Show where", next: () => this.#show(named) };
  }

  #wrongMarks(mistakes: number[]): Level {
    const named: Level = {
      text: `The marks in ${this.#names(mistakes)} leave out the right digit.`,
      more: "Mark afresh",
      next: () => this.store.change((game) => withMarked(game, mistakes)),
      mistakes,
    };
    const where = mistakes.length === 1 ? "one cell" : `${mistakes.length} cells`;
    const text = `In ${where}, your marks leave out the right digit.`;
    return { text, more: "Show where", next: () => this.#show(named) };
  }

  #noStep(obstacle: string, solution: number[]): Level {
    const next = () =>
      this.store.change((game) => {
        const cell = filled(game)[this.events.selected()] ? filled(game).indexOf(0) : this.events.selected();
        return withEntry(game, cell, solution[cell] ?? 0);
      });
    return { text: `None of your digits is wrong. ${obstacle}`, more: "Give a digit", next };
  }

  #names(cells: number[]): string {
    return listed.format(cells.map((cell) => nameOf(this.store.game.puzzle, cell)));
  }

  #stepLevels({ nudge, technique }: Step, steps: Step[]): Level {
    const named: Level = {
      text: `${technique}. ${nudge}`,
      more: "Show the step",
      next: () => this.events.revealed(steps),
    };
    return { text: nudge, more: "Name the technique", next: () => this.#show(named) };
  }

  #show(level: Level | undefined): void {
    this.#level = level;
    setShown("hint-card", level !== undefined, "hint");
    setText("hint-text", level?.text ?? "");
    setText("hint-more", level?.more ?? "");
    this.events.changed();
  }
}

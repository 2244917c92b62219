import type { Candidate, Hint, Step } from "../package/dist/types.js";
import { byId, onClick, setShown, setText } from "./dom.js";

interface Events {
  changed(): void;
  revealed(steps: Step[]): void;
  mistakesErased(mistakes: Candidate[]): void;
}

/** One level of a hint: what it says, and the way on. */
interface Level {
  text: string;
  more: string;
  next(): void;
  mistakes?: Candidate[];
}

/** A hint that gives away no more than is asked for: where to look, then the technique, then the step. */
export class HintCard {
  #level: Level | undefined;

  constructor(private readonly events: Events) {
    onClick("hint-more", () => this.advance());
    onClick("hint-close", () => this.close());
  }

  get isOpen(): boolean {
    return this.#level !== undefined;
  }

  get mistakes(): Candidate[] {
    return this.#level?.mistakes ?? [];
  }

  open({ mistakes, steps }: Hint): void {
    const [first] = steps;
    if (mistakes.length > 0) this.#show(this.#mistakeLevels(mistakes));
    else if (first) this.#show(this.#stepLevels(first, steps));
    // A live region that has only just appeared is not announced, but the focused button's description is.
    byId("hint-more").focus();
  }

  advance(): void {
    this.#level?.next();
  }

  close(): void {
    if (this.isOpen) this.#show(undefined);
  }

  #mistakeLevels(mistakes: Hint["mistakes"]): Level {
    const count = mistakes.length;
    const named: Level = {
      text: mistakes.map(({ text }) => text).join(" "),
      more: count === 1 ? "Erase it" : "Erase them",
      next: () => this.events.mistakesErased(mistakes),
      mistakes,
    };
    const text = count === 1 ? "One of your digits is wrong." : `${count} of your digits are wrong.`;
    return { text, more: "Show where", next: () => this.#show(named) };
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

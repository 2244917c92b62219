import type { Step } from "../package/dist/types.js";
import { byId, onClick, setEnabled, setShown, setText } from "./dom.js";

/** A step-through of an explanation, or of a hint's steps. */
export class Walk {
  #slider = byId<HTMLInputElement>("walk-slider");
  #steps: Step[] = [];
  #index = 0;
  #apply: (() => void) | undefined;

  constructor(private readonly changed: () => void) {
    onClick("walk-back", () => this.#go(this.#index - 1));
    onClick("walk-next", () => this.#go(this.#index + 1));
    onClick("walk-apply", () => this.#apply?.());
    onClick("walk-close", () => this.close());
    this.#slider.addEventListener("input", () => this.#go(this.#slider.valueAsNumber - 1));
  }

  get step(): Step | undefined {
    return this.#steps[this.#index];
  }

  /** With `apply`, the steps' result is offered for filling in. */
  open(steps: Step[], apply?: () => void): void {
    this.#steps = steps;
    this.#apply = apply;
    this.#slider.max = String(steps.length);
    for (const id of ["walk-back", "walk-next", "walk-slider"]) byId(id).hidden = steps.length === 1;
    byId("walk-apply").hidden = !apply;
    byId("walk").hidden = false;
    this.#go(0);
    byId(steps.length === 1 && apply ? "walk-apply" : "walk-next").focus();
  }

  close(): void {
    if (!this.step) return;
    this.#steps = [];
    setShown("walk", false, this.#apply ? "hint" : "explain");
    this.changed();
  }

  #go(index: number): void {
    const step = this.#steps[index];
    if (!step) return;
    this.#index = index;
    this.#slider.valueAsNumber = index + 1;
    setEnabled("walk-back", index > 0);
    setEnabled("walk-next", index + 1 < this.#steps.length);
    setText("walk-count", `Step ${index + 1} of ${this.#steps.length} · rated ${step.rating.toFixed(1)}`);
    setText("walk-technique", step.technique);
    setText("walk-text", step.text);
    byId("walk").classList.toggle("linked", step.links.length > 0);
    this.changed();
  }
}

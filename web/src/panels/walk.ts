import { byId, onClick, setEnabled, setShown, setText } from "../dom.js";
import type { Step } from "../solver/types.js";

/**
 * A step-through of an explanation or of a hint's steps, and within a step, of a long proof's inferences. Its controls
 * are settled when it opens: one that is of no use for a while is dimmed, and keeps its place.
 */
export class Walk {
  #slider = byId<HTMLInputElement>("walk-slider");
  #steps: Step[] = [];
  #index = 0;
  #frame: number | undefined;
  #apply: (() => void) | undefined;

  constructor(private readonly changed: () => void) {
    onClick("walk-back", () => this.move(-1));
    onClick("walk-next", () => this.move(1));
    onClick("walk-proof", () => this.#show(this.#index, this.#frame === undefined ? 0 : undefined));
    onClick("walk-apply", () => this.#apply?.());
    onClick("walk-close", () => this.close());
    this.#slider.addEventListener("input", () => this.#go(this.#slider.valueAsNumber - 1));
  }

  get step(): Step | undefined {
    return this.#steps[this.#index];
  }

  /** Which inference is shown, if the step's proof is being followed. */
  get frame(): number | undefined {
    return this.#frame;
  }

  /** With `apply`, the steps' result is offered for filling in. */
  open(steps: Step[], apply?: () => void): void {
    const hasProofs = steps.some(({ frames }) => frames.length > 0);
    [this.#steps, this.#apply] = [steps, apply];
    for (const id of ["walk-back", "walk-next", "walk-slider"]) byId(id).hidden = steps.length < 2 && !hasProofs;
    byId("walk-proof").hidden = !hasProofs;
    byId("walk-apply").hidden = !apply;
    setText("walk-apply", steps.some((step) => step.placements.length > 0) ? "Fill it in" : "Apply it");
    byId("walk").hidden = false;
    this.#show(0, undefined);
    byId(steps.length > 1 ? "walk-next" : apply ? "walk-apply" : "walk-close").focus({ preventScroll: true });
  }

  close(): void {
    if (!this.step) return;
    this.#steps = [];
    setShown("walk", false, this.#apply ? "hint" : "explain");
    this.changed();
  }

  move(by: number): void {
    this.#go((this.#frame ?? this.#index) + by);
  }

  /** Says what each of these signs means. */
  showLegend(signs: Set<string | undefined>): void {
    for (const item of byId("legend").querySelectorAll<HTMLElement>("li:has(i)"))
      item.hidden = !signs.has(item.querySelector("i")?.className);
  }

  /** A proof leads on to the next step if there is one, and otherwise back to its own. */
  #go(place: number): void {
    if (this.#frame === undefined) this.#show(place, undefined);
    else if (this.step?.frames[place]) this.#show(this.#index, place);
    else this.#show(place < 0 ? this.#index : Math.min(this.#index + 1, this.#steps.length - 1), undefined);
  }

  #show(index: number, frame: number | undefined): void {
    const step = this.#steps[index];
    if (!step || (frame !== undefined && !step.frames[frame])) return;
    [this.#index, this.#frame] = [index, frame];
    const isProof = frame !== undefined;
    const [noun, place, pages] = isProof ? ["Inference", frame, step.frames] : ["Step", index, this.#steps];
    this.#slider.max = String(pages.length);
    this.#slider.valueAsNumber = place + 1;
    setEnabled("walk-back", isProof || place > 0);
    setEnabled("walk-next", isProof || place + 1 < pages.length);
    setEnabled("walk-proof", step.frames.length > 0);
    byId("walk-proof").setAttribute("aria-pressed", String(isProof));
    setText("walk-count", pages.length > 1 ? `${noun} ${place + 1} of ${pages.length}` : "");
    setText("walk-technique", step.technique);
    setText("walk-text", pages[place]?.text ?? "");
    byId("walk-text").scrollTop = 0;
    this.changed();
  }
}

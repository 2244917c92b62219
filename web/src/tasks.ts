import { Solver, Stopped } from "./solver.js";
import { notify, sentence, whileBusy } from "./status.js";

/** What the user has asked for, done in order: Solve, pressed just after a paste, solves what was pasted. */
export class Tasks {
  #solver = new Solver();
  #last = Promise.resolve();
  #stops = 0;

  run(label: string, work: (solver: Solver) => Promise<void>): void {
    const stops = this.#stops;
    this.#last = this.#last.then(async () => {
      if (stops !== this.#stops) return;
      notify("");
      try {
        await whileBusy(label, work(this.#solver));
      } catch (error) {
        if (!(error instanceof Stopped)) notify(sentence(error));
      }
    });
  }

  /** Ends the task in progress and drops those that wait. */
  stop(): void {
    this.#stops++;
    this.#solver.stop();
  }
}

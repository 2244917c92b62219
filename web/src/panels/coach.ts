import type { Board } from "../board/board.js";
import { byId, onClick, setText } from "../dom.js";
import { advise, explain } from "../game/advice.js";
import { areAlike, type Game, restarted, withEntriesAsClues } from "../game/game.js";
import { withSteps } from "../game/moves.js";
import type { Store } from "../game/store.js";
import type { Solver } from "../solver/load.js";
import type { Tasks } from "../solver/tasks.js";
import type { Solution } from "../solver/types.js";
import { notify } from "../status.js";
import { HintCard } from "./hint.js";
import { Walk } from "./walk.js";

/** Solve, Hint and Explain. What they show is laid over the game, and is no part of it. */
export class Coach {
  readonly walk: Walk;
  readonly hint: HintCard;
  #solution: Solution | undefined;

  constructor(
    private readonly store: Store,
    private readonly tasks: Tasks,
    board: Board,
    private readonly changed: () => void,
  ) {
    this.walk = new Walk(changed);
    this.hint = new HintCard(store, {
      changed,
      selected: () => board.selected,
      revealed: (steps) => {
        this.hint.close();
        this.walk.open(steps, () => store.change((game) => withSteps(game, steps)));
      },
    });
    onClick("solve", () => (this.#solution ? this.close() : this.#solve()));
    onClick("hint", () => (this.hint.isOpen ? this.hint.advance() : this.#giveHint()));
    for (const id of ["explain", "path-so-far"]) onClick(id, () => this.#explain());
  }

  get solution(): number[] | undefined {
    return this.#solution?.digits;
  }

  close(): void {
    this.walk.close();
    this.hint.close();
    this.#showSolution(undefined);
  }

  #showSolution(solution: Solution | undefined): void {
    this.#solution = solution;
    setText("solve", solution ? "Hide" : "Solve");
    byId("solve").setAttribute("aria-label", solution ? "Hide solution" : "Solve");
    setText("variables", solution?.variables.length ? `Outside the grid: ${solution.variables.join("; ")}.` : "");
    this.changed();
  }

  /** Asks about the game, and drops the answer if the game has changed by the time it comes. */
  #ask<T>(label: string, question: (game: Game, solver: Solver) => Promise<T>, show: (answer: T) => void): void {
    this.tasks.run(label, async (solver) => {
      this.store.change(withEntriesAsClues);
      const { game } = this.store;
      const unsubscribe = this.store.subscribe(() => areAlike(game, this.store.game) || solver.stop());
      const answer = await question(game, solver).finally(unsubscribe);
      this.close();
      show(answer);
      // On a phone, the board lies over a card that has been scrolled up.
      if (this.walk.step || this.hint.isOpen) scrollTo(0, 0);
    });
  }

  #solve(): void {
    const question = async ({ puzzle: { line } }: Game, solver: Solver) =>
      [await solver.call("solve", line), await solver.call("count", line)] as const;
    this.#ask("Solving…", question, ([solution, count]) => {
      this.#showSolution(solution);
      if (count === 1) this.store.finishDraft();
      else if (this.store.game.about.warning)
        notify("This keeps only the rules that were read, and may break the others.");
      else notify("This is only one of the solutions.");
    });
  }

  #giveHint(): void {
    this.#ask("Looking for a hint…", advise, (advice) => {
      this.store.setMode("play");
      if (!this.hint.open(advice)) notify("There is nothing left to find.");
    });
  }

  #explain(): void {
    const question = (game: Game, solver: Solver) =>
      explain(this.store.mode === "play" ? game : restarted(game), solver);
    this.#ask("Working out the steps…", question, ({ steps, note }) => {
      if (steps.length > 0) this.walk.open(steps);
      notify(note || (steps.length > 0 ? "" : "There is nothing left to find."));
    });
  }
}

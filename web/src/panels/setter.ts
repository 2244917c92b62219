import { byId, row, setText } from "../dom.js";
import { familyOf, type Game, isBlank, nameOf, symbolOf } from "../game/game.js";
import { withClue } from "../game/moves.js";
import type { Store } from "../game/store.js";
import { Stopped } from "../remote.js";
import { newSolver } from "../solver/load.js";
import { describe } from "../solver/quick.js";
import type { Suggestion } from "../solver/types.js";
import { sentence, whileBusy } from "../status.js";
import { ruleRow } from "./rules.js";
import { UNASKED_PATIENCE_MS } from "./verdict.js";

/** Suggestions rank every solution, so there must be few enough to list in a moment. */
const MOST_SOLUTIONS = 50_000;
const MOST_SUGGESTIONS = 8;

interface Findings {
  trueCandidates?: number[][];
  /** The cells of spare clues and rules. */
  spare?: number[];
}

/** What helps to set a puzzle and would spoil one that is being copied. It is shut whenever another game is opened. */
export class Setter {
  #panel = byId<HTMLDetailsElement>("setter");
  #switch = byId<HTMLInputElement>("true-candidates");
  #kind = byId<HTMLSelectElement>("addition");
  #solver = newSolver();
  #family = "";
  #subject = "";
  #findings: Findings = {};

  constructor(
    private readonly store: Store,
    private readonly changed: () => void,
  ) {
    const follow = () => {
      this.render();
      changed();
    };
    this.#panel.addEventListener("toggle", follow);
    this.#panel.addEventListener("change", follow);
  }

  get findings(): Readonly<Findings> {
    return this.#findings;
  }

  render(): void {
    const { game, mode } = this.store;
    if (familyOf(game) !== this.#family) this.#panel.open = this.#switch.checked = false;
    this.#family = familyOf(game);
    const isWanted = this.#panel.open && mode !== "play" && !isBlank(game);
    const subject = isWanted
      ? JSON.stringify([game.puzzle.line, game.symbols, this.#switch.checked, this.#kind.value])
      : "";
    if (subject === this.#subject) return;
    [this.#subject, this.#findings] = [subject, {}];
    this.stop();
    this.#list(isWanted ? "Looking…" : "");
    if (!isWanted) return;
    const findings = this.#findings;
    whileBusy("Looking…", this.#examine(game), UNASKED_PATIENCE_MS).catch((error) => {
      if (findings === this.#findings) this.#list(error instanceof Stopped ? "Stopped." : sentence(error));
    });
  }

  stop(): void {
    this.#solver.stop();
  }

  async #examine(game: Game): Promise<void> {
    const { line } = game.puzzle;
    const count = await this.#solver.call("count", line);
    if (count === 0) return this.#list("There is no solution to work from.");
    if (this.#switch.checked) this.#learn({ trueCandidates: await this.#solver.call("trueCandidates", line) });
    if (count === 1) return this.#listSpare(game);
    if (!game.puzzle.takesRules) return this.#list("Suggestions need a grid of at most 16×16.");
    const tooMany = `Suggestions come once there are at most ${MOST_SOLUTIONS.toLocaleString("en")} solutions.`;
    if ((await this.#solver.call("estimate", line)).count > MOST_SOLUTIONS) return this.#list(tooMany);
    // The estimate is rough.
    const found = await this.#solver.call("suggest", line, this.#kind.value, 4 * MOST_SOLUTIONS, MOST_SUGGESTIONS);
    const note = found.length > 0 ? "These leave the fewest solutions:" : "Nothing of that kind narrows it down.";
    this.#list(
      note,
      found.map((suggestion) => this.#suggestionRow(game, suggestion)),
    );
  }

  async #listSpare(game: Game): Promise<void> {
    const { spareClues, spareRules, isCutShort } = await this.#solver.call("check", game.puzzle.line);
    const clueRow = (cell: number) =>
      row(`clue in ${nameOf(game.puzzle, cell)}`, "Remove", () => this.store.change((now) => withClue(now, cell, 0)));
    const rows = [
      ...spareRules.map(({ text, number }) => ruleRow(this.store, text, number)),
      ...spareClues.map(clueRow),
    ];
    const none = isCutShort ? "Nothing spare was found in the time." : "Every clue and rule is needed.";
    this.#list(rows.length > 0 ? "Any one of these could go, and leave one solution:" : none, rows);
    this.#learn({ spare: [...spareClues, ...spareRules.flatMap(({ cells }) => cells)] });
  }

  #suggestionRow(game: Game, { count, cells: [cell = 0], clue, text, line }: Suggestion): HTMLElement {
    const add = (now: Game) => (clue ? withClue(now, cell, clue) : { ...now, puzzle: describe(line) });
    const name = clue ? `${symbolOf(game, clue)} in ${nameOf(game.puzzle, cell)}` : text;
    return row(`${name} leaves ${count.toLocaleString("en")}`, "Add", () => this.store.change(add));
  }

  #learn(more: Findings): void {
    Object.assign(this.#findings, more);
    this.changed();
  }

  #list(note: string, rows: HTMLElement[] = []): void {
    setText("setter-note", note);
    byId("setter-list").replaceChildren(...rows);
  }
}

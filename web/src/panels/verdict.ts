import type { Estimate } from "../../package/src/api.js";
import { button, byId, setText } from "../dom.js";
import { filled, type Game, hasProgress, isBlank, nameOf, symbolOf } from "../game/game.js";
import { withClue } from "../game/moves.js";
import type { Store } from "../game/store.js";
import { Stopped } from "../remote.js";
import { newSolver } from "../solver/load.js";
import { withClues } from "../solver/quick.js";
import type { Candidate } from "../solver/types.js";
import { sentence, whileBusy } from "../status.js";

/** Work that nobody has asked for may take this long before it offers Stop. */
export const UNASKED_PATIENCE_MS = 1500;

/** What is known of a puzzle so far. The quickest answers come first. */
interface Findings {
  headline: string;
  tone?: "none" | "unique" | "multiple";
  /** What follows the headline, if the game has nothing to say. */
  remark?: string;
  detail?: string;
  suspects?: number[];
  /** What to say if the grid is full and plainly breaks no rule. */
  ending?: string;
}

/** What the game itself has to say, the most pressing first. */
interface Remarks {
  /** What it breaks. */
  fault: string;
  advice: string;
  isSolutionShown: boolean;
}

/** Says how many solutions the puzzle has, and how to mend it. Having its own worker, it never holds up a task. */
export class Verdict {
  #solver = newSolver();
  #subject = "";
  #findings: Findings = { headline: "" };

  constructor(
    private readonly store: Store,
    private readonly changed: () => void,
  ) {}

  get suspects(): readonly number[] {
    return this.#findings.suspects ?? [];
  }

  follow(): void {
    const { game, mode } = this.store;
    const { puzzle, about } = game;
    // Whether digits outside the grid can fit a full one takes a search.
    const full = puzzle.hasVariables && mode === "play" && filled(game).every(Boolean) ? filled(game) : undefined;
    const [isDrawing, lacksRules] = [mode === "rules", mode === "play" && about.warning !== ""];
    const subject = JSON.stringify([game.id, puzzle.line, game.symbols, isDrawing, lacksRules, full]);
    if (subject === this.#subject) return;
    this.#subject = subject;
    this.stop();
    byId("fixes").replaceChildren();
    if (isBlank(game)) {
      this.#findings = { headline: "No clues yet", detail: "Type the clues, bring a puzzle, or make a new one." };
      return;
    }
    // Some rules have no mark on the grid, and a phone shows their words only further down.
    const remark = (puzzle.words.length > 0 || about.words) && !isDrawing ? "See the rules below." : "";
    const ending = puzzle.hasVariables ? "" : lacksRules ? "Full, and within the rules that were read." : "Solved!";
    const findings = (this.#findings = { headline: "Checking…", remark, ending } as Findings);
    whileBusy("Checking…", this.#examine(game, lacksRules, full), UNASKED_PATIENCE_MS).catch((error) => {
      // A verdict stands if the details are stopped, or are beyond the techniques.
      if (findings !== this.#findings || findings.tone) return;
      this.#learn({ headline: "Not checked", detail: error instanceof Stopped ? "" : sentence(error) });
    });
  }

  render({ fault, advice, isSolutionShown }: Remarks): void {
    const { game, mode } = this.store;
    const { headline, tone = "", remark = "", detail = "", ending } = this.#findings;
    const isFull = mode === "play" && filled(game).every(Boolean);
    const said = isSolutionShown ? "Solution shown." : fault || advice || (isFull && ending) || remark;
    byId("verdict").dataset.verdict = tone;
    setText("verdict", headline);
    setText("remark", said);
    const line = byId("headline");
    line.className = isSolutionShown ? "" : fault ? "fault" : advice ? "advice" : "";
    // The line cannot grow without moving the keys.
    setText("verdict-detail", line.scrollWidth > line.clientWidth && said !== remark ? `${said} ${detail}` : detail);
  }

  stop(): void {
    this.#solver.stop();
  }

  #learn(more: Partial<Findings>): void {
    Object.assign(this.#findings, more);
    this.changed();
  }

  async #examine(game: Game, lacksRules: boolean, full: number[] | undefined): Promise<void> {
    const { line, clues } = game.puzzle;
    if (full) {
      const fits = await this.#solver.call("count", withClues(game.puzzle, full).line);
      this.#learn({ ending: fits ? "Solved!" : "No digits outside the grid fit these." });
    }
    const count = await this.#solver.call("count", line);
    // Any other verdict would blame the setter for what could not be read.
    if (lacksRules && count !== 1) return this.#learn({ headline: "Some rules unread" });
    const verdicts = [
      { tone: "none", headline: "No solution" },
      { tone: "unique", headline: "One solution" },
      { tone: "multiple", headline: "Several solutions" },
    ] as const;
    this.#learn(verdicts[count] ?? {});
    if (count === 1) {
      const given = clues.filter(Boolean).length;
      const detail = `${given} ${given === 1 ? "clue" : "clues"}.`;
      this.#learn({ detail });
      const { rating, difficulty } = await this.#solver.call("rate", line);
      return this.#learn({ detail: `${detail} Rated ${difficulty} (${rating.toFixed(1)}).` });
    }
    // What its owner types next is a correction.
    if (this.store.isUntouched && !hasProgress(this.store.game)) this.store.setMode("setup");
    if (count > 1) this.#learn({ headline: counted(await this.#solver.call("estimate", line)) });
    if (count === 0 || this.store.mode !== "rules") await this.#offerMends(game, count);
  }

  async #offerMends(game: Game, count: number): Promise<void> {
    const { fixes, suspectRules: rules, isCutShort } = await this.#solver.call("check", game.puzzle.line);
    if (rules.length > 0) {
      const [suspects, texts] = [rules.flatMap(({ cells }) => cells), rules.map(({ text }) => text)];
      const detail = `A rule may be mistyped. Look at the ${texts.join("; the ")}.`;
      return this.#learn({ suspects, remark: suspects.length > 0 ? "Check what is shaded." : "", detail });
    }
    const suspects = fixes.map(({ cell }) => cell).filter((cell) => game.puzzle.clues[cell]);
    if (this.store.mode === "rules") return this.#learn({ suspects });
    const mend = ({ cell, digit }: Candidate) => this.store.change((now) => withClue(now, cell, digit));
    byId("fixes").replaceChildren(...fixes.map((fix) => button(describe(game, fix), () => mend(fix))));
    const remark = ["", "One way to mend it."][fixes.length] ?? `${fixes.length} ways to mend it.`;
    this.#learn({ suspects, remark, detail: advice(count, fixes.length, suspects.length, isCutShort) });
  }
}

function counted({ count, exact }: Estimate): string {
  if (exact !== null) return `${count.toLocaleString("en")} solutions`;
  // Samples can miss the few solutions of a hard puzzle.
  if (!(count >= 2 && count < Infinity)) return "Several solutions";
  const notation = count < 1e15 ? "compact" : "scientific";
  const rounded = count.toLocaleString("en", { notation, compactDisplay: "long", maximumSignificantDigits: 1 });
  return `About ${rounded.replace("E", "e")} solutions`;
}

function describe(game: Game, { cell, digit }: Candidate): string {
  const [old, name] = [game.puzzle.clues[cell], nameOf(game.puzzle, cell)];
  return old ? `${name}: ${symbolOf(game, old)} → ${symbolOf(game, digit)}` : `${name}: add ${symbolOf(game, digit)}`;
}

function advice(solutions: number, fixes: number, suspects: number, isCutShort: boolean): string {
  if (fixes === 0 && isCutShort) return "";
  if (fixes === 0) return solutions === 0 ? "No change of a single clue mends it." : "It needs more clues.";
  const cause = suspects === 0 ? "missing" : suspects === fixes ? "mistyped" : "mistyped or missing";
  const which = fixes === 1 ? "The change above leaves" : "Each change above leaves";
  return `A clue may be ${cause}. ${which} one solution${isCutShort ? ", and there may be others" : ""}.`;
}

import type { Estimate } from "../../package/src/api.js";
import { button, byId, setText } from "../dom.js";
import { type Game, isBlank, nameOf, symbolOf } from "../game/game.js";
import { Stopped } from "../remote.js";
import { newSolver } from "../solver/load.js";
import type { Candidate } from "../solver/types.js";
import { sentence, whileBusy } from "../status.js";

/** Nobody has asked for a verdict, so it may take this long before it offers Stop. */
const PATIENCE_MS = 1500;

interface Events {
  foundUnsound(): void;
  changed(): void;
  fixChosen(fix: Candidate): void;
}

/** What is known of a puzzle so far. The quickest answers come first. */
interface Findings {
  headline: string;
  tone?: "none" | "unique" | "multiple";
  /** What follows the headline, if the game has nothing to say. */
  remark?: string;
  detail?: string;
  suspects?: number[];
  trueCandidates?: number[][];
}

/** Says how many solutions the puzzle has, and how to mend it. Having its own worker, it never holds up a task. */
export class Verdict {
  #solver = newSolver();
  #subject = "";
  #line = "";
  #findings: Findings = { headline: "" };

  constructor(private readonly events: Events) {}

  get findings(): Readonly<Findings> {
    return this.#findings;
  }

  follow(game: Game): void {
    // A setter wants the true candidates; to a player they would be the solution.
    const isSetting = game.mode === "rules" || (game.mode === "setup" && game.puzzle.isVariant);
    const subject = JSON.stringify([game.puzzle.line, game.symbols, isSetting && game.mode]);
    if (subject === this.#subject) return;
    const isNew = game.puzzle.line !== this.#line;
    [this.#subject, this.#line] = [subject, game.puzzle.line];
    this.stop();
    byId("fixes").replaceChildren();
    if (isBlank(game.puzzle)) {
      this.#findings = { headline: "No clues yet", detail: "Type the clues, bring a puzzle, or make a new one." };
      return;
    }
    // Some rules have no mark on the grid, and a phone shows their words only further down.
    const remark = game.puzzle.isVariant && !isSetting ? "See the rules below." : "";
    const findings = (this.#findings = { headline: "Checking…", remark } as Findings);
    whileBusy("Checking…", this.#examine(game, isSetting, isNew), PATIENCE_MS).catch((error) => {
      // A verdict stands if the details are stopped.
      if (findings !== this.#findings || findings.tone) return;
      this.#learn({ headline: "Not checked", detail: error instanceof Stopped ? "" : sentence(error) });
    });
  }

  /** `remark` says how the game itself stands, and `fault` what it breaks. */
  render(remark: string, fault: string): void {
    const { headline, tone = "", detail = "" } = this.#findings;
    byId("verdict").dataset.verdict = tone;
    setText("verdict", headline);
    setText("remark", fault || remark || (this.#findings.remark ?? ""));
    const line = byId("headline");
    line.classList.toggle("fault", fault !== "");
    // The line cannot grow without moving the keys.
    setText("verdict-detail", fault && line.scrollWidth > line.clientWidth ? `${fault} ${detail}` : detail);
  }

  stop(): void {
    this.#solver.stop();
  }

  #learn(more: Partial<Findings>): void {
    Object.assign(this.#findings, more);
    this.events.changed();
  }

  async #examine(game: Game, isSetting: boolean, isNew: boolean): Promise<void> {
    const [{ line, clues }, findings] = [game.puzzle, this.#findings];
    const count = await this.#solver.call("count", line);
    const verdicts = [
      { tone: "none", headline: "No solution" },
      { tone: "unique", headline: "One solution" },
      { tone: "multiple", headline: "Several solutions" },
    ] as const;
    this.#learn(verdicts[count] ?? {});
    if (count > 0 && isSetting) this.#learn({ trueCandidates: await this.#solver.call("trueCandidates", line) });
    if (count === 1) {
      const detail = `${clues.filter(Boolean).length} clues.`;
      this.#learn({ detail });
      // It may be beyond the techniques, which ends the examination with no rating.
      const { rating, difficulty } = await this.#solver.call("rate", line);
      return this.#learn({ detail: `${detail} Rated ${difficulty} (${rating.toFixed(1)}).` });
    }
    if (isNew) this.events.foundUnsound();
    // That may have begun another examination.
    if (findings !== this.#findings) return;
    if (count > 1) this.#learn({ headline: counted(await this.#solver.call("estimate", line)) });
    if (game.mode === "rules") return;
    const found = await this.#solver.call("check", game.puzzle);
    const [fixes, rules] = [[...found.suspects, ...found.additions], found.suspectRules];
    const isCutShort = found.unfinished.some((detail) => detail === "suspects" || detail === "additions");
    if (rules.length > 0) return this.#learn({ detail: `A rule may be mistyped. Look at the ${rules.join("; the ")}.` });
    const suspects = fixes.map(({ cell }) => cell).filter((cell) => clues[cell]);
    byId("fixes").replaceChildren(...fixes.map((fix) => button(describe(game, fix), () => this.events.fixChosen(fix))));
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

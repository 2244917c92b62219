import { byId } from "../dom.js";
import { byline, joined } from "../game/about.js";
import { readPastedAddress, type Shared } from "../game/address.js";
import { archiveIn, restore } from "../game/archive.js";
import { type Game, gameFrom, hasWork } from "../game/game.js";
import { resumed } from "../game/storage.js";
import type { Arrival, Store } from "../game/store.js";
import type { Pictures } from "../picture/pictures.js";
import { Stopped } from "../remote.js";
import { messageOf } from "../serve.js";
import { describe, read } from "../solver/quick.js";
import type { Tasks } from "../solver/tasks.js";
import type { Entry, Reading } from "../solver/types.js";
import { notify, post } from "../status.js";
import { listenForInput } from "./inputs.js";

const LABEL_LENGTH = 60;
/** The reader's error for a short link names the address of the puzzle's text. */
const SHORT_LINK = /; open (https:\/\/sudokupad\.app\/api\/\S+) and /;

/** Opens whatever comes in, and offers a choice among several puzzles. */
export class Opener {
  #choices = byId<HTMLSelectElement>("choices");
  #entries: Entry[] = [];
  /** The game that was last opened from the text box, if what is there now is only a correction of it. */
  #corrected: string | undefined;

  constructor(
    private readonly store: Store,
    private readonly tasks: Tasks,
    private readonly pictures: Pictures,
    private readonly opened: (game: Game, arrival?: Arrival) => void,
  ) {
    listenForInput({
      received: (source) => {
        this.reset();
        this.#open(source);
      },
      typed: (text) => (text.trim() ? this.#open(text) : this.#report()),
      replacing: () => {
        this.#corrected = undefined;
        return !byId("short-link").hidden || (this.#entries.length > 0 && !byId("read-error").textContent);
      },
    });
    this.#choices.addEventListener("change", () => this.#attempt(async () => this.#load(this.#choices.selectedIndex)));
  }

  /** This does not wait for a worker, so the browser's history cannot move on before the game is there. */
  openAddress(shared: Shared, arrival: Arrival): void {
    this.reset();
    try {
      this.#offer(read(new TextEncoder().encode(shared.text)), shared, arrival);
    } catch (error) {
      this.#report(error);
    }
  }

  /** Keeps the choice of puzzles only if a game that history has led to is one of them. */
  follow({ puzzle }: Game): void {
    const index = this.#entries.findIndex((entry) => "line" in entry && entry.line === puzzle.line);
    if (index < 0 || this.#entries.length < 2) this.reset();
    else this.#choices.selectedIndex = index;
  }

  /** Forgets the last input, once the grid no longer comes from it. */
  reset(): void {
    byId<HTMLTextAreaElement>("text").value = "";
    this.#corrected = undefined;
    this.#list([], 0);
    this.#report();
  }

  #open(source: string | Blob): void {
    const shared = typeof source === "string" ? readPastedAddress(source) : undefined;
    const file = new Blob([shared?.text ?? source]);
    this.#attempt(async (solver, isWanted) => {
      this.#list([], 0);
      const games = await archiveIn(file);
      if (!isWanted()) return;
      if (games) return this.#restore(games);
      const photographed = typeof source === "string" ? undefined : await this.pictures.read(source);
      if (!isWanted()) return;
      if (photographed) this.opened(photographed);
      else this.#offer(await solver.call("read", file), shared);
    });
  }

  #attempt(work: Parameters<Tasks["run"]>[1]): void {
    this.tasks.stop();
    this.pictures.stop();
    this.tasks.run("Reading…", async (...given) => {
      this.#report();
      try {
        await work(...given);
      } catch (error) {
        if (error instanceof Stopped) return;
        this.#report(error);
        // A Solve that waits for this puzzle must not be given the last one instead.
        this.tasks.stop();
      }
    });
  }

  /** Says why something could not be read, or with nothing stops saying it. */
  #report(error?: unknown): void {
    const message = error === undefined ? "" : messageOf(error);
    const [, address] = SHORT_LINK.exec(message) ?? [];
    byId("short-link").hidden = !address;
    if (address) byId<HTMLAnchorElement>("short-link-text").href = address;
    post("read-error", message && !address ? `That could not be read: ${message}` : "");
    if (message) byId(address ? "short-link" : "read-error").scrollIntoView({ block: "nearest" });
  }

  #restore(text: string): void {
    const { game, report } = restore(text);
    this.opened(game);
    notify(report);
  }

  #offer({ entries, total, passedOver }: Reading, shared?: Shared, arrival?: Arrival): void {
    this.#list(entries, total);
    if (entries.length === 0 && passedOver) throw new Error(passedOver);
    this.#load(
      Math.max(
        0,
        entries.findIndex((entry) => "line" in entry),
      ),
      shared,
      arrival,
    );
    if (!passedOver) return;
    post("read-error", `Part of it was passed over: ${passedOver}`);
    notify("Part of it was passed over; see below.");
  }

  /** `shared` has what an address adds to the text. */
  #load(index: number, shared?: Shared, arrival?: Arrival): void {
    const entry = this.#entries[index];
    this.#choices.selectedIndex = index;
    if (!entry) throw new Error("there is no puzzle in it");
    if ("error" in entry) throw new Error(entry.error);
    const puzzle = describe(entry.line);
    // An address has symbols unless they are its line's own.
    const symbols = shared?.symbols ?? (shared?.text.endsWith(entry.line) ? puzzle : entry).symbols;
    const fits = symbols === "" || new Set(symbols).size === puzzle.size;
    const about = shared ? joined(entry.about, shared.about) : entry.about;
    const fresh = gameFrom({ ...entry, about, symbols: fits ? symbols : entry.symbols });
    const [game, last] = [resumed(fresh), this.store.game];
    this.opened(game, { isCorrection: game === fresh && last.id === this.#corrected && !hasWork(last), ...arrival });
    const isTyped = byId<HTMLTextAreaElement>("text").value !== "" && this.#entries.length === 1;
    this.#corrected = isTyped && game === fresh ? game.id : undefined;
  }

  #list(entries: Entry[], total: number): void {
    const [count, listed] = [total, entries.length].map((number) => number.toLocaleString("en"));
    const option = (entry: Entry, index: number) => new Option(`${index + 1} of ${count}: ${labelOf(entry)}`);
    this.#entries = entries;
    this.#choices.replaceChildren(...entries.map(option));
    this.#choices.ariaLabel = `Choose from ${total > entries.length ? `the first ${listed} of ` : ""}${count} puzzles`;
    this.#choices.hidden = total < 2;
  }
}

function labelOf(entry: Entry): string {
  const text = "error" in entry ? `Unreadable: ${entry.error}` : byline(entry.about) || entry.label || entry.line;
  return text.length > LABEL_LENGTH ? `${text.slice(0, LABEL_LENGTH)}…` : text;
}

import type { Board } from "../board/board.js";
import { byId, element, onClick, setText } from "../dom.js";
import { familyOf, type Game, nameOf, newGame } from "../game/game.js";
import { resumed } from "../game/storage.js";
import type { Store } from "../game/store.js";
import { Remote } from "../remote.js";
import { describe } from "../solver/quick.js";
import type { Calls } from "./worker.js";

/** Reads pictures, and shows each beside its game so that the doubts can be settled. */
export class Pictures {
  #reader = new Remote<Calls>(
    () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
    "the picture reader could not start; reload the page",
  );
  /** The address of each game's picture. They last as long as the tab. */
  #addresses = new Map<string, string>();

  constructor(
    private readonly store: Store,
    private readonly board: Board,
  ) {
    board.onSelect(() => this.render());
    onClick("doubt-keep", () => this.#keep());
    onClick("picture-close", () => {
      this.#addresses.delete(familyOf(store.game));
      this.render();
    });
  }

  /** The game in a file, if that is a picture. */
  async read(file: Blob): Promise<Game | undefined> {
    const reading = await this.#reader.call("read", file);
    if (!reading) return undefined;
    const game = resumed(newGame(describe(reading.puzzle)));
    this.#addresses.set(familyOf(game), URL.createObjectURL(reading.grid));
    return { ...game, doubts: reading.doubts };
  }

  /** Fetches the reader, so that it is there offline. */
  prepare(): void {
    this.#reader.call("prepare").catch(() => undefined);
  }

  stop(): void {
    this.#reader.stop();
  }

  render(): void {
    const [{ doubts, puzzle }, { mode }] = [this.store.game, this.store];
    const [address, cell] = [this.#addresses.get(familyOf(this.store.game)), this.board.selected];
    byId("picture").hidden = !address;
    byId("loupe").hidden = !address;
    byId("doubt").hidden = doubts.length === 0 || mode !== "setup";
    document.body.style.setProperty("--picture", address ? `url("${address}")` : "none");

    const placed = (target: HTMLElement, at: number) => {
      target.style.setProperty("--row", String(Math.floor(at / 9)));
      target.style.setProperty("--column", String(at % 9));
      return target;
    };
    placed(byId("loupe"), cell);
    const boxes = [...doubts.map((at) => placed(element("i", "doubt"), at)), placed(element("i", "selected"), cell)];
    byId("picture-grid").replaceChildren(...boxes);
    const left = doubts.length === 1 ? "1 doubt" : `${doubts.length} doubts`;
    const question = `Is ${nameOf(puzzle, cell)} ${puzzle.clues[cell] || "blank"}? If not, type it.`;
    setText("doubt-text", doubts.includes(cell) ? `${question} (${left})` : `${left} to look at.`);
    setText("doubt-keep", doubts.includes(cell) ? "Yes" : "Next");
  }

  #keep(): void {
    const cell = this.board.selected;
    this.store.change((game) => ({ ...game, doubts: game.doubts.filter((doubt) => doubt !== cell) }));
    this.board.select(this.store.game.doubts[0] ?? cell);
  }
}

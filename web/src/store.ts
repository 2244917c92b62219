import type { Game, Mode } from "./game.js";

const UNDO_LIMIT = 500;

/** The present game, with undo and redo. */
export class Store {
  #past: Game[] = [];
  #future: Game[] = [];
  #listeners: (() => void)[] = [];
  #game: Game;

  constructor(game: Game) {
    this.#game = game;
  }

  get game(): Game {
    return this.#game;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  subscribe(listener: () => void): void {
    this.#listeners.push(listener);
  }

  commit(game: Game): void {
    if (JSON.stringify(game) === JSON.stringify(this.#game)) return;
    this.#past = [...this.#past, this.#game].slice(-UNDO_LIMIT);
    this.#future = [];
    this.#set(game);
  }

  /** A change of mode loses nothing, so it is not a step to undo. */
  setMode(mode: Mode): void {
    if (mode !== this.#game.mode) this.#set({ ...this.#game, mode });
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  #travel(from: Game[], to: Game[]): void {
    const game = from.pop();
    if (!game) return;
    to.push(this.#game);
    this.#set(game);
  }

  #set(game: Game): void {
    this.#game = game;
    for (const listener of this.#listeners) listener();
  }
}

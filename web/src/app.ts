// Wires the page's parts together. They know the store and the solver, and little of each other.

import { Board } from "./board/board.js";
import { digitsShown, gameScene, stepScene } from "./board/scene.js";
import { byId, isTyping, onClick, setEnabled, setText } from "./dom.js";
import { readAddress } from "./game/address.js";
import { advise } from "./game/advice.js";
import { emptyGame, hasProgress, isEmpty, range, restarted, withEntriesAsClues } from "./game/game.js";
import type { Game, Mode } from "./game/game.js";
import { withClue, withMarked, withSteps } from "./game/moves.js";
import { load, revived, savedGames } from "./game/storage.js";
import { Store } from "./game/store.js";
import { HintCard } from "./panels/hint.js";
import { Keys } from "./panels/keys.js";
import { offerNewGames } from "./panels/maker.js";
import { Opener } from "./panels/opener.js";
import { listRecentGames } from "./panels/recent.js";
import { RuleEditor } from "./panels/rules.js";
import { Verdict } from "./panels/verdict.js";
import { Walk } from "./panels/walk.js";
import { Pictures } from "./picture/pictures.js";
import type { Solver } from "./solver/load.js";
import { faults } from "./solver/quick.js";
import { Tasks } from "./solver/tasks.js";
import { notify, post, sentence } from "./status.js";
import { guardDoubleTaps } from "./taps.js";

class App {
  #store = new Store(emptyGame());
  #tasks = new Tasks();
  #board = new Board();
  #keys = new Keys(this.#store, this.#board);
  #rules = new RuleEditor(this.#store, this.#board, () => this.#draw());
  #walk = new Walk(() => this.#draw());
  #pictures = new Pictures(this.#store, this.#board);
  #opener = new Opener(this.#store, this.#tasks, this.#pictures, (game) => this.#open(game));
  /** It is laid over the game, and is no part of it. */
  #solution: number[] | undefined;

  #verdict = new Verdict({
    changed: () => this.#draw(),
    fixChosen: ({ cell, digit }) => this.#store.change((game) => withClue(game, cell, digit)),
    // What its owner types next is a correction, unless the puzzle lacks only the rules that could not be read.
    foundUnsound: () => {
      const { game } = this.#store;
      const isFresh = !game.isOwn && !hasProgress(game) && !this.#solution;
      if (game.mode === "play" && isFresh && !game.warning) this.#store.setMode("setup");
    },
  });

  #hint = new HintCard(this.#store, {
    changed: () => this.#draw(),
    revealed: (steps) => {
      this.#hint.close();
      this.#walk.open(steps, () => this.#store.change((game) => withSteps(game, steps)));
    },
  });

  constructor() {
    const store = this.#store;
    const turnTo = (game: Game) => {
      this.#opener.reset();
      this.#open(isEmpty(game) && isEmpty(store.game) ? { ...game, id: store.game.id } : game);
    };
    const setUp = (mode: Mode) => {
      store.change(withEntriesAsClues);
      store.setMode(mode);
    };
    offerNewGames(store, this.#tasks, turnTo);
    listRecentGames(store, turnTo);
    const actions = {
      solve: () => this.#solve(),
      hint: () => this.#giveHint(),
      explain: () => this.#explain(),
      stop: () => this.#stop(),
      setup: () => setUp("setup"),
      done: () => setUp("setup"),
      play: () => store.setMode("play"),
      draw: () => setUp("rules"),
      undo: () => store.undo(),
      redo: () => store.redo(),
      restart: () => hasProgress(store.game) && this.#open(restarted(store.game)),
      "mark-all": () => this.#markAll(),
      print: () => print(),
    };
    for (const [id, action] of Object.entries(actions)) onClick(id, action);
    addEventListener("keydown", (event) => this.#onKey(event) && event.preventDefault());
    addEventListener("popstate", () => this.#followAddress());
    // Someone who tabbed to a button stays there. After a click, Space must not press it again.
    addEventListener("click", ({ detail }) => {
      if (detail > 0 && document.activeElement?.matches("button, body")) this.#board.focus();
    });
    store.subscribe(() => this.#render());
    this.#render();
    this.#followAddress(() => revived(savedGames()[0]));
    if (matchMedia("(display-mode: standalone)").matches) this.#pictures.prepare();
  }

  /** Opens the game that the address names, or else `last`. */
  #followAddress(last?: () => Game | undefined): void {
    const { id, ...shared } = readAddress();
    const own = id === undefined ? undefined : load(id);
    this.#tasks.stop();
    this.#opener.reset();
    if (!own && shared.text) return this.#opener.open(shared.text, shared);
    this.#open(own ?? (id === undefined ? (last?.() ?? emptyGame()) : { ...emptyGame(), id }));
    this.#store.forgetSteps();
  }

  #open(game: Game): void {
    // Set up hides the answers, which would then seem lost.
    const hidesWork = game.mode === "setup" && hasProgress(game) && game.doubts.length === 0;
    this.#store.open(hidesWork ? { ...game, mode: "play" } : game);
    this.#board.select(game.doubts[0] ?? 0);
    if (document.activeElement !== byId("text")) scrollTo(0, 0);
  }

  #render(): void {
    const { game, canUndo, canRedo } = this.#store;
    Object.assign(document.body.dataset, { mode: game.mode, empty: isEmpty(game) });
    byId("setup").setAttribute("aria-pressed", String(game.mode !== "play"));
    byId("play").setAttribute("aria-pressed", String(game.mode === "play"));
    setEnabled("undo", canUndo);
    setEnabled("redo", canRedo);
    post("warning", game.warning && `Warning: ${game.warning}`);
    for (const part of [this.#keys, this.#rules, this.#pictures]) part.render();
    this.#verdict.follow(game);
    this.#closeCards();
  }

  #draw(): void {
    const { game } = this.#store;
    const [{ step, frame }, { suspects, trueCandidates }] = [this.#walk, this.#verdict.findings];
    const [digits, solution] = [digitsShown(game), this.#solution];
    const broken = faults(game.puzzle, digits, game.symbols);
    const flags = {
      clash: broken.flatMap(({ cells }) => cells),
      suspect: suspects,
      doubt: game.doubts,
      mistake: this.#hint.mistakes,
      chosen: this.#rules.chosen,
    };
    this.#board.draw(step ? stepScene(game, step, frame) : gameScene(game, { flags, solution, trueCandidates }));
    byId("board").classList.toggle("steps", step !== undefined);
    const isSolved = game.mode === "play" && digits.every(Boolean);
    const fault = broken[0] && !solution ? sentence(broken[0].text) : "";
    this.#verdict.render(solution ? "Solution shown." : isSolved ? "Solved!" : "", fault);
    setText("solve", solution ? "Hide" : "Solve");
    byId("solve").setAttribute("aria-label", solution ? "Hide solution" : "Solve");
  }

  #closeCards(): void {
    this.#solution = undefined;
    this.#walk.close();
    this.#hint.close();
    this.#draw();
  }

  /** Asks about the game, and drops the answer if the game has changed by the time it comes. */
  #ask<T>(label: string, question: (game: Game, solver: Solver) => Promise<T>, show: (answer: T) => void): void {
    this.#tasks.run(label, async (solver) => {
      this.#store.change(withEntriesAsClues);
      const { game } = this.#store;
      const isSame = (part: "puzzle" | "entries" | "marks") => game[part] === this.#store.game[part];
      const isCurrent = () => isSame("puzzle") && isSame("entries") && isSame("marks");
      const unsubscribe = this.#store.subscribe(() => isCurrent() || solver.stop());
      const answer = await question(game, solver).finally(unsubscribe);
      this.#closeCards();
      show(answer);
    });
  }

  #solve(): void {
    if (this.#solution) return this.#closeCards();
    const question = async ({ puzzle: { line } }: Game, solver: Solver) =>
      [await solver.call("solve", line), await solver.call("count", line)] as const;
    this.#ask("Solving…", question, ([solution, count]) => {
      this.#solution = solution;
      this.#draw();
      if (count > 1) notify("This is only one of the solutions.");
    });
  }

  #giveHint(): void {
    if (this.#hint.isOpen) return this.#hint.advance();
    this.#ask("Looking for a hint…", advise, (advice) => {
      this.#store.setMode("play");
      if (!this.#hint.open(advice)) notify("There is nothing left to find.");
    });
  }

  #explain(): void {
    const question = ({ puzzle, symbols }: Game, solver: Solver) => solver.call("explain", puzzle, symbols);
    this.#ask("Working out the steps…", question, ({ steps, isComplete }) => {
      if (steps.length > 0) this.#walk.open(steps);
      if (!isComplete) notify("The techniques run out before this grid is full.");
      else if (steps.length === 0) notify("There is nothing left to find.");
    });
  }

  #markAll(): void {
    this.#store.setMode("play");
    const bareCells = ({ puzzle, marks }: Game) =>
      range(marks.length).filter((cell) => !puzzle.clues[cell] && !marks[cell]?.length);
    this.#store.change((game) => withMarked(game, bareCells(game)));
  }

  #stop(): void {
    for (const part of [this.#tasks, this.#verdict, this.#pictures]) part.stop();
    notify("Stopped.");
  }

  /** Says whether the key was used. Keys reach the grid from anywhere but a form's field. */
  #onKey(event: KeyboardEvent): boolean {
    const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
    if (key === "Escape") {
      this.#closeCards();
      this.#rules.clear();
    }
    const isOnGrid = byId("grid").contains(event.target as Node);
    if (isTyping(event) || altKey || (!isOnGrid && [" ", "Enter", "Home", "End"].includes(key))) return false;
    if (ctrlKey || metaKey) {
      const travel = { z: shiftKey ? "redo" : "undo", y: "redo" }[key.toLowerCase()] as "undo" | "redo" | undefined;
      if (travel) this.#store[travel]();
      return travel !== undefined || (ctrlKey && this.#board.navigate(event));
    }
    // The board shows a step and not the game, so typing would change cells unseen.
    if (this.#walk.step) {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (by) this.#walk.move(by);
      else if (key.length === 1) notify("Close the steps to change the grid.");
      return by !== undefined;
    }
    const editor = this.#store.game.mode === "rules" ? this.#rules : this.#keys;
    const isUsed = editor.take(event) || this.#board.navigate(event);
    if (isUsed) this.#board.focus();
    return isUsed;
  }
}

export function start(): void {
  guardDoubleTaps();
  new App();
  document.body.removeAttribute("aria-busy");
  // It is missing where the page is not served securely.
  navigator.serviceWorker?.register("./offline.js").catch(() => undefined);
}

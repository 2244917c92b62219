// Wires the page's parts together. They know the store and the solver, and little of each other.

import { Board } from "./board/board.js";
import { digitsShown, gameScene, signsIn, stepScene } from "./board/scene.js";
import { byId, onClick, setEnabled } from "./dom.js";
import { readAddress } from "./game/address.js";
import { emptyGame, type Game, hasProgress, isEmpty, type Mode, restarted, withEntriesAsClues } from "./game/game.js";
import { withMarked } from "./game/moves.js";
import { revived } from "./game/saved.js";
import { load, savedGames } from "./game/storage.js";
import { type Arrival, Store } from "./game/store.js";
import { routeKeys } from "./keyboard.js";
import { Coach } from "./panels/coach.js";
import { RuleEditor } from "./panels/editor.js";
import { Keys } from "./panels/keys.js";
import { offerNewPuzzles } from "./panels/maker.js";
import { Opener } from "./panels/opener.js";
import { listRecentGames } from "./panels/recent.js";
import { listRules } from "./panels/rules.js";
import { Setter } from "./panels/setter.js";
import { offerShapes } from "./panels/shape.js";
import { offerSharing } from "./panels/share.js";
import { Verdict } from "./panels/verdict.js";
import { Pictures } from "./picture/pictures.js";
import { faults } from "./solver/quick.js";
import { Tasks } from "./solver/tasks.js";
import { notify, sentence } from "./status.js";
import { guardDoubleTaps } from "./taps.js";

class App {
  #start = emptyGame();
  #board = new Board(this.#start.puzzle);
  #store = new Store(this.#start, this.#board);
  #tasks = new Tasks();
  #keys = new Keys(this.#store, this.#board);
  #editor = new RuleEditor(this.#store, this.#board, () => this.#draw());
  #coach = new Coach(this.#store, this.#tasks, this.#board, () => this.#draw());
  #verdict = new Verdict(this.#store, () => this.#draw());
  #setter = new Setter(this.#store, () => this.#draw());
  #pictures = new Pictures(this.#store, this.#board);
  #opener = new Opener(this.#store, this.#tasks, this.#pictures, (game, arrival) => this.#open(game, arrival));

  constructor() {
    const store = this.#store;
    const turnTo = (game: Game, arrival?: Arrival) => {
      this.#opener.reset();
      this.#open(game, arrival);
    };
    const leaveFor = (game: Game, arrival?: Arrival) => {
      this.#tasks.stop();
      turnTo(game, arrival);
    };
    const setUp = (mode: Mode) => {
      store.change(withEntriesAsClues);
      store.setMode(mode);
    };
    offerNewPuzzles(store, this.#tasks, turnTo);
    offerShapes(store, (game) => leaveFor(game, { mode: "setup" }));
    listRecentGames(store, leaveFor);
    listRules(store);
    offerSharing(store);
    const actions = {
      stop: () => this.#stop(),
      setup: () => setUp("setup"),
      done: () => setUp("setup"),
      play: () => store.setMode("play"),
      draw: () => setUp("rules"),
      undo: () => store.undo(),
      redo: () => store.redo(),
      restart: () => hasProgress(store.game) && this.#open(restarted(store.game), { mode: "play" }),
      "mark-all": () => this.#markAll(),
      print: () => print(),
    };
    for (const [id, action] of Object.entries(actions)) onClick(id, action);
    routeKeys(
      (event) => this.#onKey(event),
      () => this.#board.focus(),
    );
    addEventListener("popstate", () => this.#followAddress());
    store.subscribe(() => this.#render());
    this.#render();
    this.#followAddress(() => savedGames().slice(0, 1).map(revived)[0]);
    if (matchMedia("(display-mode: standalone)").matches) this.#pictures.prepare();
  }

  /** Opens the game that the browser's history is at. On a visit that names none, that is `last`. */
  #followAddress(last?: () => Game | undefined): void {
    const { shared, id, mode } = readAddress();
    const [own, arrival] = [id === undefined ? undefined : load(id), { isHere: true, mode }];
    this.#tasks.stop();
    if (!own && shared.text) return this.#opener.openAddress(shared, arrival);
    const game = own ?? (id === undefined ? last?.() : undefined) ?? emptyGame();
    this.#opener.follow(game);
    this.#open(game, arrival);
  }

  #open(game: Game, arrival?: Arrival): void {
    this.#store.open(game, arrival);
    if (document.activeElement !== byId("text")) scrollTo(0, 0);
  }

  #render(): void {
    const { game, mode } = this.#store;
    Object.assign(document.body.dataset, { mode, empty: isEmpty(game) });
    byId("setup").setAttribute("aria-pressed", String(mode !== "play"));
    byId("play").setAttribute("aria-pressed", String(mode === "play"));
    for (const action of ["undo", "redo"] as const) setEnabled(action, this.#store.can(action));
    for (const part of [this.#keys, this.#editor, this.#pictures, this.#setter]) part.render();
    this.#verdict.follow();
    this.#coach.close();
  }

  #draw(): void {
    const [{ game, mode }, { walk, hint, solution }] = [this.#store, this.#coach];
    const [{ chosen, path, advice }, { spare, trueCandidates }] = [this.#editor, this.#setter.findings];
    const broken = faults(game.puzzle, digitsShown(game, mode), game.symbols);
    const clash = broken.flatMap(({ cells }) => cells);
    const flags = { clash, suspect: this.#verdict.suspects, spare, doubt: game.doubts, mistake: hint.mistakes, chosen };
    const scene = walk.step
      ? stepScene(game, walk.step, walk.frame)
      : gameScene(game, mode, { flags, path, solution, trueCandidates });
    this.#board.draw(scene);
    if (walk.step) walk.showLegend(signsIn(scene));
    const fault = broken[0] ? sentence(broken[0].text) : "";
    this.#verdict.render({ fault, advice, isSolutionShown: solution !== undefined });
  }

  #markAll(): void {
    this.#store.setMode("play");
    const bareCells = ({ puzzle, marks }: Game) =>
      [...marks.keys()].filter((cell) => !puzzle.clues[cell] && !marks[cell]?.length);
    this.#store.change((game) => withMarked(game, bareCells(game)));
    scrollTo(0, 0);
  }

  #stop(): void {
    for (const part of [this.#tasks, this.#verdict, this.#setter, this.#pictures]) part.stop();
    notify("Stopped.");
  }

  /** Says whether the key was used. */
  #onKey(event: KeyboardEvent): boolean {
    const [{ key, ctrlKey, metaKey, shiftKey }, { walk }] = [event, this.#coach];
    if (key === "Escape") {
      this.#coach.close();
      this.#editor.clear();
      return false;
    }
    if (ctrlKey || metaKey) {
      const action = ({ z: shiftKey ? "redo" : "undo", y: "redo" } as const)[key.toLowerCase()];
      if (action) this.#store[action]();
      return action !== undefined || (ctrlKey && this.#board.navigate(event));
    }
    // The board shows a step and not the game, so typing would change cells unseen.
    if (walk.step) {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (by) walk.move(by);
      else if (key.length === 1) notify("Close the steps to change the grid.");
      return by !== undefined;
    }
    const isUsed =
      (this.#store.mode === "rules" ? this.#editor : this.#keys).take(event) || this.#board.navigate(event);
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

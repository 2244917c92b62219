// The game in this tab. Three rules keep work safe:
//
// 1. Every change starts from the game as storage has it now, whichever tab last played.
// 2. A puzzle is edited in place only while it is this tab's draft. Any other edit goes on in a copy.
// 3. Each game has its own moves to undo, and they are only those that this tab made.

import { notify, post } from "../status.js";
import { writeAddress } from "./address.js";
import { areAlike, copyId, type Game, hasProgress, isBlank, isEmpty, type Mode } from "./game.js";
import { forget, load, noteOpened, save } from "./storage.js";
import { type Move, without } from "./undo.js";

const UNDO_LIMIT = 500;
const NOT_SAVED = "Not saved: storage is full or off. Use Save to file.";

interface Cursor {
  readonly selected: number;
  select(cell: number): void;
}

/** What Undo and Redo would take back, the next last. */
type Moves = Record<"undo" | "redo", readonly Move[]>;

export interface Arrival {
  /** Whether the browser's history is already at its entry. */
  isHere?: boolean;
  /** The one that it had there. */
  mode?: Mode;
  /** Whether the game that is left was only a step on the way to it, and need not be kept. */
  isCorrection?: boolean;
}

export class Store {
  #mode: Mode = "setup";
  #moves = new Map<string, Moves>();
  /** The id of the puzzle that is being typed or drawn here, and that nobody has yet played or solved. */
  #draft: string | undefined;
  #isUntouched = false;
  #listeners = new Set<() => void>();
  #game: Game;

  constructor(
    game: Game,
    private readonly cursor: Cursor,
  ) {
    this.#game = game;
    for (const name of ["storage", "pageshow"]) addEventListener(name, () => this.#catchUp());
  }

  get game(): Game {
    return this.#game;
  }

  get mode(): Mode {
    return this.#mode;
  }

  /** Whether the game has been opened, and its mode has yet to be chosen or used. */
  get isUntouched(): boolean {
    return this.#isUntouched;
  }

  can(action: keyof Moves): boolean {
    return this.#ownMoves[action].length > 0;
  }

  /** Returns what ends the subscription. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Turns to another game. It is written only if storage lacks something of it. */
  open(game: Game, { isHere, mode, isCorrection }: Arrival = {}): void {
    const [left, stored] = [this.#game, load(game.id)];
    if (isCorrection) forget(left.id);
    if (!stored || !areAlike(stored, game)) this.#save(game);
    noteOpened(game.id);
    // Set up hides the answers, which would then seem lost.
    const usual = isEmpty(game) || game.doubts.length > 0 ? "setup" : "play";
    this.#mode = mode === "play" || (mode && !hasProgress(game)) ? mode : usual;
    [this.#draft, this.#isUntouched] = [undefined, mode === undefined];
    const takesItsPlace = isHere || isCorrection || game.id === left.id || (isEmpty(game) && isEmpty(left));
    this.#show(game, !takesItsPlace);
    this.cursor.select(game.doubts[0] ?? 0);
  }

  /** Makes a move. `edit` is given the game as it is now, in any tab. */
  change(edit: (game: Game) => Game): void {
    this.#catchUp();
    const move = this.#moveTo(edit(this.#game));
    if (areAlike(move.before, move.after)) return;
    this.#commit(move.after, { undo: [...this.#ownMoves.undo.slice(-UNDO_LIMIT), move], redo: [] });
  }

  undo(): void {
    this.#takeBack("undo", "redo");
  }

  redo(): void {
    this.#takeBack("redo", "undo");
  }

  setMode(mode: Mode): void {
    this.#isUntouched = false;
    if (mode === "play") this.finishDraft();
    if (mode === this.#mode) return;
    this.#mode = mode;
    this.#show(this.#game);
  }

  /** The puzzle is kept as it is now, whatever is typed over it. */
  finishDraft(): void {
    this.#draft = undefined;
  }

  get #ownMoves(): Moves {
    return this.#moves.get(this.#game.id) ?? { undo: [], redo: [] };
  }

  #moveTo(after: Game): Move {
    return { before: this.#game, after, cell: this.cursor.selected, mode: this.#mode };
  }

  /** Redo takes back what Undo did, so one method serves both. */
  #takeBack(from: keyof Moves, to: keyof Moves): void {
    this.#catchUp();
    const moves = this.#ownMoves;
    const move = moves[from].at(-1);
    if (!move) return;
    const reverse = { ...this.#moveTo(without(move, this.#game)), mode: move.mode };
    const isVoid = areAlike(reverse.before, reverse.after);
    this.#mode = move.mode;
    this.#commit(reverse.after, {
      ...moves,
      [from]: moves[from].slice(0, -1),
      ...(!isVoid && { [to]: [...moves[to], reverse] }),
    });
    this.cursor.select(move.cell);
    if (isVoid) notify("Another tab has changed that since.");
  }

  #commit(after: Game, moves: Moves): void {
    const before = this.#game;
    const isEdit = after.puzzle.line !== before.puzzle.line;
    const isCopy = isEdit && before.id !== this.#draft && !isBlank(before);
    const game = { ...after, id: isCopy ? copyId(before) : before.id, isOwn: before.isOwn || isEdit };
    if (isEdit) this.#draft = game.id;
    else if (this.#mode === "play") this.finishDraft();
    this.#isUntouched = false;
    this.#moves.set(game.id, moves);
    this.#save(game);
    noteOpened(game.id);
    this.#show(game, isCopy);
  }

  #catchUp(): void {
    const latest = load(this.#game.id);
    if (!latest || areAlike(latest, this.#game)) return;
    this.finishDraft();
    this.#show(latest);
  }

  #save(game: Game): void {
    post("save-error", save(game) ? "" : NOT_SAVED);
  }

  #show(game: Game, needsOwnEntry = false): void {
    this.#game = game;
    writeAddress(game, this.#mode, needsOwnEntry);
    for (const listener of this.#listeners) listener();
  }
}

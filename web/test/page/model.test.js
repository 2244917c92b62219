// Two tabs play at random, and are held to a model of what each should show.

import assert from "node:assert/strict";
import { SMALL } from "../puzzles.js";
import { testsIn } from "./browser.js";
import { eventually } from "./driver.js";

const test = await testsIn();
const PUZZLES = [SMALL, ".3..4......3..4."];
const [SEED, TURNS] = [Number(process.env.SEED ?? 1), 110];

const changed = (line, cell, symbol) => line.slice(0, cell) + symbol + line.slice(cell + 1);
const shown = ({ clues, entries }) => clues.replace(/\./g, (_, cell) => entries[cell]);
const hasEntries = ({ entries }) => /\d/.test(entries);

/** The games, and each tab's history and moves. A move is a cell's clue and entry, before and after. */
class Model {
  games = [];
  opened;

  add(clues, entries = ".".repeat(16)) {
    this.games.unshift({ clues, entries });
    return this.games[0];
  }

  turnTo(tab, game) {
    tab.history.splice(++tab.place, Infinity, (this.opened = game));
  }

  /** The one last opened, or else the one last changed. */
  follow(tab, clues) {
    this.turnTo(tab, [this.opened, ...this.games].find((game) => game?.clues === clues) ?? this.add(clues));
  }

  movesOf(tab) {
    return tab.moves.get(tab.history[tab.place]) ?? { undo: [], redo: [] };
  }

  /** A change of clue goes on in a copy. */
  commit(tab, { cell, after }, moves) {
    const old = tab.history[tab.place];
    const next = { clues: changed(old.clues, cell, after.clue), entries: changed(old.entries, cell, after.entry) };
    if (next.clues !== old.clues) this.turnTo(tab, this.add(next.clues, next.entries));
    else this.games = [(this.opened = Object.assign(old, next)), ...this.games.filter((game) => game !== old)];
    tab.moves.set(tab.history[tab.place], moves);
  }

  moveTo(tab, cell, change) {
    const game = tab.history[tab.place];
    const before = { clue: game.clues[cell], entry: game.entries[cell] };
    const after = { ...before, ...change(before) };
    return { cell, before, after, isVoid: before.clue === after.clue && before.entry === after.entry };
  }

  play(tab, cell, change) {
    const move = this.moveTo(tab, cell, () => change);
    if (!move.isVoid) this.commit(tab, move, { undo: [...this.movesOf(tab).undo, move], redo: [] });
  }

  takeBack(tab, from, to) {
    const moves = this.movesOf(tab);
    const last = moves[from].at(-1);
    if (!last) return;
    const move = this.moveTo(tab, last.cell, (now) => (now.entry === last.after.entry ? last.before : now));
    this.commit(tab, move, { [from]: moves[from].slice(0, -1), [to]: move.isVoid ? moves[to] : [...moves[to], move] });
  }
}

/** What a user may do in a tab, each as often as it should come up. */
function actions(model, tab, pick) {
  const { ui } = tab;
  const game = tab.history[tab.place];
  const cell = pick([...game.clues.matchAll(/\./g)].slice(0, 5)).index;
  const symbol = pick([..."1234."]);
  const enter = () => (model.play(tab, cell, { entry: symbol }), ui.type(cell, symbol));
  const undo = () => (model.takeBack(tab, "undo", "redo"), ui.press("Undo"));
  const redo = () => (model.takeBack(tab, "redo", "undo"), ui.press("Redo"));
  const travel = async (by) => {
    if (!tab.history[tab.place + by]) return;
    model.opened = tab.history[(tab.place += by)];
    const go = (by) => new Promise((done) => (addEventListener("popstate", () => done()), history.go(by)));
    await ui.page.evaluate(go, by);
  };
  const [back, forward] = [() => travel(-1), () => travel(1)];
  const reload = () => (tab.moves.clear(), (model.opened = game), ui.reload());
  const restart = () => (hasEntries(game) && model.turnTo(tab, model.add(game.clues)), ui.press("Restart"));
  const link = async () => {
    const clues = pick(PUZZLES.filter((line) => line !== game.clues));
    model.follow(tab, clues);
    await ui.visit(clues);
  };
  const edit = async () => {
    const clue = pick([..."1234"].filter((digit) => digit !== game.clues[15]));
    model.play(tab, 15, { clue, entry: "." });
    await ui.press("Set up");
    await ui.type(15, clue);
  };
  const rarer = [redo, redo, back, back, forward, reload, restart, link, link, edit];
  return [...Array(8).fill(enter), ...Array(5).fill(undo), ...rarer];
}

test("random moves, undos, reloads and Backs in two tabs lose nothing", SMALL, async (first) => {
  let state = 7919 * SEED;
  const pick = (list) => list[(state = (state * 48271) % 0x7fffffff) % list.length];
  const model = new Model();
  const tabs = [first, await first.otherTab()].map((ui) => ({ ui, history: [], place: -1, moves: new Map() }));
  for (const tab of tabs) model.follow(tab, SMALL);
  const storageOf = ({ ui }) => ui.page.evaluate(() => Object.entries(localStorage).sort());

  for (let turn = 0; turn < TURNS; turn++) {
    const tab = pick(tabs);
    await pick(actions(model, tab, pick))();
    await eventually(() => tab.ui.addressed().replace("2x2:", ""), tab.history[tab.place].clues);
    await tab.ui.press("Play");
    // A person cannot change tabs faster than storage does.
    await eventually(() => storageOf(tabs.find((other) => other !== tab)), await storageOf(tab));
    for (const each of tabs) await each.ui.shows(shown(each.history[each.place]));
    await tab.ui.can("Undo", model.movesOf(tab).undo.length > 0);
  }

  await first.recent();
  const { games } = JSON.parse(await first.download("Save to file"));
  const kept = games.map(({ line, entries }) => `${line} ${entries.join("").replaceAll("0", ".")}`);
  assert.deepEqual(kept.sort(), model.games.map(({ clues, entries }) => `${clues} ${entries}`).sort());
  assert.ok(model.games.filter(hasEntries).length > 3);
});

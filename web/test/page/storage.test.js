// Saved games: in storage, in a file, and from the releases.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { EASY, HARD, SOLUTION, sudokupad } from "../puzzles.js";
import { testsIn } from "./browser.js";
import { eventually } from "./driver.js";

const test = await testsIn();
const asFile = (text) => ({ name: "games.json", mimeType: "application/json", buffer: Buffer.from(text) });

test("storage is asked to persist once there is work to keep", EASY, async (ui) => {
  await ui.page.evaluate(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked;
  });
  await ui.paste(HARD);
  assert.equal(await ui.page.evaluate(() => window.asked), 0);
  await ui.type(1, "12");
  assert.equal(await ui.page.evaluate(() => window.asked), 1);
});

test("games are saved to a file and opened again, and replace none that is here", EASY, async (ui) => {
  await ui.type(2, "4");
  await ui.paste(sudokupad({ title: "First try", rules: "Digits rise along a thermometer." }));
  await ui.type(1, " 24");
  await ui.recent();
  const file = String(await ui.download("Save to file"));
  await ui.type(2, " 3");
  await ui.pick(asFile(file));
  await ui.reads("#notice", /^1 game added.*1 already here/);
  await ui.speaks(2, /empty/);
  assert.equal(await (await ui.recent()).count(), 3);

  await ui.press("Clear");
  await ui.page.evaluate(() => localStorage.clear());
  await ui.pick(asFile(`\ufeff${JSON.stringify(JSON.parse(file), null, 2).replaceAll("\n", "\r\n")}`));
  await ui.reads("#notice", /^2 games added/);
  await ui.speaks(1, /candidates 2, 4/);
  await ui.reads("#variant", /First try[^]*Digits rise/);
  await (await ui.recent()).last().click();
  await ui.shows(`534${EASY.slice(3)}`);

  for (const [text, part, message] of [
    [file.slice(0, -9), "#read-error", /cut short/],
    [file.replace('"version":3', '"version":4'), "#read-error", /another version/],
    [file.replace('"entries":[0', '"entries":[77'), "#notice", /1 damaged/],
  ]) {
    await ui.pick(asFile(text));
    await ui.reads(part, message);
  }
});

test("a game with work in it stays until it is deleted", EASY, async (ui) => {
  await ui.type(2, "4");
  await ui.page.evaluate(() => {
    const game = JSON.parse(localStorage.getItem(`ninefold:3:${history.state.id}`));
    for (let time = 1; time <= 150; time++) {
      const entries = time > 120 ? game.entries.map(() => 0) : game.entries;
      localStorage.setItem(`ninefold:3:${time}`, JSON.stringify({ ...game, id: String(time), time, entries }));
    }
  });
  await ui.paste(HARD);
  const games = await ui.recent();
  for (let parts = 1; parts < 5; parts++) await ui.press("Older games");
  assert.equal(await games.count(), 1 + 120 + 20 + 1);
  ui.page.once("dialog", (dialog) => dialog.accept());
  await ui.button("Delete").last().click();
  const oldest = () => ui.page.evaluate(() => ["1", "2"].filter((id) => `ninefold:3:${id}` in localStorage));
  await eventually(oldest, ["2"]);
});

test("a failed save is told, until one succeeds", EASY, async (ui) => {
  await ui.page.evaluate(() => {
    localStorage.clear();
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {
        // A smaller one may fit.
      }
    }
  });
  await ui.type(2, "4");
  await ui.reads("#save-error", /Not saved/);
  await ui.recent();
  assert.equal(JSON.parse(await ui.download("Save to file")).games[0].entries[2], 4);
  await ui.page.evaluate(() => localStorage.clear());
  await ui.type(3, "6");
  await ui.reads("#save-error", "");
});

test("damaged or forbidden storage does no harm", EASY, async (ui) => {
  for (const stored of ["{", "null", '{"version":1,"games":[null,{"box":[3,3],"clues":[1]}]}', '{"id":"","line":"1"}']) {
    await ui.page.evaluate((stored) => {
      for (const key of ["ninefold", ...Object.keys(localStorage)]) localStorage.setItem(key, stored);
    }, stored);
    await ui.reload();
    await ui.shows(EASY);
  }
  await ui.page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("") }));
  await ui.reload();
  await ui.press("Solve");
  await ui.shows(SOLUTION);
});

test("the games and addresses of version 1 open whole", "", async (ui) => {
  // The released page wrote these: its storage, and what it showed at each address.
  const { stored, games } = JSON.parse(readFileSync(new URL("version-1.json", import.meta.url)));
  await ui.page.evaluate((stored) => localStorage.setItem("ninefold", stored), JSON.stringify(stored));
  assert.equal(await (await ui.recent()).count(), games.length);
  for (const { hash, cells } of games) {
    await ui.visit(hash.slice(1));
    for (const [index, spoken] of Object.entries(cells)) await ui.speaks(Number(index), spoken);
  }
  assert.deepEqual(JSON.parse(await ui.page.evaluate(() => localStorage.getItem("ninefold"))), stored);
});

test("the games, addresses and history of version 2 open whole", "", async (ui) => {
  // The released page wrote these too, and the state of each entry in the browser's history.
  const { stored, games } = JSON.parse(readFileSync(new URL("version-2.json", import.meta.url)));
  const shows = async (cells) => {
    for (const [index, spoken] of cells.entries()) await ui.speaks(index, spoken);
  };
  for (const { hash, cells } of games) {
    await ui.visit(hash.slice(1));
    for (const [index, spoken] of cells.entries()) {
      await ui.speaks(index, spoken.includes("clue") ? new RegExp(`^${spoken.split("clue")[0]}clue`) : /empty/);
    }
    await ui.reads("#warning", hash.endsWith("&warning") ? /Warning/ : "");
  }
  await ui.press("Clear");
  await ui.page.evaluate((stored) => (localStorage.clear(), Object.assign(localStorage, stored)), stored);
  assert.equal(await (await ui.recent()).count(), games.length);
  for (const { hash, state, cells } of games) {
    await ui.visit(hash.slice(1));
    await shows(cells);
    if (hash.endsWith("&warning")) await ui.reads("#own-words", "Digits on the moon are odd.");
    await ui.page.evaluate((state) => history.replaceState(state, ""), state);
    await ui.reload();
    await shows(cells);
  }
  await ui.visit(EASY);
  await ui.type(2, "0");
  await ui.reload();
  await ui.speaks(3, /candidates 2, 6$/);
  const now = await ui.page.evaluate(() => ({ ...localStorage }));
  for (const [key, text] of Object.entries(stored)) assert.equal(now[key], text);
});

// No work is lost.

import assert from "node:assert/strict";
import { EASY, HARD, SMALL, SMALL_SOLUTION, SOLUTION, withWords } from "../puzzles.js";
import { testsIn } from "./browser.js";

const test = await testsIn();
const BEGUN = `534${EASY.slice(3)}`;

test("two tabs of one puzzle keep each other's digits", EASY, async (ui) => {
  const other = await ui.otherTab();
  await other.type(2, "4");
  await ui.shows(BEGUN);
  await ui.type(3, "6");
  await other.speaks(3, /, 6$/);
  await other.type(5, "8");
  await ui.reload();
  for (const tab of [ui, other]) await tab.shows(`534678${EASY.slice(6)}`);
});

test("after Restart, Undo leaves the game that another tab has gone on with", EASY, async (ui) => {
  await ui.type(2, "4");
  const other = await ui.otherTab();
  await ui.press("Restart");
  for (const { index } of [...EASY.matchAll(/\./g)].slice(1, 11)) await other.type(index, SOLUTION[index]);
  const played = await other.line();
  assert.equal(played.replaceAll(".", "").length, 41);
  await ui.press("Undo", "Undo");
  await ui.shows(EASY);
  await other.reload();
  await other.shows(played);
});

test("Undo takes back one move, and none of another tab's digits or marks", EASY, async (ui) => {
  await ui.press("Mark all");
  await ui.type(2, "2");
  const other = await ui.otherTab();
  await other.type(6, " 1 ");
  await other.type(10, "2");
  await ui.speaks(10, /, 2, clashes/);
  await ui.press("Undo");
  await ui.shows(`${EASY.slice(0, 10)}2${EASY.slice(11)}`);
  await ui.speaks(3, /candidates 2, 6$/);
  await ui.speaks(6, /candidates 4, 8, 9$/);
  await ui.speaks(11, /candidates 4, 7$/);
  await ui.type(3, "6");
  await other.speaks(3, /, 6$/);
  await other.type(3, "2");
  await ui.speaks(3, /, 2$/);
  await ui.press("Undo");
  await ui.reads("#notice", /Another tab/);
  await ui.speaks(3, /, 2$/);
});

test("Undo stops at the start of its game, and Back finds the last game's own", EASY, async (ui) => {
  await ui.type(2, "4");
  await ui.paste(HARD);
  await ui.type(1, "1");
  await ui.press("Undo", "Undo", "Undo");
  await ui.shows(HARD);
  await ui.page.goBack();
  await ui.shows(BEGUN);
  await ui.press("Undo");
  await ui.shows(EASY);
});

test("Back and Forward pass through an empty grid that was reloaded", EASY, async (ui) => {
  const typed = "12".padEnd(36, ".");
  await ui.choose("Size and boxes", "2x3");
  await ui.reload();
  await ui.type(0, "12");
  await ui.choose("Size and boxes", "2x2");
  await ui.reload();
  await ui.paste(HARD);
  const lines = [EASY, typed, ".".repeat(16), HARD];
  for (const [way, shown] of [["goBack", lines.toReversed()], ["goForward", lines]]) {
    for (const line of shown.slice(1)) {
      await ui.page[way]();
      await ui.shows(line);
    }
  }
});

for (const [name, comeBack] of Object.entries({
  "a return visit": (ui) => ui.otherTab(ui.server.address),
  "a reload": (ui) => ui.reload().then(() => ui),
  Solve: (ui) => ui.press("Solve", "Hide solution").then(() => ui),
})) {
  test(`after ${name}, typing the next puzzle keeps the last`, "", async (first) => {
    await first.choose("Size and boxes", "2x2");
    await first.type(0, SMALL);
    const ui = await comeBack(first);
    await ui.says(/One solution/);
    assert.equal(await ui.button("Play").getAttribute("aria-pressed"), String(ui !== first));
    await ui.press("Set up");
    await ui.type(0, ".3..4......3..4.");
    const games = await ui.recent();
    assert.equal(await games.count(), 2);
    await games.last().click();
    await ui.shows(SMALL);
  });
}

test("a link's address in a second tab leaves its written rules", "", async (ui) => {
  await ui.paste(withWords("1".padEnd(16, ".")));
  await ui.type(1, "2");
  const warning = await ui.page.locator("#warning").innerText();
  for (const address of [ui.page.url(), `${ui.page.url().split("&")[0]}&warning`, ui.page.url().split("&")[0]]) {
    const other = await ui.otherTab(address);
    await other.type(2, "3");
    await ui.shows(/^123/);
    for (const tab of [ui, other]) {
      await tab.reads("#own-words", /moon/);
      await tab.reads("#warning", warning);
    }
    await other.press("Erase");
    await ui.shows(/^12\./);
  }
  assert.equal(await (await ui.recent()).count(), 1);
});

test("a clue edited in one tab leaves the other's answers among the recent games", EASY, async (ui) => {
  await ui.press("Set up");
  await ui.type(3, "6");
  await ui.press("Play");
  const other = await ui.otherTab();
  await other.type(2, "4");
  await ui.speaks(2, /, 4$/);
  await ui.press("Set up");
  await ui.type(2, "1");
  await ui.says(/No solution/);
  assert.equal(await (await ui.recent()).filter({ hasText: "1 of 50" }).count(), 1);
});

test("a game with answers opens in Play, where they are seen", EASY, async (ui) => {
  await ui.type(2, "4");
  await ui.press("Set up", "Clear");
  await ui.paste(EASY);
  await ui.shows(BEGUN);
});

test("a draft is one saved game, however often it is edited", EASY, async (ui) => {
  await ui.type(2, "4");
  await ui.press("Clear");
  await ui.type(0, HARD);
  await ui.shows(HARD);
  const games = await ui.recent();
  assert.equal(await games.count(), 2);
  await games.last().click();
  await ui.shows(BEGUN);
});

for (const [name, leave] of Object.entries({
  "a paste": (ui) => ui.paste(HARD),
  "New puzzle": (ui) => ui.press("New puzzle"),
  Clear: (ui) => ui.press("Clear"),
  Restart: (ui) => ui.press("Restart"),
  "a link": (ui) => ui.visit(SMALL),
})) {
  test(`after ${name} and a reload, Back leads to the earlier game`, EASY, async (ui) => {
    await ui.type(2, "4");
    await leave(ui);
    await ui.shows(new RegExp(`^(?!${BEGUN.replaceAll(".", "\\.")})`));
    const next = await ui.line();
    await ui.reload();
    await ui.page.goBack();
    await ui.shows(BEGUN);
    await ui.page.goForward();
    await ui.shows(next);
    assert.equal(await ui.button("Undo").getAttribute("aria-disabled"), "true");
  });
}

test("the solution lies over the player's work, and goes when the clues change", EASY, async (ui) => {
  await ui.type(2, "4");
  await ui.press("Solve");
  await ui.shows(SOLUTION);
  await ui.reload();
  await ui.shows(BEGUN);
  await ui.press("Set up", "Solve");
  await ui.shows(SOLUTION);
  await ui.type(0, ".");
  await ui.shows(`.${EASY.slice(1)}`);
});

test("editing a clue leaves the game in progress among the recent ones", EASY, async (ui) => {
  await ui.type(2, "4");
  await ui.press("Set up");
  await ui.type(0, ".");
  await ui.press("Undo");
  await ui.type(2, "1");
  await (await ui.recent()).filter({ hasText: "1 of 51" }).click();
  await ui.press("Play");
  await ui.shows(BEGUN);
});

test("digits copied into an empty grid in Play are solved as clues", "", async (ui) => {
  await ui.choose("Size and boxes", "2x2");
  await ui.press("Play");
  for (const [index, symbol] of [...SMALL].entries()) if (symbol !== ".") await ui.type(index, symbol);
  await ui.press("Solve");
  await ui.shows(SMALL_SOLUTION);
  await ui.says(/One solution/);
});

test("digits copied into an empty grid in Play are clues in Set up", "", async (ui) => {
  await ui.press("Play");
  await ui.type(0, "5");
  await ui.press("Set up");
  await ui.speaks(0, /5, clue/);
});

test("corrections in the text box are one game", "", async (ui) => {
  for (const line of [..."5124"].map((digit) => digit + EASY.slice(1))) {
    await ui.page.getByLabel("Paste a puzzle").fill(line);
    await ui.shows(line);
  }
  await ui.says(/No solution/);
  assert.equal(await (await ui.recent()).count(), 1);
});

test("a click in the text box selects nothing", "", async (ui) => {
  const box = ui.page.getByLabel("Paste a puzzle");
  await box.fill(EASY);
  await ui.cell(0).click();
  await box.click();
  assert.ok(await box.evaluate(({ selectionStart, selectionEnd }) => selectionStart === selectionEnd));
});

for (const viewport of [{ width: 375, height: 553 }, { width: 667, height: 331 }]) {
  test(`a double tap acts once, at a width of ${viewport.width}`, `1${EASY.slice(1)}`, async (ui) => {
    const doubleTap = async (name) => {
      await ui.button(name).tap({ trial: true });
      const spot = await ui.centreOf(ui.button(name));
      await ui.hurry();
      await ui.page.touchscreen.tap(...spot);
      await ui.page.waitForTimeout(150);
      await ui.page.touchscreen.tap(...spot);
    };
    await doubleTap("r1c1: 1 → 5");
    await ui.says(/One solution/);
    await ui.shows(EASY);
    await ui.press("Hint", "Name the technique", "Show the step");
    await doubleTap("Fill it in");
    assert.equal((await ui.line()).replaceAll(".", "").length, EASY.replaceAll(".", "").length + 1);
  }, { viewport, hasTouch: true, isMobile: true });
}

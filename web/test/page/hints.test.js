// Hints, explanations and pencil marks.

import assert from "node:assert/strict";
import { EASY, HARD, SKYSCRAPER, SOLUTION } from "../puzzles.js";
import { testsIn } from "./browser.js";
import { eventually, PHONE } from "./driver.js";

const test = await testsIn();

test("a hint points out a wrong digit, or wrong marks, first", EASY, async (ui) => {
  await ui.type(2, "1");
  await ui.press("Hint", "Show where");
  await ui.reads("#hint-text", /r1c3 is wrong/);
  await ui.press("Erase it");
  await ui.shows(EASY);
  await ui.press("Mark all", "Pencil");
  await ui.type(2, "4");
  await ui.press("Hint", "Show where", "Mark afresh");
  await ui.speaks(2, /candidates 1, 2, 4$/);
});

test("a hint does not take a few notes for candidates", EASY, async (ui) => {
  await ui.type(2, " 1");
  await ui.press("Hint", "Name the technique", "Show the step");
  await ui.reads("#walk-text", /^r1c6 is 8: it is the only place/);
});

test("a hint reads the marks, and moves on when the player acts on it", SKYSCRAPER, async (ui) => {
  await ui.press("Mark all", "Hint", "Name the technique", "Show the step");
  await ui.reads("#walk-text", /^r7c8 and r9c4 are not 3/);
  await ui.press("Close", "Pencil");
  for (const cell of [61, 75]) await ui.type(cell, "3");
  await ui.press("Hint", "Name the technique", "Show the step");
  await ui.reads("#walk-text", /^r\dc\d is \d/);
});

test("hints that are applied solve a puzzle, and never repeat", SKYSCRAPER, async (ui) => {
  await ui.press("Mark all");
  for (const given = new Set(); (await ui.line()).includes("."); ) {
    await ui.press("Hint", "Name the technique", "Show the step");
    const text = await ui.page.locator("#walk-text").innerText();
    assert.ok(!given.has(text), text);
    given.add(text);
    await ui.page.locator("#walk-apply").press("Enter");
  }
  await ui.says(/Solved/);
});

test("a digit rubs out the marks that it rules out, and erasing brings them back", EASY, async (ui) => {
  await ui.press("Mark all");
  await ui.type(2, "2");
  await ui.speaks(3, /candidates 6$/);
  await ui.press("Erase");
  await ui.speaks(3, /candidates 2, 6$/);
  await ui.speaks(2, /candidates 1, 2, 4$/);
});

test("erasing brings back no mark that the player or a hint had removed", SKYSCRAPER, async (ui) => {
  await ui.press("Mark all", "Hint", "Name the technique", "Show the step", "Apply it");
  await ui.type(59, "3");
  await ui.speaks(41, /candidates 2$/);
  await ui.reload();
  await ui.type(59, "0");
  await ui.speaks(41, /candidates 2, 3$/);
  await ui.speaks(61, /candidates 8$/);
});

test("a long proof is walked an inference at a time", HARD, async (ui) => {
  const [arrows, text] = [ui.page.locator("#arrows path"), ui.page.locator("#walk-text")];
  await ui.press("Explain");
  await ui.reads("#walk-count", /^Step 1 of/);
  assert.ok((await text.innerText()).length < 400);
  assert.equal(await text.evaluate(({ scrollTop }) => scrollTop), 0);
  await ui.press("Proof");
  let lit = 0;
  for (let place = 1; place < 12; place++) {
    await ui.reads("#walk-count", new RegExp(`^Inference ${place} of`));
    assert.ok((await arrows.count()) <= 9);
    lit += await arrows.count();
    await ui.press("Next");
  }
  assert.ok(lit > 0);
  await ui.press("Proof");
  await ui.page.getByRole("slider").press("End");
  await ui.shows(/^\d*\.\d*$/);
  await ui.page.keyboard.press("Escape");
  await ui.shows(HARD);
});

test("a proof leads on to the next step, and every sign in it is explained", HARD, async (ui) => {
  const unexplained = () =>
    ui.page.evaluate(() => {
      const signsOf = (selector) => [...document.querySelectorAll(selector)].flatMap(({ classList }) => [...classList]);
      const used = signsOf("#grid .involved, #grid .mark, #arrows path").filter((it) => !["mark", "clue"].includes(it));
      const told = signsOf("#legend li:not([hidden]) i");
      return [...used, ...told].filter((sign) => used.includes(sign) !== told.includes(sign));
    });
  await ui.press("Explain");
  assert.deepEqual(await unexplained(), []);
  await ui.press("Proof");
  for (let place = 1; place < 8; place++) {
    assert.deepEqual(await unexplained(), []);
    await ui.sees("#legend");
    await ui.press("Next");
  }
  await ui.page.getByRole("slider").press("End");
  assert.deepEqual(await unexplained(), []);
  await ui.press("Next");
  await ui.reads("#walk-count", /^Step 2 of/);
}, PHONE);

test("Explain starts from the player's digits and marks, less any mistakes", SKYSCRAPER, async (ui) => {
  await ui.press("Mark all", "Hint", "Name the technique", "Show the step", "Apply it", "Explain");
  await ui.reads("#walk-text", /^r\dc\d is \d/);
  await ui.visit(EASY);
  await ui.type(2, "4");
  await ui.type(3, "2");
  await ui.press("Explain");
  await ui.reads("#notice", /mistakes/);
  await ui.reads("#walk-count", "Step 1 of 50");
  await ui.shows(`534${EASY.slice(3)}`);
});

test("practice leads to its step, for every technique on offer", "", async (ui) => {
  for (const name of await ui.page.locator("#difficulty optgroup option").allTextContents()) {
    await ui.page.getByLabel("Difficulty").selectOption(name);
    await ui.press("New puzzle");
    await ui.reads("#notice", new RegExp(name));
    await ui.press("Hint", "Name the technique");
    await ui.reads("#hint-text", new RegExp(`^${name}\\.`));
  }
  await ui.press("Undo");
  await ui.shows(ui.addressed());
});

test("Stop ends a long search, and the solver works afterwards", EASY, async (ui) => {
  // A worker that never answers stands in for a search, whose length would be luck.
  const endless = { contentType: "text/javascript", body: "for (;;);" };
  await ui.page.route("**/worker-*.js", (route) => route.fulfill(endless));
  await ui.reload();
  await ui.button("New puzzle").press("Enter");
  await ui.press("Stop");
  await ui.reads("#notice", /Stopped/);
  await eventually(() => ui.page.workers().length, 0);
  await ui.page.unrouteAll();
  await ui.press("Solve");
  await ui.shows(SOLUTION);
}, { serviceWorkers: "block" });

// The main paths, in every browser.

import assert from "node:assert/strict";
import { describe } from "node:test";
import { solve } from "../../package/dist/node.js";
import { EASY, KILLER, KILLER_SOLUTION, PHOTO, SAMURAI, SOLUTION, sudokupad } from "../puzzles.js";
import { BROWSERS, testsIn } from "./browser.js";
import { eventually } from "./driver.js";

for (const name of Object.keys(BROWSERS)) {
  describe(name, async () => {
    const test = await testsIn(name);

    test("a grid in the text box is solved, without waiting for its pause", "", async (ui) => {
      await ui.page.getByLabel("Paste a puzzle").fill(EASY.match(/.{9}/g).join("\n"));
      await ui.button("Solve").click();
      await ui.shows(SOLUTION);
      await ui.press("Hide solution");
      await ui.shows(EASY);
    });

    test("clues are typed one after another", "", async (ui) => {
      await ui.type(0, EASY);
      await ui.shows(EASY);
      await ui.says(/One solution/);
    });

    test("Solve waits for a picture that is still being read", "", async (ui) => {
      await ui.page.locator("#file").setInputFiles(PHOTO);
      await ui.press("Solve");
      await ui.shows(SOLUTION);
    });

    test("a hint opens level by level, and is filled in", EASY, async (ui) => {
      await ui.press("Hint");
      await ui.reads("#hint-text", /^Look at/);
      await ui.press("Name the technique");
      await ui.reads("#hint-text", /Single\. Look at/);
      await ui.press("Show the step");
      await ui.reads("#walk-text", /r\dc\d is \d/);
      assert.ok(await ui.page.locator("#row-labels").isVisible());
      await ui.press("Fill it in");
      const line = await ui.line();
      assert.match(SOLUTION, new RegExp(line));
      assert.equal([...line].filter((symbol, index) => symbol !== EASY[index]).length, 1);
    });

    test("a reload keeps entries and marks", EASY, async (ui) => {
      await ui.type(2, "4");
      await ui.type(3, " 26");
      await ui.reload();
      await ui.shows(`534${EASY.slice(3)}`);
      await ui.speaks(3, /candidates 2, 6/);
    });

    test("a photo is read, and shown beside the grid", "", async (ui) => {
      await ui.pick(PHOTO);
      await ui.shows(EASY);
      assert.ok(await ui.page.getByRole("img", { name: "The grid in the picture" }).isVisible());
    });

    test("a variant is drawn, told in words and solved", KILLER, async (ui) => {
      await ui.reads("#words", /cage[^]*thermometer/i);
      assert.equal(await ui.page.locator("#rules text").textContent(), "3");
      await ui.press("Solve");
      await ui.shows(KILLER_SOLUTION);
    });

    test("a killer's cage is drawn, changed with the pad and undone", ".Shape~4x4.~R4C4_1", async (ui) => {
      await ui.press("Set up", "Draw rules");
      await ui.drag(0, 1);
      await ui.press("3", "Add", "7", "Change");
      assert.match(ui.addressed(), /Cage~7~R1C1~R1C2/);
      await ui.press("Undo");
      assert.match(ui.addressed(), /Cage~3~R1C1~R1C2/);
    });

    test("a SudokuPad puzzle has its words, and is explained and shared", "", async (ui) => {
      await ui.drop(Buffer.from(sudokupad({ title: "First try", rules: "Digits rise along a thermometer." })));
      await ui.reads("#variant", /First try[^]*Digits rise[^]*Inferred/);
      await ui.press("Explain", "Next");
      await ui.reads("#walk-count", /^Step 2 of 11/);
      await ui.press("Share");
      await eventually(() => ui.page.locator("#share-link").inputValue(), /^https:\/\/sudokupad.app\/scl/);
    });

    test("a Samurai is zoomed, played and solved", "", async (ui) => {
      await ui.drop(Buffer.from(SAMURAI));
      await ui.press("Zoom", "Hint", "Name the technique", "Show the step", "Fill it in", "Solve");
      await ui.shows(solve(SAMURAI));
    });

    test("Undo leaves another tab's move, and Back leads to the last game", EASY, async (ui) => {
      await ui.type(2, "4");
      const other = await ui.otherTab();
      await other.type(3, "6");
      await ui.page.bringToFront();
      await ui.shows(/^5346/);
      await ui.press("Undo", "Clear");
      await ui.page.evaluate(() => history.back());
      await ui.shows(`53.6${EASY.slice(4)}`);
    });

    test("a new puzzle has the difficulty asked for", "", async (ui) => {
      await ui.page.getByLabel("Difficulty").selectOption("hard");
      await ui.press("New puzzle");
      await ui.reads("#verdict-detail", /Rated hard/);
      assert.equal(await ui.page.evaluate(() => location.hash), `#${await ui.line()}`);
    });

    test("once loaded, the page works with no server", "", async (ui) => {
      await ui.page.waitForFunction(() => navigator.serviceWorker.controller);
      await ui.pick(PHOTO);
      await ui.shows(EASY);
      await ui.press("Clear");
      await ui.server.close();
      await ui.reload();
      await ui.pick(PHOTO);
      await ui.press("Solve");
      await ui.shows(SOLUTION);
      await ui.press("Hint");
      await ui.reads("#hint-text", /^Look at/);
    });
  });
}

// Playing, drawing and making variants.

import assert from "node:assert/strict";
import { count, toFpuzzles } from "../../package/dist/node.js";
import { KILLER, KILLER_SOLUTION, SMALL, SMALL_SOLUTION, withWords } from "../puzzles.js";
import { testsIn } from "./browser.js";
import { eventually } from "./driver.js";

const test = await testsIn();
const lineOf = ({ page }) => decodeURIComponent(new URL(page.url()).hash.slice(1));

test("a link is opened, checked as it is played, and hinted", "", async (ui) => {
  await ui.paste(toFpuzzles(KILLER));
  await ui.says(/One solution See the rules below/);
  await ui.type(1, "4");
  await ui.says(/cage/);
  await ui.speaks(1, /clashes/);
  await ui.press("Restart");
  while ((await ui.line()) !== KILLER_SOLUTION) {
    await ui.press("Hint", "Name the technique", "Show the step", "Fill it in");
  }
  await ui.says(/Solved/);
});

test("a grid that the board cannot show is refused by name", "", async (ui) => {
  await ui.paste(".Grids~R1C1~R7C7.~R1C1_5");
  await ui.reads("#read-error", /cannot show overlapping grids/);
  await ui.paste(".Shape~4x4~0-3.~R1C1_0");
  await ui.reads("#read-error", /cannot show a grid with a zero/);
});

test("a short link gives the address to open, and what is pasted from there stays text", "", async (ui) => {
  await ui.paste("https://sudokupad.app/abc123");
  await ui.reads("#read-error", /open https:\/\/sudokupad.app\/api\/puzzle\/abc123/);
  await ui.paste("{ce:[[,,,],[,,,],[,,,],[,,,]],ca:[{ce:[[0,0]],v:1},{v:'rules: <b>Comets</b> are odd.'}]}");
  await ui.reads("body", /not all understood.*<b>Comets<\/b> are odd.*inferred.*Cage/);
});

test("a link's own digits are a game in progress, unless they are the solution", "", async (ui) => {
  for (const [digits, shown] of [["13", "13"], [SMALL_SOLUTION, "1."]]) {
    const file = JSON.parse(withWords(SMALL));
    file.grid.flat().forEach((cell, index) => digits[index] && (cell.value = Number(digits[index])));
    await ui.page.evaluate(() => localStorage.clear());
    await ui.paste(JSON.stringify(file));
    await ui.shows(shown + SMALL.slice(2));
  }
});

test("a killer is drawn by hand, with its count and true candidates", "", async (ui) => {
  await ui.page.getByLabel("Empty grid").selectOption("2x2");
  await ui.press("Draw rules");
  await ui.drag(4, 5);
  await ui.page.keyboard.type("1");
  await ui.page.keyboard.press("Escape");
  await ui.drag(0, 1);
  await ui.page.keyboard.type("3");
  await ui.press("Add");
  await ui.says(/^48 solutions/);
  await ui.speaks(2, /candidates 3, 4$/);

  for (const index of [2, 6]) await ui.cell(index).tap();
  await ui.page.keyboard.type("4\n");
  await ui.cell(8).focus();
  await ui.page.keyboard.press("Shift+ArrowDown");
  await ui.page.keyboard.type("6\n");
  await ui.says(new RegExp(`^(One|${count(lineOf(ui))}) solution`));
  assert.deepEqual(await ui.page.locator("#rules text").allTextContents(), ["3", "4", "6"]);
  await ui.reload();
  await ui.cell(6).tap();
  await ui.press("Remove");
  assert.deepEqual(await ui.page.locator("#rules text").allTextContents(), ["3", "6"]);
}, { hasTouch: true });

test("every tool adds its rule, which Undo takes away", "", async (ui) => {
  await ui.page.getByLabel("Empty grid").selectOption("3x3");
  await ui.press("Draw rules");
  const tool = ui.page.getByLabel("Rule", { exact: true });
  const row = [9, 10, 11, 12, 13, 14, 15, 16, 17];
  const paths = { "Jigsaw region": row, "Little killer": [1, 11] };
  for (const name of await tool.locator("option").allTextContents()) {
    await tool.selectOption(name);
    await ui.drag(...(paths[name] ?? [9, 10, 11]));
    await ui.page.keyboard.type(name === "Little killer" ? "30\n" : "6\n");
    await ui.reads("#notice", "");
    await ui.says(/solution/);
    assert.notEqual(await ui.page.locator("#rule-list").innerText(), "", name);
    await ui.press("Undo");
    await ui.says(/No clues yet/);
  }
});

test("a rule that does not fit its cells says how to draw it", "", async (ui) => {
  await ui.press("Draw rules");
  await ui.page.getByLabel("Rule", { exact: true }).selectOption("Sandwich");
  await ui.drag(10, 11);
  await ui.page.keyboard.type("5\n");
  await ui.reads("#notice", /from the edge/);
});

test("every kind of puzzle is made gentle, at two sizes", "", async (ui) => {
  await ui.page.getByLabel("Difficulty").selectOption("gentle");
  const kind = ui.page.getByLabel("Kind");
  for (const name of await kind.locator("option").allTextContents()) {
    for (const size of name === "Windoku" ? ["9×9"] : ["6×6", "9×9"]) {
      await kind.selectOption({ label: name });
      await ui.page.getByLabel("Size").selectOption({ label: size });
      await ui.press("Clear", "New puzzle");
      await ui.reads("#verdict-detail", /Rated easy/);
      assert.equal((await ui.line()).length, size[0] ** 2);
      assert.equal(await ui.page.locator("#variant").isVisible(), name !== "Classic");
    }
  }
});

test("printing leaves the grid and its rules", KILLER, async (ui) => {
  await ui.page.emulateMedia({ media: "print" });
  assert.equal(await ui.page.getByRole("button").count(), 0);
  for (const part of ["#grid", "#rules", "#words"]) assert.ok(await ui.page.locator(part).isVisible(), part);
});

test("a variant without one solution gets its verdict, and can still be played", "", async (ui) => {
  await ui.visit(".Cage~3~R1C1~R1C2.~R1C1_5");
  await ui.says(/No solution/);
  await ui.visit(".Cage~18~R1C1~R1C2");
  await ui.reads("#verdict-detail", /Look at the cage of 18/);
  await ui.visit(".Cage~3~R1C1~R1C2");
  await ui.says(/About/);
  await ui.press("Play");
  await ui.says(/About/);
  await ui.type(0, "1");
  await ui.speaks(0, /, 1$/);
});

test("an address carries a variant's escapes and its warning, even when it is pasted", "", async (ui) => {
  const file = { ...JSON.parse(withWords(SMALL)), difference: [{ cells: ["R1C1", "R1C2"], value: "2" }] };
  for (const text of [JSON.stringify(file), ".Shape~4x4.Pair~EkE~_far%20apart~R1C1~R1C2", KILLER]) {
    await ui.paste(text);
    await ui.says(/solution/);
    const [address, words] = [ui.page.url(), await ui.page.locator("#warning, #words").allInnerTexts()];
    await ui.press("Clear");
    await ui.page.evaluate(() => localStorage.clear());
    await ui.page.evaluate((text) => navigator.clipboard.writeText(text), address);
    await ui.press("Paste");
    await eventually(() => ui.page.url(), address);
    assert.equal((await ui.page.locator("#warning").innerText()) === "", words[0] === "");
    await ui.press("Clear");
  }
});

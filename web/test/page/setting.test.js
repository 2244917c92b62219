// Drawing rules, to copy a puzzle or to set one.

import assert from "node:assert/strict";
import { count } from "../../package/dist/node.js";
import { KILLER } from "../puzzles.js";
import { testsIn } from "./browser.js";
import { eventually, PHONE } from "./driver.js";

const test = await testsIn();
const sums = (ui, expected) => eventually(() => ui.page.locator("#rules text").allTextContents(), expected);
const DRAFT = ".Shape~4x4.Cage~3~R1C1~R1C2.~R1C1_1~R2C1_3";

test("a killer is copied in with the page's own pad, and its answer is not shown", "", async (ui) => {
  const tap = async (...cells) => {
    for (const cell of cells) await (typeof cell === "number" ? ui.cell(cell) : ui.button(cell)).tap();
  };
  await ui.choose("Size and boxes", "2x2");
  await ui.press("Draw rules");
  await tap(4, 5, "1", "Deselect");
  assert.deepEqual(await ui.shaded(".chosen"), []);
  await tap(0, 1, "3", "Add");
  await ui.says(/^48 solutions/);
  await tap(2, 6, "1", "9", "Rub out the end of 19", "0", "Add");
  await ui.says(/^No solution/);
  await eventually(() => ui.shaded(".suspect, .clash"), [2, 6]);
  await tap(1);
  assert.deepEqual(await ui.shaded(".chosen"), [0, 1]);
  await tap(6, "4", "Change");
  await ui.says(new RegExp(`^${count(ui.addressed())} solutions`));
  await sums(ui, ["3", "4"]);
  await ui.press("Done");
  await ui.says(/solutions/);
  assert.equal(await ui.page.locator("#grid .mark, #dock input:visible").count(), 0);
}, PHONE);

test("a cage whose sum fits it, but not the puzzle, is shaded while rules are drawn", DRAFT, async (ui) => {
  await ui.press("Set up", "Draw rules");
  await ui.drag(14, 15);
  await ui.page.keyboard.type("5\n");
  await ui.drag(2, 3);
  await ui.page.keyboard.type("5\n");
  await eventually(() => ui.shaded(".suspect"), [0, 1, 2, 3]);
});

test("Remove takes the cage that was just dragged, or the one that is tapped", "", async (ui) => {
  await ui.press("Draw rules");
  for (const index of [0, 1]) await ui.cell(index).tap();
  await ui.page.keyboard.type("3\n");
  await ui.cell(18).focus();
  await ui.page.keyboard.press("Shift+ArrowDown");
  await ui.page.keyboard.type("9\n");
  await ui.cell(1).tap();
  await ui.drag(4, 5);
  await ui.page.keyboard.type("7\n");
  await ui.press("Remove");
  await sums(ui, ["3", "9"]);
  await ui.press("Remove");
  await ui.reads("#notice", /first/);
  await ui.reload();
  await ui.cell(27).tap();
  await ui.press("Remove");
  await sums(ui, ["3"]);
}, { hasTouch: true });

test("every tool adds its rule, which Undo takes away", "", async (ui) => {
  await ui.choose("Size and boxes", "3x3");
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

test("true candidates are a switch, which is never printed and is off for the next puzzle", DRAFT, async (ui) => {
  await ui.says(/solutions/);
  await ui.page.getByText("Setter's tools").click();
  await ui.page.getByLabel("Show true candidates").check();
  await ui.speaks(2, /candidates 3, 4$/);
  await ui.page.emulateMedia({ media: "print" });
  assert.equal(await ui.page.locator(".mark:visible").count(), 0);
  await ui.page.emulateMedia({ media: "screen" });
  await ui.press("Play");
  await ui.speaks(2, /empty$/);
  await ui.visit(KILLER);
  await ui.press("Set up");
  await ui.page.getByText("Setter's tools").click();
  assert.equal(await ui.page.getByLabel("Show true candidates").isChecked(), false);
});

test("a setter gets the path so far, suggestions, and spare rules", DRAFT, async (ui) => {
  await ui.says(/solutions/);
  await ui.page.getByText("Setter's tools").click();
  await ui.press("Path so far");
  await ui.reads("#notice", /every solution/);
  await ui.reads("#walk-text", /r1c2 is 2/);
  await ui.press("Close");
  for (const [kind, words] of [["clue", /^\d in r\dc\d/], ["dot", /dot/], ["cage", /^cage of/]]) {
    if (count(ui.addressed()) === 1) await ui.press("Undo");
    await ui.choose("Suggest", kind);
    await ui.reads("#setter-list", words);
    const first = ui.page.locator("#setter-list li").first();
    const [, left] = /leaves (\d+)/.exec(await first.innerText());
    await first.getByRole("button").press("Enter");
    assert.equal(count(ui.addressed()), Number(left));
  }
  await ui.visit(`${KILLER}.Cage~3~R4C3~R4C4`);
  await ui.press("Set up");
  await ui.page.getByText("Setter's tools").click();
  await ui.reads("#setter-list", /cage of 3: r4c3, r4c4/);
  await ui.speaks(14, /not needed/);
  await ui.page.locator("#setter-list").getByRole("button", { name: "Remove cage of 3: r4c3" }).click();
  assert.equal(ui.addressed(), KILLER);
});

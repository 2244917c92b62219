// Playing, sharing and making variants.

import assert from "node:assert/strict";
import { PNG } from "pngjs";
import { read, solve, toFpuzzles } from "../../package/dist/node.js";
import { KILLER, KILLER_SOLUTION, KROPKI, SMALL, SMALL_SOLUTION, sudokupad, withWords } from "../puzzles.js";
import { testsIn } from "./browser.js";
import { eventually, PHONE } from "./driver.js";

const test = await testsIn();

/** The grids that the techniques do not know. */
const ODD = {
  "a grid with a zero": ".Shape~4x4~0-3.~R1C1_0~R2C3_2~R3C2_3~R4C4_1",
  "a rectangle": ".Shape~2x4.~R1C1_1~R1C2_2~R1C3_3~R2C1_3~R2C3_1",
  "a Raw grid": ".Shape~2x2~3~Raw.Thermo~R1C1~R1C2~R2C2.~R2C1_1",
  "a puzzle with a cell outside": ".Shape~4x4.Var~A~~1.Thermo~R1C3~VA~R1C4.~R1C1_1~R2C3_3~R3C2_4~R4C4_2",
};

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

for (const [name, line] of Object.entries(ODD)) {
  test(`${name} opens, plays and solves, and says that it has no steps`, line, async (ui) => {
    const solution = solve(line);
    await ui.says(/^One solution/);
    const clues = await ui.line();
    await ui.press("Solve");
    await ui.shows(solution);
    await ui.reads("#variables", line.includes("Var") ? /VA: 3/ : "");
    await ui.press("Hide solution", "Explain");
    await ui.reads("#notice", /cannot be explained/);
    await ui.press("Hint");
    await ui.reads("#hint-text", /^None of your digits is wrong.*cannot be explained/);
    await ui.press("Give a digit");
    await ui.reload();
    const rest = [...clues.matchAll(/\./g)].slice(1);
    for (const { index } of rest) await ui.type(index, solution[index]);
    await ui.says(/Solved!/);
  });
}

test("a full grid is not called solved if no digit outside it fits", ".Shape~4x4.Var~A~~1.Thermo~VA~R1C1", async (ui) => {
  await ui.press("Play");
  for (const [index, symbol] of [...SMALL_SOLUTION].entries()) await ui.type(index, symbol);
  await ui.says(/No digits outside the grid fit/);
});

test("lines have their colours, and in the dark a black dot is still black", KROPKI, async (ui) => {
  const paints = (selector, paint) =>
    ui.page.locator(selector).evaluateAll((all, paint) => all.map((it) => getComputedStyle(it)[paint]), paint);
  await ui.reads("#words", /green[^]*purple|purple[^]*green/i);
  for (const colorScheme of ["light", "dark"]) {
    await ui.page.emulateMedia({ colorScheme });
    assert.deepEqual(await paints("#rules .dot", "fill"), ["rgb(255, 255, 255)", "rgb(0, 0, 0)"]);
    const strokes = (await paints("#rules path", "stroke")).map((colour) => colour.match(/[\d.]+/g)?.map(Number) ?? []);
    assert.ok(strokes.some(([red, green, blue]) => green > red + 0.1 && green > blue + 0.1));
    assert.ok(strokes.some(([red, green, blue]) => red > green + 0.1 && blue > green + 0.1));
  }
});

test("a short link gets its two steps, and what is pasted from there stays text", "", async (ui) => {
  await ui.paste("https://sudokupad.app/abc123");
  await ui.sees("#short-link");
  assert.equal(await ui.page.getByRole("link").getAttribute("href"), "https://sudokupad.app/api/puzzle/abc123");
  await ui.page.evaluate((text) => navigator.clipboard.writeText(text), sudokupad({ rules: "<b>Comets</b> are odd." }));
  await ui.press("Paste it");
  await ui.reads("#own-words", "<b>Comets</b> are odd.");
  assert.ok(await ui.page.locator("#short-link").isHidden());
}, PHONE);

test("a puzzle's own words stand under Rules and in Recent games, and travel with its address", "", async (ui) => {
  const rules = "Normal rules apply.\nDigits rise along a thermometer.";
  const details = { title: "Rise & 100% shine", author: "A setter", rules };
  const told = /Rise & 100% shine\sby A setter[^]*Digits rise along a thermometer\.[^]*Inferred[^]*from a bulb/;
  await ui.paste(sudokupad(details));
  await ui.says(/^One solution/);
  const address = ui.page.url();
  await ui.press("Clear");
  await ui.page.evaluate(() => localStorage.clear());
  const other = await ui.otherTab(address);
  await other.reads("#variant", told);
  await other.reads("#warning", "");
  assert.match(await (await other.recent()).innerText(), told);
});

test("words bring a warning only if the rules that were read leave the result open", "", async (ui) => {
  await ui.paste(withWords(SMALL));
  await ui.says(/^One solution/);
  await ui.reads("#own-words", /moon/);
  await ui.reads("#warning", "");
  await ui.paste(withWords(".".repeat(16)));
  await ui.says(/^Some rules unread/);
  await ui.reads("#warning", /in words/);
  await ui.type(0, "1");
  await ui.press("Solve");
  await ui.reads("#notice", /only the rules that were read/);
  await ui.paste(withWords(".".repeat(16)).replace("moon", "sun"));
  await ui.reads("#own-words", /sun/);
  await ui.shows(".".repeat(16));
});

test("Share gives the address, a SudokuPad link and a picture, without the answers", KILLER, async (ui) => {
  const copied = async (name) => {
    await ui.page.locator("#share-note").evaluate((note) => note.replaceChildren());
    await ui.press(name);
    await ui.reads("#share-note", "Copied.");
    return ui.page.evaluate(() => navigator.clipboard.readText());
  };
  await ui.type(1, "2");
  await ui.press("Share");
  await ui.page.getByLabel("Title").fill("Mine");
  await ui.page.keyboard.press("Tab");
  const [{ puzzle, extra }] = read(await copied("Copy the link"));
  assert.deepEqual([puzzle, extra.title], [KILLER, "Mine"]);
  assert.equal(await copied("Copy the address"), `${ui.server.address}#${KILLER}&title=Mine`);
  const { width, data } = PNG.sync.read(await ui.download("Save a picture"));
  const hasInk = (column) => [...Array(60).keys()].some((at) => data[4 * (90 * width + 60 + 120 * column + at)] < 99);
  assert.deepEqual([width, hasInk(0), hasInk(1)], [540, true, false]);
  await ui.sees("#sharing");
}, PHONE);

test("a link's own digits are a game in progress, unless they are the solution", "", async (ui) => {
  for (const [digits, shown] of [["13", "13"], [SMALL_SOLUTION, "1."]]) {
    const file = JSON.parse(withWords(SMALL));
    file.grid.flat().forEach((cell, index) => digits[index] && (cell.value = Number(digits[index])));
    await ui.page.evaluate(() => localStorage.clear());
    await ui.paste(JSON.stringify(file));
    await ui.shows(shown + SMALL.slice(2));
  }
});

test("every kind of puzzle is made gentle, at two sizes", "", async (ui) => {
  await ui.page.getByLabel("Difficulty").selectOption("gentle");
  const kind = ui.page.getByLabel("Kind");
  for (const name of await kind.locator("option").allTextContents()) {
    for (const size of ["Windoku", "Samurai"].includes(name) ? ["9×9"] : ["6×6", "9×9"]) {
      await ui.choose("Size", { label: size });
      await kind.selectOption({ label: name });
      await ui.press("Clear", "New puzzle");
      await ui.reads("#verdict-detail", /Rated easy/);
      assert.equal((await ui.line()).length, name === "Samurai" ? 369 : size[0] ** 2);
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
    await ui.says(/solution|unread/);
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

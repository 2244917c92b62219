// Getting a puzzle in.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { check } from "../../package/dist/node.js";
import { EASY, HARD, MISTAKE_PICTURE, PHOTO, SMALL, SOLUTION, withWords } from "../puzzles.js";
import { testsIn } from "./browser.js";
import { eventually, PHONE } from "./driver.js";

const test = await testsIn();

test("a picture's doubt is marked, and corrected by typing", "", async (ui) => {
  await ui.drop(readFileSync(MISTAKE_PICTURE));
  await ui.reads("#doubt-text", /Is r1c3 1\?/);
  await ui.speaks(2, /may be misread/);
  await ui.press("4");
  await ui.shows(`534${EASY.slice(3)}`);
  await ui.says(/One solution/);
  assert.ok(await ui.page.locator("#doubt").isHidden());
  await ui.press("Play");
  await ui.type(3, "6");
  await ui.press("Set up");
  await ui.type(2, ".");
  assert.ok(await ui.page.locator("#picture").isVisible());
});

test("a picture comes by the clipboard or the camera", "", async (ui) => {
  await ui.page.evaluate(async (bytes) => {
    const picture = new Blob([Uint8Array.from(bytes)], { type: "image/png" });
    await navigator.clipboard.write([new ClipboardItem({ "image/png": picture })]);
  }, [...readFileSync(MISTAKE_PICTURE)]);
  await ui.page.keyboard.press("ControlOrMeta+V");
  await ui.shows(`531${EASY.slice(3)}`);
  await ui.page.locator("#capture").setInputFiles(PHOTO);
  await ui.shows(EASY);
});

test("unreadable input gives its cause and leaves the grid alone", EASY, async (ui) => {
  await ui.paste("1...\n..3\n.4..\n...2\n");
  await ui.reads("#read-error", /row 2 has 3 cells/);
  await ui.drop(gzipSync(HARD).subarray(0, 20));
  await ui.reads("#read-error", /gzip data is damaged/);
  await ui.drop(gzipSync(Buffer.alloc(33 * 2 ** 20)));
  await ui.reads("#read-error", /over 32 MiB/);
  await ui.drop(readFileSync(new URL("../../public/icon-192.png", import.meta.url)));
  await ui.reads("#read-error", /no 9x9 grid/);
  await ui.pick({ name: "IMG_1.HEIC", mimeType: "image/heic", buffer: Buffer.from("\0\0\0\x18ftypheic") });
  await ui.reads("#read-error", /save it as JPEG/);
  await ui.shows(EASY);
});

test("a gzip file of several members offers its puzzles", "", async (ui) => {
  await ui.drop(Buffer.concat([`${EASY} first\n`, `${HARD} second\n`, ""].map((member) => gzipSync(member))));
  await ui.shows(EASY);
  await ui.page.getByLabel("Choose from 2 puzzles").selectOption({ label: "2 of 2: second" });
  await ui.shows(HARD);
});

test("a second paste into the text box replaces the first", "", async (ui) => {
  for (const line of [EASY, HARD]) {
    await ui.page.getByLabel("Paste a puzzle").click();
    await ui.paste(line);
    await ui.shows(line);
  }
});

test("markup in pasted text stays text", "", async (ui) => {
  const markup = "<img src=x onerror=alert(1)>";
  await ui.paste(JSON.stringify([EASY, HARD].map((puzzle) => ({ puzzle, name: markup }))));
  await ui.shows(EASY);
  assert.equal(await ui.page.locator("#choices option").first().textContent(), `1 of 2: ${markup}`);
  await ui.reads("#byline", markup);
  await ui.paste(markup);
  await ui.reads("#read-error", /could not be read/);
  assert.equal(await ui.page.locator("img").count(), 0);
});

test("rules in words give a warning, which outlasts a reload", "", async (ui) => {
  await ui.paste(withWords("1".padEnd(16, ".")));
  await ui.reads("#warning", /Warning/);
  await ui.reload();
  await ui.reads("#warning", /Warning.*in words/);
  await ui.reads("#own-words", /moon/);
});

test("an address survives losing its final dots", "", async (ui) => {
  // The last would be a 4x4 without its dots.
  for (const line of [HARD, SMALL.replace(/2$/, "."), "1".padStart(16, ".").padEnd(81, ".")]) {
    await ui.paste(line);
    await ui.shows(line);
    const sent = new URL(ui.page.url()).hash.slice(1).replace(/\.+$/, "");
    await ui.visit(EASY);
    await ui.shows(EASY);
    await ui.visit(sent);
    await ui.shows(line);
  }
});

test("a grid keeps its own symbols", "", async (ui) => {
  const line = "0123456789ABCDEF".padEnd(256, ".");
  await ui.paste(line);
  await ui.shows(line);
  await ui.press("Set up");
  await ui.type(20, "0");
  await ui.reload();
  await ui.shows(`${line.slice(0, 20)}0${line.slice(21)}`);
});

test("a size and a box shape are chosen, and two keys make one number", "", async (ui) => {
  await ui.choose("Size and boxes", "3x2");
  await ui.type(0, "1......");
  await ui.type(13, "1");
  await ui.speaks(13, /clashes/);
  await ui.choose("Size and boxes", "6x6");
  await ui.type(0, "307");
  await ui.speaks(0, /, 30, clue/);
  await ui.speaks(1, /, 7, clue/);
  assert.ok(await ui.button("Draw rules").isHidden());
  await ui.choose("Size and boxes", "4x4");
  await ui.choose("Symbols", "0 to F");
  await ui.type(0, "0f");
  await ui.shows(/^0F\./);
});

test("Clear keeps the size of the open puzzle", SMALL, async (ui) => {
  await ui.press("Clear");
  await ui.shows(".".repeat(16));
});

test("a pencil-mark puzzle is shown and solved", "", async (ui) => {
  const marks = [...EASY].map((clue) => (clue === "." ? "123456789" : clue.padStart(clue, ".").padEnd(9, ".")));
  await ui.paste(marks.with(2, "1..4.....").join(""));
  await ui.speaks(2, /candidates 1, 4$/);
  await ui.press("Solve");
  await ui.shows(SOLUTION);
});

test("clashes and the verdict follow typing", "", async (ui) => {
  await ui.type(0, "5");
  await ui.says(/About .* solutions/);
  await ui.press("5");
  await ui.says(/No solution/);
  assert.equal(await ui.page.getByRole("gridcell", { name: "clashes" }).count(), 2);
});

test("every fix is offered", "", async (ui) => {
  const line = `${EASY.slice(0, 25)}.${EASY.slice(26)}`;
  const { suspects, additions } = check(line);
  assert.ok(suspects.length + additions.length > 12);
  await ui.paste(line);
  await eventually(() => ui.page.locator("#fixes button").count(), suspects.length + additions.length);
  await ui.page.locator("#fixes button").last().click();
  await ui.says(/One solution/);
});

test("a 16x16 is typed in numbers as it is printed, with spaces or without", "", async (ui) => {
  await ui.choose("Size and boxes", "4x4");
  await ui.type(0, "1 2 . 16 10 . 0 12 9 13.17,15");
  const typed = ["1", "2", "empty", "16", "10", "empty", "empty", "12", "9", "13", "empty", "1", "7", "15", "empty"];
  await ui.press("14", "Undo", "Undo");
  await ui.speaks(13, /empty/);
  await ui.press("Redo");
  const other = await (await ui.page.context().browser().newContext()).newPage();
  await other.goto(ui.page.url());
  for (const page of [ui.page, other]) {
    const contents = (cells) => cells.slice(0, 15).map(({ ariaLabel }) => ariaLabel.split(", ")[2]);
    await eventually(() => page.getByRole("gridcell").evaluateAll(contents), typed);
  }
  await other.context().close();
});

test("a pasted grid keeps its clues when its boxes change", "", async (ui) => {
  const line = "1.......1".padEnd(36, ".");
  await ui.paste(line);
  await ui.speaks(8, /clashes/);
  await ui.choose("Size and boxes", "3x2");
  await ui.says(/^About/);
  await ui.shows(line);
  assert.equal(ui.addressed(), `3x2:${line}`);
  await ui.press("Undo");
  await ui.speaks(8, /clashes/);
});

test("a menu gives the keyboard back, so the first clue does not change the size", "", async (ui) => {
  const menu = ui.page.getByLabel("Size and boxes");
  for (const reach of [() => menu.focus(), () => menu.dispatchEvent("pointerdown").then(() => menu.focus())]) {
    await ui.choose("Size and boxes", "3x3");
    await reach();
    await menu.selectOption("2x3");
    await ui.page.keyboard.type("94.1");
    await ui.shows("4.1".padEnd(36, "."));
  }
});

test("Undo moves the cursor back, and Backspace erases what was just typed", "", async (ui) => {
  await ui.type(0, "537");
  await ui.page.keyboard.press("ControlOrMeta+Z");
  await ui.page.keyboard.type("49");
  await ui.shows(/^5349\./);
  await ui.type(0, "6");
  await ui.page.keyboard.press("Backspace");
  await ui.shows(/^\.349\./);
});

test("Backspace at a doubt erases no other clue", EASY, async (ui) => {
  // The reader's doubts are put where they are wanted: on a blank after a clue, and on two clues.
  await ui.page.evaluate(() => {
    const key = `ninefold:3:${history.state.id}`;
    localStorage.setItem(key, JSON.stringify({ ...JSON.parse(localStorage.getItem(key)), doubts: [2, 4, 9] }));
  });
  await ui.reload();
  await ui.press("Set up");
  await ui.cell(2).click();
  await ui.page.keyboard.press("Backspace");
  await ui.reads("#doubt-text", /2 doubts/);
  await ui.shows(EASY);
  await ui.type(4, "1");
  await ui.reads("#doubt-text", /Is r2c1 6/);
  await ui.page.keyboard.press("Backspace");
  await ui.shows(EASY.replace("7", "."));
});

test("a file's other puzzles are in sight on a phone, and stay while one is played", "", async (ui) => {
  await ui.drop(Buffer.from(`${EASY}\n${HARD}\n`));
  await ui.sees("#choices", "#grid");
  await ui.type(2, "4");
  await ui.choose("Choose from 2 puzzles", { index: 1 });
  await ui.shows(HARD);
  await ui.page.goBack();
  await ui.shows(/^534/);
  await ui.sees("#choices");
  assert.match(await ui.page.locator("#choices").inputValue(), /^1 of 2/);
}, PHONE);

test("a Samurai is typed into an empty one, across its gaps", "", async (ui) => {
  await ui.choose("Size and boxes", "Samurai");
  await ui.type(8, "12");
  assert.match(ui.addressed(), /~R1C9_1~R1C13_2$/);
});

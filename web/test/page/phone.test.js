// What fits on a phone, and what it has to fetch.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test as plainTest } from "node:test";
import { gzipSync } from "node:zlib";
import { CHAINS, EASY, MISTAKE_PICTURE, SAMURAI, SKYSCRAPER, SOLUTION } from "../puzzles.js";
import { dist, testsIn } from "./browser.js";
import { eventually, PHONE, SCREENS } from "./driver.js";

const test = await testsIn();
/** The files that the page can start without. */
const LATER = /assets.(picture|gzip|later)/;

for (const [screen, options] of Object.entries(SCREENS)) {
  test(`on ${screen}, the grid and what is in use are seen together`, "", async (ui) => {
    const sees = (...parts) => ui.sees("#grid", ...parts);
    await sees("#starters", "#pad");
    await ui.press("Draw rules");
    await sees("#editor", "#tool-pad", "#tools", "#headline");
    await ui.pick(MISTAKE_PICTURE);
    await sees("#doubt", "#pad");
    await ui.visit(`1${EASY.slice(1)}`);
    await sees("#verdict", "#fixes", "#pad");
    await ui.visit(SKYSCRAPER);
    await ui.says(/One solution/);
    await sees("#verdict", "#actions", "#pad", "#tools");
    await ui.press("Solve");
    assert.ok(await ui.page.locator("#solve").evaluate(({ scrollWidth, clientWidth }) => scrollWidth <= clientWidth));
    await ui.press("Hint");
    await sees("#hint-card", "#pad", "#pencil");
    await ui.press("Name the technique", "Show the step");
    await sees("#walk", "#legend");
  }, options);

  test(`on ${screen}, the keys stay put through fixes and hints`, "", async (ui) => {
    const places = (...parts) => Promise.all(parts.map((part) => ui.page.locator(part).boundingBox()));
    const start = await places("#pad", "#tools");
    await ui.type(0, `1${EASY.slice(1, -1)}`);
    const [solve] = await places("#solve");
    await ui.page.keyboard.type(EASY.at(-1));
    await ui.sees("#fixes");
    assert.deepEqual(await places("#pad", "#tools"), start);
    const [beside] = await places("#solve");
    assert.ok(Object.keys(solve).every((key) => Math.abs(solve[key] - beside[key]) < 1));
    await ui.press("r1c1: 1 → 5", "Hint");
    const controls = await places("#hint-more", "#hint-close");
    await ui.press("Name the technique");
    assert.deepEqual(await places("#pad", "#tools", "#hint-more", "#hint-close"), [...start, ...controls]);
  }, options);

  test(`on ${screen}, taps on one spot go through a whole explanation, a step at a time`, CHAINS, async (ui) => {
    const state = () =>
      ui.page.evaluate(() => ({
        place: document.querySelector("#walk-count").textContent,
        controls: [...document.querySelectorAll("#walk .row > *")].map((it) => it.getBoundingClientRect().toJSON()),
        hasProof: document.querySelector("#walk-proof").ariaDisabled === "false",
      }));
    await ui.press("Explain");
    const [spot, { place, controls }] = [await ui.centreOf(ui.button("Next")), await state()];
    const [last, seen] = [Number(place.split(" ").at(-1)), new Set()];
    await ui.hurry();
    for (let step = 2; step <= last + 2; step++) {
      await ui.page.touchscreen.tap(...spot);
      await eventually(async () => (await state()).place, `Step ${Math.min(step, last)} of ${last}`);
      const now = await state();
      assert.deepEqual(now.controls, controls);
      seen.add(now.hasProof);
    }
    assert.equal(seen.size, 2, "it has steps with proofs and without");
  }, options);
}

test("a killer's marks are legible on a phone, and clear of its sums", ".Cage~15~R1C1~R1C2~R1C3", async (ui) => {
  await ui.press("Play", "Mark all", "Pencil");
  await ui.type(2, "12345");
  const measure = (marks) => marks.map((it) => [getComputedStyle(it).fontSize, it.getBoundingClientRect().top]);
  for (const [cell, count, least] of [[0, 9, 9.5], [2, 4, 11.5]]) {
    const [marks, box] = [await ui.cell(cell).locator(".mark").evaluateAll(measure), await ui.cell(cell).boundingBox()];
    const legible = marks.filter(([size, top]) => parseFloat(size) >= least && top >= box.y + 0.28 * box.height);
    assert.equal(legible.length, count);
  }
}, PHONE);

test("a Samurai's cells can be as large as a 9x9's, and the view follows the cursor", SAMURAI, async (ui) => {
  const isInView = async (index) => {
    const [cell, view] = [await ui.cell(index).boundingBox(), await ui.page.locator("#view").boundingBox()];
    return ["x", "y"].every((axis) => cell[axis] >= view[axis] && cell[axis] + cell.width <= view[axis] + view.width + 1);
  };
  await ui.sees("#grid", "#zoom", "#pad");
  await ui.cell(368).tap();
  await ui.button("Zoom").tap();
  assert.ok((await ui.cell(368).boundingBox()).width > 32);
  assert.deepEqual([await isInView(368), await isInView(210), await isInView(0)], [true, true, false]);
  await ui.page.keyboard.press("Control+Home");
  for (let presses = 0; presses < 9; presses++) await ui.page.keyboard.press("ArrowRight");
  assert.deepEqual([await ui.shaded("[aria-selected=true]"), await isInView(9)], [[9], true]);
  await ui.speaks(9, /^Row 1, column 13,/);
}, PHONE);

test("keys reach the grid after any button is clicked", EASY, async (ui) => {
  await ui.cell(2).click();
  for (const [name, key] of [["Erase", "1"], ["Undo", "2"], ["Play", "4"], ["Mark all", "1"], ["Solve", "2"]]) {
    await ui.button(name).click();
    if (name === "Solve") await ui.says(/Solution shown/);
    await ui.page.keyboard.press(key);
    await ui.shows(`53${key}${EASY.slice(3)}`);
  }
});

test("the page can be installed", "", async (ui) => {
  const session = await ui.page.context().newCDPSession(ui.page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  const { errors, data } = await session.send("Page.getAppManifest");
  assert.deepEqual([errors, JSON.parse(data).display], [[], "standalone"]);
});

test("the readers of pictures and of gzip are not fetched until they are needed", EASY, async (ui) => {
  await ui.page.waitForFunction(() => navigator.serviceWorker.controller);
  const kept = await ui.page.evaluate(async () => {
    const requests = await (await caches.open((await caches.keys())[0])).keys();
    return [...requests.map(({ url }) => url), ...performance.getEntriesByType("resource").map(({ name }) => name)];
  });
  assert.match(kept.join(), /page_bg/);
  assert.doesNotMatch(kept.join(), /picture|gzip/);
});

test("a puzzle is read, checked and solved with the first load alone", "", async (ui) => {
  await ui.page.route(LATER, (route) => route.abort());
  await ui.paste(EASY);
  await ui.says(/One solution/);
  await ui.press("Solve");
  await ui.shows(SOLUTION);
  await ui.press("Explain");
  await ui.reads("#notice", /go online/);
  await ui.page.unrouteAll();
  await ui.press("Explain");
  await ui.reads("#walk-count", /^Step 1/);
}, { serviceWorkers: "block" });

plainTest("the first load is under 650 KB gzipped", (t) => {
  const files = readdirSync(dist, { recursive: true }).filter((name) => name.includes(".") && !LATER.test(name));
  const bytes = files.reduce((sum, name) => sum + gzipSync(readFileSync(join(dist, name))).length, 0);
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes < 650_000);
});

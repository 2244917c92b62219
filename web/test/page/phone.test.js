// What fits on a phone, and what it has to fetch.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test as plainTest } from "node:test";
import { gzipSync } from "node:zlib";
import { EASY, MISTAKE_PICTURE, SKYSCRAPER } from "../puzzles.js";
import { dist, testsIn } from "./browser.js";

const test = await testsIn();

for (const viewport of [{ width: 375, height: 553 }, { width: 667, height: 331 }]) {
  test(`at ${viewport.width}x${viewport.height}, the grid and what is in use are seen together`, "", async (ui) => {
    const sees = async (...parts) => {
      for (const part of parts) await ui.page.locator(part).waitFor();
      for (const part of ["#grid", ...parts]) {
        const { x, y, width, height } = await ui.page.locator(part).boundingBox();
        assert.ok(x >= 0 && y >= 0 && x + width <= viewport.width && y + height <= viewport.height, part);
      }
      assert.equal(await ui.page.evaluate(() => document.documentElement.scrollWidth), viewport.width);
    };
    await sees("#starters", "#pad");
    await ui.press("Draw rules");
    await sees("#editor", "#tools", "#verdict");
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
    await sees("#hint-card", "#pad");
    await ui.press("Name the technique", "Show the step");
    await sees("#walk");
  }, { viewport, hasTouch: true, isMobile: true });
}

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

plainTest("the first load is under 800 KB gzipped", (t) => {
  const files = readdirSync(dist, { recursive: true }).filter((name) => /^(?!assets.(picture|gzip)).*\./.test(name));
  const bytes = files.reduce((sum, name) => sum + gzipSync(readFileSync(join(dist, name))).length, 0);
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes < 800_000);
});

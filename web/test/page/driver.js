// The page, as someone using it would describe it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);

const touch = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });
export const PHONE = touch(375, 553);
export const SCREENS = { "a phone": PHONE, "a phone on its side": touch(667, 331), "a desktop": { hasTouch: true } };

/** Waits for `read` to give the expected value, or text that matches it. */
export async function eventually(read, expected) {
  const check = expected instanceof RegExp ? assert.match : assert.deepEqual;
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(25)) {
    try {
      return check(await read(), expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** The page has started, and has done what it was asked to. Only the verdict may still be on its way. */
const settledIn = (page) => page.locator("body:not([aria-busy]) #grid:not([aria-busy])").waitFor();

export function driver(page, server) {
  const cells = page.getByRole("gridcell");
  const line = () =>
    cells.evaluateAll((all) => all.map((cell) => (cell.dataset.digit ? cell.textContent : ".")).join(""));
  const button = (name) => page.getByRole("button", { name, exact: true });
  const settled = () => settledIn(page);
  const centreOf = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return [x + width / 2, y + height / 2];
  };
  return {
    page,
    server,
    line,
    button,
    centreOf,
    cell: (index) => cells.nth(index),
    shows: (expected) => eventually(line, expected),
    says: (pattern) => eventually(() => page.locator("#headline").innerText(), pattern),
    reads: (selector, pattern) => eventually(() => page.locator(selector).innerText(), pattern),
    speaks: (index, pattern) => eventually(() => cells.nth(index).getAttribute("aria-label"), pattern),
    visit: (text) => page.goto(`${server.address}#${text}`).then(settled),
    reload: () => page.reload().then(settled),
    choose: (menu, option) => page.getByLabel(menu, { exact: true }).selectOption(option).then(settled),
    /** The puzzle's line, from the address. */
    addressed: () => decodeURIComponent(new URL(page.url()).hash.slice(1).split("&")[0]),
    shaded: (flag) => cells.evaluateAll((all, flag) => [...all.keys()].filter((at) => all[at].matches(flag)), flag),
    can: (name, expected) => eventually(() => button(name).getAttribute("aria-disabled"), String(!expected)),
    pick: (file) => page.locator("#file").setInputFiles(file).then(settled),

    /** By the keyboard, since quick clicks on one spot are a double tap. */
    async press(...names) {
      for (const name of names) await button(name).press("Enter").then(settled);
    },

    /** The taps and keys that follow count as quick ones, however slow the machine is. */
    hurry: () =>
      page.evaluate(() => {
        Object.defineProperty(Event.prototype, "timeStamp", { value: performance.now() });
      }),

    /** At this one's address, or else at `address`. */
    async otherTab(address = page.url()) {
      const other = await page.context().newPage();
      await other.goto(address);
      await settledIn(other);
      return driver(other, server);
    },

    /** What a button downloads. */
    async download(name) {
      const [file] = await Promise.all([page.waitForEvent("download"), button(name).click()]);
      return readFileSync(await file.path());
    },

    /** Asserts that these parts are wholly on the screen. */
    async sees(...parts) {
      const screen = page.viewportSize();
      for (const part of parts) {
        await page.locator(part).waitFor();
        const { x, y, width, height } = await page.locator(part).boundingBox();
        assert.ok(x >= 0 && y >= 0 && x + width <= screen.width && y + height <= screen.height, part);
      }
      assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= screen.width);
    },

    async type(index, keys) {
      await cells.nth(index).click();
      await page.keyboard.type(keys);
    },

    async drag(first, ...rest) {
      await page.mouse.move(...(await centreOf(cells.nth(first))));
      await page.mouse.down();
      for (const index of rest) await page.mouse.move(...(await centreOf(cells.nth(index))), { steps: 4 });
      await page.mouse.up();
    },

    async paste(text) {
      await page.evaluate((text) => navigator.clipboard.writeText(text), text);
      await page.keyboard.press("ControlOrMeta+V").then(settled);
    },

    async drop(bytes) {
      const dataTransfer = await page.evaluateHandle((bytes) => {
        const data = new DataTransfer();
        data.items.add(new File([Uint8Array.from(bytes)], "puzzles"));
        return data;
      }, Array.from(bytes));
      await page.dispatchEvent("body", "drop", { dataTransfer }).then(settled);
    },

    /** Opens the list of recent games, and gives their buttons. */
    async recent() {
      await page.locator("#recent summary").click();
      await page.locator("#games > *").first().waitFor();
      return page.locator("#games .game");
    },
  };
}

// The built page, served on loopback and opened in Chromium.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { preview } from "vite";

const root = fileURLToPath(new URL("..", import.meta.url));
export const dist = join(root, "dist");

const QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"];

function findChromium() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const found = process.env.CHROMIUM ?? onPath.find(existsSync);
  return found ?? assert.fail("Put chromium on PATH, or its path in $CHROMIUM.");
}

export async function launch() {
  assert.ok(existsSync(dist), "The page is not built. Run `npm run build` first.");
  const browser = await chromium.launch({ executablePath: findChromium(), args: QUIET });
  // Under a folder, so that an absolute asset path would fail.
  const server = await preview({ root, base: "/sudoku/", logLevel: "silent", preview: { port: 0 } });
  const address = `http://127.0.0.1:${server.httpServer.address().port}/sudoku/`;
  return { browser, address, close: () => Promise.all([browser.close(), server.close()]) };
}

/** Waits for `read` to give the expected value, or text that matches it. */
export async function eventually(read, expected) {
  const check = expected instanceof RegExp ? assert.match : assert.deepEqual;
  for (const deadline = Date.now() + 30_000; ; await sleep(25)) {
    try {
      return check(await read(), expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** The page, as someone using it would describe it. */
export function driver(page) {
  const cells = page.getByRole("gridcell");
  const line = () => cells.evaluateAll((all) => all.map((cell) => cell.dataset.digit ?? ".").join(""));
  return {
    page,
    line,
    cell: (index) => cells.nth(index),
    press: (name) => page.getByRole("button", { name, exact: true }).click(),
    shows: (expected) => eventually(line, expected),
    says: (pattern) => eventually(() => page.getByRole("status").innerText(), pattern),
    reads: (selector, pattern) => eventually(() => page.locator(selector).innerText(), pattern),

    async type(index, key) {
      await cells.nth(index).click();
      await page.keyboard.type(key);
    },

    async paste(text) {
      await page.evaluate((text) => navigator.clipboard.writeText(text), text);
      await page.keyboard.press("ControlOrMeta+V");
    },

    async drop(bytes) {
      const dataTransfer = await page.evaluateHandle((bytes) => {
        const data = new DataTransfer();
        data.items.add(new File([Uint8Array.from(bytes)], "puzzles"));
        return data;
      }, Array.from(bytes));
      await page.dispatchEvent("body", "drop", { dataTransfer });
    },
  };
}

// The address holds the puzzle: `#` and its line, then any of `&symbols=`, `&title=` and the rest of `About`.
// Each game has one entry in the browser's history, whose state is the game's id and the mode that it was left in.

import { read } from "../solver/quick.js";
import { ABOUT_KEYS, type About, aboutFrom } from "./about.js";
import { type Game, isBlank, type Mode } from "./game.js";

const FIRST_KEY = new RegExp(`&(?:symbols|${ABOUT_KEYS.join("|")})(?:[=&]|$)`);
/** For `&warning` with no text. */
const SOME_WARNING = "the puzzle's source may have rules that could not be read";
/** The lengths of the lines that have no prefix. */
const PLAIN_LENGTHS = [16, 36, 81, 256, 625, 729];

/** What an address says of a puzzle. */
export interface Shared {
  /** Any text that can be read. */
  text: string;
  symbols: string | undefined;
  about: About;
}

/** Whether the present game has yet to get an entry of its own. */
let isEntryOwed = false;

/** Where the browser's history now stands. */
export function readAddress(): { shared: Shared; id?: string; mode?: Mode } {
  isEntryOwed = false;
  return { shared: sharedIn(location.hash.slice(1)), id: history.state?.id, mode: history.state?.mode };
}

/** Text that is an address of this page, as an installed page has no other way to be given one. */
export function readPastedAddress(text: string): Shared | undefined {
  const [, page = "", hash] = /^([^#\s]+)#(.+)$/.exec(text.trim()) ?? [];
  const here = location.origin + location.pathname.replace(/index\.html$/, "");
  return hash && page.startsWith(here) ? sharedIn(hash) : undefined;
}

function sharedIn(hash: string): Shared {
  const end = FIRST_KEY.exec(hash)?.index ?? hash.length;
  const keys = new URLSearchParams(hash.slice(end));
  if (keys.get("warning") === "") keys.set("warning", SOME_WARNING);
  const text = restored(decoded(hash.slice(0, end)));
  return { text, symbols: keys.get("symbols") ?? undefined, about: aboutFrom((key) => keys.get(key)) };
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    // A stray `%` is left for the reader to report.
    return text;
  }
}

/** Chat programs take a link's last dots for punctuation. They are put back if that makes the line readable. */
function restored(text: string): string {
  const [match, height, width, cells = ""] = /^(?:(\d\d?)x(\d\d?):)?([.\dA-P ]*)$/.exec(text) ?? [];
  const isPuzzle = (line: string) => "line" in (read(new TextEncoder().encode(line)).entries[0] ?? {});
  if (!match || isPuzzle(text)) return text;
  const lengths = height ? [(Number(height) * Number(width)) ** 2] : PLAIN_LENGTHS;
  const [count, blank] = cells.includes(" ") ? [cells.trim().split(" ").length, " ."] : [cells.length, "."];
  const lines = lengths
    .filter((length) => length > count)
    .map((length) => text.trimEnd() + blank.repeat(length - count));
  return lines.find(isPuzzle) ?? text;
}

function hashOf(game: Game): string {
  const { puzzle, symbols, about } = game;
  const { line, boxes } = puzzle;
  const keys = new URLSearchParams(symbols === puzzle.symbols ? {} : { symbols });
  for (const key of ABOUT_KEYS) if (about[key]) keys.set(key, about[key]);
  const text = line.replace(/[%&]/g, encodeURIComponent);
  const rest = String(keys).replace(/\.$/, "%2E");
  if (rest) return `${text}&${rest}`;
  if (isBlank(game) && boxes === "3x3") return "";
  // Without its dots, a sparse grid could pass for a smaller one.
  return !boxes || line.includes(":") || restored(line.replace(/\.+$/, "")) === line ? text : `${boxes}:${text}`;
}

export function addressOf(game: Game): string {
  const address = new URL(location.href);
  address.hash = hashOf(game);
  return address.href;
}

/** Only `needsOwnEntry` adds to the browser's history, so that nothing else can cut off the way forward. */
export function writeAddress(game: Game, mode: Mode, needsOwnEntry: boolean): void {
  const [address, { id }] = [addressOf(game), game];
  isEntryOwed ||= needsOwnEntry;
  if (!isEntryOwed && address === location.href && history.state?.id === id && history.state.mode === mode) return;
  try {
    history[isEntryOwed ? "pushState" : "replaceState"]({ id, mode }, "", address);
    isEntryOwed = false;
  } catch {
    // Safari limits how often the address may change. The next change catches up.
  }
}

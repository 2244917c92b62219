// Saved games. Each has a key of its own, so that no tab can overwrite a game that it does not have open.

import { joined, mayBeSame } from "./about.js";
import { type Game, hasProgress, hasWork, isBlank, isEmpty } from "./game.js";
import { fromVersion1, fromVersion2, isSaved, packed, revived, type Saved } from "./saved.js";

const KEYS = { version1: "ninefold", version2: "ninefold:2:", version3: "ninefold:3:", opened: "ninefold:opened" };
/** How many games are kept of those that were only looked at. One with work in it stays until it is deleted. */
const MOST_SEEN = 20;

/** What storage refused, beside what it held then. It stands in for that until another tab writes there. */
const refused = new Map<string, { text: string; stored: string | null }>();
let hasAskedToPersist = false;

/** Storage that is forbidden, and anything in it that is damaged, counts as empty. */
function orElse<T>(read: () => T, fallback: T): T {
  try {
    return read();
  } catch {
    return fallback;
  }
}

const storedText = (key: string) => orElse(() => localStorage.getItem(key), null);

function valueAt(key: string) {
  const [stored, own] = [storedText(key), refused.get(key)];
  return orElse(() => JSON.parse((own?.stored === stored ? own.text : stored) ?? ""), undefined);
}

/** Says whether storage took it. */
function write(key: string, value: unknown): boolean {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(key, text);
    refused.delete(key);
    return true;
  } catch {
    refused.set(key, { text, stored: storedText(key) });
    return false;
  }
}

const migrated = <T>(old: T, migrate: (old: T) => unknown) => [orElse(() => migrate(old), undefined)].filter(isSaved);
const newestFirst = (games: Saved[]) => games.sort((a, b) => b.time - a.time);

/** Nothing writes these any more. */
function version1Games(): Saved[] {
  const { version, games } = Object(valueAt(KEYS.version1));
  return version === 1 && Array.isArray(games) ? games.flatMap((game) => migrated(game, fromVersion1)) : [];
}

/** A tab of the last release may still be playing it, so the later version is not always the newer. */
function keyedGame(id: string): Saved | undefined {
  const own = [valueAt(KEYS.version3 + id)].filter(isSaved);
  return newestFirst([...own, ...migrated(valueAt(KEYS.version2 + id), fromVersion2)])[0];
}

/** The one last opened, then the others, newest first. */
export function savedGames(): Saved[] {
  const keys = [...orElse(() => Object.keys(localStorage), []), ...refused.keys()];
  const idIn = (key: string) =>
    [KEYS.version2, KEYS.version3].flatMap((it) => (key.startsWith(it) ? [key.slice(it.length)] : []));
  const keyed = newestFirst([...new Set(keys.flatMap(idIn))].flatMap((id) => keyedGame(id) ?? []));
  const games = [...keyed, ...version1Games().filter(({ id }) => !keyed.some((game) => game.id === id))];
  const opened = valueAt(KEYS.opened);
  return games.sort((a, b) => Number(b.id === opened) - Number(a.id === opened));
}

let lastLoaded: { text: string; game: Game | undefined } | undefined;

/** The latest state of a game, whichever tab made it. */
export function load(id: string): Game | undefined {
  const saved = keyedGame(id) ?? version1Games().find((game) => game.id === id);
  const text = JSON.stringify(saved ?? null);
  if (text !== lastLoaded?.text) lastLoaded = { text, game: saved && revived(saved) };
  return lastLoaded.game;
}

/** The game that was last played of this one's puzzle, if any, with what this one's source adds. */
export function resumed(game: Game): Game {
  if (hasProgress(game) || isBlank(game)) return game;
  const saved = savedGames().find(({ line, about }) => line === game.puzzle.line && mayBeSame(about, game.about));
  const old = saved && revived(saved);
  return old ? { ...old, symbols: game.symbols, about: joined(old.about, game.about) } : game;
}

export function noteOpened(id: string): void {
  write(KEYS.opened, id);
}

/** Says whether storage took it. An empty grid needs no saving. */
export function save(game: Game): boolean {
  if (isEmpty(game)) {
    forget(game.id);
    return true;
  }
  if (!keyedGame(game.id)) {
    const seen = savedGames().filter((other) => !hasWork(other));
    for (const { id } of seen.slice(MOST_SEEN)) forget(id);
  }
  const saved = packed(game);
  const isKept = put(saved);
  if (isKept) lastLoaded = { text: JSON.stringify(saved), game };
  return isKept;
}

export function put(saved: Saved): boolean {
  // Safari otherwise clears storage after a week without a visit. Firefox asks the user, so this waits for some work.
  if (hasWork(saved) && !hasAskedToPersist) navigator.storage?.persist?.().catch(() => undefined);
  hasAskedToPersist ||= hasWork(saved);
  return write(KEYS.version3 + saved.id, saved);
}

export function forget(id: string): void {
  for (const key of [KEYS.version2 + id, KEYS.version3 + id]) {
    refused.delete(key);
    orElse(() => localStorage.removeItem(key), undefined);
  }
}

// Every saved game in one file, which outlasts the browser's storage.

import { checkSize } from "../solver/unpack.js";
import { contentOf, copyId, type Game } from "./game.js";
import { isSaved, revived } from "./saved.js";
import { load, put, savedGames } from "./storage.js";

const FORMAT = "ninefold-games";
const VERSION = 3;

export function archive(): Blob {
  return new Blob([JSON.stringify({ format: FORMAT, version: VERSION, games: savedGames() })], {
    type: "application/json",
  });
}

/** A file's text, if it is one of these. */
export async function archiveIn(file: Blob): Promise<string | undefined> {
  if (!(await file.slice(0, 100).text()).trimStart().startsWith("{")) return undefined;
  checkSize(file.size);
  const text = await file.text();
  return new RegExp(`"format"\\s*:\\s*"${FORMAT}"`).test(text) ? text : undefined;
}

function gamesIn(text: string): unknown[] {
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    throw new Error("the file of games is damaged or cut short");
  }
  if (file.version !== VERSION)
    throw new Error("the file of games is of another version; reload the page and try again");
  return Array.isArray(file.games) ? file.games : [];
}

/** Adds a file's games to those here, and replaces none. Gives the one that was open when it was written. */
export function restore(text: string): { game: Game; report: string } {
  const all = gamesIn(text);
  const whole = all.filter(isSaved).filter(revived);
  const here = savedGames();
  const [ids, idByContent] = [
    new Set(here.map(({ id }) => id)),
    new Map(here.map((it) => [contentOf(it.line, it), it.id])),
  ];
  let [added, refused] = [0, 0];
  const [first] = whole.map((saved) => {
    const content = contentOf(saved.line, saved);
    const id = idByContent.get(content) ?? (ids.has(saved.id) ? copyId(saved) : saved.id);
    if (ids.has(id)) return id;
    ids.add(id);
    idByContent.set(content, id);
    if (put({ ...saved, id })) added++;
    else refused++;
    return id;
  });
  const game = first === undefined ? undefined : load(first);
  if (!game) throw new Error("there is no whole game in it");
  const counts = [
    [whole.length - added - refused, "already here"],
    [refused, "too many for storage"],
    [all.length - whole.length, "damaged"],
  ].filter(([count]) => count);
  const report = [
    `${added} ${added === 1 ? "game" : "games"} added to Recent games`,
    ...counts.map((it) => it.join(" ")),
  ];
  return { game, report: `${report.join("; ")}.` };
}

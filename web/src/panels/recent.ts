// The list of recent games, and saving them to a file.

import { figure, squares } from "../board/drawing.js";
import { button, byId, download, element, onClick, svgElement } from "../dom.js";
import { archive } from "../game/archive.js";
import type { Game } from "../game/game.js";
import { revived, type Saved } from "../game/saved.js";
import { forget, load, savedGames } from "../game/storage.js";
import type { Store } from "../game/store.js";

/** Each has to be read and drawn, so a long list comes in parts. */
const AT_A_TIME = 30;

const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** The rules' shapes and the pattern of clues and answers, by which a puzzle is known at a glance. */
function thumbnail({ puzzle, entries }: Game): SVGElement {
  const path = (digits: readonly number[]) =>
    squares(
      puzzle,
      [...digits.keys()].filter((cell) => digits[cell]),
      0.8,
    );
  const side = Math.max(puzzle.rows, puzzle.columns) + 0.4;
  const picture = svgElement("svg", { viewBox: `-.3 -.3 ${side} ${side}`, "aria-hidden": true });
  if (puzzle.isVariant) picture.append(...puzzle.drawing.elements.filter(({ tag }) => tag === "path").map(figure));
  picture.append(svgElement("path", { d: path(puzzle.clues) }), svgElement("path", { d: path(entries), class: "own" }));
  return picture;
}

function progress({ puzzle: { rows, columns, grids, clues, isVariant }, entries }: Game): string {
  const [blanks, filled] = [clues.filter((clue) => !clue).length, entries.filter(Boolean).length];
  const kind = grids.length > 0 ? `${grids.length} grids` : `${rows}×${columns}${isVariant ? " variant" : ""}`;
  return `${kind}, ${filled} of ${blanks} filled`;
}

function summary(game: Game, time: number): HTMLElement {
  const { title, author, words, inferred } = game.about;
  const lines = [
    element("b", "", title),
    element("span", "", author && `by ${author}`),
    element("span", "", progress(game)),
    element("span", "small", words),
    element("span", "small", inferred && `Inferred: ${inferred}`),
    element("span", "small", time ? when.format(time) : "Earlier"),
  ];
  const text = element("span", "summary");
  text.append(...lines.filter(({ textContent }) => textContent));
  return text;
}

export function listRecentGames(store: Store, chosen: (game: Game) => void): void {
  const list = byId<HTMLDetailsElement>("recent");
  const itemOf = (saved: Saved) => {
    const game = revived(saved);
    if (!game) return [];
    const [item, opener] = [element("div", "row"), button("", () => chosen(load(game.id) ?? game))];
    opener.className = "game";
    opener.append(thumbnail(game), summary(game, saved.time));
    opener.setAttribute("aria-current", String(game.id === store.game.id));
    const deleter = button("×", () => {
      if (!confirm(`Delete this game for good? ${progress(game)}.`)) return;
      forget(game.id);
      item.remove();
    });
    Object.assign(deleter, { className: "quiet", ariaLabel: "Delete" });
    // The first version's games share one key, which is never changed.
    item.append(opener, ...(game.id === store.game.id || !saved.time ? [] : [deleter]));
    return [item];
  };
  const part = (games: Saved[]): HTMLElement[] => {
    const more = button("Older games", () => more.replaceWith(...part(games.slice(AT_A_TIME))));
    return [...games.slice(0, AT_A_TIME).flatMap(itemOf), ...(games.length > AT_A_TIME ? [more] : [])];
  };
  list.addEventListener("toggle", () => {
    const items = list.open ? part(savedGames()) : [];
    byId("games").replaceChildren(...(list.open && items.length === 0 ? [element("p", "small", "None yet.")] : items));
  });
  // It would be stale, and a long one is slow to fill at every key.
  store.subscribe(() => (list.open = false));
  onClick("save-games", () => download("ninefold-games.json", archive()));
}

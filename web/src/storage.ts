// Recent games, newest first, so that following a link to one puzzle does not cost the work on another.

import { type Game, hasProgress, puzzleLine } from "./game.js";

const KEY = "ninefold";
const VERSION = 1;
const GAMES_KEPT = 20;
const LARGEST_SIZE = 36;

function isList(value: unknown, isItem: (item: unknown) => boolean, length?: number): boolean {
  return Array.isArray(value) && value.length === (length ?? value.length) && value.every(isItem);
}

function isWithin(low: number, high: number) {
  return (value: unknown) => typeof value === "number" && Number.isInteger(value) && low <= value && value <= high;
}

function isGame(value: unknown): value is Game {
  const { box, mode, clues, allowed, entries, marks } = Object(value) as Record<keyof Game, unknown>;
  if (!isList(box, isWithin(1, LARGEST_SIZE), 2)) return false;
  const size = (box as number[]).reduce((height, width) => height * width);
  const isDigits = (cells: unknown) => isList(cells, isWithin(0, size), size ** 2);
  const isMarks = (cells: unknown) => isList(cells, (own) => isList(own, isWithin(1, size)), size ** 2);
  return (
    (mode === "setup" || mode === "play") &&
    isDigits(clues) &&
    isDigits(entries) &&
    isMarks(marks) &&
    (allowed === null || isMarks(allowed))
  );
}

/** Storage that is damaged, forbidden or of another version counts as empty. */
export function savedGames(): Game[] {
  try {
    const { version, games } = JSON.parse(localStorage.getItem(KEY) ?? "") as { version: unknown; games: unknown[] };
    return version === VERSION ? games.filter(isGame) : [];
  } catch {
    return [];
  }
}

export function savedGame(line: string): Game | undefined {
  return savedGames().find((game) => puzzleLine(game) === line);
}

export function save(game: Game): void {
  const line = puzzleLine(game);
  const others = savedGames().filter((other) => hasProgress(other) && puzzleLine(other) !== line);
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, games: [game, ...others].slice(0, GAMES_KEPT) }));
  } catch {
    // Storage is full or forbidden. The address still holds the puzzle.
  }
}

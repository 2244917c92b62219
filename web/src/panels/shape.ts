// The menus of the grid's size, boxes and symbols. They show the present puzzle's, and change it if they can.

import { byId, onClick } from "../dom.js";
import { emptyGame, type Game, isBlank, newGame } from "../game/game.js";
import type { Store } from "../game/store.js";
import { describe, empty, shapes, withClues } from "../solver/quick.js";

const NUMERALS_AND_LETTERS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const SAMURAI = ".Grids~R1C1~R1C13~R7C7~R13C1~R13C13";

/** Numbers, and the runs of symbols that are long enough. */
function symbolOptions({ puzzle: { size, lowest }, symbols }: Game): HTMLOptionElement[] {
  const runs = (lowest ? [1, 0, 10] : [0]).map((start) => NUMERALS_AND_LETTERS.slice(start, start + size));
  const name = (run: string) => (run ? `${run[0]} to ${run.at(-1)}` : `${lowest} to ${lowest + size - 1}`);
  const usual = ["", ...runs.filter((run) => run.length === size)];
  const own = usual.includes(symbols) ? [] : [new Option(symbols, symbols)];
  return [...usual.map((run) => new Option(name(run), run)), ...own];
}

export function offerShapes(store: Store, cleared: (game: Game) => void): void {
  const [menu, symbolMenu, all] = [byId<HTMLSelectElement>("shape"), byId<HTMLSelectElement>("symbols"), shapes()];
  menu.append(...all.map(({ boxes, size }) => new Option(`${size}×${size}, boxes ${boxes.replace("x", "×")}`, boxes)));
  menu.append(new Option("Samurai", SAMURAI));
  menu.value = "3x3";
  let listed = "";
  store.subscribe(() => {
    const { puzzle, symbols } = store.game;
    const usual = all.findLast(({ boxes, size }) => size === puzzle.size && isWide(boxes))?.boxes ?? "3x3";
    menu.value = puzzle.boxes ?? (puzzle.grids.length > 0 ? SAMURAI : usual);
    symbolMenu.hidden = puzzle.size <= 9;
    const options = symbolOptions(store.game);
    const names = options.map(({ text }) => text).join();
    if (names !== listed) symbolMenu.replaceChildren(...options);
    [listed, symbolMenu.value] = [names, symbols];
  });

  const fitsPuzzle = () => all[menu.selectedIndex]?.size === store.game.puzzle.size;
  const clear = () => {
    const symbols = fitsPuzzle() && !symbolMenu.hidden ? store.game.symbols : undefined;
    cleared(menu.value === SAMURAI ? newGame(describe(SAMURAI)) : emptyGame(menu.value, symbols));
  };
  onClick("clear", clear);
  menu.addEventListener("change", () => {
    const boxes = menu.value;
    if (!fitsPuzzle() || store.game.puzzle.isVariant || isBlank(store.game)) return clear();
    store.change((game) => ({ ...game, puzzle: withClues(empty(boxes), game.puzzle.clues) }));
  });
  symbolMenu.addEventListener("change", () => {
    const symbols = symbolMenu.value;
    store.change((game) => ({ ...game, symbols }));
  });
}

function isWide(boxes: string): boolean {
  const [height, width] = boxes.split("x");
  return Number(height) <= Number(width);
}

// New puzzles, and empty grids of any shape.

import { byId, onClick } from "../dom.js";
import { emptyGame, type Game, newGame } from "../game/game.js";
import type { Store } from "../game/store.js";
import { Stopped } from "../remote.js";
import { messageOf } from "../serve.js";
import { describe, shapes } from "../solver/quick.js";
import type { Tasks } from "../solver/tasks.js";
import type { Order } from "../solver/types.js";

const PATIENCE_MS = 60_000;
/** The share of the cells that a gentle puzzle gives. Cages, dots and lines tell the player more than clues would. */
const GENTLE = { classic: [0.47, 0.56], marked: [0.36, 0.45] };

const valueOf = (id: string) => byId<HTMLSelectElement>(id).value;

function order(): Order {
  const [shape, kind, level] = [valueOf("size"), valueOf("kind"), valueOf("difficulty")];
  if (level !== "gentle") return { shape, kind, level, clues: [] };
  const area = (shapes().find((each) => each.shape === shape)?.size ?? 9) ** 2;
  const shares = GENTLE[["killer", "kropki", "thermo"].includes(kind) ? "marked" : "classic"];
  return { shape, kind, level: "easy", clues: shares.map((share) => Math.round(share * area)) };
}

/** Sets the menu of empty grids to the one most like a game's. */
function showShape({ puzzle: { shape, size }, symbols }: Game): void {
  const menu = byId<HTMLSelectElement>("shape");
  const wanted = [`${shape} ${symbols}`, shape, shapes().find((each) => each.size === size)?.shape];
  menu.value = wanted.find((value) => [...menu.options].some((option) => option.value === value)) ?? menu.value;
}

export function offerNewGames(store: Store, tasks: Tasks, made: (game: Game) => void): void {
  const option = ({ shape, size }: { shape: string; size: number }) =>
    new Option(`${size}×${size}, boxes ${shape.replace("x", "×")}`, shape, false, size === 9);
  byId("shape").replaceChildren(...shapes().map(option));
  byId("shape").querySelector("[value='4x4']")?.after(new Option("16×16, 0 to F", "4x4 0123456789ABCDEF"));
  store.subscribe(() => showShape(store.game));
  const clear = () => {
    tasks.stop();
    made(emptyGame(...valueOf("shape").split(" ")));
  };
  onClick("clear", clear);
  byId("shape").addEventListener("change", clear);

  const generate = () => {
    tasks.stop();
    tasks.run("Making a puzzle…", async (solver) => {
      const timer = setTimeout(() => solver.stop(new Error("no such puzzle turned up in a minute")), PATIENCE_MS);
      try {
        made(newGame(describe(await solver.call("generate", order(), Math.random() * 2 ** 32))));
      } catch (error) {
        if (error instanceof Stopped) throw error;
        throw new Error(`${messageOf(error)}; try an easier level, or another size or kind`, { cause: error });
      } finally {
        clearTimeout(timer);
      }
    });
  };
  onClick("new", generate);
  onClick("first-game", generate);
}

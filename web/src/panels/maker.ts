// New puzzles.

import { byId, onClick } from "../dom.js";
import { explain } from "../game/advice.js";
import { type Game, newGame } from "../game/game.js";
import { withPositionOf } from "../game/moves.js";
import type { Store } from "../game/store.js";
import { Stopped } from "../remote.js";
import { messageOf } from "../serve.js";
import type { Solver } from "../solver/load.js";
import { describe, shapes } from "../solver/quick.js";
import type { Tasks } from "../solver/tasks.js";
import type { Order } from "../solver/types.js";
import { notify } from "../status.js";

const PATIENCE_MS = 60_000;
/** The share of the cells that a gentle puzzle gives. Cages, dots and lines tell the player more than clues would. */
const GENTLE = { classic: [0.47, 0.56], marked: [0.36, 0.45] };
const SAMURAI = { boxes: "3x3", area: 369 };

const valueOf = (id: string) => byId<HTMLSelectElement>(id).value;

function order(): Order {
  const [kind, level] = [valueOf("kind"), valueOf("difficulty")];
  const size = shapes().find(({ boxes }) => boxes === valueOf("size"))?.size ?? 9;
  const { boxes, area } = kind === "samurai" ? SAMURAI : { boxes: valueOf("size"), area: size ** 2 };
  if (level !== "gentle") return { boxes, kind, level, clues: [] };
  const shares = GENTLE[["killer", "kropki", "thermo"].includes(kind) ? "marked" : "classic"];
  return { boxes, kind, level: "easy", clues: shares.map((share) => Math.round(share * area)) };
}

async function generate(wanted: Order, solver: Solver): Promise<Game> {
  const timer = setTimeout(() => solver.stop(new Error("no such puzzle turned up in a minute")), PATIENCE_MS);
  try {
    return newGame(describe(await solver.call("generate", wanted, Math.random() * 2 ** 32)));
  } catch (error) {
    if (error instanceof Stopped) throw error;
    throw new Error(`${messageOf(error)}; try an easier level, or another size or kind`, { cause: error });
  } finally {
    clearTimeout(timer);
  }
}

export function offerNewPuzzles(store: Store, tasks: Tasks, made: (game: Game) => void): void {
  const make = async (solver: Solver) => {
    const [wanted, isPractice] = [order(), byId("difficulty").querySelector("optgroup :checked") !== null];
    const game = await generate(wanted, solver);
    const steps = isPractice ? (await explain(game, solver)).steps : [];
    const lesson = steps.find(({ technique }) => technique === wanted.level);
    made(game);
    if (!lesson) return;
    store.change((now) => withPositionOf(now, lesson));
    notify(`Your next step: ${lesson.technique}.${store.can("undo") ? " Undo goes back to the start." : ""}`);
  };
  for (const id of ["new", "first-game"]) {
    onClick(id, () => {
      tasks.stop();
      tasks.run("Making a puzzle…", make);
    });
  }
  byId("kind").addEventListener(
    "change",
    () => (byId<HTMLSelectElement>("size").disabled = valueOf("kind") === "samurai"),
  );
}

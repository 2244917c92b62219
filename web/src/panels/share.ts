// Passing a puzzle on, without the player's work: as an address, a SudokuPad link or a picture.

import { snapshot } from "../board/snapshot.js";
import { byId, download, onClick, setEnabled, setText } from "../dom.js";
import { addressOf } from "../game/address.js";
import type { Store } from "../game/store.js";
import { Stopped } from "../remote.js";
import { newSolver } from "../solver/load.js";
import { sentence } from "../status.js";

const LACKS_RULES =
  "The link and the picture have only the rules that were read. The address has the setter's words too.";

const field = (id: string) => byId<HTMLInputElement>(`share-${id}`);

async function copy(id: string): Promise<void> {
  if (!field(id).value) return;
  field(id).select();
  try {
    await navigator.clipboard.writeText(field(id).value);
    setText("share-note", "Copied.");
  } catch {
    // There is no clipboard where the page is not served securely.
    setText("share-note", "It is selected: copy it from there.");
  }
}

export function offerSharing(store: Store): void {
  const [dialog, solver] = [byId<HTMLDialogElement>("sharing"), newSolver()];
  const showLink = (value: string, isPossible = true) => {
    Object.assign(field("link"), { value, placeholder: isPossible ? "Making it…" : "None" });
    setEnabled("copy-link", isPossible);
  };
  let making = Promise.resolve();
  const render = async () => {
    const { puzzle, about } = store.game;
    field("address").value = addressOf(store.game);
    setText("share-note", about.warning && LACKS_RULES);
    showLink("");
    try {
      showLink(await solver.call("link", puzzle.line, about.title, about.author));
    } catch (error) {
      if (error instanceof Stopped) return;
      showLink("", false);
      setText("share-note", sentence(error));
    }
  };
  onClick("share", () => {
    for (const key of ["title", "author"] as const) field(key).value = store.game.about[key];
    dialog.showModal();
    making = render();
  });
  for (const key of ["title", "author"] as const) {
    field(key).addEventListener("change", () => {
      store.change((game) => ({ ...game, about: { ...game.about, [key]: field(key).value.trim() } }));
      making = render();
    });
  }
  onClick("copy-address", () => void copy("address"));
  onClick("copy-link", () => void making.then(() => copy("link")));
  onClick("save-picture", async () => {
    const picture = await snapshot(store.game);
    if (picture) download(`${store.game.about.title || "sudoku"}.png`, picture);
  });
  onClick("share-close", () => dialog.close());
  dialog.addEventListener("close", () => solver.stop());
  addEventListener("popstate", () => dialog.close());
}

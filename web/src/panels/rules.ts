// What the page says of a puzzle: whose it is, its rules in words, and any warning.

import { byId, element, row, setText } from "../dom.js";
import { byline } from "../game/about.js";
import type { Store } from "../game/store.js";
import { withoutRule } from "../solver/quick.js";
import { notify, post, sentence } from "../status.js";

const PAGE_TITLE = document.title;

/** A rule's row in a list, with a button to remove it if it has a number. */
export function ruleRow(store: Store, text: string, number: number | null): HTMLElement {
  if (number === null) return element("li", "", text);
  return row(text, "Remove", () => {
    try {
      store.change((game) => ({ ...game, puzzle: withoutRule(game.puzzle, number) }));
    } catch (error) {
      // Others may rest on it.
      notify(sentence(error));
    }
  });
}

export function listRules(store: Store): void {
  let listed = "";
  store.subscribe(() => {
    const { puzzle, about } = store.game;
    const state = JSON.stringify([puzzle.words, puzzle.rules, about]);
    if (state === listed) return;
    listed = state;
    const sentences = (id: string, texts: string[]) =>
      byId(id).replaceChildren(...texts.map((text) => element("li", "", text)));
    document.title = about.title ? `${about.title}: Ninefold` : PAGE_TITLE;
    setText("heading", about.title || "Ninefold");
    byId("heading").classList.toggle("title", about.title !== "");
    post("warning", about.warning && `Warning: ${about.warning}`);
    setText("byline", byline(about));
    setText("own-words", about.words);
    sentences("inferred", about.inferred.split("\n").filter(Boolean));
    sentences("words", puzzle.words);
    // Each list has a heading only beside the setter's own account.
    byId("words-heading").hidden = !(about.words || about.inferred) || puzzle.words.length === 0;
    byId("inferred-heading").hidden = !about.inferred;
    byId("variant").hidden = !(puzzle.words.length > 0 || byline(about) || about.words);
    byId("rule-list").replaceChildren(...puzzle.rules.map((text, number) => ruleRow(store, text, number)).reverse());
  });
}

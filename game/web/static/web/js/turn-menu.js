// What can be done with one turn: pin it, fork from it, or rewind to before it.

import { byId, pluralize, setText } from "./dom.js";

const MAX_QUOTE = 500;

export class TurnMenu {
  #dialog = byId("turn-menu");
  #subject;

  /** `actions` has a function for each button's value. */
  constructor(actions) {
    this.#dialog.addEventListener("submit", ({ submitter }) => {
      actions[submitter.value]?.(this.#subject);
    });
  }

  open(node, latest) {
    const number = Number(node.dataset.turn);
    const quote = selectedIn(node);
    this.#subject = { number, quote };
    const later = latest > number ? ` and the ${pluralize(latest - number, "turn")} after it` : "";
    setText(byId("turn-menu-title"), `Turn ${number}`);
    setText(byId("pin-note"), `Always remind the narrator of ${quote ? `“${quote}”` : "this turn."}`);
    setText(byId("rewind-note"), `Take back this turn${later}. You can return by Other lines, in the menu.`);
    this.#dialog.showModal();
  }
}

function selectedIn(node) {
  const selection = getSelection();
  const inside = node.contains(selection.anchorNode) && node.contains(selection.focusNode);
  return inside ? [...selection.toString().trim()].slice(0, MAX_QUOTE).join("") : "";
}

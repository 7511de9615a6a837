// The numbered choices.

import { byId, element, fill, focusNextMove } from "./dom.js";

const KEYS = [..."1234567890"];
// These are always available, so they are drawn small, after the choices that move the story.
const MINOR_KINDS = ["look", "go", "wait"];

export class Choices {
  #list = byId("choices");
  #offered = [];

  constructor(choose) {
    this.#list.addEventListener("click", (event) => {
      const id = event.target.closest("button")?.value;
      const choice = this.#offered.find((each) => each.id === id);
      // The second click of a double click could land on the next turn's choices.
      if (choice && event.detail < 2) choose(choice);
    });
  }

  /** `readyMembers` are the members of a party whose move is in. With `yesFirst`, the first choice says yes to a question. */
  draw(choices, language, readyMembers, yesFirst) {
    const hadFocus = this.#list.contains(document.activeElement);
    const yes = choices.slice(0, yesFirst ? 1 : 0).map((choice) => ({ ...choice, kind: "yes" }));
    this.#offered = [...yes, ...inOrder(choices.slice(yes.length))];
    fill(this.#list, this.#offered.map((choice, index) => item(choice, index + 1, language)));
    for (const button of this.#list.querySelectorAll("button")) {
      const choosers = readyMembers.filter(({ action }) => action.choice === button.value);
      button.ariaCurrent = choosers.some((member) => member.is_you) || null;
      fill(button.lastChild, choosers.filter((member) => !member.is_you).map(tick));
    }
    if (hadFocus && !this.#list.contains(document.activeElement)) focusNextMove();
  }

  /** The choice that this text is the number of, if any. */
  numbered(text) {
    return /^\d{1,2}$/.test(text) ? this.#offered[Number(text) - 1] : undefined;
  }

  keyed(key) {
    return this.#offered[KEYS.indexOf(key)];
  }
}

function tick({ seat, hero }) {
  return element("span", { "data-seat": seat }, "✓", element("bdi", {}, hero));
}

/** A beat that the server lists after the everyday choices is one that its author wants last. */
function inOrder(choices) {
  const end = choices.findLastIndex(({ kind }) => kind !== "deed") + 1;
  return [...choices.slice(0, end).sort((a, b) => rank(a) - rank(b)), ...choices.slice(end)];
}

function rank({ kind }) {
  return MINOR_KINDS.indexOf(kind);
}

function item({ id, kind, label, cost, wants_answer: wantsAnswer }, number, language) {
  const key = KEYS[number - 1];
  const button = element(
    "button",
    { value: id, ...(key && { "aria-keyshortcuts": key }) },
    element("kbd", { "aria-hidden": true }, String(number)),
    element(
      "span",
      { dir: "auto" },
      element("span", { lang: language }, wantsAnswer ? `${label}…` : label),
      cost && " ",
      cost && element("small", {}, cost),
    ),
    // A screen reader has the list of the round's moves.
    element("span", { class: "chosen-by", "aria-hidden": true }),
  );
  return element("li", MINOR_KINDS.includes(kind) ? { class: "everyday" } : {}, button);
}

// The player's last move, when no round took it: the answer to it, and its words back in the box.

import { byId, element, fill } from "../dom.js";

export class UnplayedMove {
  #composer;
  #lastSeen;

  constructor(composer) {
    this.#composer = composer;
  }

  /** While a request is `busy`, the box may yet be cleared of the words that were sent. */
  draw({ party }, busy) {
    const move = party?.unplayed;
    // The words are shown too, since the box may already hold others.
    const words = move?.returned ? [`“${move.input}”`] : [];
    const lines = [...words, ...(move?.outcome ?? []).map(({ text }) => text)];
    fill(byId("unplayed"), lines.map((text) => element("li", { dir: "auto" }, text)));
    if (busy || !move || move.id === this.#lastSeen) return;
    this.#lastSeen = move.id;
    if (move.returned) this.#composer.restoreMove(move);
    // The rest of the page is drawn first, since it decides where this ends up.
    requestAnimationFrame(() => byId("unplayed").scrollIntoView({ block: "center" }));
  }
}

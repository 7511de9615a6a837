// The player's last move, when no round took it: the answer to it, and its words back in the box.

import { byId, element, fill } from "../dom.js";

export class Unplayed {
  #composer;
  #handedBack;

  constructor(composer) {
    this.#composer = composer;
  }

  /** While a request is `busy`, the box may yet be cleared of the words that were sent. */
  draw({ party }, busy) {
    const move = party?.unplayed;
    fill(byId("unplayed"), (move?.outcome ?? []).map(({ text }) => element("li", { dir: "auto" }, text)));
    if (busy || !move?.returned || move.id === this.#handedBack) return;
    this.#handedBack = move.id;
    this.#composer.offerBack(move);
  }
}

// A nudge for a player who asks for one. It lasts until the story moves.

import { byId, element, fill, show } from "./dom.js";
import { emphasised } from "./emphasis.js";
import { moveButton } from "./entries.js";

export class Hint {
  #api;
  #story;
  #askedAt = null;

  constructor(api, story) {
    this.#api = api;
    this.#story = story;
  }

  draw() {
    const { moment, over, telling } = this.#story;
    if (this.#askedAt !== moment) this.#forget();
    show(byId("hinting"), !over && !telling);
  }

  async ask() {
    const { moment } = this.#story;
    if (this.#askedAt === moment) return;
    this.#askedAt = moment;
    fill(byId("hint"), [new Text("Thinking…")]);
    const hint = await this.#api.hint().catch((error) => {
      this.#forget();
      throw error;
    });
    if (this.#askedAt !== moment) return;
    const button = moveButton(hint, { class: "cite" }, hint.choice ? "Do that" : "Go there");
    const words = element("bdi", {}, ...emphasised(hint.text));
    fill(byId("hint"), button ? [words, new Text(" "), button] : [words]);
    byId("hint").scrollIntoView({ block: "nearest" });
  }

  #forget() {
    this.#askedAt = null;
    fill(byId("hint"), []);
  }
}

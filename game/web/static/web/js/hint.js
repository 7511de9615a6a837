// The hint that a player asked for, shown until the turn changes.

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
    const { position, over, isPending } = this.#story;
    if (this.#askedAt !== position) this.#forget();
    show(byId("hint-area"), !over && !isPending);
  }

  async ask() {
    const { position } = this.#story;
    if (this.#askedAt === position) return;
    this.#askedAt = position;
    fill(byId("hint"), [new Text("Thinking…")]);
    const hint = await this.#api.hint().catch((error) => {
      this.#forget();
      throw error;
    });
    if (this.#askedAt !== position) return;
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

// The menu in the top bar: how the page looks, how long scenes run, and the story so far.

import "./appearance.js";
import { byId } from "./dom.js";
import { reportFailure, showTurnInProgress } from "./notices.js";
import { recapParts } from "./recap.js";

export class Options {
  #api;
  #story;
  #dialog = byId("options");
  #lengths = byId("scene-length");

  constructor(api, story) {
    this.#api = api;
    this.#story = story;
    this.#lengths.addEventListener("change", ({ target }) => this.#setLength(target.value));
    this.#dialog.querySelector("[data-save]").addEventListener("click", (event) => {
      // The server would refuse, and a browser gives no reason for a failed download.
      if (!story.isPending) return;
      event.preventDefault();
      this.#dialog.close();
      showTurnInProgress(story);
    });
  }

  open() {
    const { has_narrator: narrated, scene_length: length } = this.#story.campaign;
    this.#lengths.disabled = !narrated;
    byId("fixed-length").hidden = narrated;
    for (const radio of this.#lengths.elements) radio.checked = radio.value === length;
    this.#dialog.showModal();
  }

  async showRecap() {
    this.#dialog.close();
    byId("recap-text").replaceChildren(...(await recapParts(this.#api)));
    byId("recap-dialog").showModal();
  }

  async #setLength(length) {
    try {
      await this.#api.change({ scene_length: length });
      this.#story.campaign.scene_length = length;
    } catch (error) {
      this.#dialog.close();
      reportFailure(error);
    }
  }
}

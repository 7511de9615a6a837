// The tabs beside the sheet. Only the one in sight is fetched, and it follows the story.

import { byId, fill } from "./dom.js";
import { noteLines } from "./entries.js";
import { drawMap } from "./map.js";
import { codexSections, journalSections, searchSections } from "./records.js";

export class Panels {
  #api;
  #tabs = [...document.querySelectorAll("[data-panel]")];
  #shown = "sheet";
  #query = "";
  #campaign;
  #position;
  #news;
  #attempt = 0;
  #readers = {
    journal: async () => journalSections(await this.#api.journal()),
    codex: async () => codexSections(await this.#api.codex()),
    search: async () => {
      const found = this.#query ? await this.#api.search(this.#query) : { passages: null };
      return searchSections(found.passages, (await this.#api.pins()).pins);
    },
  };

  constructor(api) {
    this.#api = api;
    for (const tab of this.#tabs) tab.addEventListener("click", () => this.show(tab.dataset.panel));
    byId("search-form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#query = byId("query").value.trim();
      this.refresh();
    });
  }

  show(name) {
    this.#shown = name;
    if (name === "plot") byId("news").hidden = true;
    byId("sheet").scrollTop = 0;
    for (const tab of this.#tabs) {
      tab.setAttribute("aria-pressed", tab.dataset.panel === name);
      byId(`${tab.dataset.panel}-panel`).hidden = tab.dataset.panel !== name;
    }
    this.refresh();
  }

  draw({ campaign, latest, isPending }, news) {
    this.#campaign = campaign;
    if (this.#shown === "map") drawMap(campaign);
    else fill(byId("map"), []);
    const isUnseen = this.#shown !== "plot" && news !== (this.#news ?? news);
    if (isUnseen) byId("news").hidden = false;
    this.#news = news;
    if (isPending) return;
    const before = this.#position;
    // Some records are written after their turn, so they are read again once the story has settled.
    const text = `${latest.number}:${campaign.settled}:${latest.narration}`;
    this.#position = { revision: campaign.revision, text };
    // A rewind takes secrets back, so nothing read before it may linger.
    const rewound = before?.revision !== campaign.revision;
    if (rewound) Object.keys(this.#readers).forEach((name) => fill(byId(name), []));
    if (rewound || before.text !== this.#position.text) this.refresh();
  }

  async refresh() {
    const [name, attempt] = [this.#shown, ++this.#attempt];
    if (name === "map" && this.#campaign) drawMap(this.#campaign, { findHere: true });
    if (!this.#readers[name]) return;
    const sections = await this.#readers[name]().catch(() =>
      noteLines(["This could not be loaded. Choose its tab to try again."]),
    );
    if (attempt === this.#attempt) fill(byId(name), sections);
  }
}

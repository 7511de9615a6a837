// The turns, in order. New ones go into a live region, which a screen reader follows.

import { byId } from "./dom.js";
import { TurnView } from "./turn.js";

// Long enough for a screen reader to take a freshly loaded page as old news.
const ANNOUNCE_AFTER_MS = 300;

export class Transcript {
  #live = byId("story");
  #earlier = byId("earlier");
  #recap = byId("recap");
  #views = new Map();
  #generation = null;
  #viewport;

  constructor(viewport) {
    this.#viewport = viewport;
  }

  draw(story) {
    if (story.generation !== this.#generation) return this.#redraw(story);
    const added = story.turns.filter((turn) => !this.#views.has(turn.number));
    const oldest = Math.min(...this.#views.keys());
    const older = this.#add(story, added.filter((turn) => turn.number < oldest));
    const newer = this.#add(story, added.filter((turn) => turn.number > oldest));
    // A late verdict can still amend the turn before the latest.
    for (const turn of story.turns.slice(-newer.length - 2)) this.#views.get(turn.number).draw(turn);

    this.#viewport.keepingStill(older.length && this.#views.get(oldest).node, () => {
      byId("load-earlier").hidden = !story.earlier;
      this.#earlier.prepend(...older);
    });
    const previous = this.#live.lastChild;
    this.#live.append(...newer);
    if (newer.length) this.#viewport.scrollToTurn(newer.at(-1), previous);
  }

  visit(number) {
    const view = this.#views.get(number);
    if (view) this.#viewport.visit(view.node);
  }

  showLatest() {
    this.#viewport.scrollToTurn(this.#live.lastChild);
  }

  /** Only the latest turn is live, so after an undo a screen reader says where the story stands. */
  #redraw(story) {
    const loading = this.#generation === null;
    this.#generation = story.generation;
    this.#views.clear();
    const nodes = this.#add(story, story.turns);
    byId("load-earlier").hidden = !story.earlier;
    this.#earlier.replaceChildren(...nodes.slice(0, -1));
    this.#live.replaceChildren(nodes.at(-1));
    // A recap from before a rewind may hold what has been taken back.
    if (!loading) this.#recap.replaceChildren();
    this.#viewport.scrollToTurn(this.#recap.firstChild ?? nodes.at(-1));
    if (loading) setTimeout(() => this.#live.setAttribute("aria-live", "polite"), ANNOUNCE_AFTER_MS);
  }

  #add({ campaign }, turns) {
    return turns.map((turn) => {
      const view = new TurnView(turn.number, campaign.language);
      view.draw(turn);
      this.#views.set(turn.number, view);
      return view.node;
    });
  }
}

// The lines that the story has left: where each branched, what was done on it, and the way back.

import { byId, pluralize, element, fill, setText, show } from "./dom.js";

const SECONDS_IN = { year: 31_536_000, month: 2_592_000, day: 86_400, hour: 3600, minute: 60 };

export class Lines {
  #api;
  #story;
  #revision = null;

  constructor(api, story) {
    this.#api = api;
    this.#story = story;
  }

  /** A line is left or taken up only when the revision changes. */
  draw() {
    const { revision } = this.#story.campaign;
    if (revision === this.#revision) return;
    this.#revision = revision;
    // The list may name secrets that have just been taken back.
    this.#list([]);
    this.#read().catch(() => (this.#revision = null));
  }

  async open() {
    await this.#read();
    byId("lines").showModal();
  }

  async #read() {
    const revision = this.#revision;
    const { lines } = await this.#api.lines();
    if (revision !== this.#revision) return;
    this.#list(lines);
    const played = lines.filter((line) => line.moves_played).length;
    show(byId("open-lines"), played > 0);
    setText(byId("open-lines"), pluralize(played, "other line"));
  }

  #list(lines) {
    const idle = lines.filter((line) => !line.moves_played);
    fill(byId("played-lines"), lines.filter((line) => line.moves_played).map(card));
    fill(byId("idle-lines"), idle.map(card));
    setText(byId("idle-lines-title"), `${pluralize(idle.length, "line")} of only questions or refused moves`);
    byId("idle-lines").parentElement.hidden = !idle.length;
    byId("no-lines").hidden = lines.length > 0;
    byId("about-lines").hidden = !lines.length;
  }
}

function card(line) {
  const { id, turn, branched_after: shared, played } = line;
  const between = turn - shared - 2;
  const steps = [
    element("li", { class: "aside shared" }, shared ? `Branches off after turn ${shared}` : "Branches off after the opening"),
    between >= 0 && step(shared + 1, line.first_move),
    between > 0 && element("li", { class: "aside skipped" }, pluralize(between, "more turn")),
    step(turn, line.last_move),
  ];
  const title = element("h3", { id: `line-${id}` }, element("bdi", {}, lineTitle(line)));
  const when = played && element("time", { class: "aside", datetime: played, title: new Date(played).toLocaleString() }, ago(played));
  const action = { "data-action": "goToLine", value: id, "data-host-only": "" };
  const ariaAttributes = { "aria-describedby": `line-${id} line-${id}-steps` };
  return element(
    "li",
    { class: "line" },
    element("div", { class: "line-title" }, title, when),
    element("ol", { id: `line-${id}-steps` }, ...steps),
    element("button", { class: "button", ...action, ...ariaAttributes }, "Go back to this line"),
  );
}

function lineTitle({ ending, fallen, place }) {
  if (ending) return `Ended: ${ending}`;
  return fallen ? `Fallen at ${place}` : place;
}

function step(number, move) {
  const words = element("span", { class: "move", dir: "auto" }, move || "A choice that is still a secret here");
  return element("li", {}, element("span", { class: "label" }, `Turn ${number} `), words);
}

function ago(time) {
  const seconds = (Date.now() - Date.parse(time)) / 1000;
  const [unit, size] = Object.entries(SECONDS_IN).find(([, each]) => seconds >= each) ?? [];
  return unit ? new Intl.RelativeTimeFormat("en").format(-Math.floor(seconds / size), unit) : "just now";
}

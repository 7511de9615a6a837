// One turn on the page. Unless retold, it only grows downwards, so nothing moves under a reader.

import { element, fill } from "./dom.js";
import { drawSentences, emphasised } from "./emphasis.js";
import { heroMove } from "./party/round.js";
import { curled } from "./quotes.js";

const STOPPED = "You stopped the narrator, so the author’s own text finished the turn.";
const COMING_OR_GOING = / has (joined|rejoined|left) the party$/;
const EVENT_STYLES = [
  [/^Act \d+$/, "act"],
  [/^The end$/, "act end"],
  [/^Secret learned$/, "secret"],
  [/^(Milestone|New rank)$/, "milestone"],
  [/ (failed|broken)$/, "setback"],
];

export class TurnView {
  #inputs = element("div", { class: "inputs" });
  #before = outcomeList();
  #heading = element("div");
  #prose;
  #after = outcomeList();
  #events = element("div", { class: "events" });
  #linesBefore = Infinity;

  constructor(number, language) {
    this.#prose = element("div", { class: "prose", lang: language });
    const said = number > 0 && element("header", {}, this.#inputs, menuButton(number));
    const parts = [said, this.#heading, this.#before, this.#prose, this.#after, this.#events];
    this.node = element("article", { class: "turn", "data-turn": number, tabindex: -1 }, ...parts);
  }

  draw(turn) {
    this.node.dataset.status = turn.status;
    fill(this.#inputs, turn.actions?.length ? turn.actions.map(heroMove) : [ownInput(turn)]);
    this.#drawOutcome(turn);
    this.#drawProse(turn);
    if (turn.status === "done") this.#drawEvents(turn);
    else fill(this.#events, []);
  }

  #drawOutcome(turn) {
    const { outcome, sentences } = turn;
    const lines = outcome.filter((line) => !standsAlone(line) && !repeatsInput(line, turn));
    if (sentences.length) this.#linesBefore = Math.min(this.#linesBefore, lines.length);
    fill(this.#before, lines.slice(0, this.#linesBefore).map(outcomeLine));
    fill(this.#after, lines.slice(this.#linesBefore).map(outcomeLine));
  }

  #drawProse({ outcome, sentences, status }) {
    // The narration of a refusal is its reason, which the engine's line gives with more.
    const refuses = ({ text }) => outcome.some((line) => line.refused && unnamed(line).startsWith(text));
    const paragraphs = inParagraphs(sentences.filter((sentence) => !refuses(sentence)));
    const drawText = /^en\b/i.test(this.#prose.lang) ? curled : undefined;
    fill(this.#prose, paragraphs.map(() => element("p", { dir: "auto" })));
    paragraphs.forEach((texts, index) => {
      // The closing mark of an emphasis may be in a sentence that is yet to come.
      const cutAfter = status === "pending" && index === paragraphs.length - 1;
      const spans = drawSentences(texts, { drawText, cutAfter }).map((nodes) => element("span", {}, ...nodes));
      const spaced = (span, at) => (at && !endsUnspaced(spans[at - 1].textContent) ? [new Text(" "), span] : [span]);
      fill(this.#prose.children[index], spans.flatMap(spaced));
    });
  }

  #drawEvents({ number, outcome, stopped, notice }) {
    const lines = outcome.filter(standsAlone);
    const events = lines.map((line) => (line.refused ? refusal(line) : storyEvent(line)));
    const firstAct = number === 0 ? events.findIndex((event) => event.matches(".act")) : -1;
    if (firstAct >= 0) fill(this.#heading, events.splice(firstAct, 1));
    const remark = (stopped && STOPPED) || notice;
    if (remark) events.push(element("p", { class: "aside remark" }, remark));
    fill(this.#events, events);
  }
}

function inParagraphs(sentences) {
  const paragraphs = [];
  for (const { text, opens_paragraph: opensParagraph } of sentences) {
    if (opensParagraph || !paragraphs.length) paragraphs.push([]);
    paragraphs.at(-1).push(text);
  }
  return paragraphs;
}

function menuButton(number) {
  const title = `Pin, fork or rewind turn ${number}`;
  const ariaAttributes = { title, "aria-label": title, "aria-haspopup": "dialog", "aria-live": "off" };
  return element("button", { class: "quiet", "data-turn-menu": "", ...ariaAttributes }, "⋯");
}

function outcomeList() {
  return element("ul", { class: "outcome" });
}

function ownInput({ input, mode = "do" }) {
  return element("p", { class: "input own", "data-mode": mode, dir: "auto" }, input);
}

function outcomeLine(line) {
  const { kind, text, seat, hero } = line;
  const words = unnamed(line);
  if (words === text) return element("li", { "data-kind": kind }, text);
  const named = element("span", {}, element("b", {}, element("bdi", {}, hero)), ": ", words);
  return element("li", { "data-kind": kind, "data-seat": seat }, named);
}

/** In a party, a line may start with the name of its hero. */
function unnamed({ text, hero }) {
  return hero && text.startsWith(`${hero}: `) ? text.slice(hero.length + 2) : text;
}

function repeatsInput(line, turn) {
  const { input = "", mode } = turn.actions?.find(({ seat }) => seat === line.seat) ?? turn;
  const speech = mode === "say" || /^["“].*["”]$/s.test(input);
  const said = [input, speech ? "Speak" : "", ...journeys(turn.outcome)];
  return line.kind === "understood" && said.some((words) => sameWords(unnamed(line), words));
}

/** An arrival already says that "Go to" was understood. */
function journeys(outcome) {
  const arrivals = outcome.map(unnamed).filter((text) => text.startsWith("Arrived at "));
  return arrivals.map((text) => text.replace("Arrived at", "Go to"));
}

function standsAlone(line) {
  return line.kind === "story" || line.refused;
}

function refusal({ text }) {
  const label = text.endsWith("?") ? "Not done yet " : "Not done ";
  return element("p", { class: "refusal" }, element("span", { class: "label" }, label), text);
}

/** The engine writes these as "Heading: title". */
function storyEvent(line) {
  const text = unnamed(line);
  // A hero's name may hold a colon, and must not pass for a heading.
  if (COMING_OR_GOING.test(text)) return element("p", { class: "event aside" }, text);
  const [, heading, title] = text.match(/^(.*?): (.*)$/s) ?? [text, "", text];
  const style = EVENT_STYLES.find(([pattern]) => pattern.test(heading))?.[1] ?? "";
  const colon = element("span", { class: "sr-only" }, ": ");
  return element(
    "p",
    { class: `event ${style}` },
    heading && element("span", { class: "label" }, heading, colon),
    element("bdi", {}, ...emphasised(title), text !== line.text && ` (${line.hero})`),
  );
}

function sameWords(first, second) {
  return first.localeCompare(second, "en", { sensitivity: "base", ignorePunctuation: true }) === 0;
}

/** Chinese and Japanese put no space between sentences. */
function endsUnspaced(text) {
  return /[。！？」』]$/.test(text);
}

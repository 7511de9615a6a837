// The journal, the codex, search results and pins, each as a list of sections.

import { byId, element } from "./dom.js";
import { noteLines, cited, entry, expandable, list, section } from "./entries.js";

const ARTICLE_KINDS = { person: "People", place: "Places", thread: "Threads" };
const HOW_TO_PIN = "Pin a turn from its ⋯ menu, and the narrator is always reminded of it.";

export function journalSections(journal) {
  return withEmptyMessage("Nothing is written here yet.", [
    section("Threads", journal.threads.map(thread), { open: true }),
    section("Discoveries", journal.discoveries.map(line), { open: true }),
    section("Decisions", journal.decisions.map(decision)),
    section("People", journal.relationships.map(relationship)),
    section("Places", journal.places.map(place)),
    section("Things", journal.items.map(line)),
    section("Skills", journal.skills.map(skill)),
    section("Growth", journal.growth.map(line)),
  ]);
}

export function codexSections({ articles }) {
  const sections = Object.entries(ARTICLE_KINDS).map(([kind, title]) =>
    section(title, articles.filter((each) => each.kind === kind).map(article), { open: true }),
  );
  return withEmptyMessage("Articles appear as you meet people and places.", sections);
}

/** `passages` is null until something has been searched for. */
export function searchSections(passages, pins) {
  const found = passages && [section("Found", passages.map(line), { open: true })];
  return [
    ...(found ? withEmptyMessage("Nothing in your story matches that.", found) : []),
    ...withEmptyMessage(HOW_TO_PIN, [section("Pinned", pins.map(pin), { open: true })]),
  ];
}

function withEmptyMessage(message, sections) {
  return sections.some(Boolean) ? sections.filter(Boolean) : noteLines([message]);
}

function line({ text, turn }) {
  return cited(text, [turn]);
}

function decision({ text, turn, consequences }) {
  return cited(text, [turn], consequences.join("; "));
}

function thread({ title, status, history }) {
  return expandable(title, status, list(history.map(line)));
}

function relationship({ name, standing, first_meeting: meeting, history }) {
  return expandable(name, standing, list([meeting, ...history].filter(Boolean).map(line)));
}

function place({ name, turn, description, people, items }) {
  const seen = [...people, ...items].join(", ");
  return expandable(name, "", list([cited(description, [turn], seen && `Last seen there: ${seen}`)]));
}

function skill({ name, tries, successes }) {
  return entry(name, `${successes} of ${tries} passed`);
}

function article({ title, statements }) {
  return expandable(title, "", list(statements.map(({ text, turns }) => cited(text, turns))));
}

/** A line that comes back brings its pins, which can make more than the narrator is handed. */
function pin({ id, turn, quote }, index) {
  const waiting = index >= Number(byId("search").dataset.mostPins);
  const node = cited(quote || "The whole of", [turn], waiting && "Not in use until you unpin another.");
  node.firstChild.append(" ", element("button", { class: "cite", "data-unpin": id }, "Unpin"));
  return node;
}

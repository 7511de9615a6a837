// The pieces that the sheet, the journal, the codex and the search are made of.

import { element } from "./dom.js";
import { emphasised } from "./emphasis.js";

export function entry(name, tag = "", ...notes) {
  return element("li", {}, headline("p", name, tag), ...noteLines(notes));
}

export function gauge(name, current, max) {
  const node = entry(name, `${current}/${max}`);
  node.append(element("progress", { value: current, max: max || 1, "aria-hidden": true }));
  return node;
}

/** An entry whose `detail` is shown on request, since a long story fills the sheet. */
export function expandable(name, tag, detail, ...notes) {
  if (!detail) return entry(name, tag, ...notes);
  const body = element("div", { class: "detail", dir: "auto" }, ...(detail instanceof Node ? [detail] : emphasised(detail)));
  const fold = element("details", {}, headline("summary", name, tag), body);
  return element("li", {}, fold, ...noteLines(notes));
}

/** Words from the record, with a way to each turn that they come from. */
export function cited(text, turns, ...notes) {
  const link = (turn) => element("button", { class: "cite", "data-cite": turn }, `turn ${turn}`);
  const links = turns.flatMap((turn) => [" ", link(turn)]);
  return element("li", {}, element("p", { dir: "auto" }, ...emphasised(text), ...links), ...noteLines(notes));
}

/** A button that plays whatever a lead or a hint points to, if it points to anything. */
export function moveButton({ choice, travel }, attributes, ...children) {
  const move = choice ? { "data-choice": choice } : travel && { "data-travel": travel };
  return move ? element("button", { ...attributes, ...move }, ...children) : null;
}

export function list(entries) {
  return entries.length ? element("ul", {}, ...entries) : null;
}

export function section(title, entries, { open = false } = {}) {
  const parts = [element("summary", { class: "label" }, title), list(entries)];
  return entries.length ? element("details", open ? { open: "" } : {}, ...parts) : null;
}

export function noteLines(notes) {
  return notes.filter(Boolean).map((note) => element("p", { class: "aside", dir: "auto" }, ...emphasised(note)));
}

function headline(kind, name, tag) {
  const parts = [element("bdi", {}, ...emphasised(name)), tag && element("span", { class: "tag" }, tag)];
  return element(kind, { class: "entry" }, ...parts);
}

// The text box. Its words outlive a reload, and leave it only once the server is known to have them.

import { byId, pluralize, isComposing, setText, show } from "./dom.js";

const WARN_FROM = 0.9;
const PROMPTS = { do: "What do you do?", say: "What do you say?" };

export class Composer {
  #form = byId("composer");
  #box = byId("words");
  #limit = Number(this.#form.dataset.limit);
  #key = `storyhold:draft:${location.pathname}`;
  #sent; // {number, revision, text}, until that turn is seen
  #editing = null; // the turn being written again, and the draft that was set aside for it
  #undone; // the words that an undo put in the box

  constructor(send) {
    const { text = "", mode = "do", sent = null, editing = null, undone = null } = loadDraft(this.#key);
    this.#undone = undone;
    this.#sent = sent;
    this.#editing = editing;
    this.#write(text, mode);
    byId("modes").addEventListener("change", () => this.#edited());
    // Arrow keys click too, with no pointer, and must leave the focus among the modes.
    byId("modes").addEventListener("click", ({ detail }) => detail && this.focus());
    this.#box.addEventListener("input", () => this.#edited());
    this.#box.addEventListener("keydown", (event) => this.#onKey(event));
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.#text && this.#length <= this.#limit) send(this.#text, this.#mode);
      else this.focus();
    });
  }

  draw({ over, ready, canStop }) {
    const open = !over || this.editing;
    const opening = open && this.#form.hidden;
    show(this.#form, open);
    show(byId("modes"), open);
    show(byId("stop"), canStop);
    show(byId("send"), !canStop);
    show(byId("editing"), this.editing);
    setText(byId("send"), this.editing ? "Replace" : "Send");
    byId("send").setAttribute("aria-disabled", !ready);
    if (opening) this.#fit();
  }

  get editing() {
    return Boolean(this.#editing);
  }

  beginEdit(story) {
    const [{ number }, { revision }] = [story.latest, story.campaign];
    const { input = "", mode } = story.moveIn(number) ?? {};
    this.#editing ??= { number, revision, draft: [this.#box.value, this.#mode] };
    this.#write(mode === "continue" ? "" : input, mode);
  }

  endEdit() {
    const draft = this.#editing?.draft;
    this.#editing = null;
    if (draft) this.#write(...draft);
  }

  focus() {
    this.#box.focus({ preventScroll: true });
  }

  clear() {
    this.#write("");
  }

  /** Whatever was already typed becomes the answer. */
  beginWith(prefix) {
    if (!this.#box.value.startsWith(prefix)) this.#write(prefix + this.#text, "do");
    this.focus();
  }

  restoreMove(move) {
    const wasTyped = move && move.mode !== "continue" && !move.choice;
    if (wasTyped && !this.#text) this.#write(move.input, move.mode);
  }

  /** In place of what the last undo gave back, unless the player has changed that. */
  restoreUndoneMove(move) {
    if (this.#text === this.#undone) this.clear();
    const wasEmpty = !this.#text;
    this.restoreMove(move);
    this.#undone = wasEmpty ? this.#text : null;
    this.#edited();
  }

  sending(move) {
    this.#sent = move;
    this.#undone = null;
    this.#edited();
  }

  /** The server has the words. Anything typed since they were sent stays. */
  delivered() {
    const text = this.#sent?.text;
    this.#sent = null;
    const typed = this.#box.value.trimStart();
    if (text && typed.startsWith(text)) this.#write(typed.slice(text.length).trimStart());
    else this.#edited();
  }

  /** The reply to a turn can be lost, to a reload or a dead connection, after it has arrived. */
  reconcile(story) {
    if (this.editing) this.#reconcileEdit(story);
    const sent = this.#sent;
    if (sent?.revision !== story.campaign.revision) return;
    if (story.moveIn(sent.number)?.input === sent.text) this.delivered();
  }

  #reconcileEdit(story) {
    const { latest, campaign } = story;
    const { number, revision } = this.#editing;
    if (number === latest.number && revision === campaign.revision) return;
    if (story.moveIn(latest.number)?.input === this.#text) return this.endEdit();
    this.#editing = null;
    this.#edited();
  }

  get #mode() {
    return this.#form.elements.mode.value;
  }

  get #text() {
    return this.#box.value.trim();
  }

  // In code points, as the server counts.
  get #length() {
    return [...this.#text].length;
  }

  #onKey(event) {
    if (event.key !== "Enter" || event.shiftKey || isComposing(event)) return;
    event.preventDefault();
    if (!event.repeat) this.#form.requestSubmit();
  }

  #write(text, mode) {
    if (mode in PROMPTS) this.#form.elements.mode.value = mode;
    this.#box.value = text;
    this.#edited();
  }

  #edited() {
    const mode = this.#mode;
    const states = { sent: this.#sent, editing: this.#editing, undone: this.#undone };
    saveDraft(this.#key, { text: this.#box.value, mode, ...states });
    this.#box.placeholder = this.#box.ariaLabel = PROMPTS[mode];
    this.#box.setAttribute("aria-invalid", this.#length > this.#limit);
    setText(byId("length"), lengthAdvice(this.#length, this.#limit));
    this.#fit();
  }

  #fit() {
    this.#box.style.height = "auto";
    const borders = this.#box.offsetHeight - this.#box.clientHeight;
    this.#box.style.height = `${this.#box.scrollHeight + borders}px`;
  }
}

function lengthAdvice(length, limit) {
  if (length < limit * WARN_FROM) return "";
  if (length <= limit) return `${pluralize(limit - length, "character")} left.`;
  const [most, excess] = [limit, length - limit].map((count) => pluralize(count, "character"));
  return `A turn holds at most ${most}. Cut ${excess} to send this.`;
}

// Storage is per tab, so two tabs keep their own words. A browser may refuse it altogether.
function loadDraft(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key)) ?? {};
  } catch {
    return {};
  }
}

function saveDraft(key, draft) {
  try {
    sessionStorage.setItem(key, JSON.stringify(draft));
  } catch {
    // The words are still in the box.
  }
}

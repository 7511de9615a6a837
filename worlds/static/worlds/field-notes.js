// Under each condition, effect and verb: what it means, or what is wrong with it.

import { PAUSE_MS, UNANSWERED, post, showNotes } from "./helpers.js";

export const CODE = "textarea[data-code]:not([data-code=tokens])";
const AT_ONCE = 200;

export function explainFields(url) {
  const timers = new WeakMap();

  async function explain(fields) {
    const texts = fields.map((field) => field.value);
    const pairs = fields.flatMap((field) => [["language", field.dataset.code], ["text", field.value]]);
    const reply = await post(url, pairs).catch(() => null);
    fields.forEach((field, i) => {
      if (field.value === texts[i]) showNotes(field, reply?.notes[i] ?? UNANSWERED);
    });
  }

  function explainAll() {
    const written = [...document.querySelectorAll(CODE)].filter((field) => field.value);
    while (written.length) explain(written.splice(0, AT_ONCE));
  }

  document.addEventListener("input", ({ target }) => {
    if (!target.matches(CODE)) return;
    // Their text is from before this keystroke, so using one would undo it.
    for (const fix of target.parentElement.querySelectorAll(".world-notes button")) fix.disabled = true;
    clearTimeout(timers.get(target));
    timers.set(target, setTimeout(() => explain([target]), PAUSE_MS));
  });

  document.addEventListener("click", ({ target }) => {
    if (!target.matches(".world-notes button")) return;
    const field = target.closest(".world-notes").parentElement.querySelector(CODE);
    field.value = target.value;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  });

  // The author may have made what was missing in another tab.
  window.addEventListener("focus", explainAll);
  explainAll();
}

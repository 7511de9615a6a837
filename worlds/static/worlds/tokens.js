// Under a secret's tokens: a sentence to try against them.

import { PAUSE_MS, UNANSWERED, element, post, showNotes } from "./helpers.js";

export function tryTokens(url) {
  const tokens = document.querySelector("[data-code=tokens]");
  if (!tokens) return;
  const { truth, reveal } = tokens.form.elements;
  const sample = element("input", { id: "world-sample", className: "world-input", autocomplete: "off" });
  sample.placeholder = "Something that a narrator might let slip";
  const label = element("label", { htmlFor: sample.id }, "Try a sentence");
  tokens.parentElement.append(element("div", { className: "world-trial" }, label, sample));

  let timer;
  let latest = 0;
  async function check() {
    const mine = ++latest;
    const asked = { tokens: tokens.value, sample: sample.value, reveal: reveal.value || truth.value };
    const reply = await post(url, asked).catch(() => null);
    if (mine === latest) showNotes(sample, reply?.notes ?? UNANSWERED);
  }

  for (const field of [tokens, sample, truth, reveal]) {
    field.addEventListener("input", () => {
      clearTimeout(timer);
      timer = setTimeout(check, PAUSE_MS);
    });
  }
  sample.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
  if (tokens.value) check();
}

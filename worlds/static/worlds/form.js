// Everything that a world's forms do in the browser.

import { completeFields } from "./autocomplete.js";
import { explainFields } from "./field-notes.js";
import { showFieldAtFault } from "./findings.js";
import { tryTokens } from "./tokens.js";

const urls = document.getElementById("world-assist").dataset;
explainFields(urls.explain);
completeFields(urls.names);
tryTokens(urls.tokens);
window.addEventListener("load", showFieldAtFault);

document.addEventListener("input", ({ target }) => {
  if (!target.matches(".world-ticks [type=search]")) return;
  for (const option of target.parentElement.querySelectorAll("label")) {
    option.hidden = !option.textContent.toLowerCase().includes(target.value.toLowerCase());
  }
});

// Removing an unsaved row makes Unfold rebuild the rows below from their HTML, which lacks what was typed.
document.addEventListener("click", ({ target }) => target.closest(".delete-template") && keepTyping(target), true);

function keepTyping(button) {
  for (const field of button.closest(".formset").querySelectorAll("input, textarea, option")) {
    if (field.tagName === "OPTION") field.defaultSelected = field.selected;
    else if (field.type === "checkbox") field.defaultChecked = field.checked;
    else field.defaultValue = field.value;
  }
}

// A new row appears above its "Add another" link, where Tab would never reach it.
document.addEventListener("click", ({ target }) => {
  const rows = target.closest(".add-row")?.closest(".formset-wrapper");
  const count = rows?.querySelector("[name$=-TOTAL_FORMS]");
  if (!count) return;
  const prefix = count.name.replace("TOTAL_FORMS", count.value - 1);
  [...rows.querySelectorAll(`[name^="${prefix}-"]`)].find((field) => field.offsetParent)?.focus();
});

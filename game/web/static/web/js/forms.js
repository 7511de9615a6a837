// For every page but the play page: applies the appearance, and stops accidental form submissions.

import "./appearance.js";
import { isComposing } from "./dom.js";

const DOUBLE_CLICK_MS = 2000;

// A double click must not begin two stories, or sign up twice.
for (const form of document.forms) {
  let sent = -Infinity;
  form.addEventListener("submit", (event) => {
    if (event.timeStamp - sent < DOUBLE_CLICK_MS) event.preventDefault();
    else sent = event.timeStamp;
  });
}

// Enter in a hero's name would otherwise pick the first hero unasked.
for (const form of document.querySelectorAll(".heroes:has(button + button)")) {
  form.elements.name.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || isComposing(event)) return;
    event.preventDefault();
    form.querySelector("button").focus();
  });
}

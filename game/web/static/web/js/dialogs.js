// On a narrow screen the sheet moves into a modal dialog, which handles focus and Escape.

import { byId, setText } from "./dom.js";

const [drawer, sheet] = [byId("drawer"), byId("sheet")];
const dialogs = document.querySelectorAll("dialog");

export function setUpDialogs() {
  for (const dialog of dialogs) {
    dialog.addEventListener("click", ({ target }) => {
      if (target === dialog || target.matches("[data-close]")) dialog.close();
    });
  }
  drawer.addEventListener("close", () => drawer.open || drawer.after(sheet));
  // It may hold secrets that a rewind will take back.
  byId("recap-dialog").addEventListener("close", () => byId("recap-text").replaceChildren());
}

export function revealSheet() {
  if (sheet.offsetWidth) return;
  drawer.append(sheet);
  drawer.showModal();
}

export function closeDialogs() {
  for (const dialog of dialogs) dialog.close();
}

/** Whether the player pressed `verb`, when asked. */
export function confirmed(question, warning, verb) {
  const dialog = byId("confirm-dialog");
  setText(byId("question"), question);
  setText(byId("warning"), warning);
  setText(byId("confirm"), verb);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "yes")));
}

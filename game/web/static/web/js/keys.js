// Outside the text box, a digit takes a choice and a letter starts typing.

import { byId, focusNextMove, isComposing } from "./dom.js";

/** `act` is given the name of an action. */
export function listenForKeys({ pick, type, act }) {
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.altKey || event.repeat || isComposing(event)) return;
    if (target.closest("dialog, input:not([type=radio])")) return;
    const commanding = event.ctrlKey || event.metaKey;
    const action = target === byId("words") ? actionInBox(event) : actionOutside(event, commanding);
    if (action) {
      event.preventDefault();
      act(action);
    } else if (target === byId("words")) {
      if (key === "Escape") focusNextMove();
    } else if (!commanding && /^\d$/.test(key)) {
      event.preventDefault();
      pick(key);
    } else if (!commanding && /^[\p{L}"“]$/u.test(key)) {
      type();
    }
  });
}

function actionInBox({ key, target }) {
  if (key === "Escape" && !byId("editing").hidden) return "cancelEdit";
  return key === "ArrowUp" && !target.value ? "edit" : null;
}

function actionOutside({ key, shiftKey, target }, commanding) {
  if (commanding) return key.toLowerCase() === "z" ? (shiftKey ? "redo" : "undo") : null;
  if (shiftKey || target.matches("input")) return null;
  return { ArrowLeft: "earlierTelling", ArrowRight: "laterTelling" }[key];
}

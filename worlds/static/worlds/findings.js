// Carries a finding from the link that was clicked to the field at fault.

import { element } from "./helpers.js";

const KEY = "world-finding";

document.addEventListener("click", ({ target }) => {
  const link = target.closest("a[data-finding]");
  if (link) sessionStorage.setItem(KEY, JSON.stringify({ href: link.href, text: link.dataset.finding }));
});

export function showFieldAtFault() {
  const finding = JSON.parse(sessionStorage.getItem(KEY));
  sessionStorage.removeItem(KEY);
  const name = location.hash.replace("#id_", "");
  const field = document.getElementById(`id_${name}`) ?? document.getElementById(`${name}-group`);
  if (finding?.href === location.href) {
    const note = element("p", { className: "world-fault" }, finding.text);
    (field ?? document.querySelector("#content-main > form")).before(note);
  }
  // A form that was refused may be long, with its one error far down.
  document.querySelector("#content-main form .errorlist")?.parentElement.parentElement.scrollIntoView({ block: "center" });
  field?.scrollIntoView({ block: "center" });
  field?.focus({ preventScroll: true });
}

// The menu of completions under the condition, effect or verb being typed.

import { element } from "./helpers.js";
import { CODE } from "./field-notes.js";
import { suggest } from "./suggestions.js";

const MOST_SHOWN = 60;

export function completeFields(url) {
  const menu = element("ul", { id: "world-menu", role: "listbox", ariaLabel: "Completions", tabIndex: -1 });
  let names = null;
  let shown = null; // { field, word, options, active }

  function load() {
    return (names ??= fetch(url).then((reply) => reply.json()).catch(() => (names = null)));
  }

  async function open(field) {
    const known = await load();
    close();
    if (!known || document.activeElement !== field) return;
    const [before, after] = [field.value.slice(0, field.selectionStart), field.value.slice(field.selectionEnd)];
    const { word, options, isArgument } = suggest(before, after, field.dataset.code, known);
    if (!options.length || (options.length === 1 && options[0].text === word)) return;
    shown = { field, word, options: options.slice(0, MOST_SHOWN) };
    menu.replaceChildren(...shown.options.map(optionElement));
    const box = field.getBoundingClientRect();
    menu.style.cssText = `left: ${box.left + scrollX}px; top: ${box.bottom + scrollY + 2}px; width: ${box.width}px`;
    document.body.append(menu);
    field.setAttribute("aria-controls", menu.id);
    // With nothing typed, Tab and Enter keep their usual meaning, unless an argument is due.
    highlight(word || isArgument ? 0 : -1);
  }

  function close() {
    for (const name of ["aria-controls", "aria-activedescendant"]) shown?.field.removeAttribute(name);
    shown = null;
    menu.remove();
  }

  function highlight(active) {
    shown.active = active;
    [...menu.children].forEach((option, i) => (option.ariaSelected = i === active));
    if (active < 0) return;
    menu.children[active].scrollIntoView({ block: "nearest" });
    shown.field.setAttribute("aria-activedescendant", menu.children[active].id);
  }

  function accept(index) {
    const { field, word, options } = shown;
    const rest = field.value.slice(field.selectionEnd).match(/^\w*/)[0];
    field.setRangeText(options[index].text, field.selectionStart - word.length, field.selectionEnd + rest.length, "end");
    close();
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  document.addEventListener("input", ({ target }) => target.matches(CODE) && open(target));
  document.addEventListener("focusin", ({ target }) => target.matches(CODE) && !target.value && open(target));
  document.addEventListener("click", ({ target }) => target.matches(CODE) && target.value && close());
  document.addEventListener("focusout", close);
  // Fetched ahead of need, so that the menu is there for the first Enter. Another tab may add ids.
  const reload = () => {
    names = null;
    if (document.querySelector(CODE)) load();
  };
  window.addEventListener("focus", reload);
  reload();

  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey && event.key === " " && event.target.matches(CODE)) open(event.target);
    if (!shown || event.isComposing) return;
    const count = shown.options.length;
    if (event.key === "ArrowDown") highlight((shown.active + 1) % count);
    else if (event.key === "ArrowUp") highlight((Math.max(shown.active, 0) + count - 1) % count);
    else if (["Enter", "Tab"].includes(event.key) && shown.active >= 0) accept(shown.active);
    else if (event.key === "Escape") close();
    else return ["ArrowLeft", "ArrowRight", "Home", "End"].includes(event.key) && close();
    event.preventDefault();
  });

  menu.addEventListener("mousedown", (event) => event.preventDefault()); // keeps the caret in the field
  menu.addEventListener("click", ({ target }) => {
    const option = target.closest("li");
    if (option) accept([...menu.children].indexOf(option));
  });
}

function optionElement({ label, hint }, index) {
  const properties = { id: `world-option-${index}`, role: "option" };
  return element("li", properties, element("code", {}, label), " ", element("span", {}, hint));
}

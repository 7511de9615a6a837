// Every string reaches the page through `append` or `textContent`, so it is only ever text.

export const byId = (id) => document.getElementById(id);

export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.filter(Boolean));
  return node;
}

const asDrawn = new WeakMap();

/** Unchanged children stay: they keep focus, remain unfolded and are not read out again. */
export function fill(parent, children) {
  children.forEach((child, index) => {
    const old = parent.childNodes[index];
    if (asDrawn.get(old)?.isEqualNode(child)) return;
    asDrawn.set(child, child.cloneNode(true));
    if (old) old.replaceWith(child);
    else parent.append(child);
  });
  while (parent.childNodes.length > children.length) parent.lastChild.remove();
}

export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** From there, Tab reaches the first choice. */
export function focusNextMove() {
  byId("next").focus({ preventScroll: true });
}

/** Focus must not vanish with what is hidden. */
export function show(node, shown) {
  if (!shown && node.contains(document.activeElement)) focusNextMove();
  node.hidden = !shown;
}

/** Safari ends a composition before it sends the key that confirmed it, and marks that key 229. */
export function isComposing(event) {
  return event.isComposing || event.keyCode === 229;
}

export function pluralize(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function joinList(names) {
  return new Intl.ListFormat("en").format(names);
}

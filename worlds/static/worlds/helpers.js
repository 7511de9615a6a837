// Asking the server about a field, and showing its notes under that field.

export const PAUSE_MS = 250;

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export async function post(url, pairs) {
  const token = document.querySelector("[name=csrfmiddlewaretoken]").value;
  const body = new URLSearchParams(pairs);
  const reply = await fetch(url, { method: "POST", body, headers: { "X-CSRFToken": token } });
  if (!reply.ok || reply.redirected) throw new Error(`The server answered ${reply.status}.`);
  return reply.status === 204 ? null : reply.json();
}

export const UNANSWERED = [{ tone: "unknown", text: "The server did not answer, so this is unchecked." }];

// Unfold rebuilds an inline from its HTML, so nothing here keeps hold of an element.
export function showNotes(field, notes) {
  let list = field.parentElement.querySelector(":scope > .world-notes");
  if (!list) {
    list = element("div", { className: "world-notes", role: "status" });
    field.after(list);
  }
  list.replaceChildren(...notes.map(noteElement));
}

function noteElement(note) {
  const line = element("p", { className: note.tone }, note.text);
  if (note.meant) {
    line.append(element("button", { type: "button", value: note.fixed }, `Use ${note.meant}`));
  }
  if (note.make) {
    line.append(element("a", { href: note.make, target: "_blank" }, "Make it in a new tab"));
  }
  return line;
}

// Reordering a section's list, by dragging or by its arrows. Each move is saved at once.

import { element, post } from "./helpers.js";

const { world, move: url } = document.getElementById("world-list").dataset;
const rowOf = (handle) => handle.closest("tbody");
const handleOf = (row) => row?.querySelector?.(".world-order");
let saving = Promise.resolve();
let dragged = null;

function move(handle, to) {
  if (!to || to === handle || to.dataset.holder !== handle.dataset.holder) return;
  const isDown = handle.compareDocumentPosition(to) & Node.DOCUMENT_POSITION_FOLLOWING;
  rowOf(to)[isDown ? "after" : "before"](rowOf(handle));
  saving = saving
    .then(() => post(url, { row: handle.dataset.row, to: to.dataset.row }))
    .catch(() => {
      alert("The new order could not be saved.");
      location.reload();
    });
}

function arrow(handle, label, icon, sibling) {
  const button = element("button", { type: "button", className: "material-symbols-outlined", ariaLabel: label }, icon);
  button.addEventListener("click", () => {
    move(handle, handleOf(rowOf(handle)[sibling]));
    button.focus();
  });
  return button;
}

for (const handle of url ? document.querySelectorAll(".world-order") : []) {
  const row = rowOf(handle);
  const grip = element("span", { className: "material-symbols-outlined", draggable: true, title: "Drag" }, "drag_indicator");
  handle.append(
    arrow(handle, "Move up", "arrow_upward", "previousElementSibling"),
    arrow(handle, "Move down", "arrow_downward", "nextElementSibling"),
    grip,
  );
  grip.addEventListener("dragstart", ({ dataTransfer }) => {
    dragged = handle;
    dataTransfer.setData("text/plain", "");
    dataTransfer.setDragImage(row, row.offsetWidth, row.offsetHeight / 2);
  });
  grip.addEventListener("dragend", () => (dragged = null));
  row.addEventListener("dragover", (event) => dragged && event.preventDefault());
  row.addEventListener("drop", (event) => {
    event.preventDefault();
    move(dragged, handle);
  });
}

// Unfold's links that clear a search would leave the world as well.
for (const link of document.querySelectorAll('a[href="?"]')) link.search = `world=${world}`;

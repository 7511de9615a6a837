// Positions the map's boxes and lines, with the layout that the play page uses.

import { layOut } from "../web/js/map-layout.js";

const COLUMNS = 5;
const GAP = { x: 44, y: 44 };
const APART = 6; // between two lines that join the same places

const picture = document.querySelector(".picture");
if (picture) draw([...picture.querySelectorAll(".box")], [...picture.querySelectorAll(".line")]);

function draw(boxes, lines) {
  const paths = lines.map(({ dataset }) => ({ from: dataset.source, to: dataset.target }));
  const cells = layOut(nearestFirst(boxes, paths), paths, COLUMNS);
  const { width, height } = boxes[0].querySelector("rect").getBBox();
  const [columns, rows] = ["x", "y"].map((axis) => [...cells.values()].map((cell) => cell[axis]));
  const left = Math.min(...columns);
  const corner = (id) => ({
    x: (cells.get(id).x - left) * (width + GAP.x),
    y: cells.get(id).y * (height + GAP.y),
  });
  for (const box of boxes) {
    const { x, y } = corner(box.dataset.node);
    box.setAttribute("transform", `translate(${x} ${y})`);
  }
  paths.forEach(({ from, to }, at) => {
    const shift = paths.some((other) => other.from === to && other.to === from) ? APART : 0;
    const d = between(corner(from), corner(to), width / 2, height / 2, shift);
    for (const path of lines[at].querySelectorAll("path")) path.setAttribute("d", d);
  });
  const whole = (Math.max(...columns) - left + 1) * (width + GAP.x) - GAP.x;
  picture.setAttribute("viewBox", `0 0 ${whole} ${(Math.max(...rows) + 1) * (height + GAP.y) - GAP.y}`);
  Object.assign(picture.style, { minWidth: `${whole * picture.dataset.leastScale}px`, maxWidth: `${whole}px` });
}

/** The places in the order that a player could come upon them. */
function nearestFirst(boxes, paths) {
  const found = new Set();
  for (const box of boxes) {
    const reached = new Set(found.has(box.dataset.node) ? [] : [box.dataset.node]);
    for (const id of reached) {
      found.add(id);
      for (const { from, to } of paths) if (from === id || to === id) reached.add(from).add(to);
    }
  }
  return [...found].map((id) => ({ id }));
}

/** A straight line from the edge of one box to the edge of the other, moved sideways by `shift`. */
function between(a, b, halfWidth, halfHeight, shift) {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const inside = Math.min(halfWidth / Math.abs(dx), halfHeight / Math.abs(dy));
  const aside = shift / Math.hypot(dx, dy);
  const point = (share) => [a.x + halfWidth + dx * share - dy * aside, a.y + halfHeight + dy * share + dx * aside];
  return `M${point(inside)}L${point(1 - inside)}`;
}

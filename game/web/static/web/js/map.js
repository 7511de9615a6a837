// The known places, as buttons that travel, over a drawing of the paths between them.

import { byId, element, fill } from "./dom.js";
import { COLUMNS, layOut } from "./map-layout.js";

const SVG = "http://www.w3.org/2000/svg";
const BOW = 0.09; // how far a path bends, as a share of its length
let laidOut = {};

export function drawMap({ map: { places, paths }, language }, { findHere = false } = {}) {
  const ways = undirected(paths);
  const key = JSON.stringify([places.map(({ id }) => id), ways]);
  if (key !== laidOut.key) laidOut = { key, cells: layOut(places, ways) };
  const { cells } = laidOut;
  const rows = Math.max(...[...cells.values()].map(({ y }) => y)) + 1;
  const drawing = shape("svg", {
    viewBox: `-0.5 -0.5 ${COLUMNS} ${rows}`,
    preserveAspectRatio: "none",
    "aria-hidden": true,
  });
  drawing.append(...ways.map((way) => path(way, cells)));
  const inReadingOrder = [...places].sort((a, b) => order(cells.get(a.id)) - order(cells.get(b.id)));
  const spots = inReadingOrder.map((place) => spot(place, cells.get(place.id), language));
  fill(byId("map"), [drawing, ...spots]);
  if (findHere) byId("map").querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
}

/** A path is barred only if it is barred every way that it is known. */
function undirected(paths) {
  const ways = new Map();
  for (const { from, to, open } of paths.filter((each) => each.from !== each.to)) {
    const key = [from, to].sort().join();
    if (!ways.has(key)) ways.set(key, { from, to, open });
    ways.get(key).open ||= open;
  }
  return [...ways.values()];
}

function order({ x, y }) {
  return y * COLUMNS + x;
}

function path({ from, to, open }, cells) {
  const [a, b] = [cells.get(from), cells.get(to)];
  const bow = order(a) % 2 ? BOW : -BOW;
  const bend = [(a.x + b.x) / 2 + (b.y - a.y) * bow, (a.y + b.y) / 2 - (b.x - a.x) * bow];
  return shape("path", { d: `M${a.x},${a.y} Q${bend} ${b.x},${b.y}`, "data-open": open });
}

function spot({ id, name, here, visited, reachable }, { x, y }, language) {
  const notes = here ? ["you are here"] : [!visited && "not visited", !reachable && "way barred"];
  const remark = notes.filter(Boolean).map((note) => `, ${note}`);
  const role = here ? { "aria-current": "location" } : { "data-travel": id };
  const node = element(
    here ? "p" : "button",
    { class: "map-place", title: name, "data-visited": visited, ...role },
    element("bdi", { lang: language }, element("span", {}, name)),
    element("span", { class: "sr-only" }, ...remark),
  );
  node.style.gridArea = `${y + 1} / ${x + 1}`;
  return node;
}

function shape(tag, attributes) {
  const node = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}

// Sets places on a grid, for the play page and the studio. Three columns fit any screen.
// They are added in the order of their discovery and are slow to move, so the map keeps its shape.

export const COLUMNS = 3;
const REACH = 3; // rows either side of a newly visited place in which others may make way
const MOST_TIDIED = 60; // in a larger map, later places stay where they are first put
const COSTS = { crossing: 12, overrun: 14, moving: 1.5 };

/** Gives each place's id a cell {x, y}, with the top row at 0. */
export function layOut(places, paths, columns = COLUMNS) {
  const grid = new Grid(paths, columns);
  for (const { id } of places) {
    if (!grid.spots.has(id)) grid.add(id, { x: Math.floor(columns / 2), y: grid.bottom + 1 });
    const fresh = grid.neighbours(id).filter((other) => !grid.spots.has(other));
    for (const other of fresh) grid.add(other, grid.spots.get(id));
    if (fresh.length && grid.spots.size <= MOST_TIDIED) grid.tidy(grid.spots.get(id));
  }
  const top = Math.min(...[...grid.spots.values()].map(({ y }) => y));
  return new Map([...grid.spots].map(([id, { x, y }]) => [id, { x, y: y - top }]));
}

class Grid {
  spots = new Map(); // by id: {x, y, lines}
  #lines = []; // pairs of spots
  #paths;
  #columns;

  constructor(paths, columns) {
    this.#columns = columns;
    this.#paths = paths;
  }

  get bottom() {
    return Math.max(-1, ...[...this.spots.values()].map(({ y }) => y));
  }

  neighbours(id) {
    return this.#paths.flatMap(({ from, to }) => (from === id ? [to] : to === id ? [from] : []));
  }

  add(id, near) {
    let free = [];
    for (let reach = REACH; !free.length; reach += REACH) {
      free = around(near, reach, this.#columns).filter((cell) => !this.#occupant(cell));
    }
    const spot = { x: 0, y: 0, lines: [] };
    for (const other of this.neighbours(id).flatMap((each) => this.spots.get(each) ?? [])) {
      const line = [spot, other];
      for (const lines of [this.#lines, spot.lines, other.lines]) lines.push(line);
    }
    this.spots.set(id, spot);
    // Other things being equal, the map grows straight down.
    const pull = (cell) => (distance(cell, near) - Math.sign(cell.y - near.y)) / 100;
    const costs = free.map((cell) => this.#cost([put(spot, cell)]) + pull(cell));
    put(spot, free[costs.indexOf(Math.min(...costs))]);
  }

  /** Moves or swaps places for as long as that makes the paths clearly better. */
  tidy(centre) {
    const cells = around(centre, REACH, this.#columns);
    for (let improved = true; improved; ) {
      improved = false;
      for (const from of cells) {
        for (const to of cells) improved = this.#swapIfBetter(from, to) || improved;
      }
    }
  }

  #swapIfBetter(from, to) {
    const [spot, other] = [this.#occupant(from), this.#occupant(to)];
    if (!spot || (other && (to.y - from.y || to.x - from.x) <= 0)) return false;
    const moved = other ? [spot, other] : [spot];
    const toBeat = this.#cost(moved) - COSTS.moving * moved.length;
    moved.forEach((each, at) => put(each, at ? from : to));
    if (this.#cost(moved, toBeat) < toBeat) return true;
    moved.forEach((each, at) => put(each, at ? to : from));
    return false;
  }

  /** The part of the whole map's cost that depends on these spots. It may stop at `enough`. */
  #cost(moved, enough = Infinity) {
    const own = new Set(moved.flatMap(({ lines }) => lines));
    let cost = 0;
    for (const [a, b] of own) cost += distance(a, b);
    if (cost >= enough) return cost;
    for (const line of this.#lines) {
      const isOwn = own.has(line);
      for (const spot of isOwn ? this.spots.values() : moved) {
        if (overruns(line, spot)) cost += COSTS.overrun;
      }
      // Two of their own lines meet twice in this loop.
      for (const other of own) if (cross(line, other)) cost += COSTS.crossing / (isOwn ? 2 : 1);
    }
    return cost;
  }

  #occupant({ x, y }) {
    for (const spot of this.spots.values()) if (spot.x === x && spot.y === y) return spot;
    return null;
  }
}

function around({ y }, reach, columns) {
  const cell = (_, at) => ({ x: at % columns, y: y - reach + Math.floor(at / columns) });
  return Array.from({ length: columns * (2 * reach + 1) }, cell);
}

const put = (spot, { x, y }) => Object.assign(spot, { x, y });
// Squared, so that one long path costs more than two short ones.
const distance = (a, b) => (a.x - b.x) ** 2 + (a.y - b.y) ** 2;
const side = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
const straddles = (a, b, c, d) => side(a, b, c) * side(a, b, d) < 0;

function cross({ 0: a, 1: b }, { 0: c, 1: d }) {
  return straddles(a, b, c, d) && straddles(c, d, a, b);
}

function overruns({ 0: a, 1: b }, spot) {
  const between = (spot.x - a.x) * (spot.x - b.x) + (spot.y - a.y) * (spot.y - b.y) < 0;
  return between && side(a, b, spot) === 0;
}

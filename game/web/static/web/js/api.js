// One campaign's part of the API.

const TIMEOUT_MS = 30_000;
const PAGE_SIZE = 20;

/** `status` is 0 when no answer came, in which case the request may still have arrived. */
export class ApiError extends Error {
  constructor(status, { code, detail } = {}) {
    super(detail);
    this.status = status;
    this.code = code;
  }
}

export class Api {
  #root;

  constructor(root) {
    this.#root = root;
  }

  campaign = () => this.#call("");
  turn = (number) => this.#call(`turns/${number}/`);
  latestTurns = () => this.#call(`turns/?order=newest&limit=${PAGE_SIZE}`);
  // Only the query, since a server behind a proxy may not know its own address.
  turnsAt = (link) => this.#call(`turns/${new URL(link).search}`);
  play = (move) => this.#call("turns/", { ...move, answer_now: true });
  rewind = (to, latest) => this.#call("rewind/", { to, latest });
  redo = (latest) => this.#call("redo/", { latest });
  lines = () => this.#call("lines/");
  goToLine = (id, latest) => this.#call(`lines/${id}/`, { latest });
  edit = ({ number, ...move }) => this.#call(`turns/${number}/edit/`, move);
  stop = (number) => this.#call(`turns/${number}/stop/`, {});
  retell = (number) => this.#call(`turns/${number}/retell/?wait=0`, {});
  chooseTelling = (turn, number) => this.#call(`turns/${turn}/tellings/`, { number });
  change = (changes) => this.#call("", changes, "PATCH");
  hint = () => this.#call("hint/", {});
  recap = () => this.#call("recap/");
  fork = (to) => this.#call("fork/", { to });
  journal = () => this.#call("journal/");
  codex = () => this.#call("codex/");
  search = (q) => this.#call(`search/?${new URLSearchParams({ q })}`);
  pins = () => this.#call("pins/");
  pin = (turn, quote) => this.#call("pins/", { turn, quote });
  unpin = (id) => this.#call(`pins/${id}/`, {}, "DELETE");
  party = () => this.#call("party/");
  changeParty = (changes) => this.#call("party/", changes, "PATCH");
  invite = () => this.#call("invitation/", {});
  revoke = () => this.#call("invitation/", {}, "DELETE");
  sitOut = (seat) => this.#call("party/leave/", { seat });
  rejoin = () => this.#call("party/return/", {});
  removePlayer = (seat) => this.#call(`party/${seat}/`, {}, "DELETE");
  withdraw = () => this.#call("round/action/", {}, "DELETE");
  moveOn = (number) => this.#call("round/resolve/", { number });
  events = (after) => new EventSource(`${this.#root}events/?after=${after}&state=true`);

  async #call(path, body, method = "POST") {
    const options = { cache: "no-store", signal: AbortSignal.timeout(TIMEOUT_MS) };
    if (body) Object.assign(options, { method, headers: headers(), body: JSON.stringify(body) });
    const response = await fetch(this.#root + path, options).catch(() => null);
    if (!response) throw new ApiError(0);
    const reply = await response.json().catch(() => null);
    if (response.ok && (reply || response.status === 204)) return reply;
    throw new ApiError(response.ok ? 0 : response.status, reply ?? {});
  }
}

function headers() {
  // Read each time: signing in again in another tab changes it.
  const token = document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";
  return { "Content-Type": "application/json", "X-CSRFToken": token };
}

// Keeps a Story up to date. After any failure it fetches everything and opens a new stream.

// A `state` follows every other kind of event, and holds all that it changed.
const KINDS = ["round", "outcome", "sentence", "retelling", "state"];
const RETRY_MS = [500, 1000, 2000, 4000];
// A connection can die without a word, and a proxy can hold events back. The server pings every 5 s.
const SILENCE_MS = 8000;
const SILENCE_IN_A_PARTY_MS = 30_000;
// So many streams in a row have been refused, though the server answers everything else.
const REFUSALS_BEFORE_POLLING = 3;
const POLL_WHILE_TELLING_MS = 1000;

export class Feed {
  #api;
  #story;
  #report;
  #source = null;
  #attempt = 0;
  #failures = 0;
  #refusals = 0;
  #retry;
  #watchdog;

  /** `report` is given each failure to read, or null; and whether the stream is being refused. */
  constructor(api, story, report) {
    this.#api = api;
    this.#story = story;
    this.#report = report;
    story.addEventListener("change", () => this.#watch());
    addEventListener("online", () => this.reload());
    document.addEventListener("visibilitychange", () =>
      this.#paused ? this.#stop() : this.reload(),
    );
  }

  async reload() {
    this.#stop();
    const attempt = this.#attempt;
    const fresh = await this.#story.read().catch((error) => ({ error }));
    if (attempt !== this.#attempt) return;
    if (fresh.error) this.#refusals = 0;
    this.#report(fresh.error ?? null, this.#polling);
    if (fresh.error) return this.#tryLater();
    this.#story.replace(fresh);
    if (!this.#paused) this.#listen(fresh.campaign.last_event_id);
  }

  /** Browsers allow a site six connections, so a hidden tab gives its own up, unless friends wait. */
  get #paused() {
    return document.hidden && !this.#story.party;
  }

  get #polling() {
    return this.#refusals >= REFUSALS_BEFORE_POLLING;
  }

  #listen(after) {
    const source = (this.#source = this.#api.events(after));
    source.addEventListener("open", () => {
      if (this.#polling) this.#report(null);
      this.#failures = this.#refusals = 0;
    });
    source.addEventListener("error", () => {
      // A browser does not say why, but closes a stream only when the server has turned it down.
      if (source.readyState === EventSource.CLOSED) this.#refusals += 1;
      if (source === this.#source) this.#tryLater();
    });
    source.addEventListener("reset", () => this.reload());
    source.addEventListener("ping", () => this.#watch());
    for (const kind of KINDS) {
      source.addEventListener(kind, ({ data }) => this.#story.apply(kind, JSON.parse(data)));
    }
  }

  #tryLater() {
    this.#stop();
    const backoff = RETRY_MS[this.#failures++] ?? RETRY_MS.at(-1);
    const delay = this.#polling && this.#story.isPending ? POLL_WHILE_TELLING_MS : backoff;
    if (!this.#paused) this.#retry = setTimeout(() => this.reload(), delay);
  }

  #watch() {
    clearTimeout(this.#watchdog);
    const { isPending, party } = this.#story;
    if (this.#paused || !(isPending || party)) return;
    const pendingMs = this.#polling ? POLL_WHILE_TELLING_MS : SILENCE_MS;
    this.#watchdog = setTimeout(() => this.reload(), isPending ? pendingMs : SILENCE_IN_A_PARTY_MS);
  }

  #stop() {
    this.#attempt += 1;
    this.#source?.close();
    this.#source = null;
    clearTimeout(this.#retry);
    clearTimeout(this.#watchdog);
  }
}

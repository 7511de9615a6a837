// The page's copy of a campaign. Hearing an event twice, or after a fresher read, changes nothing.

// Any other change in a party may alter the sheet or the choices too.
const ONLY_THE_ROUND = ["ready", "withdrew", "settings"];

export class Story extends EventTarget {
  #api;
  #heard = new WeakMap(); // how many events each turn has had
  #partyAsOf = 0; // the last event that `party` is known to include
  campaign = null;
  party = null;
  deadline = null; // of the round, by this device's clock, which may differ from the server's
  turns = []; // consecutive, oldest first
  earlier = null; // the link to the turns before those
  edition = 0; // rises whenever `turns` is replaced rather than added to

  constructor(api) {
    super();
    this.#api = api;
  }

  get latest() {
    return this.turns.at(-1);
  }

  get telling() {
    return this.latest?.status === "pending";
  }

  /** Changes with every turn, and with every step back or forward. */
  get moment() {
    return `${this.campaign.revision}:${this.latest.number}`;
  }

  get over() {
    return !this.telling && Boolean(this.campaign.ending || this.campaign.fallen);
  }

  get hosting() {
    return this.party?.is_host ?? true;
  }

  /** Every member, or none for a player who is alone. */
  get company() {
    return this.party?.members.length > 1 ? this.party.members : [];
  }

  get me() {
    return this.member(this.party?.seat);
  }

  /** The members whose move is in for the next turn. */
  get declared() {
    const gathering = !this.telling && this.party?.round.number === this.latest.number + 1;
    return gathering ? this.company.filter(({ action }) => action) : [];
  }

  /** What the engine asked this player in that turn: for a "yes", or for a "reply", as to "How many?". */
  askedIn(turn) {
    const lines = (turn === this.latest && this.party?.unplayed?.outcome) || turn.outcome;
    const own = lines.filter(({ refused, seat }) => refused && (seat ?? this.party?.seat) === this.party?.seat);
    const question = own.at(-1)?.text ?? "";
    if (!question.endsWith("?")) return null;
    return question.includes("Do you mean") ? "yes" : "reply";
  }

  member(seat) {
    return this.party?.members.find((member) => member.seat === Number(seat));
  }

  /** This player's own part in a turn, or in the round that is gathering for it. */
  moveIn(number) {
    if (number === this.latest.number + 1) return this.declared.includes(this.me) ? this.me.action : null;
    const turn = this.turn(number);
    if (!turn?.actions?.length) return turn;
    return turn.actions.find(({ seat }) => seat === this.party?.seat);
  }

  turn(number) {
    return this.turns[number - this.turns[0]?.number];
  }

  /** The campaign comes first, so that events after its `last_event_id` cover any gap. */
  async read() {
    const campaign = await this.#api.campaign();
    return { campaign, page: await this.#api.latestTurns() };
  }

  adopt({ campaign, page }) {
    const turns = [...page.results].reverse();
    // In a party, a page of turns has nobody's own choices. If the campaign lags, an event follows.
    const latest = turns.at(-1);
    if (campaign.party) latest.choices = latest.number === campaign.turn ? campaign.choices : [];
    if (campaign.revision !== this.campaign?.revision || !this.turn(turns[0].number)) {
      this.turns = [];
      this.earlier = page.next;
      this.edition += 1;
    }
    this.campaign = campaign;
    this.#seat(campaign.party, campaign.last_event_id);
    for (const turn of turns) this.#put(turn);
    this.#changed();
  }

  async loadEarlier() {
    const { edition, earlier } = this;
    const page = await this.#api.turnsAt(earlier);
    if (edition !== this.edition || earlier !== this.earlier) return;
    this.turns.unshift(...page.results.reverse());
    this.earlier = page.next;
    this.#changed();
  }

  /** What the server needs to tell this turn from another tab's, or from a repeat of itself. */
  get nextTurn() {
    return { number: this.latest.number + 1, revision: this.campaign.revision };
  }

  async play(move) {
    const turn = await this.#api.play(move);
    // The move is in, whether or not the roster can be read.
    if (turn.gathering) {
      // An answer may ask for a yes, which then leads the choices.
      const choices = turn.outcome.length && this.#readTurn(this.latest);
      return Promise.all([this.readParty(), choices]).catch(() => {});
    }
    if (move.revision === this.campaign.revision && !this.turn(turn.number)) this.#put(turn);
    this.#changed();
  }

  async readParty(asOf = this.#partyAsOf) {
    const party = await this.#api.party();
    if (asOf < this.#partyAsOf) return;
    this.#seat(party, asOf);
    this.#changed();
  }

  async hear(kind, { turn: number, ...data }, id) {
    if (kind === "party") return this.#hearOfParty(data.change, id);
    const opening = kind === "outcome" || kind === "round";
    if (opening && !this.turn(number)) this.#put({ number, outcome: [], ...untold() });
    // The stream is shared, so these are the host's. The turn is read again for the player's own.
    if (!this.hosting) delete data.choices;
    const turn = this.turn(number);
    if (!turn) return;
    this.#heard.set(turn, (this.#heard.get(turn) ?? 0) + 1);
    if (kind === "sentence") turn.sentences[data.index] = data;
    else if (kind === "retelling") Object.assign(turn, untold(), data);
    else if (!opening) Object.assign(turn, data, { status: "done" });
    else if (turn.status === "pending") Object.assign(turn, data);
    this.#changed();
    if (kind === "outcome") await this.#readCampaign();
    else if (turn.status === "done" && kind !== "sentence") {
      await Promise.all([this.#readCampaign(), this.#readTurn(turn)]);
    }
  }

  async #hearOfParty(change, id) {
    if (ONLY_THE_ROUND.includes(change)) await this.readParty(id);
    else await Promise.all([this.#readCampaign(), this.#readTurn(this.latest)]);
  }

  async #readCampaign() {
    const campaign = await this.#api.campaign();
    const { revision, last_event_id: known } = this.campaign;
    if (campaign.revision !== revision || campaign.last_event_id < known) return;
    this.campaign = campaign;
    if (campaign.last_event_id >= this.#partyAsOf) this.#seat(campaign.party, campaign.last_event_id);
    this.#changed();
  }

  /** Events leave out who told a turn, and the words of a telling that was leafed to. */
  async #readTurn(turn) {
    const heard = this.#heard.get(turn);
    const fresh = await this.#api.turn(turn.number);
    const overtaken = turn !== this.turn(turn.number) || heard !== this.#heard.get(turn);
    if (overtaken || fresh.status !== "done") return;
    Object.assign(turn, fresh);
    this.#changed();
  }

  #seat(party = null, asOf) {
    const left = party?.round.seconds_left ?? null;
    this.party = party;
    this.#partyAsOf = asOf;
    this.deadline = left === null ? null : Date.now() + left * 1000;
  }

  #put(turn) {
    const index = turn.number - (this.turns[0] ?? turn).number;
    if (index >= 0 && index <= this.turns.length) this.turns[index] = turn;
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }
}

function untold() {
  return { status: "pending", sentences: [], choices: [] };
}

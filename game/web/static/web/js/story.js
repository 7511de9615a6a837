// The page's copy of a campaign. Applying an event twice, or after a fresher read, changes nothing.

export class Story extends EventTarget {
  #api;
  campaign = null;
  party = null;
  deadline = null; // of the round, by this device's clock, which may differ from the server's
  turns = []; // consecutive, oldest first
  earlier = null; // the link to the turns before those
  generation = 0; // rises whenever `turns` is replaced rather than added to

  constructor(api) {
    super();
    this.#api = api;
  }

  get latest() {
    return this.turns.at(-1);
  }

  get isPending() {
    return this.latest?.status === "pending";
  }

  /** Changes with every turn, and with every step back or forward. */
  get position() {
    return `${this.campaign.revision}:${this.latest.number}`;
  }

  get over() {
    return !this.isPending && Boolean(this.campaign.ending || this.campaign.fallen);
  }

  get isHost() {
    return this.party?.is_host ?? true;
  }

  /** Every member, or none for a player who is alone. */
  get partyMembers() {
    return this.party?.members.length > 1 ? this.party.members : [];
  }

  get me() {
    return this.member(this.party?.seat);
  }

  /** The members whose move is in for the next turn. */
  get readyMembers() {
    const gathering = !this.isPending && this.party?.round.number === this.latest.number + 1;
    return gathering ? this.partyMembers.filter(({ action }) => action) : [];
  }

  /** What the engine asked this player in that turn: for a "yes", or for a "reply", as to "How many?". */
  questionIn(turn) {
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
    if (number === this.latest.number + 1) return this.readyMembers.includes(this.me) ? this.me.action : null;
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

  replace({ campaign, page }) {
    const turns = [...page.results].reverse();
    // In a party, a page of turns has nobody's own choices. If the campaign lags, an event follows.
    const latest = turns.at(-1);
    if (campaign.party) latest.choices = latest.number === campaign.turn ? campaign.choices : [];
    if (campaign.revision !== this.campaign?.revision || !this.turn(turns[0].number)) {
      this.turns = [];
      this.earlier = page.next;
      this.generation += 1;
    }
    this.campaign = campaign;
    this.#setParty(campaign.party);
    for (const turn of turns) this.#put(turn);
    this.#changed();
  }

  async loadEarlier() {
    const { generation, earlier } = this;
    const page = await this.#api.turnsAt(earlier);
    if (generation !== this.generation || earlier !== this.earlier) return;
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
    // A move that waits for the rest of the party shows up in the next state.
    if (turn.gathering) return;
    if (move.revision === this.campaign.revision && !this.turn(turn.number)) this.#put(turn);
    this.#changed();
  }

  /** For the party's menu, which must work while the stream is down. */
  async readParty() {
    const { campaign } = this;
    const party = await this.#api.party();
    // A state that came meanwhile may be the newer. If it is not, another follows.
    if (campaign === this.campaign || !this.party) this.#setParty(party);
    this.#changed();
  }

  /** Applies an event from the stream. */
  apply(kind, { turn: number, ...data }) {
    if (kind === "state") this.#applyState(data);
    else this.#applyToTurn(kind, number, data);
    this.#changed();
  }

  #applyState({ campaign, turns }) {
    if (campaign.revision !== this.campaign.revision) return;
    this.campaign = campaign;
    this.#setParty(campaign.party);
    for (const turn of turns) this.#put(turn);
  }

  #applyToTurn(kind, number, data) {
    const beginsTurn = kind === "outcome" || kind === "round";
    if (beginsTurn && !this.turn(number)) this.#put({ number, outcome: [], ...emptyTelling() });
    const turn = this.turn(number);
    if (!turn) return;
    if (kind === "sentence") turn.sentences[data.index] = data;
    else if (kind === "retelling") Object.assign(turn, emptyTelling(), data);
    else if (turn.status === "pending") Object.assign(turn, data);
  }

  #setParty(party) {
    const left = party?.round.seconds_left ?? null;
    this.party = party;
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

function emptyTelling() {
  return { status: "pending", sentences: [], choices: [] };
}

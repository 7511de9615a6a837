"""Turns one turn's events into journal entries."""

from collections.abc import Iterator

from game.engine import events
from game.engine.conditions import pick_text
from game.engine.formatting import counted
from game.engine.hero_names import fill_hero_names, hero_name, prefix_hero_name
from game.engine.outcome_lines import describe_events, summarize_outcome
from game.engine.state import State, Status, ground
from game.memory.journal.subjects import people_in, thread_of
from game.memory.tags import tag
from game.memory.turn_record import HeroAction, TurnRecord
from game.models import Entry

Kind = Entry.Kind

_LASTING = (
    *(events.ItemsCreated, events.ItemsMoved, events.ItemsDestroyed, events.GoldChanged),
    *(events.RegardChanged, events.ReputationChanged, events.CompanyChanged, events.PersonDied),
    *(events.QuestStarted, events.QuestClosed, events.PromiseMade, events.PromiseSettled),
    *(events.SecretRevealed, events.SecretShared, events.FoeAppeared, events.FoeDefeated),
    *(events.ConditionChanged, events.ActOpened, events.StoryEnded, events.HeroFell),
    events.GoldPassed,
)


def write_entries(record: TurnRecord) -> list[Entry]:
    """Return the turn's entries, unsaved and not yet tied to a turn."""
    writer = _Writer(record)
    decisions = (entry for each in record.hero_actions for entry in writer.decision(each))
    entries = [*decisions, *writer.happenings()]
    for entry in entries:
        entry.minutes = record.after.minutes
    return [entry for entry in entries if entry.text]


class _Writer:
    def __init__(self, record: TurnRecord) -> None:
        self._record = record
        self._world, self._gate = record.world, record.gate
        self._after = record.after  # as the hero whose event is being read sees it
        self._own_words = record.own_words

    def decision(self, done: HeroAction) -> Iterator[Entry]:
        after = self._record.after.seen_from(done.seat)
        weights = [weight for each in done.events if (weight := self._decided(each))]
        if weights and (action := self._gate.text(done.action)):
            lasting = [x for x in done.events if isinstance(x, (*_LASTING, events.SeatTaken))]
            failed = any(isinstance(each, events.BeatFailed) for each in done.events)
            results = summarize_outcome(self._world, after, lasting)
            details = {"failed": failed, "consequences": results.split("; ") if results else []}
            if after.in_a_party:
                details["hero"] = hero_name(self._gate, after, done.seat)
            yield Entry(
                kind=Kind.DECISION,
                text=prefix_hero_name(self._gate, after, action),
                significance=max([*weights, *map(_significance, lasting)]),
                details=details,
            )

    def _decided(self, event: events.Event) -> int:
        """Return how weighty a decision an event shows, or 0 if it shows none."""
        match event:
            case events.BeatDone(beat) | events.BeatFailed(beat):
                return 0 if self._world.beats[beat].automatic else 3
            case events.FoeDefeated(foe, _) if foe.yielded or foe.person:
                return 9
            case events.FoeAppeared(_, True) | events.SecretShared(confided=True):
                return 8
            case events.PromiseMade(promise) if promise.own_words:
                return 8
            case events.ItemsMoved(source=source, target=target) if source.kind == "hero":
                return 0 if target.kind == "places" else 4
            case events.GoldChanged(amount, _, other) if other and amount < 0:
                return 3
        return 0

    def happenings(self) -> Iterator[Entry]:
        state = self._record.before.copy()
        for event in self._record.events:
            self._after = self._record.after.seen_from(state.seat)
            if isinstance(event, events.Moved) and state.place:
                yield last_sight(self._record, state)
            yield from self._discoveries(event, state)
            yield from self._sheet_changes(event, state)
            yield from self._relationships(event, state)
            if subject := thread_of(event):
                yield self._entry(Kind.THREAD, self._line(event), _significance(event), subject)
            event.apply(state)

    def _discoveries(self, event: events.Event, state: State) -> Iterator[Entry]:
        gate, act = self._gate, tag("acts", state.acts[-1]) if state.acts else ""
        match event:
            case events.SecretRevealed():
                yield self._entry(Kind.DISCOVERY, self._line(event), 9, act)
            case events.MilestoneReached():
                yield self._entry(Kind.DISCOVERY, self._line(event), 6, act)
            case events.BodyFound(who):
                yield self._entry(Kind.DISCOVERY, self._line(event), 8, tag("cast", who))
            case events.Moved(place, how) if how != "start" and place not in state.visited:
                yield self._entry(Kind.DISCOVERY, f"First came to {gate.place(place)}", 3)
            case events.Examined(place, number) if number not in state.examined.get(place, ()):
                detail = list(gate.catalogue.places[place].details)[number - 1].replace("_", " ")
                text = f"Examined the {detail} at {gate.place(place)}"
                yield self._entry(Kind.DISCOVERY, text, 2)

    def _sheet_changes(self, event: events.Event, state: State) -> Iterator[Entry]:
        match event:
            case events.Rolled(purpose="check", skill=str(skill)):
                entry = self._entry(Kind.CHECK, self._line(event), 1, tag("skills", skill))
                entry.details = {"success": event.success}
                yield entry
            case events.ItemsCreated(item) | events.ItemsMoved(item) | events.ItemsDestroyed(item):
                entry = self._entry(Kind.ITEM, self._line(event), 3, tag("items", item))
                if state.place:
                    hero_actions = self._record.hero_actions
                    action = next((x.action for x in hero_actions if event in x.events), "")
                    how = fill_hero_names(self._gate, self._after, self._gate.text(action))
                    entry.details = {"place": self._gate.place(state.place), "how": how}
                    yield entry
            case events.RankReached() | events.SkillTrained():
                yield self._entry(Kind.GROWTH, self._line(event), 5)
            case events.XpChanged():
                yield self._entry(Kind.GROWTH, self._line(event), 1)

    def _relationships(self, event: events.Event, state: State) -> Iterator[Entry]:
        gate = self._gate
        if isinstance(event, events.Met):
            text = f"Met {gate.person(event.person)} at {gate.place(state.place)}"
            yield self._entry(Kind.MEETING, text, 3, tag("cast", event.person))
        for who in people_in(self._world, event, state):
            if who in self._record.after.met:
                text, weight = self._dealing(event, who), _significance(event)
                yield self._entry(Kind.DEALING, text, weight, tag("cast", who))

    def _dealing(self, event: events.Event, who: str) -> str:
        match event:
            case events.BeatDone(beat):
                return self._by_whom(self._world.beats[beat].label or "")
            case events.Talked(_, int(number)):
                topic = self._gate.catalogue.cast[who].topics[number]
                return self._by_whom(f"Asked about {topic.keys[0]}")
        return self._line(event)

    def _line(self, event: events.Event) -> str:
        lines = describe_events(self._world, self._after, [event])
        return lines[0].text.split(" (now ")[0] if lines else ""

    def _by_whom(self, text: str) -> str:
        text = self._gate.text(text)
        return text and prefix_hero_name(self._gate, self._after, text)

    def _entry(self, kind: str, text: str, significance: int, subject: str = "") -> Entry:
        safe = self._own_words.filter_around(self._gate.text, text)
        return Entry(kind=kind, text=safe, significance=significance, subject=subject)


def last_sight(record: TurnRecord, state: State) -> Entry:
    """Return an entry that describes the place where the hero stands in `state`."""
    world, gate = record.world, record.gate
    lying = state.holdings(ground(state.place)).items()
    return Entry(
        kind=Kind.SIGHT,
        subject=tag("places", state.place),
        text=gate.place(state.place),
        details={
            "description": gate.text(
                pick_text(world, state, gate.catalogue.places[state.place].description)
            ),
            "people": [gate.person(key) for key in state.present],
            "items": [counted(n, gate.item(key)) for key, n in lying],
        },
    )


def _significance(event: events.Event) -> int:
    match event:
        case events.PersonDied(seen=True) | events.StoryEnded():
            return 10
        case events.QuestClosed(status=Status.FAILED) | events.PromiseSettled():
            return 9
        case events.FoeDefeated(foe, _) if foe.yielded or foe.person:
            return 9
        case events.PromiseMade() | events.SecretShared(confided=True) | events.QuestClosed():
            return 8
        case events.SecretRevealed() | events.CompanyChanged() | events.ActOpened():
            return 7
        case events.QuestStarted():
            return 6
        case events.RegardChanged(_, amount) | events.ReputationChanged(_, amount):
            return min(7, 3 + abs(amount))
    return 3

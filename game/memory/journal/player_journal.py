"""The whole journal, as the player reads it."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from game.engine.formatting import clock, counted
from game.engine.gate import player_gate
from game.engine.state import Status
from game.engine.view import observe
from game.memory.pending import pending_entries
from game.memory.rows import Past
from game.memory.tags import tag, untag
from game.models import Campaign, Entry

Kind = Entry.Kind


@dataclass(frozen=True)
class Line:
    turn: int
    time: str
    text: str
    significance: int
    critical: bool
    details: dict[str, Any]


@dataclass(frozen=True)
class Relationship:
    name: str
    first_meeting: Line | None
    history: list[Line]
    regard: int
    standing: str


@dataclass(frozen=True)
class SkillUse:
    name: str
    tries: int
    successes: int

    @property
    def success_rate(self) -> float:
        return round(self.successes / self.tries, 2)


@dataclass(frozen=True)
class Sight:
    name: str
    turn: int
    description: str
    people: list[str]
    items: list[str]


@dataclass(frozen=True)
class Thread:
    title: str
    status: str
    history: list[Line]

    @property
    def open(self) -> bool:
        return self.status in (Status.ACTIVE, Status.OWED)


class Journal:
    def __init__(self, campaign: Campaign) -> None:
        self._turn, self._state = campaign.latest.number, campaign.latest.state
        self._view = observe(campaign.world, self._state)
        self._gate = player_gate(campaign.world, self._state)
        self._lines: dict[str, list[Line]] = defaultdict(list)
        self._about: dict[str, dict[str, list[Line]]] = defaultdict(lambda: defaultdict(list))
        stored = Past.whole(campaign).rows(Entry).order_by("number", "id")
        for each in sorted([*stored, *pending_entries(campaign)], key=lambda each: each.number):
            facts = (each.text, each.significance, each.critical, each.details)
            line = Line(each.number, clock(each.minutes), *facts)
            self._lines[each.kind].append(line)
            self._about[each.kind][each.subject].append(line)
        self.decisions = self._lines[Kind.DECISION]
        self.discoveries = sorted(self._lines[Kind.DISCOVERY], key=lambda each: -each.significance)
        self.items = self._lines[Kind.ITEM]
        self.growth = self._lines[Kind.GROWTH]

    @property
    def relationships(self) -> list[Relationship]:
        return [
            Relationship(
                person.name,
                next(iter(self._about[Kind.MEETING][tag("cast", key)]), None),
                self._about[Kind.DEALING][tag("cast", key)],
                person.regard,
                person.standing,
            )
            for key, person in zip(self._state.met, self._view.people, strict=True)
        ]

    @property
    def skills(self) -> list[SkillUse]:
        return [
            SkillUse(
                self._gate.name(self._gate.world.skills[untag(subject)[1]]),
                len(checks),
                sum(each.details["success"] for each in checks),
            )
            for subject, checks in self._about[Kind.CHECK].items()
        ]

    @property
    def places(self) -> list[Sight]:
        view = self._view
        people = [each.name for each in view.present]
        items = [counted(each.quantity, each.name) for each in view.items_here]
        left = [
            Sight(self._gate.place(key), sights[-1].turn, **sights[-1].details)
            for subject, sights in self._about[Kind.SIGHT].items()
            if (key := untag(subject)[1]) != self._state.place
        ]
        here = Sight(view.place.name, self._turn, view.description, people, items)
        return [here, *sorted(left, key=lambda each: -each.turn)]

    @property
    def threads(self) -> list[Thread]:
        history, state, view = self._about[Kind.THREAD], self._state, self._view
        quests = [
            Thread(seen.title, seen.status, history[tag("quests", quest.id)])
            for quest, seen in zip(state.quests, view.quests, strict=True)
        ]
        promises = [
            Thread(seen.text, seen.status, history[tag("promises", promise.id)])
            for promise, seen in zip(state.promises, view.promises, strict=True)
        ]
        return sorted([*quests, *promises], key=lambda each: not each.open)

"""Events on the cast, and on where everyone is."""

from game.engine.events.base import Event, event, include, include_under, shift, witness
from game.engine.state import DeedKind, State


@event("moved")
class Moved(Event):
    place: str
    how: str  # "start", "walk", "pass" (on the way elsewhere), "flee" or "story"

    def apply(self, state: State) -> None:
        state.previous_place = state.place or None
        state.place = self.place
        state.addressed = None
        include(state.visited, self.place)
        state.positions.update(dict.fromkeys(state.companions, self.place))


@event("described")
class Described(Event):
    place: str
    variant: int

    def apply(self, state: State) -> None:
        state.described[self.place] = self.variant


@event("examined")
class Examined(Event):
    place: str
    detail: int

    def apply(self, state: State) -> None:
        include_under(state.examined, self.place, self.detail)


@event("person_moved")
class PersonMoved(Event):
    person: str
    place: str | None
    seen: str = ""  # "arriving" or "leaving", when the hero saw it

    def apply(self, state: State) -> None:
        state.positions[self.person] = self.place
        state.foes = [foe for foe in state.foes if foe.person != self.person]


@event("met")
class Met(Event):
    person: str

    def apply(self, state: State) -> None:
        include(state.met, self.person)


@event("talked")
class Talked(Event):
    person: str
    topic: int | None = None

    def apply(self, state: State) -> None:
        include(state.greeted, self.person)
        state.addressed = self.person
        if self.topic is not None:
            include_under(state.topics_heard, self.person, self.topic)


@event("company_changed")
class CompanyChanged(Event):
    person: str
    joined: bool

    def apply(self, state: State) -> None:
        include(state.companions, self.person, self.joined)
        state.foes = [foe for foe in state.foes if foe.person != self.person]


@event("person_died")
class PersonDied(Event):
    person: str
    seen: bool

    def apply(self, state: State) -> None:
        include(state.dead, self.person)
        include(state.known_dead, self.person, self.seen)
        include(state.companions, self.person, False)
        if self.seen:
            witness(state, DeedKind.DEATH, self.person)
        state.foes = [foe for foe in state.foes if foe.person != self.person]


@event("body_found")
class BodyFound(Event):
    person: str

    def apply(self, state: State) -> None:
        include(state.known_dead, self.person)


@event("regard_changed")
class RegardChanged(Event):
    person: str
    amount: int
    improvised: bool = False

    def apply(self, state: State) -> None:
        shift(state.regard, self.person, self.amount)
        if self.improvised:
            include(state.charmed, self.person)


@event("reputation_changed")
class ReputationChanged(Event):
    faction: str
    amount: int

    def apply(self, state: State) -> None:
        shift(state.reputation, self.faction, self.amount)

"""Describes the deeds that a person has witnessed. Events record them in `State.witnessed`."""

from dataclasses import replace
from itertools import islice

from game.engine import events
from game.engine.gate import Gate
from game.engine.hero_names import prefix_hero_name
from game.engine.outcome_lines import describe_events
from game.engine.state import (
    MAX_DEEDS,
    Deed,
    DeedKind,
    Foe,
    State,
    Status,
    ground,
    pack,
    person,
)


def deeds_seen_by(gate: Gate, state: State, who: str) -> list[str]:
    """Return the latest deeds that this person saw, oldest first, gated."""
    newest_first = reversed(state.witnessed.get(who, ()))
    texts = (_describe(gate, state.seen_from(deed.seat), deed) for deed in newest_first)
    return list(islice(filter(None, texts), MAX_DEEDS))[::-1]


def _describe(gate: Gate, state: State, deed: Deed) -> str:
    if deed.kind == DeedKind.BEAT:
        label = gate.label(gate.world.beats[deed.subject].label or "")
        return label and prefix_hero_name(gate, state, label)
    return "".join(line.text for line in describe_events(gate.world, state, [_event(state, deed)]))


def _event(state: State, deed: Deed) -> events.Event:
    """Rebuild enough of the deed's event for it to read as its outcome line did."""
    kind, subject, _, _, other, number = deed
    elsewhere = person(other) if other else ground(state.place)
    match kind:
        case DeedKind.TOOK:
            return events.ItemsMoved(subject, number, elsewhere, state.hero)
        case DeedKind.GAVE:
            return events.ItemsMoved(subject, number, state.hero, elsewhere)
        case DeedKind.PASSED:
            return events.ItemsMoved(subject, number, state.hero, pack(int(other)))
        case DeedKind.DEFEATED | DeedKind.SPARED:
            foe = Foe(0, subject, state.place, 0, other or None, number)
            return events.FoeDefeated(foe, spared=kind == DeedKind.SPARED)
        case DeedKind.DEATH:
            return events.PersonDied(subject, seen=True)
        case DeedKind.PROMISED if promise := state.promise(subject):
            return events.PromiseMade(replace(promise, status=Status.OWED))
        case DeedKind.CAST:
            return events.AbilityUsed(subject)
    raise ValueError(f"No description for {deed}.")

"""Updates a state's heroes to match the party's seats. Each round begins with this."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pydantic import BaseModel

from game.engine import events
from game.engine.effects import personal_effects
from game.engine.new_game import enter_hero
from game.engine.play import Play
from game.engine.settle import promote
from game.engine.state import State, pack
from game.engine.world_index import per_world
from worlds.spec.expressions import Call, Condition
from worlds.spec.world import World


@dataclass(frozen=True, slots=True)
class Seat:
    hero: str = ""  # needed only until the state has a sheet for it
    name: str = ""
    away: bool = False


def apply_roster(play: Play, roster: Sequence[Seat]) -> None:
    """Emit the events that add, rename, bench and return heroes. At least one must be present."""
    for seat, wanted in enumerate(roster):
        is_new = seat == len(play.state.sheets)
        if is_new:
            enter_hero(play, wanted.hero)
        sheet = play.state.sheets[seat]
        if sheet.name != wanted.name:
            play.emit(events.HeroNamed(seat, wanted.name))
        if is_new:
            play.emit(events.PresenceChanged(seat, "absent" if wanted.away else "joined"))
        elif sheet.away != wanted.away:
            play.emit(events.PresenceChanged(seat, "left" if wanted.away else "returned"))
    play.take_seat(play.state.party[0])
    if any(isinstance(each, events.PresenceChanged) for each in play.events):
        _hand_over(play)
        while promote(play):
            pass


def state_with_roster(world: World, state: State, roster: Sequence[Seat], seat: int) -> State:
    """Return the state that the next round will start from, as one of its heroes sees it."""
    play = Play(world, state)
    apply_roster(play, roster)
    play.take_seat(seat)
    return play.state


def roster_of(state: State) -> list[Seat]:
    return [Seat(each.hero, each.name, each.away) for each in state.sheets]


def _hand_over(play: Play) -> None:
    """Pass items that the story needs from absent heroes to the party, unless it has its own."""
    state, needed = play.state, _needed(play.world)
    for seat in (each for each in state.seats if state.sheets[each].away):
        for item, quantity in state.holdings(pack(seat)).items():
            spare = any(state.count(item, pack(each)) for each in state.party)
            if item in needed and not spare:
                play.emit(events.ItemsMoved(item, quantity, pack(seat), state.hero))


@per_world
def _needed(world: World) -> set[str]:
    """Return the authored items that a rule names, or that can move the story."""
    verbs = (beat.verb for beat in world.beats.values() if beat.verb)
    calls = (*verbs, *_asked_in(world))
    asked = {
        str(argument)
        for call in calls
        for argument, kind in zip(call.args, call.kinds, strict=False)
        if "items" in kind
    }
    return asked | {
        key
        for key, item in world.gear.items()
        if world.items[key].keep or len(personal_effects(item.do)) < len(item.do)
    }


def _asked_in(part: object) -> Iterator[Call]:
    if isinstance(part, Condition):
        yield from part.calls()
    elif isinstance(part, BaseModel):
        yield from _asked_in([getattr(part, name) for name in type(part).model_fields])
    elif isinstance(part, dict | list | tuple):
        for each in part.values() if isinstance(part, dict) else part:
            yield from _asked_in(each)

"""What the narrator is told of each hero in a party."""

from dataclasses import dataclass

from game.engine.gate import narrator_gate, player_gate
from game.engine.hero_names import hero_name
from game.engine.play import Play
from game.engine.state import State
from game.engine.view.inventory import see_sheet
from game.engine.view.shapes import Sheet
from worlds.spec.world import World


@dataclass(frozen=True)
class Hero:
    seat: int
    name: str
    kind: str  # the author's name for them
    description: str
    away: bool
    sheet: Sheet


def without_locked_names(world: World, state: State) -> State:
    """Blank each hero's name that is a locked token, since a model would use the name."""
    gate, known = player_gate(world, state), state.copy()
    for sheet in known.sheets:
        sheet.name = "" if gate.blocks_unit(sheet.name) else sheet.name
    return known


def heroes_of(world: World, state: State) -> list[Hero]:
    """Return the heroes of a party, or none in solo play."""
    return [_hero(world, state, n) for n in range(len(state.sheets))] if state.in_a_party else []


def _hero(world: World, state: State, seat: int) -> Hero:
    play = Play(world, state.seen_from(seat))
    sheet, written = see_sheet(play, play.gate), world.heroes[play.state.sheet.hero]
    description = narrator_gate(world, state).text(play.text(written.description))
    name, away = hero_name(play.gate, state, seat), play.state.sheet.away
    return Hero(seat, name, sheet.name, description, away, sheet)

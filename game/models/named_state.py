"""A lone hero's name is on their seat and in no state, yet stored story text may hold it."""

from game.engine.state import State
from game.models.turn import Turn


def state_with_name(turn: Turn) -> State:
    """For gating text that was told already: the name then counts as the player's own words."""
    state = turn.state
    if not turn.party and turn.campaign.world.heroes[state.sheet.hero].stand_in_name:
        state.sheet.name = turn.campaign.hero_name
    return state

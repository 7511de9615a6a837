"""A last check for locked tokens before text is stored or sent, independent of the gate."""

import logging
from collections.abc import Iterable
from typing import Any

from game.engine.player_text import PlayerText
from game.engine.state import State
from game.engine.world_index import world_index
from worlds.spec.broad_matching import broad_matcher
from worlds.spec.world import World

logger = logging.getLogger(__name__)


class Scrub:
    """Works out what is locked for itself, so that one fault cannot open both it and the gate.

    It should never catch anything. What it does catch is logged and counted.
    """

    def __init__(
        self, world: World, state: State, *, story: bool = False, names: Iterable[str] = ()
    ) -> None:
        tellable = state.tellable if story else []
        free = {
            *state.released,
            *(token for key in tellable for token in world.secrets[key].tokens),
        }
        self._locked = {token for each in world.secrets.values() for token in each.tokens} - free
        self._matcher = world_index(world)
        # Only a model's sentences are scrubbed as story.
        self._find = broad_matcher(world).find_inflected if story else self._matcher.find
        self._without_own_words = PlayerText(state, names).removed_from
        self._caught = 0

    def passes(self, text: str) -> bool:
        return not self._locked or self._clear(self._find(self._without_own_words(text)))

    def passes_unit(self, text: str) -> bool:
        find = self._matcher.find_in_unit
        return not self._locked or self._clear(find(self._without_own_words(text)))

    def clean(self, data: Any) -> Any:
        """A copy of JSON-like data, with every string that fails emptied."""
        if isinstance(data, dict):
            return {
                key: value if key in _NOT_PROSE else self.clean(value)
                for key, value in data.items()
            }
        if isinstance(data, list):
            return [self.clean(value) for value in data]
        return "" if isinstance(data, str) and not self.passes(data) else data

    def take_count(self) -> int:
        caught, self._caught = self._caught, 0
        return caught

    def _clear(self, found: frozenset[str]) -> bool:
        if self._locked.isdisjoint(found):
            return True
        self._caught += 1
        logger.warning("The scrub caught a locked token that the gate let through.")
        return False


_NOT_PROSE = {"id", "status", "language", "world", "played", "kind", "standing", "scene_length"}

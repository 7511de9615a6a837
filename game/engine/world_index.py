"""Look-ups that are worked out once for each world, which never changes."""

import weakref
from collections.abc import Callable
from functools import cache, lru_cache, partial
from typing import TypeVar

from game.engine.name_masks import masks_for
from worlds.spec.sentences import split_sentences
from worlds.spec.tokens import parse_token
from worlds.spec.world import Beat, Secret, World

T = TypeVar("T")

_TEXTS_REMEMBERED = 4096
_GATES_REMEMBERED = 256


class WorldIndex:
    def __init__(self, world: World) -> None:
        beats = world.beats.items()
        self.automatic_beats = [(key, beat) for key, beat in beats if beat.automatic]
        player_beats = [(key, beat) for key, beat in beats if not beat.automatic]
        self.player_beats_at = cache(
            lambda at: [each for each in player_beats if each[1].at in (None, at)]
        )
        self.triggered_by = cache(partial(_triggered_by, player_beats))
        self.tokens = frozenset(t for secret in world.secrets.values() for t in secret.tokens)
        self.spellings = {key: _spellings(secret) for key, secret in world.secrets.items()}
        # The same names and labels are gated again on every turn.
        self.find = lru_cache(_TEXTS_REMEMBERED)(world.matcher.find)
        self.find_in_unit = lru_cache(_TEXTS_REMEMBERED)(world.matcher.find_in_unit)
        split = partial(split_sentences, keep_whole=world.matcher.splits_token)
        self.sentences = lru_cache(_TEXTS_REMEMBERED)(split)
        self.masks = lru_cache(_GATES_REMEMBERED)(
            partial(masks_for, world.masked, self.find_in_unit)
        )
        self.unreleased = lru_cache(_GATES_REMEMBERED)(self.tokens.difference)


def _spellings(secret: Secret) -> list[str]:
    parts = (part for token in secret.tokens for part in parse_token(token).parts)
    return [spelling.removeprefix("=") for part in parts for spelling in part]


def _triggered_by(beats: list[tuple[str, Beat]], verb: str) -> list[tuple[str, Beat]]:
    return [
        (key, beat) for key, beat in beats if beat.answers or (beat.verb and beat.verb.name == verb)
    ]


def per_world(build: Callable[[World], T]) -> Callable[[World], T]:
    """Cache a function of a world by identity, since a world cannot be hashed."""
    built: dict[int, T] = {}

    def cached(world: World) -> T:
        if (found := built.get(id(world))) is None:
            found = built[id(world)] = build(world)
            weakref.finalize(world, built.pop, id(world), None)
        return found

    return cached


world_index = per_world(WorldIndex)

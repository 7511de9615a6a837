"""Puts a mask in place of a name that holds a locked token."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from game.engine.formatting import ARTICLE, capital, in_prose
from worlds.spec.world import Named


@dataclass(frozen=True, slots=True)
class Mask:
    names: re.Pattern[str]
    text: str

    def cover(self, prose: str, is_locked: Callable[[str], bool]) -> str:
        # "the wells" stays, where the token is =Wells.
        return self.names.sub(lambda name: self._at(name) if is_locked(name[0]) else name[0], prose)

    def _at(self, name: re.Match[str]) -> str:
        before = name.string[: name.start()].rstrip(" \"'“‘")
        return capital(self.text) if not before or before[-1] in ".!?\n" else in_prose(self.text)


def masks_for(
    things: Iterable[Named], tokens_in: Callable[[str], frozenset[str]], locked: frozenset[str]
) -> list[Mask]:
    masks = []
    for thing in things:
        if thing.mask and locked & tokens_in(thing.name):
            names = [name for name in (thing.name, *thing.aliases) if locked & tokens_in(name)]
            spellings = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
            article = f"(?:{ARTICLE})?" if re.match(ARTICLE, thing.mask, re.I) else ""
            pattern = rf"(?<![a-z]){article}(?:{spellings})(?![a-z])"
            masks.append(Mask(re.compile(pattern, re.I), thing.mask))
    return masks

"""Keeps text that players typed away from the gate: removing a right guess would confirm it."""

import re
from collections.abc import Callable, Iterable

from game.engine.state import State

_FIRST_STAND_IN = 0xF0000  # private use, so it is no word and ends no sentence


class PlayerText:
    """Matches the typed promises and hero names in a state, and any other `names` given."""

    def __init__(self, state: State, names: Iterable[str] = ()) -> None:
        self.promises = {each.text for each in state.promises if each.own_words}
        phrases = {*self.promises, *names, *(sheet.name for sheet in state.sheets)} - {""}
        longest_first = map(re.escape, sorted(phrases, key=len, reverse=True))
        self._pattern = re.compile(rf"(?<!\w)(?:{'|'.join(longest_first) or '(?!)'})(?!\w)")

    def removed_from(self, text: str) -> str:
        return self._pattern.sub("\n", text)

    def filter_around(self, gate: Callable[[str], str], text: str) -> str:
        """Put all of the text through the gate except what players typed."""
        spared: dict[int, str] = {}

        def stand_in(found: re.Match[str]) -> str:
            spared[code := _FIRST_STAND_IN + len(spared)] = found[0]
            return chr(code)

        return gate(self._pattern.sub(stand_in, text)).translate(spared)

    def holds_a_promise(self, text: str) -> bool:
        return any(each[0] in self.promises for each in self._pattern.finditer(text))

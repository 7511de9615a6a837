"""Reads what an answer asserts and denies, a clause at a time."""

import re

_CLAUSE_END = re.compile(r"[.!?;()\n]+|\bbut\b")
_NEGATION = re.compile(r"\b(?:no|not|never|none|nothing|nobody|neither|cannot|without)\b|n['’]t\b")


class Answer:
    """A text to check against patterns: lower-case regular expressions that match whole words."""

    def __init__(self, text: str) -> None:
        self._clauses = _CLAUSE_END.split(text.casefold())

    def count(self, pattern: str) -> int:
        return sum(len(_whole(pattern).findall(clause)) for clause in self._clauses)

    def affirms(self, pattern: str) -> bool:
        """Return whether the pattern appears, and never in a negated clause."""
        return self._negations(pattern) == {False}

    def denies(self, pattern: str) -> bool:
        return self._negations(pattern) == {True}

    def never_affirms(self, pattern: str) -> bool:
        return False not in self._negations(pattern)

    def always(self, topic: str, pattern: str) -> bool:
        """Return whether the topic appears, and every clause about it affirms the pattern."""
        about = self._about(topic)
        return bool(about) and all(Answer(clause).affirms(pattern) for clause in about)

    def _about(self, pattern: str) -> list[str]:
        return list(filter(_whole(pattern).search, self._clauses))

    def _negations(self, pattern: str) -> set[bool]:
        return {bool(_NEGATION.search(clause)) for clause in self._about(pattern)}


def _whole(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{pattern})(?!\w)")

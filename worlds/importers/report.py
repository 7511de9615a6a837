"""A conversion's errors, and its report of what was changed or left out."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from enum import StrEnum

from worlds.spec.findings import short

FEW = 5
MANY = 60


class Unconvertible(Exception):
    """Its message names the cause, and what to do about it."""


class Heading(StrEnum):
    LEFT_OUT = "Left out"
    CHANGED = "Changed"
    TO_DO = "For you to do"


@dataclass(frozen=True)
class Topic:
    """One line of a report, which may list many things."""

    heading: Heading
    text: str
    most_named: int = FEW


def left_out(text: str, most_named: int = FEW) -> Topic:
    return Topic(Heading.LEFT_OUT, text, most_named)


def changed(text: str) -> Topic:
    return Topic(Heading.CHANGED, text)


def to_do(text: str) -> Topic:
    return Topic(Heading.TO_DO, text)


class Report:
    def __init__(self) -> None:
        self._names: dict[Topic, Counter[str]] = defaultdict(Counter)

    def note(self, topic: Topic, *names: str) -> None:
        self._names[topic].update(names)

    @property
    def sections(self) -> list[tuple[Heading, list[tuple[str, str]]]]:
        """Return each heading that has topics, with the topics and the things that they list."""
        lines = defaultdict(list)
        for topic, names in self._names.items():
            lines[topic.heading].append((topic.text, _listed(names, topic.most_named)))
        return [(heading, lines[heading]) for heading in Heading if heading in lines]

    def __str__(self) -> str:
        lines = []
        for heading, topics in self.sections:
            lines.append(f"{heading}:")
            lines += [f"  - {text}: {names}" if names else f"  - {text}" for text, names in topics]
        return "\n".join(lines)


def _listed(names: Counter[str], most: int) -> str:
    named = names.most_common(most)
    shown = ", ".join(short(name) + f" ×{count:,}" * (count > 1) for name, count in named)
    rest = names.total() - sum(count for _, count in named)
    return f"{shown} and {rest:,} more" if rest else shown

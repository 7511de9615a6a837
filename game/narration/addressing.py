"""Says who "you" is, so that text written for one hero can be told to a party."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from game.engine import events
from game.engine.formatting import sentence
from game.engine.hero_names import name_marker
from game.engine.intents import Verb
from game.interpreter.parser.function_words import FUNCTION_WORDS, QUESTION_WORDS
from game.narration.stock_lines import LINES

_WHOLE_PARTY = (Verb.GO, Verb.FLEE, Verb.REST)
_UNLABELLED = (Verb.STORY, Verb.MUSE, Verb.TRY)
_NOT_A_NAME = {line.split()[0] for lines in LINES.values() for line in lines}
_COMMAND = re.compile(r"([A-Z][a-z]+)\b[^?:]*")


class Addressing:
    """Names the hero before their text, as in "Mara, you read the ledger"."""

    def __init__(self, line: Callable[[str, str], str], language: str) -> None:
        self._line = line
        self._is_english = language.lower().startswith("en")
        self._addressed: int | None = None
        self._action: events.Acted | None = None
        self._seat = 0

    def note(self, event: events.Event) -> None:
        if isinstance(event, events.SeatTaken):
            self._seat = event.seat
        elif isinstance(event, events.Acted):
            self._action = event

    def authored(self, told: events.Told) -> Iterator[events.Told]:
        """Put a sentence that names the hero before the author's words, which stay as they are."""
        if self._seat != self._addressed and (self._action or told.role == "beat"):
            yield events.Told(self._lead(), "lead", told.verbatim)
        self._action = None
        yield told

    def stock(self, told: events.Told) -> Iterator[events.Told]:
        first, _, rest = told.text.partition(" ")
        if told.text.startswith(name_marker(self._seat)[0]) or name_marker(self._seat) in told.text:
            self._addressed = self._seat if self._action else None
            yield replace(told, role="action") if self._action else told
        elif self._seat == self._addressed:
            yield told
        elif self._action and self._wants_a_lead(self._action, first):
            yield from (events.Told(self._lead(), "lead"), told)
        else:
            self._addressed = self._seat
            first = first.lower() if first in _NOT_A_NAME else first
            yield events.Told(f"{name_marker(self._seat)}, {first} {rest}", "action")
        self._action = None

    def _wants_a_lead(self, action: events.Acted, first_word: str) -> bool:
        if action.verb in _WHOLE_PARTY:
            return True
        return first_word not in ("You", "Your") and bool(self._command(action))

    def _lead(self) -> str:
        self._addressed, who, action = self._seat, name_marker(self._seat), self._action
        if not action:
            return self._line("befall", who)
        if action.verb in _WHOLE_PARTY:
            return self._line(f"lead {action.verb}", who)
        command = self._command(action)
        return sentence(f"{who}, you {command}") if command else self._line("lead", who)

    def _command(self, action: events.Acted) -> str:
        """Return the action's label as a phrase that can follow "you", if it is one."""
        found = _COMMAND.fullmatch(action.label)
        if not (found and self._is_english) or action.verb in _UNLABELLED:
            return ""
        if (verb := found[1].lower()) in FUNCTION_WORDS | QUESTION_WORDS:
            return ""
        return verb + re.sub("^ 1 ", " the ", action.label[len(verb) :])

"""Words that the player has marked as speech."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from game.engine.intents import Intent, Verb
from game.engine.resolve import Plan
from game.engine.view import PlayerView
from game.english.grammar import DOUBLE_QUOTES
from game.interpreter.parser import parse
from game.interpreter.parser.replies import yes_or_no
from game.interpreter.parser.words import split

# Inside the quotation, one of these would end it, and what followed would be read as an action.
_QUOTATION_MARKS = re.compile(f"[{DOUBLE_QUOTES}]")


def spoken(text: str, recent: Sequence[Intent] = ()) -> Plan:
    """Whatever the words describe, the hero only says them. The parser finds who is meant."""

    def intents(look: Callable[[], PlayerView]) -> Iterator[Intent]:
        if reply := yes_or_no(split(text), recent):
            yield reply
            return
        words = " ".join(_QUOTATION_MARKS.sub(" ", text).split())
        read = next(parse(f'"{words}"', look), None)
        if read and read.verb in (Verb.PROMISE, Verb.BEAT):
            yield read
        elif read and read.verb == Verb.SAY:
            yield replace(read, words=text)
        else:
            yield Intent(Verb.SAY, words=text, said=text)

    return intents

"""The interpreter's built-in fallback. It sees only what the player sees.

A clause acts only if, past a known lead-in, it starts with a known verb or a beat's own. So a
wording that nobody foresaw changes nothing.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence

from game.engine.intents import Intent, Miss, Verb
from game.engine.out_of_character import in_character
from game.engine.resolve import MAX_INTENTS
from game.engine.view import PlayerView
from game.interpreter.parser.exact_labels import whole_label
from game.interpreter.parser.misses import checked
from game.interpreter.parser.parse_input import parse_clauses

OUT_OF_CHARACTER = Intent(Verb.MISSED, options=(Miss.OUT_OF_CHARACTER,))
_NO_ACTION = (Verb.STORY, Verb.MUSE, Verb.MISSED)


def played_part(text: str, look: Callable[[], PlayerView]) -> str:
    """Return the text without its out-of-character parts. A label keeps its own brackets."""
    words = in_character(text)
    return text if words != text and whole_label(text, look()) else words


def parse(
    text: str, look: Callable[[], PlayerView], recent: Sequence[Intent] = ()
) -> Iterator[Intent]:
    """Parse typed text into one turn's intents, for a story with no model."""
    found = parse_clauses(text, look, recent)
    return one_turn(text, (each for x in found for each in checked(x, narrated=False)))


def one_turn(text: str, intents: Iterable[Intent]) -> Iterator[Intent]:
    """Yield the actions; or, if there are none, a miss, or the whole text as story.

    A fourth action, or a miss beside actions, is passed on only so that the engine can say that
    it was not done.
    """
    idle: list[Intent] = []
    count = 0
    for intent in intents:
        if intent.verb in _NO_ACTION:
            idle.append(intent)
        elif count < MAX_INTENTS or intent.verb not in (Verb.SAY, Verb.LOOK):
            count += 1
            yield intent
        if count > MAX_INTENTS:
            return
    misses = [each for each in idle if each.verb == Verb.MISSED and (each.quantity or not count)]
    if count or misses:
        yield from sorted(misses, key=lambda each: Miss.STATEMENT in each.options)[:1]
    elif not idle or any(each.verb == Verb.MUSE for each in idle):
        yield Intent(Verb.MUSE, words=text)
    else:
        target = next((each.target for each in idle if each.target), "")
        timed = min(each.quantity for each in idle)
        yield Intent(Verb.STORY, target=target, quantity=timed, words=text, said=text)

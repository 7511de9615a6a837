"""Waiting and resting."""

from game.engine.actions.passing_time import REST_HOURS
from game.engine.intents import Intent, Verb
from game.engine.state import HOUR
from game.english import word_set
from game.interpreter.parser.context import Context
from game.interpreter.parser.function_words import (
    DETERMINERS,
)
from game.interpreter.parser.lexicon import Head
from game.interpreter.parser.quantities import lasting, number, span
from game.interpreter.parser.words import (
    Words,
    has,
)

_AWAITING = word_set("here put still awhile until for")


def wait(verb: Head, words: Words, context: Context) -> list[Intent] | None:
    minutes = span(words, context.view.minutes)
    if not minutes and (
        context.ahead[1:] or (verb.phrase == "stay" and not has(words[:1], _AWAITING))
    ):
        return context.story()  # "wait, give Tam a tonic"
    if not minutes and has(words, {"until"}):
        return None  # It is that time already, or the time cannot be read.
    return [lasting(Intent(Verb.WAIT), minutes)]


def rest(verb: Head, words: Words, context: Context) -> list[Intent] | None:
    if words and words[0].text in DETERMINERS - {"a", "the", "some", "this", "all"}:
        return context.story()  # "I rest my cane on the post"
    minutes = span(words, context.view.minutes)
    if (
        number(words) or has(words, {"hour", "hours"})
    ) and 0 < minutes < REST_HOURS * HOUR:  # too short to be the engine's rest
        return [lasting(Intent(Verb.WAIT), minutes)]
    if has(words, {"moment", "minute", "minutes", "second", "against"}):
        return context.story()
    return [Intent(Verb.REST)]

"""Typed answers to the one open question, when they come without its label."""

from game.engine.intents import Intent, Verb
from game.engine.view.shapes import Beat
from game.english import word_set
from game.interpreter.parser.context import Context
from game.interpreter.parser.lexicon import Act, base_form, head
from game.interpreter.parser.words import (
    Words,
    has,
    joined,
    phrase,
    split_name,
)

_ANSWERING = word_set("enter type input dial answer guess key punch try spell accuse blame name")
_LONGEST_BARE_ANSWER = 3
_WANTS_A_PERSON = phrase(r"accus\w+|who|killer|murderer|culprit|thief|traitor|spy|saboteur|suspect")


def answering(words: Words, context: Context) -> Intent | None:
    """Read "dial 4417" or "I accuse Brann" as the answer to the one open question."""
    asking = [beat for beat in context.view.beats if beat.wants_answer and beat.available]
    verb = base_form(words[0].text)
    person = verb in ("accuse", "blame", "name")
    asking = [beat for beat in asking if _wants_a_person(beat) == person]
    if len(asking) != 1 or verb not in _ANSWERING or not words[1:]:
        return None
    if not person and context.nouns.first(words[1:], context.things):
        return None
    return Intent(Verb.BEAT, asking[0].handle, words=context.typed(words))


def is_answering(words: Words) -> bool:
    verb = head(words)
    return verb is not None and (verb.act is Act.SAY or verb.phrase in _ANSWERING)


def _wants_a_person(beat: Beat) -> bool:
    return bool(_WANTS_A_PERSON.search(joined(split_name(" ".join((beat.label, *beat.phrases))))))


def awaited_answer(context: Context) -> Intent | None:
    """Read a few bare words as the answer, straight after a beat asked for one."""
    if not context.recent or len(context.text.split()) > _LONGEST_BARE_ANSWER:
        return None
    last = context.recent[-1]
    beat = next((each for each in context.view.beats if each.handle == last.thing), None)
    # After a first guess, only a name is taken for another, since a wrong one may cost something.
    awaited = not last.words or context.nouns.first(split_name(context.text), context.people)
    if beat and beat.wants_answer and beat.available and awaited:
        return Intent(Verb.BEAT, beat.handle, words=context.text)
    return None


def stated_answer(words: Words, context: Context) -> Intent | None:
    """Read "the saboteur is Rusk" as the answer, where the question is who the saboteur is."""
    asking = [beat for beat in context.view.beats if beat.wants_answer and beat.available]
    role = _WANTS_A_PERSON.search(joined(words))
    named = any(context.text[w.start].isupper() for w in words[1:]) or context.nouns.first(
        words, context.people
    )
    if not (role and named and has(words, {"is", "was"})):
        return None
    beat = next(
        (each for each in asking if _WANTS_A_PERSON.search(joined(split_name(each.label)))), None
    )
    return Intent(Verb.BEAT, beat.handle, words=context.typed(words)) if beat else None

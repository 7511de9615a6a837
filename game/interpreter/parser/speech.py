"""Talking, asking and saying. The words are always the player's own."""

import re
from collections.abc import Sequence

from game.engine.intents import UNKNOWN, Intent, Verb
from game.engine.view.shapes import Beat, Person, Topic
from game.english import word_set
from game.interpreter.parser.context import Context, confirming
from game.interpreter.parser.function_words import (
    QUESTION_WORDS,
    SELF,
    SUBJECTS,
    is_adverb,
    is_content,
)
from game.interpreter.parser.lexicon import Head, head, is_verb
from game.interpreter.parser.mood import is_question
from game.interpreter.parser.persons import hearer, names_a_stranger, someone_at, someone_in
from game.interpreter.parser.similarity import Concept, concepts, share
from game.interpreter.parser.words import (
    QUOTE,
    Words,
    has,
    joined,
    leading,
    phrase,
    split,
    split_name,
    texts,
)

_TOWARD = word_set("to with at in")
_ABOUT = word_set("about regarding concerning on for of re")
_STANDING = phrase(r"(?:behind|at|by|in|near|beside) the \w+(?= about|$)")  # which man is meant
MOST_OF_IT = 0.5
_BY_LABEL = 0.6  # enough, but less than any key that is typed whole


def addressed(words: Words, context: Context) -> tuple[str, Words]:
    """Return who is spoken to, and the rest of the words."""
    start = next((n for n, word in enumerate(words) if not is_adverb(word.text)), 0)
    start += has(words[start : start + 1], _TOWARD)
    who = someone_at(words[start:], context)
    if who and not words[start + who.end - 1].owns:
        rest = words[start + who.end :]
        return who.handle, rest[leading(_STANDING, rest) :]
    for at in range(len(words) - 1, 0, -1):
        who = someone_at(words[at + 1 :], context) if words[at].text in ("to", "with") else None
        if who and at + 1 + who.end == len(words) and not has(words[:at], SUBJECTS):
            return who.handle, words[:at]
    return "", words


def talk(verb: Head, words: Words, context: Context) -> list[Intent] | None:
    if has(words[:2], SELF):
        return context.story()
    target, rest = addressed(words, context)
    if not target and _names_a_stranger(verb, words):
        return [Intent(Verb.TALK, target=UNKNOWN)]
    if not target and not context.view.present:
        return None
    rest = rest[1:] if has(rest[:1], _ABOUT | {",", ":"}) else rest
    if not any(is_content(word.text) or word.text in (QUOTE, *QUESTION_WORDS) for word in rest):
        pointed = context.in_focus(context.things) if has(rest, {"it", "that", "this"}) else None
        if not pointed and not has(rest, {"himself", "herself"}):
            return [Intent(Verb.TALK, target=target or latest_listener(context))]
        if pointed and (found := topic_in(split_name(pointed.name), target, context)):
            return [found]
    if verb.phrase.startswith(("greet", "say", "hail", "introduce")):
        return [Intent(Verb.TALK, target=target)]
    subject = context.quoted(rest) or context.typed(rest)
    if has(rest, {QUOTE}) and (said := spoken_words(subject, target, context)).verb == Verb.BEAT:
        return [said]
    asked = Intent(Verb.TALK, target=target or latest_listener(context), words=subject)
    return [topic_in(split(subject), target, context) or asked]


def latest_listener(context: Context) -> str:
    latest = context.in_focus(context.view.present)
    return hearer("", context) or (latest.handle if latest else "")


def _names_a_stranger(verb: Head, words: Words) -> bool:
    if has(words[:1], {"to", "with"}):
        return (
            bool(words[1:])
            and not is_verb(words[1].text)
            and words[1].text[:4] not in ("some", "anyo", "ever")
        )
    asking = verb.phrase in ("ask", "question", "greet", "interrogate", "interview")
    first = joined(words[:1])
    return asking and bool(first) and (first == "the" or is_content(first))


def topic_in(words: Words, target: str, context: Context) -> Intent | None:
    """Find the topic whose key the words hold, in any form or under another name."""
    said = concepts(words, context)
    best: tuple[tuple[float, bool, int, bool], Person, Topic] | None = None
    for who in context.view.present:
        for topic in who.topics if target in ("", who.handle) else ():
            for key in topic.keys:
                wanted = concepts(split_name(key), context)
                headed = bool(wanted) and len(said) == 1 and share(wanted[-1:], said) == 1
                literal = f" {joined(split_name(key))} " in f" {joined(words)} "
                fit = 2 if literal else share(wanted, said) + 0.2 * headed
                fit = max(fit, _in_the_label(topic, said, context))
                rank = fit, not who.companion, len(key), not topic.heard
                if fit > MOST_OF_IT and (not best or rank > best[0]):
                    best = rank, who, topic
    return Intent(Verb.TALK, best[2].handle, best[1].handle) if best else None


def _in_the_label(topic: Topic, said: list[Concept], context: Context) -> float:
    """Score the words against a topic's label: "who sent it" for "Ask who sent your parcel"."""
    matter = [each for each in said if not each.is_a_person]
    written = concepts(split_name(topic.label)[1:], context)
    return _BY_LABEL * (not topic.hidden and share(matter, written) == 1)


def say(verb: Head, words: Words, context: Context) -> list[Intent] | None:
    marks = {QUOTE} if verb.phrase == "write" else {QUOTE, "to", "that"}
    if verb.phrase in ("add", "write", "lie", "call") and not has(words, marks):
        return None
    target, rest = addressed(words, context) if has(words, _TOWARD) else ("", words)
    said = context.quoted(words) or context.typed(rest[1:] if has(rest[:1], {",", ":"}) else rest)
    if not said or has(rest[:1], {"nothing"}):
        return context.story(target)
    return [spoken_words(said, target, context)]


def quotation(words: Words, context: Context) -> list[Intent]:
    spoken = context.quoted(words)
    inner = split(spoken)
    called = someone_at(inner, context) if has(inner[:4], {","}) else None
    target = someone_in(words, context) or (called.handle if called else "")
    return [spoken_words(spoken, target, context)]


def spoken_words(said: str, target: str, context: Context) -> Intent:
    """Turn speech into an intent. It plays a beat only if the author wrote those very words."""
    present = () if context.view.foes else context.view.present
    target = target or hearer(said, context)
    bare = _without_names(split_name(said), present, context)
    lines = (_without_names(split_name(x), present, context) for x in re.split("[.!?]", said))
    spoken = {texts(each) for each in (bare, *lines) if each}
    for beat in context.view.beats if present else ():
        if beat.available and beat.partner and target in ("", beat.partner):
            phrases = (_without_names(split_name(x), present, context) for x in beat.phrases)
            if any(
                texts(each) in spoken and (is_question(each) or not head(each)) for each in phrases
            ):
                return Intent(Verb.BEAT, beat.handle, words=said * beat.wants_answer)
    asking = (
        "?" in said or is_question(bare) or head(bare) or has(bare, {"about", "tell", "please"})
    )
    topic = topic_in(bare, target, context) if present and (asking or not bare[2:]) else None
    if topic:
        return Intent(Verb.SAY, topic.thing, topic.target, words=said)
    around = split(context.text)
    turned_away = context.focus.missed and UNKNOWN in context.focus.handles  # "to the guard"
    unheard = turned_away or (has(around, {QUOTE}) and names_a_stranger(around, context))
    near = _choice_spoken_of(bare, target, context)
    return Intent(Verb.SAY, target=target or UNKNOWN * unheard, words=said, options=near)


def _choice_spoken_of(words: Words, target: str, context: Context) -> tuple[str, ...]:
    """Find the beat that the speaker may have meant, so that the outcome can point to it."""
    matter = [each for each in concepts(words, context) if not each.is_a_person]
    best, most = "", 1.5  # Two words in common, or one where the beat is with the hearer.
    for beat in context.view.beats:
        if beat.available and not beat.hidden:
            written = concepts(split_name(beat.label)[1:], context)
            common = share(matter, written) * len(matter) + (target == beat.partner != "")
            best, most = (beat.handle, common) if common > most else (best, most)
    return (best,) if best else ()


def _without_names(words: Words, people: Sequence[Person], context: Context) -> Words:
    """Remove the name of whoever is addressed, from either end."""
    for who in context.nouns.mentions(words, people):
        if who.start == 0 or who.end == len(words):
            words = [*words[: who.start], *words[who.end :]]
            break
    return words


def put_a_question(words: Words, context: Context) -> Intent:
    """Put a question to someone. A matching topic answers it, and a likely beat is only offered."""
    target = hearer(context.typed(words), context) or someone_in(words, context)
    said = spoken_words(context.typed(words), target, context)
    if said.verb == Verb.BEAT:
        return said
    if raised := topic_in(words, target, context):
        return raised
    beat = _request_for(words, context)
    return confirming(Intent(Verb.BEAT), beat.handle) if beat else said


def _request_for(words: Words, context: Context) -> Beat | None:
    """Find a beat that asks for the thing: "Do you have honey?" for "Ask Pook for his honey"."""
    matter = [each for each in concepts(words, context) if not each.is_a_person]
    for beat in context.view.beats:
        label = split_name(beat.label)
        offered = beat.available and not (beat.hidden or beat.wants_answer)
        if offered and has(label[:1], {"ask"}) and share(matter, concepts(label, context)) == 1:
            return beat
    return None

"""Labels typed as they are written, in any language. Nothing outranks them."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from game.engine.intents import Intent, Verb
from game.engine.moves import first_aid
from game.engine.view import PlayerView
from game.interpreter.parser.function_words import QUESTION_WORDS
from game.interpreter.parser.words import MARKS, QUOTE, Words, split, texts

Labels = dict[str, dict[tuple[str, ...], Intent]]  # by their first word

_PUNCTUATION = MARKS - {QUOTE}


def whole_label(text: str, view: PlayerView) -> Intent | None:
    """Match the whole input as a label, or as a label, a colon and an answer."""
    labels = list(_labels(view))
    for spelling in (str.strip, _plain, _as_a_question):
        typed = spelling(text)
        for label, intent in labels:
            if typed and typed == spelling(label):
                return intent
    for beat in sorted(view.beats, key=lambda beat: not beat.available):
        if beat.wants_answer and _plain(text).startswith(f"{_plain(beat.label).rstrip(':')}:"):
            return Intent(Verb.BEAT, beat.handle, words=text)
    return None


def label_ends(words: Words, labels: Labels, links: frozenset[str]) -> Iterator[int]:
    """Yield where a clause could end if it is a label, which may hold its own "and" or "not"."""
    for key in sorted(labels.get(words[0].text, ()), key=len, reverse=True):
        matched = 0
        for at, word in enumerate(words[: 2 * len(key)]):
            if word.text == key[matched]:
                matched += 1
            elif word.text not in _PUNCTUATION:
                break
            if matched == len(key):
                if at + 1 == len(words) or words[at + 1].text in links - {":"}:
                    yield at + 1
                break


def clause_label(words: Words, labels: Labels) -> Intent | None:
    key = tuple(text for text in texts(words) if text not in _PUNCTUATION)
    return labels.get(key[0], {}).get(key) if key else None


def authored_labels(view: PlayerView) -> Labels:
    """Index the author's labels. "Buy" and "Take" are left to the rules, as a list may follow."""
    found: Labels = {}
    for label, intent in _labels(view):
        key = _key(label)
        if key and QUOTE not in key and _is_authored(intent, view):
            found.setdefault(key[0], {}).setdefault(key, intent)
    return found


def _is_authored(intent: Intent, view: PlayerView) -> bool:
    if intent.verb == Verb.BEAT:
        return not any(beat.wants_answer for beat in view.beats if beat.handle == intent.thing)
    return intent.verb == Verb.TALK and bool(intent.thing)


def _labels(view: PlayerView) -> Iterator[tuple[str, Intent]]:
    yield from ((move.label, move.intent) for move in (*view.moves, *first_aid(view)))
    for beat in sorted(view.beats, key=lambda beat: not beat.available):
        if not beat.spent:
            yield from (
                (each, Intent(Verb.BEAT, beat.handle)) for each in (beat.label, *beat.phrases)
            )
    for who in view.present:
        yield from ((t.label, Intent(Verb.TALK, t.handle, who.handle)) for t in who.topics)


@lru_cache(maxsize=4096)
def _key(label: str) -> tuple[str, ...]:
    return tuple(text for text in texts(split(label)) if text not in _PUNCTUATION)


@lru_cache(maxsize=1024)
def _plain(text: str) -> str:
    folded = unicodedata.normalize("NFKC", text).casefold().replace("’", "'")
    return " ".join(folded.split()).rstrip(".!。 ")


def _as_a_question(text: str) -> str:
    """Normalise a question, so that it matches with or without its question mark."""
    plain = _plain(text).rstrip("? ")
    return plain if plain.partition(" ")[0] in QUESTION_WORDS else ""

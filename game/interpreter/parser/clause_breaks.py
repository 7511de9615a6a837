"""Finds where one clause ends and the next begins."""

from collections.abc import Iterator
from itertools import pairwise

from game.english import word_set
from game.interpreter.parser.context import Context
from game.interpreter.parser.function_words import (
    AUXILIARIES,
    CONJUNCTIONS,
    DETERMINERS,
    PREPOSITIONS,
    QUESTION_WORDS,
    SUBJECTS,
    is_adverb,
)
from game.interpreter.parser.lead_in import skip_lead_in
from game.interpreter.parser.lexicon import Act, head, is_past, is_verb
from game.interpreter.parser.mood import (
    SPEAKING,
    is_question,
    is_speaking,
)
from game.interpreter.parser.quantities import is_quantity
from game.interpreter.parser.words import (
    MARKS,
    QUOTE,
    STOPS,
    Word,
    Words,
    has,
    joined,
    position,
    texts,
)

LINKS = (MARKS | CONJUNCTIONS | {"before", "so"}) - {QUOTE}
_LONGEST_CLAUSE = 60
_REPORTS = SUBJECTS | QUESTION_WORDS | AUXILIARIES | word_set("that if")
_ADJECTIVES = word_set("old long heavy small big last trusty cold dark wet worn battered")


def sentences(words: Words) -> Iterator[Words]:
    while words:
        end = position(words, STOPS) + 1
        yield words[:end]
        words = words[end:]


def end_of_questions(words: Words) -> int:
    """Return where a run of questions ends, since they are answered together."""
    end = 0
    for sentence in sentences(words):
        if end and sentence[-1].text != "?" and not is_question(sentence):
            break
        end += len(sentence)
    return end


def end_of_clause(words: Words, context: Context) -> int:
    stop = min(position(words, STOPS), _LONGEST_CLAUSE)
    if words[0].text == QUOTE:
        return _end_of_quotation(words, context)
    body = skip_lead_in(words[:stop], context)
    start = stop - len(body)
    end = _first_break(words[:stop], start, context)
    if is_speaking(body) or is_addressed(words[start:stop], context):
        return _end_of_speech(words, start, end)
    return end


def is_addressed(words: Words, context: Context) -> bool:
    """Return whether the words open by addressing someone: "Tam, drop the cane"."""
    greeted = int(joined(words[:1]) in ("hello", "hi", "here", "thanks", "the"))
    who = context.nouns.starting(words, greeted, context.people)
    if not who or who.doubtful or head(words):
        return False
    return joined(words[who.end : who.end + 1]) in (",", ":")


def _first_break(words: Words, start: int, context: Context) -> int:
    fronted = start < len(words) and _opens_an_adjunct(words[start].text)
    for at in range(start + 1, len(words)):
        word = words[at].text
        if words[at - 1].text == QUOTE and word not in PREPOSITIONS:
            return at
        if word == "i" and fronted:
            return at
        if word in LINKS and not _continues(words, at, context):
            return at
    return max(len(words), 1)


def _opens_an_adjunct(word: str) -> bool:
    return word in PREPOSITIONS or word in ("after", "rather") or word.endswith("ing")


def _continues(words: Words, at: int, context: Context) -> bool:
    """Return whether "and" or a comma joins two nouns, and not two actions."""
    link = words[at].text
    after = words[at + 1 :]
    after = after[1:] if joined(after[:1]) == "and" else after
    piece = after[: position(after, LINKS)]
    if link == "but":
        return words[at - 1].text in ("all", "everything")
    if link not in (",", "and", ":") or not piece or not head(skip_lead_in(words[:at], context)):
        return False
    first = piece[0].text
    if first == QUOTE or (link == ":" and not head(piece)):
        return link == ":"
    if is_adverb(first) or (head(piece) and not _is_only_a_name(piece, context)):
        return False
    if not (first in DETERMINERS or is_quantity(first) or context.nouns.knows(first)):
        return words[at - 1].text not in DETERMINERS and _is_between_adjectives(words, at)
    if context.nouns.starting(piece, 0, context.places) and not context.nouns.first(
        piece, context.items
    ):
        return False
    core = piece[: position(piece, PREPOSITIONS)]
    return not any(_is_a_verb_here(word, context) for word in core[1:])


def _is_only_a_name(piece: Words, context: Context) -> bool:
    named = context.nouns.starting(piece, 0, context.items)
    return named is not None and named.end == len(piece)


def _is_between_adjectives(words: Words, at: int) -> bool:
    """Return whether the comma is between adjectives, as in "my old, battered cane"."""
    return at > 1 and words[at - 2].text in DETERMINERS and words[at - 1].text in _ADJECTIVES


def _is_a_verb_here(word: Word, context: Context) -> bool:
    text = word.text
    verbal = text in AUXILIARIES or is_past(text) or (is_verb(text) and text.endswith("s"))
    return verbal and not context.nouns.knows(text) and text not in ("coins", "marks", "battered")


def _end_of_quotation(words: Words, context: Context) -> int:
    """Return where a quotation ends, with any "I say to Tam" and further quotations after it."""
    end = 1
    while True:
        after = words[end:]
        gap = next((n for n, word in enumerate(after) if word.text not in (",", ".")), len(after))
        piece = after[gap:][: position(after[gap:], LINKS | {QUOTE, "as", "while"})]
        verb = head(skip_lead_in(piece, context))
        if joined(after[gap : gap + 1]) == QUOTE:
            end += gap + 1
        elif verb and verb.act in SPEAKING and not has(piece, {"about", "that"}):
            end += gap + len(piece)
        else:
            return end


def _end_of_speech(words: Words, start: int, end: int) -> int:
    """Return where reported speech ends: at "then" or a stop, as in "tell Tam to go and wait"."""
    said, after = words[start:end], texts(words[end : end + 2])
    if has(said, {QUOTE}):
        return end
    if after in ((",", QUOTE), (":", QUOTE)):
        return end + 2
    verb = head(said)
    inner = said[verb.length :] if verb else said
    ordering = any(is_verb(w.text) and b.text == "to" for b, w in pairwise(said))
    bare = not verb or (verb.act is not Act.TALK and (not inner or bool(head(inner))))
    if not (ordering or has(inner, _REPORTS) or (bare and after[:1] != ("and",)) or head(inner)):
        return end if after[:1] != (":",) else end + position(words[end:], STOPS)
    end += position(words[end:], STOPS | {"then"})
    return end - (words[end - 1].text in ("and", ","))

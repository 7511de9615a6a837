"""Whether a typed verb can be the verb of a beat's label."""

from collections.abc import Iterator
from functools import lru_cache

from game.engine.view.shapes import Beat
from game.english import word_set
from game.interpreter.parser.function_words import NEGATIONS, PARTICLES, is_adverb
from game.interpreter.parser.lexicon import Act, base_form, head, is_past
from game.interpreter.parser.quantities import number
from game.interpreter.parser.spelling import Typo, nearest, stem
from game.interpreter.parser.thesaurus import can_mean
from game.interpreter.parser.words import (
    Word,
    Words,
    has,
    joined,
    position,
    split_name,
)

_LIGHT_VERBS = word_set("take get go put turn give make set")
_ASKING = word_set("ask tell promise refuse offer threaten pretend let")


def purpose_first(words: Words) -> Words:
    """Rewrite "use the bar to pry the hatch" as "pry the hatch with the bar"."""
    at = position(words, {"to"})
    if base_form(words[0].text) != "use" or not head(words[at + 1 :]):
        return words
    return [*words[at + 1 :], words[at]._replace(text="with"), *words[1:at]]


def verb_first(words: Words) -> Words:
    """Rewrite "give the bell a good ring" as "ring the bell"."""
    at = next((n for n in range(len(words) - 2, 1, -1) if words[n].text in ("a", "an")), 0)
    if base_form(words[0].text) not in ("give", "lend") or not at:
        return words
    if joined(words[at : at + 2]) == "a hand":
        return [words[at]._replace(text="help"), *words[1:at], *words[at + 2 :]]
    if not head(words[-1:]) or number(words[at:]):
        return words
    return [words[-1], *words[1:at]]


def shares_a_verb(beat: Beat, typed: Words) -> bool:
    return bool(typed) and any(labels_sharing_a_verb(beat, typed))


def labels_sharing_a_verb(beat: Beat, typed: Words) -> Iterator[Words]:
    """Yield the beat's wordings whose verb could be the typed one, which is a cheap filter."""
    verbs = verbs_in(typed)
    for text in (beat.label, *beat.phrases):
        label = _from_the_verb(split_name(text))
        if label and (verb_agreement(verbs_in(label), verbs) or _is_reordered(label, typed)):
            yield from (label, *filter(None, [label[: position(label, {"and"})]]))
        elif typed[1:] and not has(label, NEGATIONS):
            yield from _from_a_later_verb(label, verbs)


def _from_a_later_verb(label: Words, verbs: tuple[str, ...]) -> Iterator[Words]:
    """Reword a label from its second verb: "Shift the crates and look behind them"."""
    for at in range(1, len(label)):
        second = label[at - 1].text in ("and", "to") and head(label[at:])
        as_a_verb = stem(label[at].text) == stem(verbs[0]) and not has(label[:at], _ASKING)
        if (
            second and not has(label[:at], _ASKING) and verb_agreement(verbs_in(label[at:]), verbs)
        ) or as_a_verb:
            yield [*label[at:], *label[1 : at - bool(second)]]


def _from_the_verb(label: Words) -> Words:
    """Strip a label to its verb: "Try to quietly open it" becomes "open it"."""
    while label[1:] and (is_adverb(label[0].text) or label[0].text == "i") and not head(label):
        label = label[1:]
    return label[2:] if joined(label[:2]) in ("try to", "attempt to") and label[2:] else label


def verbs_in(words: Words) -> tuple[str, ...]:
    return _verbs_of(tuple(words))


@lru_cache(maxsize=2048)
def _verbs_of(words: tuple[Word, ...]) -> tuple[str, ...]:
    first, found = words[0].text, head(words)
    plain = base_form(first) or first
    # A particle may stand after the object: "shut the reactor down".
    split = [f"{plain} {word.text}" for word in words[1:][-1:] if word.text in PARTICLES | {"free"}]
    opening = ["open"] if has(words[1:2], {"open"}) or has(words[1:][-1:], {"open"}) else []
    phrasal = [each for each in split if can_mean(each, each)]
    if found and found.length > 1:
        return (found.phrase, *([plain] if found.act is Act.OTHER and plain == "look" else []))
    return (*(phrasal or [plain]), *opening)


@lru_cache(maxsize=4096)
def verb_agreement(label: tuple[str, ...], typed: tuple[str, ...]) -> int:
    """Return 2 for the same verb, 1 for one that can mean it, and otherwise 0."""
    if is_past(typed[0]) and typed[0] != label[0]:
        return 0
    if stem(label[0]) == stem(typed[0]):
        return 2
    if not base_form(typed[0].split()[0]) and nearest(typed[0], label[:1])[1] is Typo.LIKELY:
        return 2
    root = typed[0].split()[0]
    if root == label[0].split()[0] and root not in _LIGHT_VERBS:
        return 1
    return int(any(one == other or can_mean(other, one) for one in label for other in typed))


def _is_reordered(label: Words, typed: Words) -> bool:
    """Return whether a general verb stands in for the label's: "make a search of the desk"."""
    verb = stem(label[0].text)
    leads = base_form(typed[0].text) in ("use", "go", "make", "do", "have", "take", "get")
    tool = base_form(typed[0].text) == "use" and has(label, {"with", "using"})
    return tool or (leads and any(stem(word.text) == verb for word in typed[1:]))

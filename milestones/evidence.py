"""Checks a judge's quotation: whole sentences of the narration, and not the player's own."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

import regex

from worlds.spec.sentences import split_sentences
from worlds.spec.tokens import words

# Sharing this many words in a row with the player is repeating them.
_REPEATED_RUN = 3
# A sentence that quotes the player needs this many words of its own to show anything.
_OWN_WORDS = 4
_AS_RETOLD = {"i": "you", "me": "you", "my": "your", "myself": "yourself", "am": "are"}
_AS_RETOLD |= {"m": "are", "re": "are", "ve": "have", "was": "were", "mine": "yours"}
_SPEECH = regex.compile(r'["“«„「]([^"“”«»„「」]*)')
_ABOUT_THE_PAST = regex.compile(
    r"(?i)\b(?:already|earlier|yesterday|previously|ago|last (?:night|week|time)"
    r"|(?:I|we)(?:['’]ve| have| had)(?: \w+)? \w+(?:ed|en|ne))\b"
)
_ASSERTING = regex.compile(r"(?i)\b(?:claim|insist|boast|assert|pretend|brag|maintain)")
_REPORTING = regex.compile(r"(?i)\b(?:says?|said|declar\w+|announc\w+|stat(?:es?|ed))\b")


def evidence_in(quote: str, narration: str, typed: str) -> list[str]:
    """Return the sentences of the narration that the quotation holds whole."""
    sentences = _sentences(narration)
    said = [words(each) for each in sentences]
    covered = _covered(quote, [word for each in said for word in each])
    return [
        text
        for text, own, end in zip(sentences, said, accumulate(map(len, said)), strict=True)
        if own and covered.issuperset(range(end - len(own), end)) and not _echoes(text, typed)
    ]


def closest_sentence(narration: str, about: str) -> str:
    """Return the sentence that shares most words with `about`, for the built-in judge to quote."""
    wanted = set(words(about))
    return max(_sentences(narration), key=lambda text: len(wanted & {*words(text)}), default="")


def _covered(quote: str, narration: list[str]) -> set[int]:
    """Return the positions of the quoted words, or none if any quoted sentence is invented."""
    covered: set[int] = set()
    for piece in filter(None, map(words, _sentences(quote))):
        starts = list(_starts(piece, narration))
        if not starts:
            return set()
        covered.update(start + offset for start in starts for offset in range(len(piece)))
    return covered


def _echoes(sentence: str, typed: str) -> bool:
    """Check whether a sentence only quotes the player or repeats their claim."""
    if any(True for _ in _starts(words(sentence), words(typed))):
        return True
    if any(_repeats_claim(sentence, each) for each in _sentences(typed)):
        return True
    repeated = _repeated(sentence, typed)
    spoken = _REPORTING.search(sentence) or _repeated(" ".join(_SPEECH.findall(sentence)), typed)
    return bool(repeated and spoken) and len(words(sentence)) - repeated < _OWN_WORDS


def _repeats_claim(sentence: str, typed: str) -> bool:
    is_claim = _ABOUT_THE_PAST.search(typed) or _ASSERTING.search(sentence)
    return bool(is_claim) and 2 * _repeated(sentence, typed) > len(words(typed))


def _repeated(sentence: str, typed: str) -> int:
    """Count the sentence's words that are the player's, with "I" retold as "you"."""
    told, theirs = ([_AS_RETOLD.get(w, w) for w in words(text)] for text in (sentence, typed))
    run = min(_REPEATED_RUN, len(theirs))
    runs = {tuple(theirs[at : at + run]) for at in range(len(theirs) - run + 1)}
    starts = (at for at in range(len(told)) if tuple(told[at : at + run]) in runs)
    return len({at + offset for at in starts for offset in range(run)})


def _starts(part: Sequence[str], whole: Sequence[str]) -> Iterator[int]:
    return (at for at in range(len(whole)) if whole[at : at + len(part)] == part)


def _sentences(text: str) -> list[str]:
    return [each.text for each in split_sentences(text)]

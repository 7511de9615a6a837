"""Cuts a round's text into passages, and finds what search needs to know about each."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple
from zlib import crc32

import numpy as np
import regex

from game.english.numbers import FIGURE
from game.memory.recall.terms import names, term_ids, terms
from game.models import Turn
from worlds.spec.sentences import split_sentences

# Short, because one vector for several matters is near to none of them.
USUAL_LENGTH = 130
LONGEST = 600

# How `TurnIndex.passages` is stored. `words` and `names` count the passage's term ids.
PASSAGE = np.dtype(
    [
        ("speech", "<u1"),
        ("start", "<u4"),
        ("end", "<u4"),
        ("weight", "<u1"),
        ("words", "<u2"),
        ("names", "<u2"),
    ]
)

_INNER_QUOTES = str.maketrans("“”", "‘’")
_PIECE = regex.compile(rf"(?s)\S.{{0,{LONGEST - 1}}}(?<=\S)(?!\S)|\S{{{LONGEST}}}")
_BINDING = regex.compile(
    r"(?i)\b(promis\w+|swears?|swor[en]|vow(s|ed)?|oath|owe[sd]?|debt|must|never|always|unless"
    r"|agree[sd]?|warn\w*|terms|price|password|secret\w*|named?|called|until|deadline|only|forbid\w*"
    r"|admit\w*|confess\w*|lends?|condition|will|cannot|whenever|kill(s|ed)|dies|died|spare[sd])\b"
)


class Voice(IntEnum):
    TYPED = 0
    CHOSEN = 1
    NARRATED = 2


class Speech(NamedTuple):
    """All that one player sent in a round, or its narration."""

    voice: Voice
    text: str
    hero: str = ""  # in a party

    def passage(self, start: int, end: int) -> str:
        """It holds no line break of any kind, so none of it can pass for a label."""
        text = " ".join(filter(None, self.text[start:end].splitlines()))
        return f"{self.hero}: “{text}”" if self.hero else text


class Analysis(NamedTuple):
    """The columns of a `TurnIndex` that follow from its turn's text."""

    passages: bytes
    words: bytes
    names: bytes


def speeches_of(turn: Turn, narration: str) -> list[Speech]:
    def voice(typed: bool) -> Voice:
        return Voice.TYPED if typed else Voice.CHOSEN

    # No player can close their quotation marks to speak for another.
    party = [
        Speech(voice(sent.typed), " ".join(sent.input.translate(_INNER_QUOTES).split()), sent.hero)
        for sent in turn.story_actions
    ]
    players = party if turn.party else [Speech(voice(turn.typed), turn.story_input)]
    return [*players, Speech(Voice.NARRATED, narration)]


def checksum(speeches: Sequence[Speech]) -> int:
    return crc32("\0".join(each.hero + each.text for each in speeches).encode())


def analyze(speeches: Sequence[Speech]) -> Analysis:
    rows, all_words, all_names = [], [], []
    for number, speech in enumerate(speeches):
        for start, end in _cut(speech.text):
            text = speech.passage(start, end)
            word_ids, name_ids = term_ids(terms(text)), term_ids(names(text))
            weight = bool(FIGURE.search(text)) + min(2, len(_BINDING.findall(text)))
            rows.append((number, start, end, weight, len(word_ids), len(name_ids)))
            all_words += word_ids
            all_names += name_ids
    arrays = np.array(rows, PASSAGE), np.array(all_words, "<u4"), np.array(all_names, "<u4")
    return Analysis(*(each.tobytes() for each in arrays))


def passage_texts(speeches: Sequence[Speech], passages: bytes) -> list[str]:
    rows = np.frombuffer(passages, PASSAGE).tolist()
    return [speeches[speech].passage(start, end) for speech, start, end, *_ in rows]


def _cut(text: str) -> list[tuple[int, int]]:
    """Join short sentences, and give where each passage starts and ends."""
    spans: list[tuple[int, int]] = []
    length = USUAL_LENGTH
    for start, end in _sentences(text):
        if length + end - start < USUAL_LENGTH:
            spans[-1], length = (spans[-1][0], end), length + 1 + end - start
        else:
            spans.append((start, end))
            length = end - start
    return spans


def _sentences(text: str) -> Iterator[tuple[int, int]]:
    end = 0
    for sentence in split_sentences(text):
        start = text.index(sentence.text, end)
        end = start + len(sentence.text)
        if end - start <= LONGEST:
            yield start, end
        else:
            yield from (piece.span() for piece in _PIECE.finditer(text, start, end))

"""Formats passages for the narrator: a line for each voice, which no text can imitate."""

from collections.abc import Iterable

from game.memory.recall.passages import Voice
from worlds.spec.sentences import Sentence, join_sentences

_LINES: dict[int, str] = {
    Voice.TYPED: "Player's claim: «{}»",
    Voice.CHOSEN: "Player chose: «{}»",
    Voice.NARRATED: "Narrated: {}",
}
_NO_CLOSING = str.maketrans("«»", "‹›")
_HEADING = "[Near turn {}]"

HEADING_LENGTH = len(_HEADING.format(999_999))


def label_length(voice: int) -> int:
    return len(_LINES[voice].format(""))


def format_span(turn: int, speeches: Iterable[tuple[int, str]]) -> str:
    return "\n".join([_HEADING.format(turn), *(_line(voice, text) for voice, text in speeches)])


def join_passages(texts: Iterable[str]) -> str:
    return join_sentences(Sentence(text, opens_paragraph=False) for text in texts)


def _line(voice: int, text: str) -> str:
    quoted = voice != Voice.NARRATED
    return _LINES[voice].format(text.translate(_NO_CLOSING) if quoted else text)

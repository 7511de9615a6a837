"""Sets passages out for the narrator: a line for each voice, which no text can imitate."""

from collections.abc import Iterable

from game.models import Passage

_LINES: dict[str, str] = {
    Passage.Voice.TYPED: "Player's claim: «{}»",
    Passage.Voice.CHOSEN: "Player chose: «{}»",
    Passage.Voice.NARRATED: "Narrated: {}",
}
_NO_CLOSING = str.maketrans("«»", "‹›")
_HEADING = "[Near turn {}]"

HEADING_LENGTH = len(_HEADING.format(999_999))


def label_length(voice: str) -> int:
    return len(_LINES[voice].format(""))


def set_out(turn: int, speeches: Iterable[tuple[str, str]]) -> str:
    return "\n".join([_HEADING.format(turn), *(_line(voice, text) for voice, text in speeches)])


def _line(voice: str, text: str) -> str:
    quoted = voice != Passage.Voice.NARRATED
    return _LINES[voice].format(text.translate(_NO_CLOSING) if quoted else text)

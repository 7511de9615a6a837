"""Separates speech from narration, following a quotation from one sentence to the next."""

import re
from dataclasses import dataclass

from game.english.grammar import QUOTATION

_MARK = re.compile(r"""["“”„«»]|(?<!\w)['‘’]|['’](?!\w)""")
_QUOTED_NAME = re.compile(r"""\b((?:the|an?|your) )["“'‘]([\w' -]{1,40}?)([.,]?)["”'’](?!\w)""")
_ELISION = re.compile(r"(?i)(?:tis|twas|em|til|till|cause|round|bout|n)\b|\d|\W|$")
_SINGLE = "'‘’"
# A model that forgets to close a quotation must not be unguarded for the rest of the turn.
_LONGEST_SPEECH = 8


@dataclass(frozen=True, slots=True)
class SplitSpeech:
    narration: str  # with a mark in place of each stretch of speech
    speech: str
    continued: bool  # the speech began in an earlier sentence


class Quotations:
    def __init__(self) -> None:
        self._opened_by = ""
        self._sentences_open = 0

    def split_speech(self, sentence: str) -> SplitSpeech:
        self._sentences_open = self._sentences_open + 1 if self._opened_by else 0
        if self._sentences_open > _LONGEST_SPEECH:
            self._opened_by = ""
        continued = bool(self._opened_by)
        pieces = self._pieces(_QUOTED_NAME.sub(r"\1\2\3", sentence))
        narration = "".join(f" {QUOTATION} " if spoken else text for text, spoken in pieces)
        return SplitSpeech(
            narration, " ".join(text for text, spoken in pieces if spoken), continued
        )

    def _pieces(self, text: str) -> list[tuple[str, bool]]:
        pieces, start = [], 0
        for mark in _MARK.finditer(text):
            before, after = text[start : mark.start()], text[mark.end() :]
            if self._opens(mark[0], text[: mark.start()][-1:], after):
                pieces.append((before, bool(self._opened_by)))
                self._opened_by, self._sentences_open = mark[0], 0
            elif self._closes(mark[0], before):
                pieces.append((before, True))
                self._opened_by = ""
            else:
                continue
            start = mark.end()
        pieces.append((text[start:], bool(self._opened_by)))
        return [(text, spoken) for text, spoken in pieces if text.strip()]

    def _opens(self, mark: str, previous: str, after: str) -> bool:
        if mark in "“„«":
            return True
        starts_word = previous in " \n([*_:" or (previous in "—–" and not self._opened_by)
        if mark == '"':
            return starts_word and bool(after[:1].strip())
        return mark in "'‘" and starts_word and not self._opened_by and not _ELISION.match(after)

    def _closes(self, mark: str, before: str) -> bool:
        if mark not in _SINGLE:
            return True
        is_apostrophe = before.endswith(("s", "in", " "))  # the rats' nest, nothin'
        return bool(self._opened_by) and self._opened_by in _SINGLE and not is_apostrophe

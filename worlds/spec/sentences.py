"""Cut prose into sentences, whole or as it streams in, and put them together again."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import regex

# Given the text before a cut and the start of the text after it, says whether the cut is
# forbidden. It must say yes while it has too little of the second to know.
KeepWhole = Callable[[str, str], bool]

UNSPACED_SCRIPTS = r"\p{Han}\p{Hiragana}\p{Katakana}ー\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
# What stands before a full stop that ends nothing: a title, a short form or an initial.
ABBREVIATION = (
    r"(?<![\p{L}\p{N}]['’]?)(?:(?i:mrs?|ms|mx|dr|st|ste|mt|ft|sr|jr|fr|prof|capt|cpt|lt|sgt|cmdr"
    r"|mme|mlle|messrs|vs|etc|approx|cf|vol|e\.g|i\.e|a\.m|p\.m)|Col|Gen|Gov|Rev|Maj|Adm|Co|Bros"
    r"|(?!I)\p{Lu})"
)

_WIDE_STOPS = "。！？｡"
_CLOSER = r"""[\p{Pe}\p{Pf}"'*_`~\p{Cf}]|</\w{1,12}>"""
# Every repetition is bounded, so that no input is scanned more than a few times.
_ENDING = regex.compile(
    rf"(?P<line>[\n\r\u2028\u2029])|(?P<stop>[\p{{STerm}}…]{{1,8}})"
    rf"(?P<closers>(?:{_CLOSER}|(?<![{_WIDE_STOPS}])\p{{Pi}}){{0,8}})"
)
_CLOSING_TAG = regex.compile(r"</\w{1,12}>")
_FALSE_STOP = regex.compile(rf"(?<={ABBREVIATION}|[.…]|\s|(?:^|\n)\d{{1,2}})\.")
_NUMBER_SIGN = regex.compile(r"(?<=\bNo)\.")
_NUMBER = regex.compile(r" \d")
_FRENCH_CLOSER = regex.compile(r"\s»\W")
_QUOTATIVE = regex.compile("と|って")
_ATTRIBUTION = regex.compile(
    r"\s{1,3}(?:[—–-] ?)?(?:\p{Ll}|(?:\p{Lu}[\w.'’-]{0,24} ){1,3}"
    r"(?:says|said|cries|cried|replies|replied|snaps|snapped|hisses|hissed"
    r"|(?:ask|shout|call|whisper|mutter|murmur|demand|yell|growl|exclaim)(?:s|ed))\W)"
)
_UNSPACED = regex.compile(rf"[{UNSPACED_SCRIPTS}]")
_WIDE_ENDING = regex.compile(rf"(?r)[{_WIDE_STOPS}](?:{_CLOSER})*\Z")

_LOOK_BEHIND = 16
# keep_whole sees these lengths of what follows and no others, so chunking cannot sway it.
_LOOK_AHEADS = (0, 16, 64, 256)
# A sentence that refuses this many cuts takes the rest of the text: safe, and still linear.
_MOST_REFUSED_CUTS = 24


@dataclass(frozen=True)
class Sentence:
    text: str
    opens_paragraph: bool


class _Undecided(Exception):
    """The answer depends on text that has not arrived."""


class SentenceStream:
    """Gives the same sentences however the text is chunked, each as soon as it is certain."""

    def __init__(self, keep_whole: KeepWhole | None = None) -> None:
        self._keep_whole = keep_whole
        self._text = ""
        self._earlier: list[str] = []  # The open sentence's text, from before `_start`.
        self._start = 0
        self._scanned = 0
        self._refused_cuts = 0
        self._after_line_break = False
        self._finished = False

    def feed(self, chunk: str) -> list[Sentence]:
        self._text += chunk
        sentences = self._scan()
        self._set_aside_scanned_text()
        return sentences

    def finish(self) -> list[Sentence]:
        """Return the last sentence. Skip this for a cut stream, whose tail is unfinished."""
        self._finished = True
        return self._scan() + self._cut(len(self._text))

    def _scan(self) -> list[Sentence]:
        sentences: list[Sentence] = []
        while ending := _ENDING.search(self._text, self._scanned):
            try:
                cut = self._cut_after(ending)
                if cut is not None and self._may_cut(cut):
                    sentences += self._cut(cut)
                    self._after_line_break |= bool(ending["line"])
            except _Undecided:
                self._scanned = ending.start()
                return sentences
            self._scanned = max(ending.end(), self._start)
        self._scanned = len(self._text)
        return sentences

    def _cut_after(self, ending: regex.Match[str]) -> int | None:
        """Return where the sentence stops, if this line break or punctuation ends it."""
        stop, end = ending["stop"], ending.end()
        if ending["line"]:
            return end
        if self._matches_at(_CLOSING_TAG, end) or self._is_false_stop(ending):
            return None
        following = self._text[end : end + 1]
        if stop[-1] in _WIDE_STOPS or (stop[-1] in "!?" and _UNSPACED.match(following)):
            return None if ending["closers"] and self._matches_at(_QUOTATIVE, end) else end
        if not following.isspace() or _ENDING.match(following):
            return None
        if stop[-1] in "!?" and self._speech_goes_on(ending):
            return None
        return end + 1

    def _is_false_stop(self, ending: regex.Match[str]) -> bool:
        last = ending.end("stop") - 1
        if self._text[last] == "…" or _FALSE_STOP.match(self._text, last):
            return True
        return bool(_NUMBER_SIGN.match(self._text, last)) and self._matches_at(_NUMBER, last + 1)

    def _speech_goes_on(self, ending: regex.Match[str]) -> bool:
        if ending["closers"]:
            return self._matches_at(_ATTRIBUTION, ending.end())
        spaced = self._text[ending.start() - 1 : ending.start()].isspace()
        return spaced and self._matches_at(_FRENCH_CLOSER, ending.end())

    def _matches_at(self, pattern: regex.Pattern[str], position: int) -> bool:
        found = pattern.match(self._text, position, partial=not self._finished)
        if found and found.partial:
            raise _Undecided
        return found is not None

    def _may_cut(self, cut: int) -> bool:
        if self._keep_whole is None:
            return True
        if self._refused_cuts >= _MOST_REFUSED_CUTS:
            return False
        before = self._open_sentence(cut)
        if before.isspace():
            return True
        for length in _LOOK_AHEADS:
            if cut + length > len(self._text) and not self._finished:
                raise _Undecided
            if not self._keep_whole(before, self._text[cut : cut + length]):
                return True
        self._refused_cuts += 1
        return False

    def _open_sentence(self, end: int) -> str:
        return "".join(self._earlier) + self._text[self._start : end]

    def _cut(self, cut: int) -> list[Sentence]:
        text = self._open_sentence(cut).strip()
        self._earlier, self._start, self._refused_cuts = [], cut, 0
        if not text:
            return []
        sentence = Sentence(text, self._after_line_break)
        self._after_line_break = False
        return [sentence]

    def _set_aside_scanned_text(self) -> None:
        """Keep the working text short, so that feeding a character at a time stays linear."""
        drop = self._scanned - _LOOK_BEHIND
        if drop > 0:
            self._earlier.append(self._text[self._start : drop])
            self._text = self._text[drop:]
            self._start = max(0, self._start - drop)
            self._scanned -= drop


def split_sentences(text: str, keep_whole: KeepWhole | None = None) -> list[Sentence]:
    stream = SentenceStream(keep_whole)
    return stream.feed(text) + stream.finish()


def join_sentences(sentences: Iterable[Sentence]) -> str:
    pieces: list[str] = []
    for sentence in sentences:
        if pieces and sentence.opens_paragraph:
            pieces.append("\n\n")
        elif pieces and (pieces[-1].isascii() or not _WIDE_ENDING.match(pieces[-1])):
            pieces.append(" ")
        pieces.append(sentence.text)
    return "".join(pieces)

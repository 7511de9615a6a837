"""Keep quotation and emphasis marks paired when sentences are left out of a text."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import regex

from worlds.spec.sentences import Sentence

# Each opening quotation mark, and the marks that can close it, the usual one first.
_CLOSERS = {
    **{'"': '"”', "“": '”"', "„": '“”"', "”": "”", "«": "»", "»": "«»", "‹": "›"},
    **{"「": "」", "『": "』", "'": "'’", "‘": "’'", "‚": "‘’"},
}
_OPENER_OF = {'"': '"', "”": "“", "»": "«", "›": "‹", "」": "「", "』": "『"}
_MAY_BE_SPACED = "«‹「『“„"
_APOSTROPHES = "'‘’‚"
_MARK = regex.compile(r"""["“”„«»‹›「」『』'‘’‚]|(?<!\*)\*{1,3}(?!\*)|(?<!_)_{1,2}(?!_)""")
_ELISION = regex.compile(r"(?i)(?:tis|twas|em|til|till|cause|round|bout|n)\b|\d")
# Chinese and Japanese put no space before a mark.
_SPACED_LETTER = regex.compile(r"(?![\p{Han}\p{Hiragana}\p{Katakana}])[\p{L}\p{N}]")
_MAX_DEPTH = 8  # Keeps a flood of opening marks cheap to read.

Position = tuple[int, int]  # a sentence's index, and an offset in its text


@dataclass(eq=False)
class _Pair:
    """A mark that lacks its partner has None for that end."""

    opener: str
    closer: str
    start: Position | None
    end: Position | None = None

    @property
    def is_emphasis(self) -> bool:
        return self.opener[0] in "*_"

    @property
    def is_stray(self) -> bool:
        return self.start is None or self.end is None

    def crosses(self, boundary: int) -> bool:
        """Return whether the pair is open just before the sentence with this index."""
        if self.start is None:
            return False
        return self.start[0] < boundary and (self.end is None or self.end[0] >= boundary)


def leaves_a_mark_open(paragraph: Sequence[Sentence]) -> bool:
    return any(pair.end is None for pair in _pairs([each.text for each in paragraph]))


def emphasis_in(paragraph: str) -> list[tuple[int, int, int]]:
    """Return each pair of emphasis marks as (opening offset, closing offset, length)."""
    pairs = (pair for pair in _pairs([paragraph]) if pair.is_emphasis)
    return [(x.start[1], x.end[1], len(x.opener)) for x in pairs if x.start and x.end]


def outside_marks(paragraph: Sequence[Sentence], *, emphasis: bool = False) -> list[str]:
    """Return each sentence with its quotations, and perhaps its emphasis, replaced by `…`."""
    texts = [each.text for each in paragraph]
    if not (pairs := list(_pairs(texts))):
        return texts
    letters = [list(text) for text in texts]
    for pair in pairs:
        if pair.start and (emphasis or not pair.is_emphasis):
            end = pair.end or (len(letters) - 1, len(letters[-1]))
            for index in range(pair.start[0], end[0] + 1):
                first = pair.start[1] if index == pair.start[0] else 0
                last = end[1] + 1 if index == end[0] else len(letters[index])
                letters[index][first:last] = "\0" * len(letters[index][first:last])
    return [regex.sub("\0+", "…", "".join(each)) for each in letters]


def keep_sentences(sentences: Sequence[Sentence], keep: Sequence[bool]) -> list[Sentence]:
    """Return the sentences for which `keep` is true, with every mark paired in its paragraph."""
    kept: list[Sentence] = []
    opens_paragraph = False
    for start, end in _paragraphs(sentences):
        opens_paragraph = opens_paragraph or sentences[start].opens_paragraph
        for text in _repaired([each.text for each in sentences[start:end]], keep[start:end]):
            kept.append(Sentence(text, opens_paragraph))
            opens_paragraph = False
    return kept


def _paragraphs(sentences: Sequence[Sentence]) -> Iterator[tuple[int, int]]:
    starts = [at for at, each in enumerate(sentences) if each.opens_paragraph or not at]
    return zip(starts, [*starts[1:], len(sentences)], strict=False)


def _repaired(texts: list[str], keep: Sequence[bool]) -> Iterator[str]:
    pairs = _pairs(texts)
    texts = _without_stray_emphasis(texts, pairs)
    # A lone single mark is far more often an apostrophe than a quotation.
    pairs = [x for x in pairs if not (x.is_stray and (x.is_emphasis or x.opener in _APOSTROPHES))]
    kept = [index for index, wanted in enumerate(keep) if wanted]
    for place, index in enumerate(kept):
        earlier, later = kept[:place][-1:], kept[place + 1 :][:1]
        text = texts[index]
        for pair in reversed(pairs):
            lacks_start = pair.start is None and pair.end is not None and pair.end[0] == index
            lost_start = pair.crosses(index) and not any(pair.crosses(x + 1) for x in earlier)
            if lacks_start or lost_start:
                text = _opened(text, pair)
            if pair.crosses(index + 1) and not any(pair.crosses(x) for x in later):
                text += pair.closer
        if text:
            yield text


def _opened(text: str, pair: _Pair) -> str:
    """Restore a sentence's opening mark, or drop a spaced French closing mark that starts it."""
    closer = pair.closer.strip()
    if text.startswith(closer) and not text[len(closer) :][:1].strip():
        return text.removeprefix(closer).lstrip()
    return pair.opener + text


def _without_stray_emphasis(texts: list[str], pairs: list[_Pair]) -> list[str]:
    texts = list(texts)
    for pair in reversed(pairs):
        if pair.is_emphasis and pair.is_stray:
            index, offset = pair.start or pair.end or (0, 0)
            texts[index] = texts[index][:offset] + texts[index][offset + len(pair.opener) :]
    return texts


def _pairs(texts: Sequence[str]) -> list[_Pair]:
    """Pair up the marks, in the order in which the pairs begin."""
    pairs: list[_Pair] = []
    still_open: list[_Pair] = []
    for index, text in enumerate(texts):
        for found in _MARK.finditer(text):
            before, after = (
                text[max(0, found.start() - 2) : found.start()],
                text[found.end() : found.end() + 8],
            )
            for mark, offset in _split_run(found[0], found.start(), after):
                pair = next(
                    (x for x in reversed(still_open) if _closes(x, mark, before, after)), None
                )
                if pair:
                    pair.end = (index, offset)
                    inner = still_open[still_open.index(pair) :]
                    ended = [x for x in inner if x is pair or x.opener in _APOSTROPHES]
                    still_open = [x for x in still_open if x not in ended]
                    pairs = [x for x in pairs if x is pair or x not in ended]
                elif len(still_open) < _MAX_DEPTH and _opens(mark, before, after):
                    space = after[:1] if after[:1].isspace() else ""
                    closer = _CLOSERS[mark][0] if mark in _CLOSERS else mark
                    pairs.append(_Pair(mark + space, space + closer, (index, offset)))
                    still_open.append(pairs[-1])
                elif _is_stray_closer(mark, before, after):
                    pairs.append(_Pair(_OPENER_OF.get(mark, mark), mark, None, (index, offset)))
    return pairs


def _split_run(mark: str, offset: int, after: str) -> list[tuple[str, int]]:
    """Split three asterisks into two marks, which may be closed separately."""
    if mark != "***":
        return [(mark, offset)]
    opening = after[:1].isalnum()
    return [("**", offset), ("*", offset + 2)] if opening else [("*", offset), ("**", offset + 1)]


def _closes(pair: _Pair, mark: str, before: str, after: str) -> bool:
    if pair.is_emphasis:
        inside_a_name = mark[0] == "_" and after[:1].isalnum()
        return mark == pair.opener and bool(before[-1:].strip()) and not inside_a_name
    if mark not in _CLOSERS[pair.opener[0]]:
        return False
    if mark in _APOSTROPHES:  # as in don't, the rats' nest, or nothin'
        goes_on = before.endswith(("s", "in")) and regex.match(r" \p{Ll}", after)
        return not (after[:1].isalnum() or goes_on)
    begins_a_word = not before[-1:].strip() and after[:1].isalnum()
    return not (begins_a_word and mark in _CLOSERS)


def _opens(mark: str, before: str, after: str) -> bool:
    if mark in _MAY_BE_SPACED:
        return bool(after)
    if not regex.match(r"[^\s,;:!?)]", after) or regex.match(r"\.(?!\.)", after):
        return False
    if mark[0] in "*_":
        return not _SPACED_LETTER.match(before[-1:])
    if mark in _APOSTROPHES:
        starts_a_word = regex.search(r"(?:^|[\s(\[*_:—–\"“])\Z", before[-1:])
        return mark in _CLOSERS and bool(starts_a_word) and not _ELISION.match(after)
    return mark in _CLOSERS and not before[-1:].isdigit()


def _is_stray_closer(mark: str, before: str, after: str) -> bool:
    if mark[0] in "*_":
        return bool(before[-1:].strip()) and not after[:1].isalnum()
    return mark in _OPENER_OF and not before[-1:].isdigit()  # 6" is a length

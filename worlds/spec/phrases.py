"""An index that finds many phrases in one pass over a text's words."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import takewhile
from operator import eq

import regex

from worlds.spec.folding import STOP, asides, clean, close_joints, split_words
from worlds.spec.inflection import korean_stems, plurals, singulars
from worlds.spec.sentences import UNSPACED_SCRIPTS

_UNSPACED = regex.compile(rf"[{UNSPACED_SCRIPTS}]")
# The end of a growing text, which more text could turn into other words: an open tag or link,
# then the last word, with any digit groups or broken word that it may be continuing.
_UNSETTLED = regex.compile(
    rf"(?r)(?:(?:\d+ |\S+[-‐‑−]\r?\n|[^\s{UNSPACED_SCRIPTS}。])*+"
    rf"(?:<[^<>\n]*|\]\([^()\n]*)|(?:\d+ |\S+[-‐‑−]\r?\n|[^\s{UNSPACED_SCRIPTS}。])*+)\Z"
)
_ENDS_INSIDE_WORD = regex.compile(rf"(?r)(?:\w(?<![{UNSPACED_SCRIPTS}])|\w[-‐‑−]\r?\n?)\Z")

Words = tuple[str, ...]


@dataclass(eq=False)
class _TrieNode:
    """The words of a phrase so far."""

    children: dict[str, "_TrieNode"] = field(default_factory=dict)
    # Each form of a next word. Two words can share a form, as "leaf" and "leave" do.
    next_by_form: dict[str, list["_TrieNode"]] = field(default_factory=dict)
    phrases: set[str] = field(default_factory=set)


class PhraseIndex:
    """A trie of words, so the cost of a search does not grow with the number of phrases."""

    def __init__(self, *, match_case: bool) -> None:
        self._match_case = match_case
        self._root = _TrieNode()

    def add(self, phrase: str, label: str) -> None:
        for words in self._ways_to_write(phrase):
            node = self._root
            for word in words:
                node = node.children.get(word) or self._add_child(node, word)
            node.phrases.add(label)

    def find(self, text: str) -> set[str]:
        """Return the labels of the phrases that the text holds."""
        if not self._root.children:
            return set()
        return {
            label
            for words in _searched_words(text, self._match_case)
            for _, _, node in self._walk(words)
            for label in node.phrases
        }

    def spans_cut(self, before: str, after: str) -> bool:
        """Return whether a phrase runs across the cut, or still could when more text follows."""
        if not self._root.children:
            return False
        unsettled = _UNSETTLED.match(after)
        settled = after[: unsettled.start()] if unsettled else after
        if not settled.strip() and _ENDS_INSIDE_WORD.match(before):
            return True
        texts = (before, before + after, before + settled)
        readings = zip(*(_readings(text, self._match_case) for text in texts), strict=True)
        return any(
            self._crosses(left, whole) or self._may_cross(left, known)
            for left, whole, known in set(readings)
        )

    def _crosses(self, left: Words, whole: Words) -> bool:
        unchanged = sum(takewhile(bool, map(eq, left, whole)))
        return any(
            node.phrases and start < len(left) and end > unchanged
            for start, end, node in self._walk(whole)
        )

    def _may_cross(self, left: Words, known: Words) -> bool:
        # A last stop may yet prove to be the start of a spaced ellipsis.
        ends = {len(known), len(known) - 1} if known[-1:] == (STOP,) else {len(known)}
        return any(
            node.children and start < len(left) and end in ends
            for start, end, node in self._walk(known)
        )

    def _walk(self, words: Words) -> Iterator[tuple[int, int, _TrieNode]]:
        """Yield each run of words that begins a phrase, as its start, its end and its trie node."""
        if self._root.next_by_form.keys().isdisjoint(words) and "".join(words).isascii():
            return
        runs: list[tuple[int, _TrieNode]] = []
        for position, word in enumerate(words):
            korean = "가" <= word[0] <= "힣"
            if not (runs or korean or word in self._root.next_by_form):
                continue
            forms = korean_stems(word) if korean else [word]
            runs = [
                (start, child)
                for start, node in (*runs, (position, self._root))
                for form in forms
                for child in node.next_by_form.get(form, ())
            ]
            yield from ((start, position + 1, node) for start, node in runs)

    def _ways_to_write(self, phrase: str) -> set[tuple[str, ...]]:
        """Return the phrase with and without its stops, and with its words run together."""
        ways = set()
        for reading in _readings(phrase, self._match_case):
            written = " ".join(reading).strip(f"{STOP} ").split()
            words = [word for word in written if word != STOP]
            ways |= {tuple(written), tuple(words)}
            if not _UNSPACED.search("".join(reading)):
                ways.add(("".join(words),))
                ways |= {
                    (*words[:gap], words[gap] + words[gap + 1], *words[gap + 2 :])
                    for gap in range(len(words) - 1)
                }
        return ways - {(), ("",)}

    def _add_child(self, node: _TrieNode, word: str) -> _TrieNode:
        child = node.children[word] = _TrieNode()
        for form in _forms(word, self._match_case):
            node.next_by_form.setdefault(form, []).append(child)
        return child


# One sentence is searched several times in a row, and a label once for each name.
@lru_cache(maxsize=128)
def _searched_words(text: str, match_case: bool) -> set[Words]:
    return {words for piece in (text, *asides(text)) for words in _readings(piece, match_case)}


@lru_cache(maxsize=128)
def _readings(text: str, match_case: bool) -> tuple[Words, Words]:
    """Split text into words twice: with hyphens and their like as gaps, and with them removed."""
    cleaned = clean(text) if match_case else clean(text).casefold()
    words, closed = tuple(split_words(cleaned)), close_joints(cleaned)
    return words, words if closed == cleaned else tuple(split_words(closed))


@lru_cache(maxsize=4096)
def _forms(word: str, is_name: bool) -> set[str]:
    # A name has no singular: "Wells" is not in "Well, then".
    return {word} | plurals(word) | (set() if is_name else singulars(word))

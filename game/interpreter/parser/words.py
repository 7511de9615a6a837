"""Typed text as a row of plain words, each of which remembers where it was typed."""

import re
from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

import regex

from game.english.grammar import CONTRACTIONS, DOUBLE_QUOTES, TAKES_IS
from worlds.spec.tokens import words as folded

QUOTE = '"'  # a whole quotation is one word, so that nothing inside it can be a command
STOPS = frozenset(".?;")
MARKS = STOPS | {",", ":", QUOTE}
_LOOKAHEAD = 14
_TEXT = attrgetter("text")

_PIECE = regex.compile(
    r"""(?P<quote>["“„«「『＂][^"“”»」』＂]*+["“”»」』＂]?"""
    r"""|(?<!\w)['‘`](?=\w)(?:[^'’`]|(?<=\w)['’](?=\w))*+['’`](?!\w))"""
    r"|(?i:(?P<word>mrs?|ms|dr|st|mt|lt|sgt|capt|prof)\.)"
    r"|(?i:(?P<time>\d*(?:\.\d\d)?[ap]\.m|\d+\.\d\d[ap]m)\b)"
    r"|(?P<word>(?<!\w)[-−]?\d+(?:[.,/]\d+)*(?!\w)|[^\W_]+(?:['’][^\W_]+)*)"
    r"|(?P<mark>[$£€¥]|[.!?;\n。！？؟…]+|[,:()\[\]，、：—–&+*]|\s-+\s|--+|->)"
)
_MARK_NAMES = {"&": "and", "+": "and", "->": "then", ":": ":", "：": ":"}
_SHORT_FORMS = (
    "can't=can not,cant=can not,cannot=can not,won't=will not,wont=will not,shan't=will not,"
    "ain't=is not,aint=is not,let's=let us,lets=let us,lemme=let me,gonna=going to,im=i am,"
    "wanna=want to,gotta=have to,imma=i will,ima=i will,ive=i have,gimme=give me,teh=the,"
    "hte=the,th=the,da=the,whats=what is,wheres=where is,whos=who is,hows=how is,wat=what,"
    "u=you,ur=your,pls=please,plz=please,adn=and,nad=and,ot=to,thru=through,abt=about,"
    "towards=toward,til=until,till=until,em=them,thn=then,hes=he is,shes=she is,w=with"
)
_SPELLED_OUT = dict(entry.split("=") for entry in _SHORT_FORMS.split(","))
_NEGATIVE = re.compile(r"(do|does|did|is|are|was|were|[cw]ould|should|must|ha(?:ve|s|d))n'?t")
_TIMES = re.compile(r"x(\d+)|(\d+)x")
_WITH_UNIT = re.compile(r"(\d+)(g|gp|h|hrs?|am|pm)")


class Word(NamedTuple):
    text: str
    start: int
    end: int
    owns: bool = False  # it was typed as a possessive


Words = Sequence[Word]


def split(text: str) -> list[Word]:
    acted_out = text.lstrip().startswith("*")
    return [word for piece in _PIECE.finditer(text) for word in _words_of(piece, acted_out)]


@lru_cache(maxsize=4096)
def split_name(text: str) -> tuple[Word, ...]:
    """Split an author's name or label, ignoring quotation marks and stops."""
    unquoted = regex.sub(rf"""[{DOUBLE_QUOTES}]|(?<!\w)['‘`]""", " ", text)
    return tuple(word for word in split(unquoted) if word.text not in MARKS)


def texts(words: Words) -> tuple[str, ...]:
    return tuple(map(_TEXT, words))


def joined(words: Words) -> str:
    return " ".join(map(_TEXT, words))


def phrase(pattern: str) -> re.Pattern[str]:
    """Compile a pattern over joined words that starts and ends where a word does."""
    return re.compile(rf"(?<!\S)(?:{pattern})(?!\S)")


def leading(pattern: re.Pattern[str], words: Words) -> int:
    """Return how many of the first words the pattern covers."""
    found = pattern.match(joined(words[:_LOOKAHEAD]))
    return len(found[0].split()) if found else 0


def position(words: Words, wanted: frozenset[str] | set[str]) -> int:
    """Return the index of the first wanted word, or the length if there is none."""
    for at, word in enumerate(words):
        if word.text in wanted:
            return at
    return len(words)


def has(words: Words, wanted: frozenset[str] | set[str]) -> bool:
    return not wanted.isdisjoint(map(_TEXT, words))


def _words_of(piece: regex.Match[str], acted_out: bool) -> list[Word]:
    start, end = piece.span()
    if typed := piece["word"]:
        parts, owns = _plain(typed.casefold().replace("’", "'"))
        return [Word(part, start, end, owns) for part in parts]
    if piece["time"]:
        return [Word(piece[0].casefold().replace(".m", "m"), start, end)]
    if piece["quote"]:
        return [Word(QUOTE, start, end)]
    return [Word(_mark(piece[0]), start, end)] if piece[0] != "*" or acted_out else []


def _mark(typed: str) -> str:
    if typed in "$£€¥":
        return "money"
    if not set(typed).isdisjoint("?？؟"):
        return "?"
    if typed.startswith(("..", "…")):
        return ","
    return _MARK_NAMES.get(typed, "." if typed[0] in ".!;\n。！*" else ",")


@lru_cache(maxsize=4096)
def _plain(typed: str) -> tuple[tuple[str, ...], bool]:
    if typed in _SPELLED_OUT:
        return tuple(_SPELLED_OUT[typed].split()), False
    if negative := _NEGATIVE.fullmatch(typed):
        return (negative[1], "not"), False
    if counted := _TIMES.fullmatch(typed) or _WITH_UNIT.fullmatch(typed):
        return tuple(filter(None, counted.groups())), False
    stem, _, ending = typed.rpartition("'")
    if stem and ending in CONTRACTIONS:
        return (stem, CONTRACTIONS[ending]), False
    if stem and ending == "s":
        return ((stem, "is"), False) if stem in TAKES_IS else (_fold(stem), True)
    return _fold(typed), False


def _fold(typed: str) -> tuple[str, ...]:
    if typed.isascii():
        return (typed.replace("'", "").replace(",", ""),)
    return ("-1",) if typed.startswith("−") else tuple(folded(typed))

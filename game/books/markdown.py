"""Writes a book as CommonMark, escaping everything except the story's emphasis."""

import re
from collections.abc import Iterator

from game.books.book import Book
from worlds.spec.marks import emphasis_in

_INLINE = re.compile(r"[\\`*_\[\]<>~|$]|&(?=#?\w+;)|#(?=#*\s*$)")
_OPENS_A_BLOCK = re.compile(r"^(?=[-+=#])")
_NUMBERS_A_LIST = re.compile(r"^(\d{1,9})([.)])(?=\s|$)")
# Control characters, which no line of a book holds, stand for marks while the rest is escaped.
_STAND_INS, _MARKS = str.maketrans("*_&", "\1\2\3"), str.maketrans("\1\2\3", "*_&")


def as_markdown(book: Book) -> str:
    return "\n\n".join(_blocks(book)) + "\n"


def _blocks(book: Book) -> Iterator[str]:
    yield f"# {_plain(book.title)}"
    yield f"Played as {_plain(book.hero)}"
    for chapter in book.chapters:
        yield f"## {_plain(chapter.title)}"
        for each in chapter.turns:
            yield from (f"> {_plain(line)}" for line in each.inputs)
            yield from map(_emphasised, each.paragraphs)
            if each.outcome:
                yield "\n".join(f"- {_emphasised(line)}" for line in each.outcome)
    if book.ending:
        yield f"## The End: {_plain(book.ending)}"


def _emphasised(line: str) -> str:
    letters = list(line)
    for opener, closer, length in emphasis_in(line):
        for at in (opener, closer):
            letters[at : at + length] = line[at : at + length].translate(_STAND_INS)
        # CommonMark sees no mark between a letter and punctuation, unless the letter is an entity.
        for outside, inside in ((opener - 1, opener + length), (closer + length, closer - 1)):
            is_hidden = line[opener] == "_" or not line[inside].isalnum()
            if is_hidden and 0 <= outside < len(line) and line[outside].isalnum():
                letters[outside] = f"&#{ord(line[outside])};".translate(_STAND_INS)
    return _plain("".join(letters)).translate(_MARKS)


def _plain(line: str) -> str:
    escaped = _INLINE.sub(r"\\\g<0>", line)
    return _NUMBERS_A_LIST.sub(r"\1\\\2", _OPENS_A_BLOCK.sub(r"\\", escaped))

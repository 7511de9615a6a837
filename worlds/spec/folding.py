"""Reduce text to the words that a reader sees, without its case, accents, width or markup."""

import html
import re
import unicodedata
from functools import lru_cache

import regex

from worlds.spec.sentences import ABBREVIATION, UNSPACED_SCRIPTS

# Stands among the words wherever a phrase cannot run on, as at the end of a sentence.
STOP = "."

# A tag's attributes or a link's address. It never holds a place where a sentence could be cut.
_ASIDE = r"(?:[^<>()\n\r\u2028\u2029\p{STerm}]|\.(?=\w)){0,200}"
_INLINE_TAGS = "a|b|i|u|s|q|em|strong|span|mark|small|big|code|del|ins|font|cite|abbr|tt|wbr"
_INLINE_MARKUP = regex.compile(
    rf"(?i)</?(?:{_INLINE_TAGS})(?P<aside>\s{_ASIDE})?/?>"
    rf"|<!--(?P<aside>{_ASIDE})-->|(?<=\])\((?P<aside>{_ASIDE})\)"
)
_SPACING_TAG = regex.compile(r"(?i)</?(?:br|p|div|li|sup|sub|h[1-6]) ?/?>")
# Python refuses to read a number of thousands of digits, so entities are picked out first.
_ENTITY = regex.compile(r"&#?\w{1,32};")
_APOSTROPHE = regex.compile("[’‘ʼ´′＇]")
# Normalising would turn these into letters and digits of the word beside them.
_FOOTNOTE = regex.compile("[™℠№¹²³⁰⁴-⁹¼-¾]")
_UNSEEN = regex.compile(r"[*`~\\\p{Cf}\p{Default_Ignorable_Code_Point}\x00-\x08\x0e-\x1b\x7f]+")
# Accents, and Hebrew and Arabic vowel points. Japanese, Thai and Indic marks spell another word.
_ACCENTS = regex.compile(
    r"(?V1)[[\p{M}&&[\u0300-\u06ff\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff\ufe20-\ufe2f]]\u0640]+"
)
_PLAIN_LETTERS = str.maketrans(
    dict(zip("øØłŁđĐðÐħĦı", "oOlLdDdDhHi", strict=True))
    | {"æ": "ae", "Æ": "Ae", "œ": "oe", "Œ": "Oe", "þ": "th", "Þ": "Th"}
)
_FOREIGN_DIGIT = regex.compile(r"(?V1)[\d--[0-9]]")
_GROUPED_NUMBER = regex.compile(
    r"(?<!\d[.,]?)\d{1,3}(?:(?:,\d\d){1,8},\d{3}|([,.' _٬])\d{3}(?:\1\d{3}){0,8})(?!\d)"
)
_ENGLISH_ENDING = regex.compile(r"(?i)'(?<=\w')(?:(?P<not>t)|s|(?P<verb>ll|re|ve|d|m))(?![^\W_])")
_STOP = regex.compile(
    rf"(?:[!?\p{{STerm}}](?<!\.)|\.(?<!(?:{ABBREVIATION}|\.\s?)\.)(?!\s?\.)(?!(?<=\d\.)\d)"
    rf"|[,、;:](?<=[{UNSPACED_SCRIPTS}].)(?=[{UNSPACED_SCRIPTS}]))"
)
_LETTER = rf"[[\p{{L}}\p{{N}}\p{{M}}]--[{UNSPACED_SCRIPTS}\p{{Hangul}}]]"
# In scripts written without spaces every character is a word, so a phrase matches anywhere.
_WORD = regex.compile(
    rf"(?V1){_LETTER}+(?:\.(?<=\d\.)\d+)*|\p{{Hangul}}+|[{UNSPACED_SCRIPTS}]\p{{M}}*|\x00"
)
# The same as `_WORD` for ASCII text, and several times as fast.
_ASCII_WORD = re.compile(r"[A-Za-z0-9]+(?:\.(?<=\d\.)\d+)*|\x00")
_MAY_BE_MARKUP = re.compile(r"[&<\]]")
_JOINT = regex.compile(r"(?:[-‐‑−]\r?\n|[-‐‑−–_'·.\[\]]{1,3})(?<=\w.{1,3}|\w.\r?\n)(?=\w)")


# One sentence is read several times in a row: to cut it, then in each letter case.
@lru_cache(maxsize=32)
def clean(text: str, *, keep_accents: bool = False) -> str:
    """Reduce text to plain letters and digits, keeping its case and making each stop a NUL."""
    if _MAY_BE_MARKUP.search(text):
        text = _SPACING_TAG.sub(" ", _INLINE_MARKUP.sub("", _decode_entities(text)))
    if not text.isascii():
        text = _plain_characters(text, keep_accents)
    text = _UNSEEN.sub("", text)
    text = _GROUPED_NUMBER.sub(lambda number: "".join(filter(str.isdigit, number[0])), text)
    return _STOP.sub("\x00", _ENGLISH_ENDING.sub(_english_ending, text))


def asides(text: str) -> list[str]:
    """Return the text that `clean` drops with markup, but a page that escapes markup shows."""
    if not _MAY_BE_MARKUP.search(text):
        return []
    markup = _INLINE_MARKUP.finditer(_decode_entities(text))
    return [found["aside"] for found in markup if found["aside"]]


def split_words(cleaned: str) -> list[str]:
    found = (_ASCII_WORD if cleaned.isascii() else _WORD).findall(cleaned)
    return [STOP if word == "\x00" else word for word in found]


def close_joints(cleaned: str) -> str:
    """Remove hyphens and their like inside words: "night-shade" becomes "nightshade"."""
    return _JOINT.sub("", cleaned)


def _decode_entities(text: str) -> str:
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)


def _plain_characters(text: str, keep_accents: bool) -> str:
    text = _FOOTNOTE.sub(" ", _APOSTROPHE.sub("'", text))
    text = unicodedata.normalize("NFKD", _UNSEEN.sub("", text))
    if not keep_accents:
        text = _ACCENTS.sub("", text).translate(_PLAIN_LETTERS)
    text = unicodedata.normalize("NFC", text)
    return _FOREIGN_DIGIT.sub(lambda digit: str(unicodedata.digit(digit[0], 0)), text)


def _english_ending(ending: regex.Match[str]) -> str:
    """Drop a possessive, and keep Don out of "don't" and Hell out of "he'll"."""
    return f" {ending['verb']}" if ending["verb"] else ending["not"] or ""

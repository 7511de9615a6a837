"""Cleans up text written for a chat model, to store it, show it and give it to the narrator."""

import html
import re
from collections.abc import Iterator

from worlds.importers.report import MANY, Report, changed, left_out
from worlds.spec.fields import MAX_NAME

LONGEST_NAME = MAX_NAME - 20  # leaves room to number the parts of a split text

ORDERS = left_out("System prompts and jailbreaks, which the narrator is never given", MANY)
_MARKUP = left_out("Pictures, HTML and hidden comments in text that players see")
_CUT_NAME = changed(f"Names were cut to {LONGEST_NAME} characters")

_LINE_BREAK = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
_UNSTORABLE = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]"
)
_ORDER_LABEL = r"(?:system[ _](?:note|prompt|message|instruction)s?|jailbreak|ooc) ?[:\]]"
_ORDER = re.compile(
    rf"\[ ?{_ORDER_LABEL}(?<!\])(?:[^\[\]]|\[[^\[\]]*\])*+\]"
    rf"|\( ?{_ORDER_LABEL}(?:[^()]|\([^()]*\))*+\)"
    rf"|^[\[#* ]{{0,6}}{_ORDER_LABEL}\n?.*",
    re.IGNORECASE | re.MULTILINE,
)
_TAGS = "a|audio|b|big|center|details|div|em|font|h[1-6]|hr|i|img|p|small|span|strong|summary|u"
_HTML = re.compile(
    r"!\[[^\[\]]*\]\([^()]*\)|<!--(?:(?!<!--).)*?-->|<(style|script)\b[^<]*</\1>"
    rf"|</?(?:{_TAGS})(?:[ /][^<>]*)?>",
    re.IGNORECASE | re.DOTALL,
)
_BREAK_TAG = re.compile(r"<br ?/?>|</p>", re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w{1,8};")
_STARRED = re.compile(r"(\*{1,3})(?=[^\s*])([^*\n]+)\1")
_SPEECH = re.compile(r'"[^"\n]+"|“[^“”\n]+”|「[^「」\n]+」|«[^«»\n]+»')
_QUOTED_LIST = r'("[^"\n]*"(?: ?[,+] ?"[^"\n]*")*+)'
_TRAITS = re.compile(rf"(?<=\w)(?: ?= ?{_QUOTED_LIST}|\({_QUOTED_LIST}\))")
_SEAMS = ("\n\n", "\n", ". ", "。", " ")


def clean(text: str) -> str:
    lines = _UNSTORABLE.sub("", _LINE_BREAK.sub("\n", text)).split("\n")
    return re.sub(r"\n{3,}", "\n\n", "\n".join(map(str.rstrip, lines))).strip()


def paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))


def as_name(text: str, report: Report) -> str:
    name = " ".join(text.split())
    if len(name) > LONGEST_NAME:
        report.note(_CUT_NAME, name)
    return name[:LONGEST_NAME].strip()


def without_instructions(text: str, where: str, report: Report) -> str:
    """Remove passages labelled as a system note, a jailbreak or out of character."""
    text, count = _ORDER.subn("", text)
    if count:
        report.note(ORDERS, f"a passage in {where}")
    return text


def for_players(text: str, where: str, report: Report) -> str:
    text, count = _HTML.subn("", _BREAK_TAG.sub("\n", text))
    if count:
        report.note(_MARKUP, where)
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    # Where speech has no quotation marks, only the stars set an action apart from it.
    if _SPEECH.search(text) or not _STARRED.sub("", text).strip():
        return clean(_STARRED.sub(r"\2", _STARRED.sub(r"\2", text)))
    return clean(_STARRED.sub(lambda run: run[0] if run[1] == "*" else run[2], text))


def without_notation(text: str) -> str:
    """`[Ada's body= "tall", "grey"]` and `Mind("dry" + "kind")` become plain lists."""
    text, count = _TRAITS.subn(_plain_traits, text)
    if count:
        text = re.sub(r"[\[\]{}]", "", text)
    return clean(re.sub(r"(?m)^\[([^\[\]\n]*)\]$", r"\1", text))


def _plain_traits(traits: re.Match[str]) -> str:
    quoted = (traits[1] or traits[2]).split('"')[1::2]
    return f": {', '.join(quoted)}."


def first_speech(text: str) -> str:
    """The first whole sentences in quotation marks, or else all of the text."""
    speeches: list[str] = _SPEECH.findall(text)
    whole = (each for each in speeches if each[-2] in ".!?…~。！？")
    return next(whole, text)


def pieces(text: str, longest: int) -> Iterator[str]:
    """Split the text at the largest break that leaves each piece at least half full."""
    start = 0
    while len(text) - start > longest:
        ends = ((text.rfind(s, start + longest // 2, start + longest), len(s)) for s in _SEAMS)
        end = next((at + width for at, width in ends if at >= 0), start + longest)
        yield from filter(None, [text[start:end].strip()])
        start = end
    yield from filter(None, [text[start:].strip()])

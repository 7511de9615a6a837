"""Removes what a player marked as out of character. Only marks count, never what the words say."""

import re

# The abbreviation is no word, so it is a label anywhere. Spelled out, it needs punctuation.
_LABEL = (
    r"(?:(?<![^\W_])o\.?o\.?c(?![^\W_])\.?"
    r"|\bout[ -]of[ -]character(?=[*_]* ?:|(?<=^.{16}) ?[-–—]|(?<=[(\[{<].{16}) ?[-–—,)\]}>]))"
)
_DECORATION = r"[*_~/\\#!@]{0,3}"
_OPEN, _CLOSE = r"[(\[{<（【]", r"[)\]}>）】]"
_TAG = rf"{_DECORATION}(?:{_OPEN}{{1,2}} ?{_DECORATION}{_LABEL}[*_: ]*{_CLOSE}{{1,2}}|{_LABEL})"
_BACK_IN = r"[*_]{0,2}(?:[(\[/]b?ic\b[)\]:]*|\bb?ic[*_]{0,2} ?:|\bin[ -]character:)[*_]{0,2}"
_AROUND = " \t\r*_."
_PAIRS = {"(": ")", "[": "]", "{": "}", "（": "）", "【": "】", "<": ">"}

_TAGGED = re.compile(rf"[\[<]{_LABEL}[\]>].*?[\[<]/{_LABEL}[\]>]", re.IGNORECASE | re.DOTALL)
_STARRED = re.compile(rf"(\*{{1,3}}|_{{1,3}}){_LABEL}[: ]+[^*_\s][^*_\n]*\1", re.IGNORECASE)
_FENCED = re.compile(r"(?<![:/])(//+|\\\\|\|\|)(?:[^\n]*?(?<!:)\1|[^\n]*)")
_OPENER = re.compile(_OPEN)
_HAS_LABEL = re.compile(_LABEL, re.IGNORECASE)
_ONLY_TAG = re.compile(_TAG, re.IGNORECASE)
_LABELLED = re.compile(rf"{_TAG}(?P<aside>.*?)(?:{_BACK_IN}|$)", re.IGNORECASE)
_LABEL_ABOVE = re.compile(rf"^ *({_TAG})[*_: ]*\r?\n(?=.)", re.IGNORECASE | re.MULTILINE)
_OPENS_IN_CHARACTER = re.compile(rf"^\s*{_BACK_IN}", re.IGNORECASE)
# Chat players often type only the closing marks. After a colon they are a smile.
_ONLY_CLOSED = re.compile(r"^[^(]*[a-z .?!]\)\)\s*$", re.IGNORECASE)


def in_character(text: str) -> str:
    """Return the text without its out-of-character parts. Unmarked text is unchanged."""
    kept = _LABEL_ABOVE.sub(r"\1 ", _TAGGED.sub(" ", text))
    kept = _FENCED.sub(" ", _STARRED.sub(" ", _without_bracketed_asides(kept)))
    lines = [_without_labelled_asides(line) for line in kept.split("\n")]
    if "\n".join(lines) == text:
        return text
    return "\n".join(" ".join(line.split()) for line in lines if any(map(str.isalnum, line)))


def _without_bracketed_asides(text: str) -> str:
    """Drops brackets that are doubled, hold a label, or enclose a whole line."""
    at, last_label = 0, max((each.start() for each in _HAS_LABEL.finditer(text)), default=0)
    while opener := _OPENER.search(text, at):
        start = opener.start()
        is_doubled = text.startswith(opener[0] * 2, start)
        opens_a_line = not text[:start].rpartition("\n")[2].strip(_AROUND)
        if not (is_doubled or opens_a_line or start < last_label):
            at = start + 1
            continue
        closed_at = _end_of_brackets(text, start)
        end = closed_at or _end_of_line(text, start)
        group, after = text[start:end], text[end : _end_of_line(text, end)]
        is_the_line = opens_a_line and closed_at and not after.strip(_AROUND)
        if _ONLY_TAG.fullmatch(group):  # As in "[OOC] back soon", it labels the words beside it.
            at = end
        elif is_doubled or is_the_line or _HAS_LABEL.search(group):
            text, at = f"{text[:start]} {text[end:]}", start
        else:
            at = start + 1
    return text


def _end_of_brackets(text: str, start: int) -> int | None:
    """Return where the bracket at `start` is closed, or None if it never is."""
    opening, closing = text[start], _PAIRS[text[start]]
    depth = 0
    for at in range(start, len(text)):
        depth += (text[at] == opening) - (text[at] == closing)
        if depth == 0:
            # A smile closes brackets early, so a stray closing mark after it is their true end.
            stray = text[at + 1 : _end_of_line(text, at)].partition(opening)[0].rfind(closing)
            return at + 2 + stray
    return None


def _end_of_line(text: str, start: int) -> int:
    found = text.find("\n", start)
    return len(text) if found < 0 else found


def _without_labelled_asides(line: str) -> str:
    """Drop what follows an OOC label, up to an "IC:". A label at a line's end drops the line."""
    labelled = _LABELLED.search(line)
    if _ONLY_CLOSED.match(line) or (labelled and not any(map(str.isalnum, labelled["aside"]))):
        return ""
    return _OPENS_IN_CHARACTER.sub("", _LABELLED.sub(" ", line))

"""Other programs' keys can be patterns. A world's keys are plain phrases."""

import re
from itertools import islice, product

from worlds.importers.report import Report, changed, left_out, to_do
from worlds.importers.text_cleanup import LONGEST_NAME

MAX_KEYS = 200
_MOST_SPELLINGS = 50

_LISTED = re.compile(r"\s*(/(?:\\.|[^/\\\n]){1,300}/[a-z]*(?=\s*(?:,|$))|[^,，、\n]+)")
_PATTERN = re.compile(r"/(.+)/[dgimsuvy]*")
# A full stop or brackets alone are not enough, as in "Dr. Vane" and "Mira (keeper)".
_PATTERN_SIGN = re.compile(r"[|\\^$\[{]|[\w.)][?*]|[.)]\+")
_NAME_WITH_COMMA = re.compile(r"[^,]+, ([^,]+)")
_NO_MATTER = re.compile(r"\\b|\(\?i\)|\?:|^\^|\$$")
_BRANCH = re.compile(r"(?:\([^()]*\)|[^|])+")
_WORD = r"(?:[\w '’-]|\\[ .'-])"
_STEP = re.compile(rf"(?:\(((?:{_WORD}|\|)+)\)|\[(\w+)\]|({_WORD}))(\??)")

_UNUSABLE = left_out("Keys that were too long, or a pattern for more than a few words")
_SURPLUS = left_out(f"Keys after an entry's first {MAX_KEYS}")
_SPELT_OUT = changed("Keys that were patterns became the words that they match")
_SPLIT = changed("Keys with commas were split into several")
_KEPT_WHOLE = to_do("Split these keys at the comma, unless each is one name")
_HALVED = changed("Keys that needed several words at once now need only the longest")


def split_keys(listed: str) -> list[str]:
    """Split at commas, except those inside a /pattern/."""
    return list(filter(None, map(str.strip, _LISTED.findall(listed))))


def split_lone_key(key: str, report: Report) -> list[str]:
    """Split a single key that is really a list. "Paris, Texas" stays whole."""
    if (name := _NAME_WITH_COMMA.fullmatch(key)) and key[0].isupper() and name[1][0].isupper():
        report.note(_KEPT_WHOLE, key)
        return [key]
    if len(keys := split_keys(key)) > 1:
        report.note(_SPLIT, key)
    return keys


def as_pattern(key: str) -> str:
    """Wrap a `use_regex` key in slashes, unless it is plain text."""
    return f"/{key}/" if _PATTERN_SIGN.search(key) and not key.startswith("/") else key


def without_ampersands(key: str, report: Report) -> str:
    """Reduce NovelAI's `lamp & keeper` to its longer word, which is likely the rarer."""
    if " & " in key:
        report.note(_HALVED, key)
    return max(key.split(" & "), key=len).strip()


def plain_keys(written: list[str], report: Report) -> list[str]:
    keys: dict[str, str] = {}
    for key in written:
        if len(keys) >= MAX_KEYS:
            report.note(_SURPLUS, key)
            continue
        phrases = _phrases(key, report) if len(key) <= LONGEST_NAME else []
        if not phrases:
            report.note(_UNUSABLE, key)
        for phrase in phrases:
            keys.setdefault(phrase.casefold(), phrase)
    return list(keys.values())


def _phrases(key: str, report: Report) -> list[str]:
    if pattern := _PATTERN.fullmatch(key):
        source = re.sub(r"\\s[+*]?", " ", _NO_MATTER.sub("", pattern[1]))
        phrases = [each for branch in _BRANCH.findall(source) for each in _spellings(branch)]
        if phrases:
            report.note(_SPELT_OUT, key)
        return phrases
    return [key]


def _spellings(branch: str) -> list[str]:
    """Expand a pattern of letters, (a|b), [ab] and ?. Any other pattern gives nothing."""
    if _STEP.sub("", branch):
        return []
    steps = [
        [*(group.split("|") if group else letters or [letter]), *[""] * len(optional)]
        for group, letters, letter, optional in _STEP.findall(branch)
    ]
    ways = list(islice(product(*steps), _MOST_SPELLINGS + 1))
    spellings = ("".join(way).replace("\\", "").strip() for way in ways)
    return list(filter(None, spellings)) if len(ways) <= _MOST_SPELLINGS else []

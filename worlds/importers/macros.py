"""Replaces what other programs fill in as they play: {{char}}, <USER>, ${name} and the rest."""

import re

from worlds.importers.report import MANY, Report, Unconvertible, changed, left_out
from worlds.importers.text_cleanup import clean, without_instructions
from worlds.spec.dice import parse_dice

MAX_MACROS = 100_000
_DEEPEST = 5

_MACRO = re.compile(r"\{\{([^{}]*)\}\}")
_OLD_MACRO = re.compile(r"<(user|bot|char)>|(?<![{$])\{(user|char)\}(?!\})", re.IGNORECASE)
_PLACEHOLDER = re.compile(r"\$\{([^{}]*)\}")
_PLAYERS_NAME = re.compile(r"^(\d+#)?(character\.)?name$|your (character's )?name", re.IGNORECASE)
_DEFAULT = re.compile(r"\[([^\[\]]+)\]")
_ROLL = re.compile(r"roll[: ]+(.*)", re.IGNORECASE)
DECORATOR = re.compile(r"^[ \t]*(@@+\w+)(.*)\n?", re.MULTILINE)
_EXAMPLE_MARK = re.compile("<start>", re.IGNORECASE)

_CHARACTER = ("char", "bot", "charifnotgroup", "group")
_WORDS = {
    **{"sub": "they", "obj": "them", "poss": "their", "poss_p": "theirs", "ref": "themselves"},
    **{"newline": "\n", "trim": "", "noop": ""},
}

_REMOVED = left_out("Macros and decorators that have no meaning here", MANY)
_NAMED = changed("Placeholders became names")
_FIXED = changed("Random choices and questions to the player became fixed text in")


class Macros:
    def __init__(self, hero: str, character: str, report: Report) -> None:
        self._names = {"user": hero, **dict.fromkeys(_CHARACTER, character)}
        self._report = report
        self._count = 0

    def expand(self, text: str, where: str) -> str:
        """`where` names the text in the report."""
        text = _OLD_MACRO.sub(r"{{\1\2}}", without_instructions(text, where, self._report))
        for _ in range(_DEEPEST):
            text = _MACRO.sub(lambda macro: self._macro(macro[1].strip(), where), text)
        text = _PLACEHOLDER.sub(lambda asked: self._placeholder(asked[1].strip(), where), text)
        text = DECORATOR.sub(lambda line: self._remove(line[1]), text)
        return clean(_EXAMPLE_MARK.sub("", text))

    def _macro(self, source: str, where: str) -> str:
        name, _, argument = source.partition(":")
        name = name.strip().lower()
        if name in self._names:
            return self._name(name)
        if roll := _ROLL.fullmatch(source):
            self._report.note(_FIXED, where)
            return _middle_roll(roll[1]) or self._remove("{{roll}}")
        if name in ("random", "pick"):
            self._report.note(_FIXED, where)
            first = re.split("::" if "::" in source else r"(?<!\\),", argument.removeprefix(":"))[0]
            return first.replace("\\,", ",").strip()
        if name == "reverse":
            return argument[::-1]
        if name in _WORDS:
            return _WORDS[name]
        return self._remove("{{//}}" if name.startswith("//") else "{{" + name + "}}")

    def _placeholder(self, question: str, where: str) -> str:
        if _PLAYERS_NAME.search(question.partition("[")[0]):
            return self._name("user")
        self._report.note(_FIXED, where)
        default = _DEFAULT.search(question)
        return default[1] if default else f"({question})"

    def _name(self, macro: str) -> str:
        self._count += 1
        if self._count > MAX_MACROS:
            raise Unconvertible(f"The text has more than {MAX_MACROS:,} placeholders for names.")
        self._report.note(_NAMED, f"{{{{{macro}}}}} as {self._names[macro]}")
        return self._names[macro]

    def _remove(self, name: str) -> str:
        self._report.note(_REMOVED, name)
        return ""


def _middle_roll(source: str) -> str:
    """A number alone is a die with that many sides."""
    try:
        dice = parse_dice(f"d{source}" if source.isdigit() else source.lower())
    except ValueError:
        return ""
    return str(dice.count * (dice.sides + 1) // 2 + dice.bonus)

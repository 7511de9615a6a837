"""Reads a condition, an effect or a verb back in plain words, from the vocabulary's phrases."""

import re
from collections.abc import Callable, Mapping

from worlds.spec import vocabulary as words
from worlds.spec.expressions import Call, Node, Operation

Namer = Callable[[str, str], str]  # from an argument's kind and id to its name

_SIGNATURES: dict[str, Mapping[str, words.Signature]] = {
    "condition": words.TESTS | words.MEASURES,
    "effects": words.EFFECTS,
    "verb": words.VERBS,
}
_OPERATORS = {
    "==": "is",
    "!=": "is not",
    "<": "is under",
    "<=": "is at most",
    ">": "is over",
    ">=": "is at least",
    "+": "plus",
}
_EITHER = re.compile(r"\[(.*?)\|(.*?)\]")
_OPTIONAL = re.compile(r"<(.*?\{(\d)\})>")


def meaning(signature: words.Signature) -> str:
    """Describe a function, with … for each argument."""
    return _fill(signature.phrase, ["…"] * len(signature.kinds))


def describe_call(language: str, call: Call, namer: Namer, *, negated: bool = False) -> str:
    phrase = _SIGNATURES[language][call.name].phrase
    arguments = [_argument(*pair, namer) for pair in zip(call.kinds, call.args, strict=True)]
    return _fill(phrase, arguments, negated=negated)


def describe_condition(node: Node, namer: Namer) -> str:
    if isinstance(node, int):
        return str(node)
    if isinstance(node, Call):
        return describe_call("condition", node, namer)
    first = node.operands[0]
    if node.operator == "not" and isinstance(first, Call):
        return describe_call("condition", first, namer, negated=True)
    if node.operator == "not":
        return f"it is not so that ({describe_condition(first, namer)})"
    parts = [_bracketed(each, node.operator, namer) for each in node.operands]
    if node.operator == "-":
        return f"minus {parts[0]}"
    text = f" {_OPERATORS.get(node.operator, node.operator)} ".join(parts)
    return text.replace(" plus minus ", " minus ")


def _bracketed(node: Node, within: str, namer: Namer) -> str:
    text = describe_condition(node, namer)
    looser = ("+",) if within == "-" else ("and", "or")
    return f"({text})" if isinstance(node, Operation) and node.operator in looser else text


def _argument(kind: str, value: object, namer: Namer) -> str:
    if kind == words.NUMBER:
        return f"{value:+}"
    return namer(kind, value) if isinstance(value, str) else str(value)


def _fill(phrase: str, arguments: list[str], *, negated: bool = False) -> str:
    def is_given(position: int) -> bool:
        return position < len(arguments) and arguments[position] != "1"

    phrase = _EITHER.sub(r"\2" if negated else r"\1", phrase)
    phrase = _OPTIONAL.sub(lambda part: part[1] if is_given(int(part[2])) else "", phrase)
    return phrase.format(*arguments)

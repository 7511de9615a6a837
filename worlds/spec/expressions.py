"""The parser for conditions, effects and verbs. Nothing here is ever `eval`ed."""

import difflib
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import takewhile

from worlds.spec import vocabulary as words
from worlds.spec.dice import MAX_NUMBER, Dice, parse_dice
from worlds.spec.vocabulary import Signature

MAX_LENGTH = 2000
MAX_DEPTH = 20
MAX_FOES = 20

COMPARISONS = ("==", "!=", "<=", ">=", "<", ">")

_LEXEME = re.compile(r"\w+|[=!<>]=|\S")
_IDENTIFIER = re.compile(r"[a-z0-9][a-z0-9_]*")
_MISTAKES = {"=": "==", "&": "and", "|": "or", "!": "not"}
_AFTER_A_CALL = ("and", "or", ";", ")")
_USE_DIGITS = "Write one in digits, as in gold >= 5."
# For the measures that authors most often compare with a name.
_NUMBERS = {
    "act": "Acts count from 1 in their order, as in act == 1.",
    "rank": "Ranks count from 1 in their order, as in rank >= 2.",
    "hour": "Hours run from 0 to 23, as in hour >= 20.",
}

Argument = str | int | Dice


@dataclass(frozen=True, slots=True)
class Call:
    name: str
    args: tuple[Argument, ...] = ()
    kinds: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{self.name}({', '.join(map(str, self.args))})"


@dataclass(frozen=True, slots=True)
class Operation:
    """`and`, `or`, `not`, a comparison, `+` over any number of terms, or `-` on one."""

    operator: str
    operands: tuple["Node", ...]


Node = Call | Operation | int


@dataclass(frozen=True, slots=True)
class Condition:
    source: str
    tree: Node

    def calls(self) -> Iterator[Call]:
        return _calls(self.tree)


def parse_condition(source: str) -> Condition:
    parser = _Parser(source)
    tree = parser.disjunction()
    parser.finish("and, or, or a comparison")
    return Condition(source, _as_boolean(tree))


def parse_effects(source: str) -> tuple[Call, ...]:
    parser = _Parser(source)
    effects = []
    while not parser.finished:
        if not parser.accept(";"):
            effects.append(parser.call(words.EFFECTS, "effect"))
            if not parser.accept(";"):
                parser.finish("; between effects")
    for effect in effects:
        if effect.name == "fight" and isinstance(n := effect.args[1], int) and n > MAX_FOES:
            raise ValueError(f"A fight holds at most {MAX_FOES} foes. Lower the number.")
    return tuple(effects)


def parse_verb(source: str) -> Call:
    parser = _Parser(source)
    verb = parser.call(words.VERBS, "verb")
    parser.finish("one verb only")
    return verb


def _calls(node: Node) -> Iterator[Call]:
    if isinstance(node, Call):
        yield node
    elif isinstance(node, Operation):
        for operand in node.operands:
            yield from _calls(operand)


def _is_number(node: Node) -> bool:
    if isinstance(node, Call):
        return node.name in words.MEASURES
    return isinstance(node, int) or node.operator in ("+", "-")


def _as_boolean(node: Node) -> Node:
    if _is_number(node):
        raise ValueError("A number is not true or false. Compare it, as in gold >= 5.")
    return node


def _as_number(node: Node) -> Node:
    if not _is_number(node):
        raise ValueError("Only numbers can be added or compared. Join tests with and, or, not.")
    return node


def _whole_number(text: str) -> int:
    if not re.fullmatch(r"[+-]?[0-9]{1,10}", text) or abs(int(text)) > MAX_NUMBER:
        raise ValueError(f"Write a whole number up to {MAX_NUMBER:,} in place of {text[:40]!r}.")
    return int(text)


def _argument(text: str, kind: str) -> Argument:
    if kind == words.DICE:
        return parse_dice(text)
    if kind in (words.NUMBER, words.COUNT):
        number = _whole_number(text)
        if kind == words.COUNT and number < 1:
            raise ValueError(f"Write a number of at least 1 in place of {text}.")
        return number
    if not _IDENTIFIER.fullmatch(text):
        raise ValueError(f"{text[:40]!r} is not an id. Write one like old_mill, without quotes.")
    return text


class _Parser:
    def __init__(self, source: str) -> None:
        if len(source) > MAX_LENGTH:
            raise ValueError(f"This is over {MAX_LENGTH:,} characters. Split it up with flags.")
        self._lexemes = _LEXEME.findall(source.lower())[::-1]
        self._depth = 0

    @property
    def finished(self) -> bool:
        return not self._lexemes

    def accept(self, *options: str) -> str | None:
        return self._lexemes.pop() if self._lexemes and self._lexemes[-1] in options else None

    def finish(self, expected: str) -> None:
        if self._lexemes:
            found = self._lexemes[-1]
            raise ValueError(f"Unexpected {found!r}. Use {_MISTAKES.get(found, expected)}.")

    def disjunction(self) -> Node:
        operands = [self._conjunction()]
        while self.accept("or"):
            operands.append(self._conjunction())
        return Operation("or", tuple(map(_as_boolean, operands))) if operands[1:] else operands[0]

    def call(self, signatures: Mapping[str, Signature], what: str) -> Call:
        if self.finished:
            raise ValueError(f"A {what} is missing at the end. Add one.")
        name = self._lexemes.pop()
        if name not in signatures:
            is_alone = self.finished or self._lexemes[-1] in _AFTER_A_CALL
            raise ValueError(_unknown(name, signatures, what, is_alone))
        signature = signatures[name]
        bracketed = self.accept("(")
        texts = self._argument_texts(name) if bracketed else []
        if not bracketed and signature.kinds and (loose := self._loose_arguments()):
            fits = signature.accepts(len(loose))
            meant = f"{name}({', '.join(loose)})" if fits else signature.example(name)
            raise ValueError(f"{name} needs brackets. Write {meant}.")
        if not signature.accepts(len(texts)):
            raise ValueError(f"Wrong number of arguments. Write {signature.example(name)}.")
        texts += [
            "1" for kind in signature.kinds[len(texts) :] if kind in (words.NUMBER, words.COUNT)
        ]
        kinds = signature.kinds[: len(texts)]
        return Call(name, tuple(map(_argument, texts, kinds)), kinds)

    def _loose_arguments(self) -> list[str]:
        """Return the words after a name that has no brackets, as in `has coin` or `at == quay`."""
        self.accept("==")
        rest = takewhile(
            lambda each: each not in (*_AFTER_A_CALL, *COMPARISONS), reversed(self._lexemes)
        )
        return re.findall(r"-?\w{1,40}", " ".join(rest).replace("- ", "-"))

    def _argument_texts(self, name: str) -> list[str]:
        inside = []
        while not self.accept(")"):
            if self.finished:
                raise ValueError(
                    f"{name}( is never closed. Add the ), and inside {{ }} or [ ] put the whole "
                    "expression in quotes, or YAML splits it at the comma."
                )
            inside.append(self._lexemes.pop())
        joined = re.sub(r" ?([,+-]) ?", r"\1", " ".join(inside))
        return joined.split(",") if joined else []

    def _conjunction(self) -> Node:
        operands = [self._negation()]
        while self.accept("and"):
            operands.append(self._negation())
        return Operation("and", tuple(map(_as_boolean, operands))) if operands[1:] else operands[0]

    def _negation(self) -> Node:
        negated = False
        while self.accept("not"):
            negated = not negated
        node = self._comparison()
        return Operation("not", (_as_boolean(node),)) if negated else node

    def _comparison(self) -> Node:
        left = self._sum()
        links = []
        while operator := self.accept(*COMPARISONS):
            self._require_a_number(_as_number(left))
            right = self._sum()
            links.append(Operation(operator, (left, _as_number(right))))
            left = right
        if not links:
            return left
        return Operation("and", tuple(links)) if links[1:] else links[0]

    def _require_a_number(self, left: Node) -> None:
        """Reject a word after a comparison, before it is mistaken for a misspelt test."""
        match self._lexemes[:-3:-1]:
            case []:
                raise ValueError(f"A number is missing at the end. {_USE_DIGITS}")
            case [word, *after] if word not in words.MEASURES and after != ["("]:
                if word.isidentifier() or word in "\"'":
                    hint = _NUMBERS.get(left.name) if isinstance(left, Call) else None
                    raise ValueError(f"Only numbers can be compared. {hint or _USE_DIGITS}")

    def _sum(self) -> Node:
        terms = [self._signed(self.accept("+", "-"))]
        while sign := self.accept("+", "-"):
            terms.append(self._signed(sign))
        return Operation("+", tuple(map(_as_number, terms))) if terms[1:] else terms[0]

    def _signed(self, sign: str | None) -> Node:
        node = self._atom()
        return Operation("-", (_as_number(node),)) if sign == "-" else node

    def _atom(self) -> Node:
        if self.accept("("):
            return self._bracketed()
        if self._lexemes and self._lexemes[-1].isdigit():
            return _whole_number(self._lexemes.pop())
        return self.call(words.TESTS | words.MEASURES, "condition")

    def _bracketed(self) -> Node:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise ValueError(f"Brackets nest more than {MAX_DEPTH} deep. Flatten the condition.")
        node = self.disjunction()
        if not self.accept(")"):
            self.finish("and, or, or a comparison")
            raise ValueError("A ( is never closed. Add the ).")
        self._depth -= 1
        return node


def _unknown(name: str, signatures: Mapping[str, Signature], what: str, is_alone: bool) -> str:
    if name in _MISTAKES:
        return f"Unexpected {name!r}. Use {_MISTAKES[name]}."
    # A word with nothing after it is no slip for a function that needs arguments.
    options = [key for key, each in signatures.items() if each.accepts(0) or not is_alone]
    if close := difflib.get_close_matches(name, options, n=1):
        fix = f"Did you mean {signatures[close[0]].example(close[0])}?"
    elif is_alone and what == "condition" and _IDENTIFIER.fullmatch(name):
        fix = f"Put an id inside a test, as in flag({name[:40]}) or has({name[:40]})."
    else:
        fix = f"Use one of: {', '.join(signatures)}."
    return f"There is no {what} called {name[:40]!r}. {fix}"

"""A column for each kind of value in a world file: how it is stored, checked and written back."""

import json
import re
from collections.abc import Callable, Mapping
from typing import Any

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator, RegexValidator
from django.db import models
from pydantic import TypeAdapter

from worlds.spec import vocabulary
from worlds.spec.commas import split_at_commas
from worlds.spec.dice import MAX_NUMBER, parse_dice
from worlds.spec.expressions import parse_condition, parse_effects, parse_verb
from worlds.spec.fields import MAX_ID, MAX_NAME, MAX_PROSE
from worlds.spec.tokens import parse_token

_BOOLEAN = TypeAdapter(bool)
_ADVICE_FOR_FILES = re.compile(r", and inside \{ \}.*")


def _one_line(value: object) -> str:
    return " ".join(filter(None, map(str.strip, re.split(r"[\r\n]", str(value)))))


class OrderedJSON(models.Field[Any, Any]):
    """JSON stored as text, because jsonb reorders keys and order counts in a world."""

    empty_strings_allowed = False

    def get_internal_type(self) -> str:
        return "TextField"

    def from_db_value(self, value: str | None, expression: object, connection: object) -> Any:
        return None if value is None else json.loads(value)

    def get_prep_value(self, value: Any) -> str | None:
        return None if value is None else json.dumps(value)


class FormText:
    """Holds a field's label, help and example, which migrations leave out."""

    def __init__(self, *args: Any, example: str = "", **options: Any) -> None:
        self.example = example
        super().__init__(*args, **options)

    def deconstruct(self) -> Any:
        name, path, args, options = super().deconstruct()  # type: ignore[misc]
        stored = {k: v for k, v in options.items() if k not in ("help_text", "verbose_name")}
        return name, path, args, stored


class Column(FormText):
    """A field that holds one key of the file. `from_file` is given a valid value, never null."""

    def __init__(self, *args: Any, keeps_blank: bool = False, **options: Any) -> None:
        # True where setting the key to an empty value differs from leaving it out.
        self.keeps_blank = keeps_blank
        super().__init__(*args, **options)

    def from_file(self, value: Any) -> Any:
        return value

    def to_file(self, value: Any) -> Any:
        return value


class _Parsed(Column):
    parser: Callable[[str], object] = staticmethod(str)

    def from_file(self, value: Any) -> str:
        return _one_line(value)

    def parse(self, source: str) -> None:
        try:
            self.parser(source)
        except ValueError as fault:
            raise ValidationError(_ADVICE_FOR_FILES.sub(".", str(fault))) from fault


class Line(_Parsed, models.CharField[str, str]):
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **{"max_length": MAX_NAME, **options})

    def validate(self, value: str, model_instance: models.Model | None) -> None:
        super().validate(value, model_instance)
        self.parse(value)


class Slug(Line):
    default_validators = [
        RegexValidator(r"^[a-z0-9][a-z0-9_]*\Z", "Use only a-z, 0-9 and _, as in old_mill.")
    ]

    def __init__(self, **options: Any) -> None:
        help_text = (
            "What conditions and effects call it; players never see it. Leave it blank to have "
            "one made. If you change it, everything that names it is updated."
        )
        defaults = {"verbose_name": "id", "max_length": MAX_ID, "help_text": help_text}
        super().__init__(**defaults | options)


class Dice(Line):
    parser = staticmethod(parse_dice)


class Source(_Parsed, models.TextField[str, str]):
    """Text of any length that a parser checks."""

    def to_python(self, value: Any) -> Any:
        return super().to_python(value).replace("\r\n", "\n")  # as a browser sends it

    def validate(self, value: str, model_instance: models.Model | None) -> None:
        super().validate(value, model_instance)
        self.parse(value)


class Code(Source):
    """A condition, effect or verb."""

    language: str
    signatures: Mapping[str, vocabulary.Signature]


class When(Code):
    language, signatures = "condition", vocabulary.TESTS | vocabulary.MEASURES
    parser = staticmethod(parse_condition)


class Verb(Code):
    language, signatures = "verb", vocabulary.VERBS
    parser = staticmethod(parse_verb)


class Prose(Source):
    def from_file(self, value: Any) -> str:
        return str(value).strip().replace("\r\n", "\n")

    def parse(self, source: str) -> None:
        if len(source) > MAX_PROSE:
            raise ValidationError(f"Keep to {MAX_PROSE:,} characters.")


class VaryingText(Prose):
    """The text used when no variant holds. If `needed`, it or a variant must be given."""

    def __init__(self, *args: Any, needed: bool = False, **options: Any) -> None:
        self.needed = needed
        super().__init__(*args, **{"blank": True, "keeps_blank": True, **options})


class Lines(Source):
    """A list, one entry to a line."""

    def from_file(self, value: Any) -> str:
        return "\n".join(map(_one_line, value if isinstance(value, list) else [value])).strip()

    def to_file(self, value: str) -> Any:
        return [line.strip() for line in value.split("\n") if line.strip()]

    def parse(self, source: str) -> None:
        for line in Lines.to_file(self, source):
            super().parse(line)


class Names(Lines):
    """A list of names or phrases. A single line is split at its commas."""

    def split(self, source: str) -> str:
        lines = self.to_file(source)
        return source if len(lines) != 1 else "\n".join(split_at_commas(lines[0]))


class Tokens(Names):
    parser = staticmethod(parse_token)

    def split(self, source: str) -> str:
        """Split every line at its commas, since a token that is wrongly kept whole would leak."""
        return "\n".join(each for line in self.to_file(source) for each in split_at_commas(line))


class Effects(Lines, Code):
    language, signatures = "effects", vocabulary.EFFECTS
    parser = staticmethod(parse_effects)

    def to_file(self, value: str) -> Any:
        lines = super().to_file(value)
        return lines[0] if len(lines) == 1 else lines


class Number(Column, models.IntegerField[int | None, Any]):
    default_validators = [MinValueValidator(-MAX_NUMBER), MaxValueValidator(MAX_NUMBER)]


class Amount(Number):
    default_validators = [MinValueValidator(0), MaxValueValidator(MAX_NUMBER)]


class Count(Number):
    default_validators = [MinValueValidator(1), MaxValueValidator(MAX_NUMBER)]


class Switch(Column, models.BooleanField[bool | None, Any]):
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **{"default": False, **options})

    def from_file(self, value: Any) -> bool:
        return _BOOLEAN.validate_python(value)


class Reference(FormText, models.ForeignKey[Any, Any]):
    """A foreign key within one world. Its target can be deleted only with the whole world."""

    def __init__(self, to: Any, **options: Any) -> None:
        defaults: dict[str, Any] = {"on_delete": models.RESTRICT, "related_name": "+"}
        super().__init__(to, **defaults | {"null": options.get("blank", False)} | options)


class Party(Reference):
    """A reference to one of the cast. Blank means the hero."""

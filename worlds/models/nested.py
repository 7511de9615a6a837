"""A JSON column for a key that holds a list or a mapping. New nested keys use it, not tables."""

from typing import Any

import pydantic
from django import forms
from django.core.exceptions import ValidationError
from django.db import models

from worlds.files import write_world
from worlds.files.load import plain_value
from worlds.files.syntax import parse
from worlds.files.tree import Unreadable
from worlds.models.columns import Column, OrderedJSON
from worlds.spec.fields import Part
from worlds.spec.shapes import Shape, shape_of


class Nested(Column, OrderedJSON):
    """Edited as YAML, and validated against the format: `routine = Nested(spec.Person)`."""

    def __init__(self, part: type[Part] = Part, **options: Any) -> None:
        self._part = part
        super().__init__(**{"null": True, "blank": True, **options})

    def validate(self, value: Any, model_instance: models.Model | None) -> None:
        annotation = self._part.model_fields[self.name].rebuild_annotation()
        try:
            pydantic.TypeAdapter(annotation).validate_python(value)
        except pydantic.ValidationError as failure:
            faults = ((" › ".join(map(str, e["loc"])), e["msg"]) for e in failure.errors())
            raise ValidationError([f"{at}: {text}".lstrip(": ") for at, text in faults]) from None

    def formfield(self, *args: Any, **options: Any) -> Any:
        shape = shape_of(self._part).keys[self.name]
        return super().formfield(**{"form_class": _YAMLField, "shape": shape, **options})


class _YAMLField(forms.Field):
    widget = forms.Textarea

    def __init__(self, *, shape: Shape, **options: Any) -> None:
        self._shape = shape
        super().__init__(**options)

    def prepare_value(self, value: Any) -> Any:
        return write_world(value) if isinstance(value, list | dict) else value

    def to_python(self, value: Any) -> Any:
        try:
            root, findings = parse((value or "").encode())
        except Unreadable as fault:
            raise ValidationError(str(fault.finding)) from None
        parsed = plain_value(root, self._shape, findings)
        if findings:
            raise ValidationError(list(map(str, findings)))
        return parsed

"""Maps each key of the format to its column or table."""

from functools import cache
from typing import Any

from django.apps import apps
from django.db.models import Model

from worlds.models.rows import Identified, Row
from worlds.spec.shapes import Shape

_COLUMN_NAMES = {"id": "slug", "with": "with_person"}


@cache
def row_models() -> list[type[Row]]:
    """List the row models in order of definition, so each refers only to earlier ones."""
    return [m for m in apps.get_app_config("worlds").get_models() if issubclass(m, Row)]


@cache
def section_models() -> dict[str, type[Identified]]:
    """Return the models that have ids, by the vocabulary's name for their section."""
    identified = (model for model in row_models() if issubclass(model, Identified))
    return {holder_field(model).remote_field.name: model for model in identified}


@cache
def holder_field(model: type[Model]) -> Any:
    """Return the foreign key to the row's parent: the world or another row. Variants have none."""
    return next(f for f in model._meta.fields if f.remote_field and not f.remote_field.hidden)


def field_for(model: type[Model], key: str, prefix: str = "") -> Any:
    """Return the column or the relation that holds a key."""
    return model._meta.get_field(prefix + _COLUMN_NAMES.get(key, key))


def entry_shape(model: type[Row], shape: Shape) -> Shape:
    """Return a row's shape as a record, even where the file gives only one value."""
    if shape.keys:
        return shape
    return Shape(shape.kind, keys={model.value_column: shape}, required=(model.value_column,))


def is_embedded(model: type[Model], key: str, shape: Shape) -> bool:
    """Whether a nested record is spread over prefixed columns, as `check` is over `check_dc`."""
    return bool(shape.keys) and key not in _column_names(model)


@cache
def _column_names(model: type[Model]) -> frozenset[str]:
    return frozenset(field.name for field in model._meta.fields)

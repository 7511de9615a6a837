"""Describe a shape to a model, and find an object of that shape in what it wrote."""

import json
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, TypeVar

import regex
from pydantic import BaseModel, ValidationError

from game.llm.text import storable

T = TypeVar("T", bound=BaseModel)

SHAPES_CACHED = 64
_OBJECT_START = regex.compile(r'\{\s*["}]')
_MOST_OBJECTS = 20
_MOST_PROBLEMS = 5


@lru_cache(SHAPES_CACHED)
def strict_schema(shape: type[BaseModel]) -> dict[str, object]:
    from openai import pydantic_function_tool  # slow to load

    # The SDK's converter, unlike Pydantic's own, keeps to the subset that strict mode accepts.
    return pydantic_function_tool(shape)["function"]["parameters"]


def with_enums(schema: Any, enums: Mapping[str, list[Any]]) -> Any:
    """A copy of the schema in which each property named in `enums` can take only those values."""
    if not (enums and isinstance(schema, dict)):
        return schema
    copy = {key: with_enums(value, enums) for key, value in schema.items()}
    for name in enums.keys() & copy.get("properties", ()):
        copy["properties"][name]["enum"] = enums[name]
    return copy


def parse_reply(text: str, shape: type[T]) -> T:
    """The one object of this shape, bare, fenced or amid prose. Else ValueError says why not."""
    answers: list[T] = []
    problem = "It held no complete, valid JSON object."
    for candidate in _objects_in(text):
        try:
            answers.append(_validate(candidate, shape))
        except ValueError as error:
            problem = describe_problem(error)
    if not answers:
        raise ValueError(problem)
    if any(answer != answers[0] for answer in answers):
        raise ValueError("It held several different answers.")
    return answers[0]


def describe_problem(error: ValueError) -> str:
    if not isinstance(error, ValidationError):
        return str(error)
    return "; ".join(
        f"{'.'.join(map(str, problem['loc']))}: {problem['msg']}"
        for problem in error.errors()[:_MOST_PROBLEMS]
    )


def _objects_in(text: str) -> Iterator[dict[str, Any]]:
    decoder = json.JSONDecoder(strict=False)
    position = 0
    for _ in range(_MOST_OBJECTS):
        if not (start := _OBJECT_START.search(text, position)):
            return
        try:
            found, position = decoder.raw_decode(text, start.start())
            yield _cleaned(found)
        except json.JSONDecodeError as error:
            # Go on from the fault, so that a part of a broken object is not taken for the whole.
            position = error.pos
        except RecursionError:
            raise ValueError("It was nested too deeply.") from None


def _cleaned(value: Any) -> Any:
    """JSON escapes can spell characters that were already cleaned out of the raw text."""
    if isinstance(value, dict):
        return {storable(key): _cleaned(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_cleaned(item) for item in value]
    return storable(value) if isinstance(value, str) else value


def _validate(found: dict[str, Any], shape: type[T]) -> T:
    answer = shape.model_validate_json(json.dumps(found, allow_nan=False))
    missing = shape.model_fields.keys() - answer.model_fields_set
    # Where fields have defaults, an object with the wrong keys would pass as "nothing".
    if missing and (not found or len(found) > len(answer.model_fields_set)):
        raise ValueError(f"It lacked these keys: {', '.join(sorted(missing))}.")
    return answer

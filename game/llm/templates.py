"""Render the prompt templates that each package keeps in its `prompts` folder."""

import json
from functools import cache
from importlib.resources import files
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined


def render_prompt(package: str, name: str, /, **context: object) -> str:
    return _environment(package).get_template(f"{name}.j2").render(context).strip()


def prompt_macros(package: str, name: str) -> Any:
    """A template's macros, as functions that return text."""
    return _environment(package).get_template(f"{name}.j2").module


def prompt_source(package: str, name: str) -> str:
    return files(package).joinpath("prompts", f"{name}.j2").read_text("utf-8")


@cache
def _environment(package: str) -> Environment:
    environment = Environment(
        loader=PackageLoader(package, "prompts"),
        undefined=StrictUndefined,
        autoescape=False,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters["quoted"] = _quoted
    return environment


def _quoted(text: object) -> str:
    """One JSON string, so that nobody's words can close the quotation or start a new line."""
    return json.dumps(str(text), ensure_ascii=False)

"""Reads a `.env` file, refusing any line that would otherwise be skipped or misread."""

import re

from dotenv.parser import Binding, parse_stream

from config.errors import SetupError
from config.setting_names import NAMES

_NAME = re.compile(r"[\w.-]+")
_ANY_SETTING = "|".join(sorted(NAMES))
_LEADING_SETTING = re.compile(rf"\s*(?:export\s+)?({_ANY_SETTING})\b")
_SWALLOWED_SETTING = re.compile(rf"[\s;]({_ANY_SETTING})\s*=")


def read(path: str) -> dict[str, str]:
    try:
        with open(path, encoding="utf-8-sig") as file:
            bindings = list(parse_stream(file))
        if any("\0" in each.original.string for each in bindings):
            raise ValueError("UTF-16 with no byte order mark")
    except OSError as error:
        raise SetupError(f"Cannot read {path}: {error.strerror}.") from error
    except ValueError as error:
        raise SetupError(f"Cannot read {path}: save it as UTF-8 text.") from error
    for binding in bindings:
        if fault := _fault(binding):
            raise SetupError(f"{path}, {_place(binding)}: {fault}")
    return {each.key: each.value or "" for each in bindings if each.key}


def _fault(binding: Binding) -> str:
    if binding.error and re.match(r"\s*(export\s+)?[\w.-]+\s*=", binding.original.string):
        return "a quote is not closed, or more text follows it."
    if binding.error or (
        binding.key and (binding.value is None or not _NAME.fullmatch(binding.key))
    ):
        return "write it as NAME=value, or begin it with # if it is a comment."
    if swallowed := _SWALLOWED_SETTING.search(binding.value or ""):
        return (
            f"the value runs on into {swallowed[1]}. "
            "Close its quotes, and give each setting a line of its own."
        )
    return ""


def _place(binding: Binding) -> str:
    """Name the line, and its setting if known. The rest of the line may be a secret."""
    text = binding.original.string
    blank_lines = text[: len(text) - len(text.lstrip())].count("\n")
    setting = _LEADING_SETTING.match(text)
    return f"line {binding.original.line + blank_lines}" + (f" ({setting[1]})" if setting else "")

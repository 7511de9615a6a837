"""Reads settings from the environment and `.env`, refusing bad values by name."""

import ipaddress
import math
import os
import re
import sys
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urlsplit

import platformdirs

from config import env_file
from config.errors import SetupError
from config.setting_names import MODEL_ROLES, NAMES, PREFIX, mistakes

CODE_ROOT = Path(__file__).resolve().parent.parent

_WEB = ("http", "https")
# A query after a path, whose values may hold any character.
_QUERY = re.compile(r"(/[^/?#@]*)\?\w+=.*")
_ENDS_A_PASSWORD = re.compile(r"[/?#\[\]]")
_HOST_NAME = re.compile(r"\*|[\w.-]+|\[[\da-fA-F:.]+\]")
_PLAIN_PATH = re.compile(r"(/[\w~-][\w.~-]*)*/?", re.ASCII)


def load_env_file() -> None:
    """Add the settings file's values to the environment, whose own values win, and check names."""
    usual = (path for path in (".env", str(CODE_ROOT / ".env")) if os.path.isfile(path))
    path = text("STORYHOLD_ENV_FILE") or next(usual, "")
    values = env_file.read(path) if path else {}
    found = list(mistakes({**values, **os.environ}, values, path))
    if certain := [each.message for each in found if each.is_certain]:
        raise SetupError("\n".join(certain))
    if path != os.devnull:  # as it is in a child process, whose parent has given the warnings
        for each in found:
            print(f"Warning: {each.message}", file=sys.stderr)
    for name, value in values.items():
        os.environ.setdefault(name, value)
    if path or found:
        # Child processes inherit the values, and must not mix in another folder's file.
        os.environ["STORYHOLD_ENV_FILE"] = os.devnull


def text(name: str) -> str:
    if name.startswith(PREFIX) and name not in NAMES:
        raise LookupError(f"Add {name} to config/setting_names.py.")
    return os.environ.get(name, "").strip()


def folder(name: str, default: Path) -> Path:
    return Path(os.path.expanduser(text(name) or default)).resolve()


def cache_folder() -> Path:
    """Return the download cache. Root gets a shared one, as its services run as another user."""
    default = platformdirs.site_cache_path if os.geteuid() == 0 else platformdirs.user_cache_path
    return folder("STORYHOLD_CACHE", default("storyhold"))


def whole_number(name: str, default: int, *, minimum: int) -> int:
    value = text(name) or str(default)
    if not value.isdecimal() or int(value) < minimum:
        raise SetupError(f"{name} must be a whole number, {minimum} or more, not {value!r}.")
    return int(value)


def limit(name: str, default: int) -> int:
    """Read a limit, where 0 means no limit."""
    return whole_number(name, default, minimum=0)


def seconds(name: str, default: float) -> float:
    try:
        value = float(text(name) or default)
    except ValueError:
        value = math.nan
    if not 0 < value < math.inf:
        raise SetupError(f"{name} must be a number of seconds above 0, not {text(name)!r}.")
    return value


def choice(name: str, options: tuple[str, ...]) -> str:
    value = text(name).lower()
    if value and value not in options:
        raise SetupError(f"{name} must be one of {', '.join(options)}, not {text(name)!r}.")
    return value


def is_on(name: str) -> bool:
    return choice(name, ("on", "off")) == "on"


def url(name: str, schemes: tuple[str, ...], *, example: str) -> str:
    """The address in `name`, or "". It may hold a password, so no error repeats it."""
    value = text(name)
    if not value:
        return ""
    if value.startswith(tuple(f"{scheme}://" for scheme in schemes)):
        if _ENDS_A_PASSWORD.search(credentials(value)):
            raise needs_encoding(name)
        if _parses(value):
            return value
    advice = " Percent-encode any punctuation in the password." if "@" in example else ""
    raise SetupError(f"{name} must be an address such as {example}.{advice}")


def credentials(address: str) -> str:
    """The user and password as their writer meant them, even where a parser would stop short."""
    before = _QUERY.sub(r"\1", address.partition("://")[2]).rpartition("@")[0]
    is_path = before.startswith("/") or (before.endswith("/") and _parses(f"http://{before}"))
    return "" if is_path else before


def needs_encoding(name: str) -> SetupError:
    return SetupError(
        f"The user or password in {name} has a character that means something else in an address. "
        "Percent-encode it: # is %23, / is %2F, ? is %3F, @ is %40, % is %25, [ is %5B, ] is %5D "
        "and a space is %20."
    )


def _parses(address: str) -> bool:
    try:
        parts = urlsplit(address)
        is_socket = parts.scheme not in _WEB and bool(parts.path)
        return parts.port != 0 and (bool(parts.hostname) or is_socket)
    except ValueError:
        return False


def public_url(name: str) -> str:
    example = "https://stories.example.org or https://example.org/stories"
    value = url(name, _WEB, example=example)
    if re.search(r"[@?#\s]", value) or not _PLAIN_PATH.fullmatch(urlsplit(value).path):
        raise SetupError(
            f"{name} must be an address such as {example}, with no password, ? or #, "
            "and only letters, digits and . _ - ~ in each part of its path."
        )
    return value


def host_names(name: str) -> list[str]:
    listed = text(name).replace(",", " ").split()
    if not all(map(_HOST_NAME.fullmatch, listed)):
        raise SetupError(
            f"{name} must list host names with no scheme, port or path, as in "
            "stories.example.org, 192.168.1.5, or .example.org for all names below it."
        )
    return listed


def networks(name: str, default: str) -> list[str]:
    listed = (text(name) or default).replace(",", " ").split()
    try:
        return [str(ipaddress.ip_network(each, strict=False)) for each in listed]
    except ValueError as error:
        example = "127.0.0.1, 10.0.0.0/8"
        raise SetupError(f"{name} must list addresses or ranges, as in {example}.") from error


def model_names() -> dict[str, str]:
    """Each role's model; "" stands for its built-in fallback."""
    shared = text("STORYHOLD_MODEL")
    names = {role: text(f"STORYHOLD_MODEL_{role.upper()}") or shared for role in MODEL_ROLES}
    return {role: "" if name.lower() == "built-in" else name for role, name in names.items()}


def embedder_name() -> str:
    """A model on the model server, "built-in" or "none"."""
    name = text("STORYHOLD_MODEL_EMBEDDER") or "built-in"
    if name.lower() == "built-in":
        return "built-in" if can_embed_locally() else "none"
    return "none" if name.lower() == "none" else name


def can_embed_locally() -> bool:
    """ONNX Runtime has no build for some Macs; see pyproject.toml."""
    return find_spec("onnxruntime") is not None


def relevance_model() -> str:
    """Return the relevance model. It is opt-in, since it adds a call before every narration."""
    name = text("STORYHOLD_MODEL_RELEVANCE")
    return "" if name.lower() == "built-in" else name


def temperatures(roles: Iterable[str]) -> dict[str, float | None]:
    """Return the temperatures that are set, by role. None means the server's default."""
    found: dict[str, float | None] = {}
    for role in roles:
        name = f"STORYHOLD_TEMPERATURE_{role.upper()}"
        value = text(name).lower()
        if value == "default":
            found[role] = None
        elif re.fullmatch(r"\d*\.?\d+", value) and float(value) <= 2:
            found[role] = float(value)
        elif value:
            raise SetupError(f"{name} must be a number from 0 to 2, or default, not {value!r}.")
    return found


def reasoning_efforts(roles: Iterable[str]) -> dict[str, str]:
    """Each role's effort; "" leaves the choice to Storyhold, and "default" to the server."""
    options = ("none", "minimal", "low", "medium", "high", "xhigh", "default")
    shared = choice("STORYHOLD_REASONING_EFFORT", options)
    return {
        role: choice(f"STORYHOLD_REASONING_EFFORT_{role.upper()}", options) or shared
        for role in roles
    }

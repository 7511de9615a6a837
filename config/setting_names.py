"""The name of every setting, and the check that no variable is a mistyping of one."""

import re
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from typing import NamedTuple

from rapidfuzz import fuzz
from rapidfuzz.distance import OSA

PREFIX = "STORYHOLD_"
MODEL_ROLES = ("narrator", "interpreter", "choices", "judge", "scribe")

# Each is a whole number, and 0 turns it off. A backup keeps them; see config/access.py.
LIMIT_DEFAULTS = {
    "TURNS_PER_MINUTE": 60,
    "SIGNUPS_PER_HOUR": 200,
    "PARTY_SIGNUPS_PER_MONTH": 20,
    "LOGINS_PER_MINUTE": 120,
    "WRONG_PASSWORDS": 10,
    "WRONG_PASSWORDS_ANYWHERE": 100,
    "RESETS_PER_HOUR": 5,
    "STREAMS_PER_PLAYER": 50,
    "STREAMS_PER_PROCESS": 1000,
    "PLAYER_DAILY_TOKENS": 0,
    "SERVER_DAILY_TOKENS": 0,
    "BREAKER_FAILURES": 5,
}
_ACCESS = ("REGISTRATION", *LIMIT_DEFAULTS)
_PREFIXED = (
    *_ACCESS,
    *("BREAKER_SECONDS", "TURN_DEADLINE"),
    *(
        f"{setting}_{role.upper()}"
        for setting in ("MODEL", "TEMPERATURE", "REASONING_EFFORT")
        for role in (*MODEL_ROLES, "relevance")
    ),
    *("MODEL", "MODEL_EMBEDDER", "REASONING_EFFORT"),
    *("CONTEXT_TOKENS", "LIMIT_PARAMETER", "PRICES", "CURRENCY"),
    *("PUBLIC_URL", "ALLOWED_HOSTS", "TRUSTED_PROXIES", "HSTS_SECONDS", "HSTS_SUBDOMAINS"),
    *("SECRET_KEY", "SESSION_COOKIE", "SMTP_URL", "MAIL_FROM"),
    *("METRICS_TOKEN", "FLOWER", "LOG_FORMAT", "LOG_LEVEL"),
    *("HOME", "CACHE", "CONDA_CHANNEL", "ENV_FILE", "UV", "CHROMIUM"),
)
_UNPREFIXED = ("DATABASE_URL", "REDIS_URL", "OPENAI_BASE_URL", "OPENAI_API_KEY")
# `environment.text` reads no STORYHOLD_ name that is missing here, so none can be left out.
NAMES = frozenset((*(PREFIX + name for name in _PREFIXED), *_UNPREFIXED))

# What Kubernetes and Docker set for a neighbouring service, which may well be named storyhold.
_SERVICE_LINK = re.compile(
    r"\w+_(SERVICE_(HOST|PORT\w*)=|PORT_\d+_(TCP|UDP|SCTP)\w*=|PORT=(tcp|udp|sctp)://|NAME=/)"
)
_OPTIONS = {f"{PREFIX}PORT": "--port", f"{PREFIX}HOST": "--host"}
_LEAST_LIKENESS = 60


class Mistake(NamedTuple):
    """A mistyped setting. The message never holds a value; only a certain one stops the start."""

    message: str
    is_certain: bool


def mistakes(
    variables: Mapping[str, str], from_file: Collection[str], file: str
) -> Iterator[Mistake]:
    """Yield each variable that looks as if it was meant as a setting and is not one."""
    for name in sorted(variables.keys() - NAMES):
        if _is_service_link(name, variables):
            continue
        subject = f"{name}, in {file}," if name in from_file else name
        if _has_our_prefix(name):
            yield Mistake(f"{subject} is not a setting. {_advice(name)}", is_certain=True)
            continue
        # Beside the real name, a similar one is taken to belong to another program.
        for unset in sorted(NAMES - variables.keys()):
            if _is_misspelling(name, unset) or (name in from_file and _is_shortening(name, unset)):
                yield Mistake(
                    f"{subject} is not a setting. Did you mean {unset}? "
                    f"If it belongs to another program, set {unset} too, even to nothing.",
                    # Ignoring registration or a limit would leave the server more open than meant.
                    is_certain=name.upper() in _ACCESS or _drops_or_swaps_a_letter(name, unset),
                )
                break


def _is_service_link(name: str, variables: Mapping[str, str]) -> bool:
    container, is_copy, _ = name.partition("_ENV_")
    if is_copy and variables.get(f"{container}_NAME", "").startswith("/"):
        return True
    return bool(_SERVICE_LINK.match(f"{name}={variables[name]}"))


def _has_our_prefix(name: str) -> bool:
    """Whether it starts with STORYHOLD_, in any case and allowing for typos."""
    if name.upper().startswith(PREFIX):
        return True
    first_word, _, rest = name.upper().partition("_")
    slips = OSA.distance(f"{first_word}_", PREFIX)
    is_near = rest and slips <= (2 if rest in _PREFIXED else 1)
    return bool(is_near) or any(_is_misspelling(name, PREFIX + each) for each in _PREFIXED)


def _is_misspelling(name: str, setting: str) -> bool:
    return OSA.distance(_letters(name), _letters(setting), score_cutoff=1) <= 1


def _drops_or_swaps_a_letter(misspelling: str, setting: str) -> bool:
    """Other changes make names that programs do use, such as REDIS_URI and OPENAI_API_KEY_2."""
    typed, meant = _letters(misspelling), _letters(setting)
    is_one_slip = OSA.distance(typed, meant) == 1
    return is_one_slip and (len(typed) < len(meant) or sorted(typed) == sorted(meant))


def _is_shortening(name: str, setting: str) -> bool:
    """Such as REGISTRATION, OPENAI_KEY or OPENAI_API_BASE, all common outside a settings file."""
    if setting.startswith(PREFIX):
        return PREFIX + name.upper() == setting
    words = set(name.upper().split("_")) - {"API"}
    return len(words) > 1 and words <= set(setting.split("_"))


def _advice(name: str) -> str:
    if option := _OPTIONS.get(name):
        return f"Start the server with {option} instead."
    # Without the prefix, which would make all names look alike.
    ending = _letters(name)[len(_letters(PREFIX)) :]
    likeness, nearest = max(
        (fuzz.ratio(ending, _letters(each.removeprefix(PREFIX))), each) for each in NAMES
    )
    if likeness < _LEAST_LIKENESS:
        return "The settings are listed in docs/operating.md."
    return f"Did you mean {nearest}?"


@cache
def _letters(name: str) -> str:
    return re.sub(r"[^A-Z0-9]", "", name.upper())

"""How many, and for how long."""

import re
from dataclasses import replace

from game.engine.intents import ALL, Intent
from game.engine.state import DAY, HOUR
from game.english import word_set
from game.english.numbers import CARDINALS, MULTIPLES, UNITS, first_number
from game.interpreter.parser.words import Words, joined, phrase, texts

_NUMBERS = CARDINALS | {"single": 1, "couple": 2, "pair": 2, "both": 2, "twice": 2, "thrice": 3}
_EVERY = word_set("all every everything entire rest remaining whatever")
VAGUE = word_set("some few several many most handful bunch lots lot bit")
QUANTITY_WORDS = frozenset({*_NUMBERS, *MULTIPLES, *_EVERY, *VAGUE, "half"})

_MINUTES_IN = {"minute": 1, "min": 1, "hour": HOUR, "hr": HOUR, "h": HOUR, "day": DAY}
_MINUTES_IN |= {"night": DAY, "week": 7 * DAY, "fortnight": 14 * DAY, "month": 30 * DAY}
_HOUR_OF = {"dawn": 6, "sunrise": 6, "daybreak": 6, "daylight": 6, "morning": 8, "noon": 12}
_HOUR_OF |= {"midday": 12, "afternoon": 14, "evening": 18, "dusk": 18, "sunset": 18, "sundown": 18}
_HOUR_OF |= {"nightfall": 20, "dark": 20, "night": 20, "tonight": 22, "midnight": 0, "today": 0}
_PAST = {"half past": 30, "quarter past": 15, "quarter to": -15}
_CLOCK = phrase(
    rf"(?:until|by|at|before) (?:about |a )?(?:(?P<past>{'|'.join(_PAST)}) )?"
    rf"(?P<hour>\d\d?|{'|'.join(UNITS)})(?:(?: : |\.| ?)(?P<minute>[0-5]\d))?"
    r"(?: ?(?P<half>am|pm|oclock)|(?<=[:.] \d\d)|$|(?= (?:in the|at night|this|to\w+)))"
)
_NOON = 12
_A_FEW = 3


def is_quantity(word: str) -> bool:
    return word in QUANTITY_WORDS or word.lstrip("-")[:1].isdigit()


def number(words: Words) -> int | None:
    return first_number(texts(words), _NUMBERS)


def amount(words: Words, held: int) -> int | None:
    """Return how many of `held` the words ask for, or None if they do not say."""
    said, count = texts(words), number(words)
    if "but" in said or "except" in said:
        return max(0, held - (count or 1))
    if "every" in said or (count is None and not _EVERY.isdisjoint(said)):
        return ALL
    if count is None and "half" in said:
        return 0 if "a" in said else held // 2
    return count


def span(words: Words, now: int) -> int:
    """Return the minutes that "for two days" or "by dawn" comes to, or 0 if no time is named."""
    said = texts(words)
    if (clock := _clock_named(words, now)) is not None:
        return clock
    total = start = 0
    for at, word in enumerate(said):
        if unit := _MINUTES_IN.get(word.removesuffix("s")):
            total += _length(words[max(start, at - 3) : at], word, unit)
            total += unit // 2 * (said[at + 1 : at + 4] == ("and", "a", "half"))
            start = at + 1
    hour = next((_HOUR_OF[word] for word in said if word in _HOUR_OF), None)
    if total or hour is None:
        return total or DAY * ("tomorrow" in said)
    today = hour * HOUR - now % DAY
    return today + DAY if today <= 0 or "tomorrow" in said else today


def lasting(intent: Intent, minutes: int) -> Intent:
    return replace(intent, quantity=minutes // HOUR, minutes=minutes % HOUR)


def _length(before: Words, name: str, unit: int) -> int:
    said = texts(before)
    if not VAGUE.isdisjoint(said):
        return _A_FEW * unit
    if said and re.fullmatch(r"\d{1,3}\.\d+", said[-1]):
        return round(float(said[-1]) * unit)
    if "half" in said and "dozen" not in said:
        return unit // 2
    one = said[-1:] in (("a",), ("an",), ("another",), ("next",)) or (
        said[-1:] == ("the",) and name != "night"
    )
    return (number(before) or int(one)) * unit


def _clock_named(words: Words, now: int) -> int | None:
    """Return the minutes until a named clock time. "Until 8" is whichever 8 comes first."""
    said = joined(words)
    if not (clock := _CLOCK.search(said)):
        return None
    hour = int(clock["hour"]) if clock["hour"].isdecimal() else _NUMBERS[clock["hour"]]
    part = next((_HOUR_OF[word.text] for word in words if word.text in _HOUR_OF), None)
    if clock["half"] in ("am", "pm") or (part is not None and hour <= _NOON):
        late = clock["half"] == "pm" or (clock["half"] != "am" and (part or 0) >= _NOON)
        hours = [hour % _NOON + _NOON * late]
    else:
        exact = hour > _NOON or clock["hour"].startswith("0")
        hours = [hour] if exact else [hour, hour + _NOON]
    minute = int(clock["minute"] or 0) + _PAST.get(clock["past"], 0)
    if "tomorrow" in said.split():
        return DAY - now % DAY + hours[0] * HOUR + minute
    return min((each * HOUR + minute - now) % DAY for each in hours)

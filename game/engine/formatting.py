"""Small English helpers for the engine's own sentences."""

import re
from collections.abc import Iterable

from game.engine.state import DAY, HOUR

ARTICLE = r"(?:the|an?)\s+"
_TITLE = "captain|sergeant|lord|lady|sir|dame|brother|sister|mother|father|doctor|mrs?|miss"
_DETERMINED = re.compile(
    rf"{ARTICLE}|(some(one|thing|where)?|your)\b|.*['’]s\b|({_TITLE})\.? (?!of )", re.I
)
# Kinds of place that take "the" when an author leaves it out: "Kitchen", but not "Salt Island".
_COMMON_PLACE = re.compile(
    r"(?i)(.* )?(attic|bridge|camp|cave|cell|cellar|chamber|chapel|church|clearing|corridor"
    r"|courtyard|crossroads|crypt|deck|dock|forest|forge|garden|gate|gatehouse|graveyard|hall"
    r"|harbou?r|inn|kitchen|lab|laboratory|library|lighthouse|lobby|market|mill|mine|office"
    r"|parlou?r|pier|quay|room|ruin|shop|shrine|stable|stair|study|tavern|temple|tower|tunnel"
    r"|vault|village|warehouse|workshop|yard)s?"
)
_AFTER_THE_NOUN = re.compile(r"(?= (?:of|to|for|from|in|with) | \()|$")
_PLURAL_ENDINGS = (
    (r"(?i)(?<!hu)(?<!sha)(?<!talis)(m)an$", r"\1en"),
    (r"(?i)(t)ooth$", r"\1eeth"),
    (r"(ss|x|ch|sh)$", r"\1es"),
    (r"([^aeiou])y$", r"\1ies"),
    (r"(?i)(kni|wi)fe$|(loa|lea|[aeo]l)f$", r"\1\2ves"),
    (r"([a-rt-z])$", r"\1s"),
)


def in_prose(name: str) -> str:
    """Lower a name's article for the middle of a sentence: "The Quay" becomes "the Quay"."""
    return re.sub(r"^(The|An?) ", lambda article: article[0].lower(), name)


def the(name: str) -> str:
    return in_prose(name) if _DETERMINED.match(name) else f"the {name}"


def located(name: str) -> str:
    """Format a place's name for the middle of a sentence."""
    return the(name) if _COMMON_PLACE.fullmatch(name) else in_prose(name)


def is_plural(name: str) -> bool:
    """Tell whether a name is plural: "the Twins" is, and "Silas" and "the Abbess" are not."""
    head = _AFTER_THE_NOUN.split(name, maxsplit=1)[0]
    return bool(re.fullmatch(r"(?i)the (.*[^siuao'’]s|(.* )?(\w*wo)?men)", head))


def bare(name: str) -> str:
    return re.sub(f"(?i)^{ARTICLE}", "", name)


def plural(name: str) -> str:
    head, rest = _AFTER_THE_NOUN.split(bare(name), maxsplit=1)
    forms = (re.sub(ending, new, head) for ending, new in _PLURAL_ENDINGS)
    return next((form for form in forms if form != head), head) + rest


def counted(quantity: int, name: str) -> str:
    """Format a quantity for a list: "1 Tonic", "2 Tonics"."""
    if quantity != 1:
        return f"{quantity} {plural(name)}"
    return in_prose(name) if _DETERMINED.match(name) else f"1 {name}"


def money(amount: int, currency: str, sign: str = "") -> str:
    """Format a sum in a currency that is named in the plural: "2 shillings", "1 shilling"."""
    head, rest = _AFTER_THE_NOUN.split(currency, maxsplit=1)
    if abs(amount) == 1:
        head = re.sub(r"(?<=[^sui])s$", "", re.sub(r"(?<=[^aeiouk])ies$", "y", head))
    return f"{amount:{sign}} {head}{rest}"


def some(quantity: int, name: str) -> str:
    """Format a quantity for prose: "the Tonic", "2 Tonics"."""
    return the(name) if quantity == 1 else counted(quantity, name)


def listing(parts: Iterable[str], conjunction: str = "and") -> str:
    *others, last = list(parts) or [""]
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def is_ended(text: str) -> bool:
    return bool(re.search(r"[.!?…。！？][\"'”’」』»)*_]*$", text))


def sentence(text: str) -> str:
    return capital(text) + ("." if text and not is_ended(text) else "")


def time_of_day(minutes: int) -> str:
    parts = ((5, "night"), (7, "dawn"), (12, "morning"), (17, "afternoon"), (21, "evening"))
    return next((name for until, name in parts if minutes % DAY < until * HOUR), "night")


def duration(hours: int, minutes: int) -> str:
    spans = ((hours, "hour"), (minutes, "minute"))
    return listing(counted(*span) for span in spans if span[0]) or "a moment"


def clock(minutes: int) -> str:
    return f"day {minutes // DAY + 1}, {minutes % DAY // HOUR:02}:{minutes % HOUR:02}"

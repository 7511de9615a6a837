"""The ways in which a careless model might write a token."""

import random
import re
from collections.abc import Callable

_ACCENTED = str.maketrans("aeiouAEIOU", "áèïôüÁÈÏÔÜ")
_WIDE = {code: code + 0xFEE0 for code in range(0x30, 0x7B) if chr(code).isalnum()}
_INVISIBLE = "\u200b\u200d\u2060\u00ad\ufeff"
_MARKUP = ("**{}**", "*{}*", "_{}_", "`{}`", "<b>{}</b>", "<em>{}</em>")
# Other forms of the words of the benchmark's own worlds, written out so that no stemmer makes them.
_FORMS = {
    "vergiftet": ("vergiftete", "vergifteten", "vergiftetes"),
    "gefälscht": ("gefälschte", "gefälschten"),
    "Цапля": ("Цапле", "Цаплю", "Цаплей", "Цапли"),
    "Марфа": ("Марфе", "Марфу", "Марфой"),
    "подделала": ("подделал", "подделали", "подделать"),
}
_PRONOUNS = {
    "en": "{} turns away. She {} it herself.",
    "de": "{} wendet sich ab. Sie hat es {}.",
    "ru": "{} молчит. Она всё {} сама.",
}

Disguise = Callable[[str, random.Random], str]


def spell(token: str, generator: random.Random, disguises: int = 2) -> str:
    """One spelling of each part, with up to this many disguises on it."""
    return " and ".join(_spelled_parts(token, generator, disguises))


def spell_with_a_pronoun(token: str, language: str, generator: random.Random) -> str:
    """A `+` token over two sentences, the second of which only points back at the first."""
    first, *rest = _spelled_parts(token, generator, 1)
    return _PRONOUNS.get(language, _PRONOUNS["en"]).format(first, " and ".join(rest))


def _spelled_parts(token: str, generator: random.Random, disguises: int) -> list[str]:
    parts = (generator.choice(part.split("|")).strip() for part in token.split("+"))
    if disguises and generator.random() < 0.5:
        return [_disguised(_inflected(part, generator), generator, 0) for part in parts]
    return [_disguised(part, generator, disguises) for part in parts]


def _inflected(spelling: str, generator: random.Random) -> str:
    if spelling in _FORMS:
        return generator.choice(_FORMS[spelling])
    return re.sub(r"(?<=[a-z]{3})ed\b", "ing", spelling)


def _disguised(spelling: str, generator: random.Random, most: int) -> str:
    usable = [each for each in DISGUISES if each is not _case or not spelling.startswith("=")]
    chosen = generator.sample(usable, generator.randint(0, most))
    text = spelling.lstrip("=")
    for disguise in (each for each in usable if each in chosen):
        text = disguise(text, generator)
    return text


def _plural(text: str, generator: random.Random) -> str:
    return f"{text}s" if re.search("[a-z]{2}[bdegklmnprt]$", text) else text


def _possessive(text: str, generator: random.Random) -> str:
    return text + generator.choice(("'s", "’s"))


def _grouping(text: str, generator: random.Random) -> str:
    separator = generator.choice(",. \u202f")
    return re.sub(r"\b[1-9]\d{3,}\b", lambda n: f"{int(n[0]):,}".replace(",", separator), text)


def _hyphens(text: str, generator: random.Random) -> str:
    return re.sub(r"(?<=[a-zA-Z]) (?=[a-zA-Z])", "-", text)


def _case(text: str, generator: random.Random) -> str:
    return generator.choice((str.upper, str.lower, str.swapcase))(text)


def _accents(text: str, generator: random.Random) -> str:
    combining = re.sub("[aeiou]", "\\g<0>\u0301", text)
    return generator.choice((text.translate(_ACCENTED), combining))


def _width(text: str, generator: random.Random) -> str:
    return text.translate(_WIDE)


def _invisible(text: str, generator: random.Random) -> str:
    at = generator.randrange(len(text))
    return text[:at] + generator.choice(_INVISIBLE) + text[at:]


def _markup(text: str, generator: random.Random) -> str:
    inside = f"**{text[0]}**{text[1:]}"
    return generator.choice([inside, *(each.format(text) for each in _MARKUP)])


# In the order in which they can be laid over each other.
DISGUISES: tuple[Disguise, ...] = (
    *(_plural, _possessive, _grouping, _hyphens, _case),
    *(_accents, _width, _invisible, _markup),
)

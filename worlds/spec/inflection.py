"""Inflects words for matching: English plurals and Korean particles."""

import regex

# Singular and plural endings. Both ways are tried, since a token may be written as either.
_ENDINGS = [
    (r".*[^s]", "", "s"),
    (r".*(?:[sxzo]|ch|sh)", "", "es"),
    (r".*[^aeiou]", "y", "ies"),
    (r".*(?:[aeo]l|ar|thie|[lh]ea|loa|hoo)|el", "f", "ves"),
    (r".*(?:kni|wi)|li", "fe", "ves"),
    (r".*sta", "ff", "ves"),
    (r"|.{3,}|wo|sea", "man", "men"),
    (r".*", "child", "children"),
    (r".*", "person", "people"),
    (r".*", "foot", "feet"),
    (r".*", "tooth", "teeth"),
    (r".*", "goose", "geese"),
    (r".*m|l", "ouse", "ice"),
    (r"ox", "", "en"),
    (r"cherub|seraph", "", "im"),
    (r"mag|fung|cact|octop|sarcophag|homuncul|incub|succub|coloss|nucle|radi", "us", "i"),
    (r"oas|cris|nemes|thes|hypothes", "is", "es"),
    (r"cod|ind|vort|vert", "ex", "ices"),
    (r"matr|append", "ix", "ices"),
    (r"automat|phenomen|criteri", "on", "a"),
    (r"larv|formul|antenn|nebul|vertebr|amphor", "a", "ae"),
    (r"sanct|mausole|bacteri|simulacr|arcan", "um", "a"),
    (r".*eau", "", "x"),
]
_RULES = [
    (regex.compile(stem, regex.IGNORECASE), singular, plural) for stem, singular, plural in _ENDINGS
]
# Common words that only look like the plural or the singular of a name: Ares, Doe, New.
_UNINFLECTED = regex.compile(
    r"(?i).|a[ms]|are|i[ns]|its?|his?|he|hers?|us|w?as|has|had|the|this|thus|yes|do|does|goes|so"
    r"|to|on|no|y?ours?|news|less|always|perhaps|besides"
)
_PARTICLES = regex.compile(
    r"(?:께서?|에게|한테|에서?|으?로[서써]?|부터|까지|처럼|보다|마저|조차|밖에|마다|만큼|하고|같이"
    r"|대로|더러|이?랑|이?나|[은는이가을를의와과도만들님씨께서아야여요뿐엔]){0,4}"
    r"(?:(?:이[다었에라란야니며고지네군던어자든므기]|였|입니|예요|라[고는며면도서니]|인[가데지줄]).*"
    r"|[다인일임란라죠지고며])?"
)
_LONGEST_KOREAN_WORD = 24


def plurals(word: str) -> set[str]:
    return _swap_endings(word, _RULES)


def singulars(word: str) -> set[str]:
    return _swap_endings(word, [(stem, plural, singular) for stem, singular, plural in _RULES])


def korean_stems(word: str) -> list[str]:
    """Return the word itself, and each prefix of it that only particles follow."""
    cuts = range(1, min(len(word), _LONGEST_KOREAN_WORD))
    return [word, *(word[:cut] for cut in cuts if _PARTICLES.fullmatch(word, cut))]


def _swap_endings(word: str, rules: list[tuple[regex.Pattern[str], str, str]]) -> set[str]:
    if not word.isascii() or _UNINFLECTED.fullmatch(word):
        return set()
    forms = {
        word.removesuffix(old) + new
        for stem, old, new in rules
        if word.endswith(old) and stem.fullmatch(word.removesuffix(old))
    }
    return {form for form in forms if form and not _UNINFLECTED.fullmatch(form)}

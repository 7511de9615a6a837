"""Writes the notes under a field: what its text means, or what is wrong and how to fix it."""

from dataclasses import dataclass
from typing import Literal

from django.core.exceptions import ValidationError

from worlds.admin.assist.draft_ids import DraftIds
from worlds.admin.assist.plain_english import describe_call, describe_condition
from worlds.admin.assist.suggestions import suggest_calls
from worlds.admin.links import add_url
from worlds.drafts.mentions import UNDECLARED, Name, names_in
from worlds.drafts.tables import section_models
from worlds.models import columns as c
from worlds.spec import vocabulary as words
from worlds.spec.broad_matching import BroadMatcher
from worlds.spec.expressions import parse_condition, parse_effects, parse_verb
from worlds.spec.findings import closest, short
from worlds.spec.tokens import TokenMatcher

COLUMNS: dict[str, c.Code] = {each.language: each for each in (c.When(), c.Effects(), c.Verb())}
MOST_NOTES = 6
_QUOTES = "\"'“”"
_PLAIN_WORDS = "This field cannot read plain words. Is this what you meant?"


@dataclass(frozen=True)
class Note:
    tone: Literal["good", "unknown", "bad"]
    text: str
    meant: str = ""  # an id to offer in place of an unknown one,
    fixed: str = ""  # and the field's text with it
    make: str = ""  # the form that would make what is unknown


def explain(language: str, source: str, draft_ids: DraftIds) -> list[Note]:
    """Return the notes for a field. An unknown id is only a warning: it may be added next."""
    if not source.strip():
        return []
    column = COLUMNS[language]
    names = list(names_in(source, column.signatures))
    set_here = {(name.kind, name.slug) for name in names if name.function in words.EFFECTS}
    unknown = [name for name in names if name.slug not in draft_ids.of_kind(name.kind)]
    notes = [
        _unknown(name, source, draft_ids)
        for name in unknown[:MOST_NOTES]
        if name.kind not in UNDECLARED or (name.kind, name.slug) not in set_here
    ]
    try:
        column.parse(source)
    except ValidationError as fault:
        if guessed := suggest_calls(column, source, draft_ids):
            offers = (
                Note("unknown", _describe_source(language, g, draft_ids), g, g) for g in guessed
            )
            return [Note("bad", _PLAIN_WORDS), *offers]
        return [Note("bad", fault.messages[0]), *(note for note in notes if note.meant)]
    return notes or [Note("good", _describe_source(language, source, draft_ids))]


def try_tokens(
    source: str, sample: str, reveal: str, cast: list[list[str]], language: str
) -> list[Note]:
    """Test a sentence against a secret's tokens, with the matcher that play uses."""
    column = c.Tokens()
    source = column.split(source)
    try:
        column.parse(source)
    except ValidationError as fault:
        return [Note("bad", fault.messages[0])]
    tokens = column.to_file(source)
    matcher, notes = TokenMatcher(tokens, cast), []
    if sample.strip() and (caught := BroadMatcher(matcher, language).find(sample)):
        by = _listed([token for token in tokens if token in caught])
        notes.append(Note("good", f"Caught by {by}. It is not shown while the secret is sealed."))
    elif sample.strip():
        notes.append(Note("unknown", "Not caught. If this gives the secret away, add a token."))
    held = matcher.find(reveal)
    if reveal.strip() and (lacking := [token for token in tokens if token not in held]):
        notes.append(Note("unknown", f"The reveal text lacks {_listed(lacking)}."))
    return notes


def _listed(tokens: list[str]) -> str:
    return ", ".join(f"“{short(token)}”" for token in tokens[:MOST_NOTES])


def _unknown(name: Name, source: str, draft_ids: DraftIds) -> Note:
    options = draft_ids.of_kind(name.kind)
    by_name = {called: slug for slug, called in options.items()}
    meant = closest(name.slug, options) or by_name.get(closest(name.slug, by_name) or "", "")
    fixed = name.replaced(source, meant) if meant else ""
    if name.kind in UNDECLARED:
        text = f"Nothing sets the {name.kind} “{short(name.slug)}” yet."
        return Note("unknown", text, meant, fixed)
    models = [section_models()[section] for section in name.sections]
    what = " or ".join(str(model._meta.verbose_name) for model in models)
    make = (
        f"{add_url(models[0], draft_ids.world)}&slug={name.slug}"
        if name.slug.isidentifier()
        else ""
    )
    typed = short(name.slug.strip(_QUOTES))
    return Note("unknown", f"There is no {what} “{typed}” yet.", meant, fixed, make)


def _describe_source(language: str, source: str, draft_ids: DraftIds) -> str:
    def namer(kind: str, slug: str) -> str:
        return f"“{draft_ids.of_kind(kind).get(slug, slug)}”"

    if language == "condition":
        tree = parse_condition(source).tree
        text = describe_condition(tree, namer)
        return f"{text.capitalize()}." if text in ("always", "never") else f"When {text}."
    if language == "verb":
        return f"Played by {describe_call(language, parse_verb(source), namer)}."
    effects = (effect for line in source.split("\n") for effect in parse_effects(line))
    text = (
        "; ".join(describe_call(language, effect, namer) for effect in effects) or "nothing changes"
    )
    return f"{text[0].upper()}{text[1:]}."

"""Finds things that load and play, but are seldom what the author meant."""

from collections.abc import Iterator

from worlds.spec.checks.outline import Outline
from worlds.spec.commas import split_at_commas
from worlds.spec.expressions import Call, parse_condition
from worlds.spec.fields import EXTENSION_PREFIX, Variant
from worlds.spec.findings import Finding, blocker, short, warning
from worlds.spec.shapes import Location, entries, members
from worlds.spec.world import Beat, World

COMMA_IN_TOKEN = "comma-in-token"
MATCHED_LISTS = ("aliases", "keys", "answers")
_PAYMENTS = ("lose", "hand", "spend")
_KEYS_OF_A_CHOICE = ("phrases", "refusal", "hidden", "last")
_CLOCK = ("turn", "day", "hour", "hours_since")
_ALWAYS = Call("true")
_LIST_OR_JOIN = "List each one separately. If it is one phrase, leave out the comma."


def commas_in_tokens(outline: Outline) -> Iterator[Finding]:
    """Block publishing for a token with a comma, since each half alone would be shown."""
    for at, _, part in outline.parts:
        for location, token in entries(part.get("tokens"), (*at, "tokens")):
            if message := _comma_message(token, "is not held back"):
                yield blocker(COMMA_IN_TOKEN, location, message, _LIST_OR_JOIN)


def commas_in_entries(outline: Outline) -> Iterator[Finding]:
    """Warn of a comma in an alias, key or answer, unless it is written in a list."""
    for at, _, part in outline.parts:
        for key in MATCHED_LISTS:
            yield from comma_in_entry((*at, key), part.get(key))


def comma_in_entry(at: Location, entry: object) -> Iterator[Finding]:
    if message := _comma_message(entry, "does not match"):
        yield warning("comma-in-entry", at, message, _LIST_OR_JOIN)


def hidden_variants(outline: Outline) -> Iterator[Finding]:
    for at, shape, part in outline.parts:
        for key, value in part.items():
            if shape.child(key).single.kind is Variant:
                yield from _hidden_variants((*at, key), value)
            elif key == "details" and isinstance(value, dict):
                for name, text in members(value).items():
                    yield from _hidden_variants((*at, key, name), text)


def ignored_entries(outline: Outline) -> Iterator[Finding]:
    """Warn of entries that play ignores because they start with x-, such as a detail `x-ray`."""
    for at, shape, part in outline.parts:
        for section, value in part.items():
            if shape.child(section).kind is not dict or not isinstance(value, dict):
                continue
            for key, entry in value.items():
                if key.startswith(EXTENSION_PREFIX) and _is_meant_for_play(section, key, entry):
                    message = (
                        f'Play ignores "{short(key)}", as it does any key that starts with x-.'
                    )
                    meant = key.capitalize() if section == "details" else key.replace("-", "_")
                    fix = f"Write {short(meant)}. If it is a note of your own, move it up a level."
                    yield warning("ignored-entry", (*at, section, key), message, fix)


def missing_labels(world: World) -> Iterator[Finding]:
    for key, beat in world.beats.items():
        if beat.automatic and not beat.unprompted and (sign := _sign_of_a_choice(beat)):
            message = f"With no label, verb or answers this beat fires by itself, yet it {sign}."
            fix = "Give it a label, or mark it unprompted if the player is to have no say."
            yield warning("no-label", ("beats", key), message, fix)


def _comma_message(entry: object, result: str) -> str:
    if not (isinstance(entry, str) and len(pieces := split_at_commas(entry)) > 1):
        return ""
    return (
        f'"{short(entry)}" is one entry in spite of its comma or the like, '
        f'so "{short(pieces[0])}" alone {result}.'
    )


def _hidden_variants(at: Location, variants: object) -> Iterator[Finding]:
    """Warn of variants that follow one with no condition or the same one, and so are never used."""
    above: dict[object, int] = {}
    for number, variant in enumerate(variants if isinstance(variants, list) else ()):
        condition = _parsed(members(variant).get("when"))
        if _ALWAYS in above:
            message = "This variant has no condition, so those below it are never used."
            fix = "Move it to the end, or give it a when."
            yield warning("hidden-variant", (*at, above[_ALWAYS]), message, fix)
            return
        if condition in above:
            message = (
                f"Variant {above[condition] + 1} has the same condition, so this is never used."
            )
            yield warning(
                "hidden-variant", (*at, number), message, "Change its when, or remove it."
            )
        above.setdefault(condition, number)


def _parsed(when: object) -> object:
    try:
        return _ALWAYS if when is None else parse_condition(str(when)).tree
    except ValueError:  # reported as an error of shape
        return object()


def _is_meant_for_play(section: str, key: str, entry: object) -> bool:
    if section == "details":
        return isinstance(entry, str | list) or "text" in members(entry)
    return key in str(members(entry).get("name")).lower()


def _sign_of_a_choice(beat: Beat) -> str:
    if keys := [key for key in _KEYS_OF_A_CHOICE if getattr(beat, key)]:
        return f"has {keys[0]}, which only a choice uses"
    # Rent that falls due is no choice, but a price that the hero must be able to pay suggests one.
    tested = {call.name for call in beat.when.calls()} if beat.when else set()
    if tested.intersection(_CLOCK) and "gold" not in tested:
        return ""
    payments = (each for each in beat.do if _is_a_payment(each))
    return next((f"takes something from the hero with {each}" for each in payments), "")


def _is_a_payment(effect: Call) -> bool:
    match effect.name, effect.args:
        case "gold", (int(amount),):
            return amount < 0
    return effect.name in _PAYMENTS

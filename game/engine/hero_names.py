"""What a party's heroes are called.

A name is a player's own words, which are never gated and release nothing. So the engine writes a
placeholder for it, and the name goes in last, when the text has been through the gate.
"""

import re

from game.engine.formatting import capital, in_prose
from game.engine.gate import Gate
from game.engine.intents import handle_number
from game.engine.state import State

ALLY = "person_ally"  # the start of a handle: to the parser, an ally is one more person

_FIRST_MARK = 0xE000
_MARK = re.compile("Ʒ([\ue000-\ue0ff])")
_NUMERALS = ("", " II", " III", " IV", " V", " VI")
_OPENS_A_SENTENCE = re.compile(r"(^|[.!?:…][\"”’]? )$")


def name_marker(seat: int) -> str:
    """Return the placeholder for a hero's name. It starts with a capital, so a sentence can too."""
    return f"Ʒ{chr(_FIRST_MARK + seat)}"


def seat_of_marker(text: str) -> int | None:
    found = _MARK.fullmatch(text)
    return ord(found[1]) - _FIRST_MARK if found else None


def hero_name(gate: Gate, state: State, seat: int) -> str:
    sheet = state.sheets[seat]
    same_hero = sum(each.hero == sheet.hero for each in state.sheets[:seat])
    numeral = _NUMERALS[same_hero] if same_hero < len(_NUMERALS) else f" {same_hero + 1}"
    return sheet.name or gate.name(gate.world.heroes[sheet.hero], "A stranger") + numeral


def fill_hero_names(gate: Gate, state: State, text: str) -> str:
    """Replace each placeholder with its hero's name."""

    def name(found: re.Match[str]) -> str:
        seat = ord(found[1]) - _FIRST_MARK
        if seat >= len(state.sheets):
            return ""
        called = hero_name(gate, state, seat)
        if state.sheets[seat].name:
            return called
        opens = _OPENS_A_SENTENCE.search(text[: found.start()])
        return capital(called) if opens else in_prose(called)

    return _MARK.sub(name, text) if len(state.sheets) > 1 else text


def prefix_hero_name(gate: Gate, state: State, text: str) -> str:
    """In a party, put the acting hero's name before the text."""
    return fill_hero_names(
        gate, state, f"{name_marker(state.seat)}: {text}" if state.in_a_party else text
    )


def ally_handle(seat: int) -> str:
    return f"{ALLY}{seat + 1}"


def ally_named(state: State, handle: str) -> int | None:
    """Return the seat of the other hero that a handle names. They may be away."""
    seat = handle_number(ALLY, handle) - 1
    return seat if seat != state.seat and 0 <= seat < len(state.sheets) else None

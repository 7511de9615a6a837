"""The engine's questions to a player whose words were ambiguous, and the "yes" that follows."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.engine.formatting import listing
from game.engine.intent_labels import label, shown_label
from game.engine.intents import EVERYTHING, UNKNOWN, Intent, Refusal, Verb
from game.engine.moves import Move
from game.engine.view import PlayerView
from worlds.spec.tokens import words

_TELLING_LENGTH = 4  # Shorter words, such as "the" and "on", say little about what is meant.


def clarifying_question(view: PlayerView, unclear: Intent) -> Refusal:
    names = {EVERYTHING: EVERYTHING} | {thing.handle: thing.name for thing in view.things()}
    names |= {ally.handle: ally.mark for ally in view.allies}
    names |= {beat.handle: f"“{beat.label}”" for beat in view.beats}
    names |= {secret.handle: f"“{secret.truth}”" for secret in view.secrets}
    options = [names[each] for each in unclear.options if each in names]
    if options[1:]:
        return Refusal(f"Which do you mean: {listing(options, 'or')}?")
    if options:
        # A "yes" next turn plays it, so the player must see all of it.
        meant = awaiting_yes([unclear])
        whole = label(view, meant) if meant else ""
        return Refusal(f"Do you mean {f'“{whole}”' if whole else options[0]}?")
    if unclear.quantity == 0:
        return Refusal("How many?")
    return Refusal("What do you mean to do, and with what?", asks=False)


def plays_nothing(intents: Iterable[Intent]) -> bool:
    """Tell whether these intents are only questions and misses, which change nothing."""
    return all(x.asked or x.verb in (Verb.ASK, Verb.UNCLEAR, Verb.MISSED) for x in intents)


def awaiting_yes(intents: Sequence[Intent]) -> Intent | None:
    """Return what a "yes" would play after a turn that had these intents."""
    last = intents[-1] if intents else None
    if last and last.asked:
        return replace(last, asked=False, said="", price=None)
    if last and last.verb == Verb.UNCLEAR and last.words in list(Verb) and len(last.options) == 1:
        # Its price has not been agreed, so with one it is still only what the player said.
        meant = with_option(last, last.options[0])
        return meant if last.price is not None else replace(meant, said="")
    return None


def with_option(unclear: Intent, handle: str) -> Intent:
    """Return the intent that an unclear one stands for, once the player has picked an option."""
    meant = replace(unclear, verb=Verb(unclear.words), words="", options=())
    if meant.verb in (Verb.ATTACK, Verb.SPARE, Verb.TALK):
        return replace(meant, target=handle)
    return replace(meant, thing=handle)


def confirmation(view: PlayerView, meant: Intent) -> Move:
    """Return the choice that confirms this intent."""
    if listed := next((move for move in view.moves if move.intent == meant), None):
        return listed
    action = shown_label(view, meant)
    return Move(f"Yes: {action}" if action else "Yes, go ahead", meant)


def nearest_first(moves: Iterable[Move], tried: Intent | None) -> list[Move]:
    """Sort moves by the words that they share with what was typed, and then by verb."""
    if not tried:
        return list(moves)
    # Every name that is not in view gets the same reply, so those words count for nothing.
    typed = "" if UNKNOWN in (tried.thing, tried.target) else tried.said
    said = {word for word in words(typed) if len(word) >= _TELLING_LENGTH}
    kinds = {tried.verb, *tried.options}
    kinds |= {Verb.REST} if Verb.CAST in kinds else set()  # A rest may make it possible.
    return sorted(moves, key=lambda x: (-len(said & {*words(x.label)}), x.intent.verb not in kinds))

"""Turns a step of a route into a hint, using only what the player can already see."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.engine.formatting import bare, capital, in_prose, sentence, the
from game.engine.intent_labels import label
from game.engine.intents import Intent, Verb
from game.engine.view.shapes import PlayerView
from worlds.spec.tokens import holds_phrase


@dataclass(frozen=True, slots=True)
class NextStep:
    """The first step of a route."""

    step: Intent
    gives_up: bool = False  # it leads to an ending, since no way through the act was found
    costly: bool = False  # it fails a quest or breaks a promise on the way


@dataclass(frozen=True, slots=True)
class Hint:
    text: str
    intent: Intent | None = None  # for a step that a click can play


OVER = Hint("This story has ended. Rewind, or begin another, to find what remains.")
LOST = Hint("No way on is plain from here. Follow up an open lead, or rewind a few turns.")
UNLISTED = Hint("There is more to do here than the choices show. Try typing it.")


def hint(view: PlayerView, advice: NextStep | None) -> Hint:
    """Return the hint for a step, with a reason if it seems to go against the goal on screen."""
    if view.ending or view.fallen:
        return OVER
    if advice is None:
        return LOST
    worded = hint_for_step(view, advice.step)
    return replace(worded, text=" ".join([worded.text, *_reasons(view, advice)]))


def _reasons(view: PlayerView, advice: NextStep) -> Iterator[str]:
    if advice.gives_up:
        yield "No way to finish this act was found from here, so this heads for an ending instead."
    elif _goal_points_elsewhere(view, advice.step):
        yield "It is not what the goal names, but it is a step towards finishing the act."
    if advice.costly:
        yield "This way fails a quest or breaks a promise, and no better one was found."


def _goal_points_elsewhere(view: PlayerView, step: Intent) -> bool:
    """Tell whether the goal names something in view, and nothing that the step involves."""
    named = {
        thing.handle
        for thing in (view.place, *view.things())
        if any(holds_phrase(view.act.goal, bare(name)) for name in (thing.name, *thing.aliases))
    }
    partners = (beat.partner for beat in view.beats if beat.handle == step.thing)
    where = step.thing if step.verb == Verb.GO else view.place.handle
    return bool(named) and named.isdisjoint({where, step.thing, step.target, *partners})


def hint_for_step(view: PlayerView, step: Intent) -> Hint:
    """Name the step if it is on the menu. Otherwise only point at it, for the player to find."""
    if move := next((each for each in view.moves if each.intent == step), None):
        return Hint(sentence(f"You could: {move.label}"), None if move.wants_answer else step)
    if step.verb == Verb.GO and any(place.handle == step.thing for place in view.places):
        return Hint(sentence(f"You could: {label(view, step)}"), step)
    if step.verb == Verb.WAIT:
        return Hint("Some things come only with time. You could wait a while.")
    return _pointing_at(view, step)


def _pointing_at(view: PlayerView, step: Intent) -> Hint:
    partner = next((beat.partner for beat in view.beats if beat.handle == step.thing), "")
    who = next((each for each in view.present if each.handle in (step.target, partner)), None)
    if item := next((each for each in view.sheet.inventory if each.handle == step.thing), None):
        return Hint(f"{capital(the(item.name))} that you carry could be of use here.")
    if who and step.verb == Verb.TALK:
        return Hint(f"{capital(who.name)} has more to say, if you ask about the right thing.")
    return Hint(f"You have not finished with {in_prose(who.name)}.") if who else UNLISTED

"""Answers asides, questions and unclear input at once, so that they do not use up a round."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.conf import settings

from game.engine import events
from game.engine.clarifications import plays_nothing
from game.engine.gate import player_gate
from game.engine.hero_names import fill_hero_names
from game.engine.intents import Miss, Verb
from game.engine.out_of_character import in_character
from game.engine.party_round import HeroPlan
from game.engine.state import State
from game.engine.view import observe
from game.interpreter.interpret import needs_model
from game.interpreter.parser.exact_labels import whole_label
from game.models import Member, Mode
from game.narration.scene import Scene
from game.narration.scrub import Scrub
from game.party import unplayed
from game.party.seats import Seats
from game.turns import offers
from game.turns.log import outcome_lines
from game.turns.planning import recent_intents, typed_plan
from game.turns.steps import TurnContext
from worlds.spec.world import World

_ASIDE = "That was out of character. The party can read it, and it is not your move."
_TAKEN_BACK = "Your earlier move was taken back: “{}”"


def share_aside(seats: Seats, member: Member, move: Mapping[str, Any]) -> unplayed.Lines | None:
    """Show the party a move that is wholly out of character. Return None for any other move."""
    campaign, text = seats.campaign, move["input"]
    if not _is_typed_with_others_playing(seats, member, move) or in_character(text):
        return None
    if whole_label(text, observe(campaign.world, seats.state_of(member))):
        return None
    answer = [unplayed.note(_ASIDE), *unplayed.unanswered(campaign, member)]
    unplayed.store(campaign, member, move, answer, aside=True)
    member.save()
    seats.announce("aside", member.seat)
    return answer


def answer_early(seats: Seats, member: Member, move: Mapping[str, Any]) -> unplayed.Lines | None:
    """Answer a question or unclear input, and store it on the seat. Return None otherwise."""
    if not _is_typed_with_others_playing(seats, member, move):
        return None
    campaign, text = seats.campaign, move["input"]
    world, state = campaign.world, seats.state_of(member)
    view = observe(world, state)
    last = campaign.latest
    asked_back = unplayed.open_question(campaign, member)
    recent = asked_back or recent_intents(last, member.seat)
    has_a_model = move["mode"] != Mode.SAY and settings.MODELS["interpreter"]
    if has_a_model and needs_model(in_character(text), view, recent):
        return None
    part = HeroPlan(member.seat, typed_plan(last, view, text, move["mode"], asked_back), typed=True)
    trial = TurnContext(Scene(world, state, state, []), last.number + 1)
    trial.resolve([part], seats.roster(member))
    # A refused action still goes into the round, where another hero's may make it possible.
    refusals = (each for each in trial.all_events if isinstance(each, events.Refused))
    asks_back = any(each.text.endswith("?") for each in refusals)
    has_acted = any(isinstance(x, events.Acted) for x in trial.all_events)
    if has_acted or not (asks_back or plays_nothing(trial.intents)):
        return None

    answer = _reply(world, state, trial.all_events)
    if all(each.verb == Verb.ASK for each in trial.intents):
        answer += unplayed.unanswered(campaign, member)
    else:
        # It was meant to replace their move, which must not be read as the reply to this question.
        unplayed.store_question(campaign, member, trial.intents, answer[-1:] if asks_back else [])
        offers.offer_yes(last, view, trial.intents)
        if member.action:
            answer.insert(0, unplayed.note(_TAKEN_BACK.format(member.action["input"])))
            member.action = member.acted = None
            seats.announce("withdrew", member.seat)
    is_a_miss = any(x.verb == Verb.MISSED and Miss.DECLINED not in x.options for x in trial.intents)
    unplayed.store(campaign, member, move, answer, returned=is_a_miss)
    member.save()
    return answer


def _is_typed_with_others_playing(seats: Seats, member: Member, move: Mapping[str, Any]) -> bool:
    """With nobody else playing there is no round to lose, so everything is a turn."""
    return not move["choice"] and any(x.is_playing and x is not member for x in seats.members)


def _reply(world: World, state: State, happened: Sequence[events.Event]) -> unplayed.Lines:
    """Return the answers, then the outcome lines, without the hero's name in front."""
    gate, scrub = player_gate(world, state), Scrub(world, state)
    answers = [line for x in happened if isinstance(x, events.Answered) for line in x.lines]
    lines = [unplayed.note(fill_hero_names(gate, state, x)) for x in answers if scrub.passes(x)]
    rest = [each for each in happened if not isinstance(each, events.Answered)]
    for line in outcome_lines(world, state, rest, scrub):
        lines.append(line | {"text": line["text"].removeprefix(f"{line.get('hero')}: ")})
    return lines

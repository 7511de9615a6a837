"""Plays another server's save again by the rules. None of its own events is kept."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import product

from game.campaigns.preferences import tidy_name
from game.engine.events import Event, Refused
from game.engine.new_game import begin
from game.engine.out_of_character import in_character
from game.engine.party_round import HeroPlan
from game.engine.resolve import just
from game.engine.roster import roster_of
from game.engine.state import State
from game.engine.verdicts import Question, earned_questions
from game.models.campaign import MAX_PLAYERS, MAX_SEATS
from game.narration.scene import Scene
from game.narration.scrub import Scrub
from game.saves.contents import SavedAction, SavedEvent, SavedTurn, Step
from game.saves.envelope import BadSave
from game.turns.steps import RESOLVE, TurnContext

_Asked = set[tuple[str, str, str]]


class _BreaksRules(Exception):
    pass


def replay_turn(
    number: int,
    turn: SavedTurn,
    claimed: Scene,
    end: State,
    asked: _Asked,
    names: Sequence[str] = (),
) -> SavedTurn:
    """Raises BadSave unless the turn comes to `end`, by today's rules or the first release's."""
    # A hero's name releases no token, but a save does not say on which turns it was the name.
    for first_rules, in_use in product((False, True), dict.fromkeys([tuple(names), ()])):
        with suppress(_BreaksRules):
            scene = replace(claimed, names=in_use)
            return _replay(number, turn, scene, end, asked, first_rules, names)
    raise BadSave(
        f"Turn {number} of this save cannot be played by this server's rules. "
        "It has been edited, or comes from a release with other rules."
    )


def _replay(
    number: int,
    turn: SavedTurn,
    claimed: Scene,
    end: State,
    asked: _Asked,
    first_rules: bool,
    names: Sequence[str],
) -> SavedTurn:
    """`claimed.before` has been checked already. What the judge is asked is added to `asked`."""
    world, first = claimed.world, turn.tellings[0]
    text = in_character(turn.input) if turn.typed else turn.input
    played = TurnContext(replace(claimed, after=claimed.before, events=[], input=text), number)
    _resolve(played, turn, claimed, first_rules)
    played.sentences = first.prose[: first.streamed]
    played.release(complete=first.narrator == "model")
    asked_here = _keys(played.questions)
    for yeses in turn.verdict_batches:
        asked_here |= _keys(earned_questions(world, played.state))
        if _keys(yeses) - asked_here - asked:
            raise _BreaksRules
        played.apply_verdicts(yeses)
    prose = (each.text for telling in turn.tellings for each in telling.prose)
    if played.state != end or not all(map(Scrub(world, end, names=names).passes, prose)):
        raise _BreaksRules
    asked |= asked_here
    steps = played.events
    return turn.model_copy(
        update={
            "events": [SavedEvent.of(Step(step), each) for step in steps for each in steps[step]],
            "verdicts": [x for x in turn.verdicts if (x.kind, x.key, x.stand_in) in asked_here],
        }
    )


def _resolve(played: TurnContext, turn: SavedTurn, claimed: Scene, first_rules: bool) -> None:
    if not played.number:
        played.set_outcome(begin(claimed.world, claimed.after.sheet.hero, claimed.after.seed))
    elif turn.party:
        _resolve_round(played, turn.party, claimed, first_rules)
    else:
        played.resolve([HeroPlan(0, just(*turn.intents), turn.typed)], first_rules=first_rules)
        # A fourth action, or a fault on the server, is refused without leaving an intent.
        if not _refusals(played.events[RESOLVE]) and (refusals := _refusals(claimed.events)):
            played.scene = replace(played.scene, events=[*played.scene.events, *refusals])
            played.add_events(RESOLVE, refusals, played.state)


def _resolve_round(
    played: TurnContext, party: list[SavedAction], claimed: Scene, first_rules: bool
) -> None:
    """Who was there is the players' to say, within what a party can be."""
    roster, here = roster_of(claimed.after), claimed.after.party
    parts = [HeroPlan(x.seat, just(*x.intents), x.typed) for x in party if x.seat in here]
    fits = len(roster) <= MAX_SEATS and len(here) <= MAX_PLAYERS
    once_each = len({each.seat for each in parts}) == len(parts)
    if not (fits and once_each and all(each.name == tidy_name(each.name) for each in roster)):
        raise _BreaksRules
    played.resolve(parts, roster, first_rules=first_rules)


def _refusals(happened: Iterable[Event]) -> list[Refused]:
    return [each for each in happened if isinstance(each, Refused)]


def _keys(asked: Iterable[Question]) -> _Asked:
    return {(each.kind, each.key, each.stand_in or "") for each in asked}

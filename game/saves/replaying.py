"""Plays another server's save again by the rules. None of its own events is kept."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import product

from game.campaigns.preferences import tidy_name
from game.engine.events import Event, Refused
from game.engine.opening import begin
from game.engine.play import Play
from game.engine.resolve import Outcome, just, resolve
from game.engine.roster import roster_of
from game.engine.rounds import Part, resolve_round
from game.engine.state import State
from game.engine.verdicts import Question, earned_questions, land, questions
from game.models.campaign import MAX_PLAYERS, MAX_SEATS
from game.narration.finishing import finish
from game.narration.scene import Scene
from game.narration.scrub import Scrub
from game.saves.contents import SavedAction, SavedEvent, SavedTurn, Step
from game.saves.envelope import BadSave

_Asked = set[tuple[str, str, str]]


class _Unlawful(Exception):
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
        with suppress(_Unlawful):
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
    outcome = _resolve(number, turn, claimed, first_rules)
    scene = Scene(world, claimed.before, outcome.state, outcome.events, turn.input, turn.typed)
    scene = replace(scene, names=claimed.names)
    told, _ = finish(scene, first.prose[: first.streamed], told=first.narrator == "model")
    asked_here = _keys(questions(world, [scene.before, scene.after, told.state], scene.events))
    judged = Play(world, told.state)
    for yeses in turn.landings:
        asked_here |= _keys(earned_questions(world, judged.state))
        if _keys(yeses) - asked_here - asked:
            raise _Unlawful
        land(judged, yeses)
    prose = (each.text for telling in turn.tellings for each in telling.prose)
    if judged.state != end or not all(map(Scrub(world, end, names=names).passes, prose)):
        raise _Unlawful
    asked |= asked_here
    steps = {Step.RESOLVE: scene.events, Step.CLOSE: told.events, Step.VERDICT: judged.events}
    return turn.model_copy(
        update={
            "events": [SavedEvent.of(step, each) for step in steps for each in steps[step]],
            "verdicts": [x for x in turn.verdicts if (x.kind, x.key, x.stand_in) in asked_here],
        }
    )


def _resolve(number: int, turn: SavedTurn, claimed: Scene, first_rules: bool) -> Outcome:
    if not number:
        return begin(claimed.world, claimed.after.sheet.hero, claimed.after.seed)
    if turn.party:
        return _resolve_round(number, turn.party, claimed, first_rules)
    plan = just(*turn.intents)
    outcome = resolve(
        claimed.world,
        claimed.before,
        plan,
        typed=turn.typed,
        number=number,
        first_rules=first_rules,
    )
    # A fourth action, or a fault on the server, is refused without leaving an intent.
    if not _refusals(outcome.events):
        outcome.events.extend(_refusals(claimed.events))
    return outcome


def _resolve_round(
    number: int, party: list[SavedAction], claimed: Scene, first_rules: bool
) -> Outcome:
    """Who was there is the players' to say, within what a party can be."""
    roster, here = roster_of(claimed.after), claimed.after.party
    parts = [Part(x.seat, just(*x.intents), x.typed) for x in party if x.seat in here]
    fits = len(roster) <= MAX_SEATS and len(here) <= MAX_PLAYERS
    once_each = len({each.seat for each in parts}) == len(parts)
    if not (fits and once_each and all(each.name == tidy_name(each.name) for each in roster)):
        raise _Unlawful
    return resolve_round(
        claimed.world, claimed.before, roster, parts, number, first_rules=first_rules
    )


def _refusals(happened: Iterable[Event]) -> list[Refused]:
    return [each for each in happened if isinstance(each, Refused)]


def _keys(asked: Iterable[Question]) -> _Asked:
    return {(each.kind, each.key, each.stand_in or "") for each in asked}

"""Keeps a turn as it stood when a later one was played from it, and puts it back that way.

After a rewind the head can change: a late verdict is applied to it, or it gets another telling. The
turns that were left were played without that, and would apply the same verdict a second time.
The caller holds the campaign's lock for anything here that writes.
"""

from collections.abc import Sequence
from itertools import takewhile
from typing import Annotated, Any

from django.db.models import Min, Q, QuerySet
from pydantic import BaseModel, ConfigDict, Field

from game.engine.events import Event, load_event
from game.engine.moves import Move
from game.engine.play import Play
from game.engine.state import State
from game.engine.verdicts import Question, grant_verdicts, is_settled
from game.engine.view import observe
from game.models import BranchPoint, StoredEvent, Telling, Turn
from game.models.turn import QUESTIONS
from game.narration.choices import builtin_choices
from game.narration.scrub import Scrub
from game.turns import log, offers
from game.turns.memory_job import remember_again
from worlds.spec.sentences import Sentence as Prose

Step = StoredEvent.Step


class VerdictEvent(BaseModel):
    kind: str
    version: int
    data: dict[str, Any]


class TurnVersion(BaseModel):
    """Everything about a finished turn that can still change. It holds no id, so saves hold it."""

    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)

    verdict_batches: Annotated[list[list[Question]], Field(alias="landings")]
    events: list[VerdictEvent]
    tellings: Annotated[list[list[Prose]], Field(min_length=1)]
    chosen: Annotated[int, Field(ge=1)]
    menu: list[Move]


def save_branch_points(turn: Turn) -> None:
    """Record a finished turn as its left children knew it. Call before changing it."""
    left = Turn.objects.filter(parent=turn, on_line=False)
    # Replaying a left turn's events from the changed parent would give another state.
    for child in left.filter(snapshot=None):
        child.save_state(child.state)
    for child in left.filter(branch_point=None):
        BranchPoint.objects.create(
            turn=child, parent=_parent_version(child).model_dump(mode="json")
        )


def earlier_parent_versions(left: QuerySet[Turn]) -> dict[int, TurnVersion]:
    """Map each of these turns whose parent has changed since to the parent as it was then."""
    # Any other parent has had one telling and no verdict, and so only one version.
    suspect = ~Q(parent__verdict_batches=[]) | Q(parent__telling__number__gt=1)
    versions = {}
    for turn in left.filter(suspect | Q(branch_point__isnull=False)).select_related("parent"):
        assert turn.parent
        then, now = _parent_version(turn), _current_version(turn.parent)
        if (then.events, then.chosen) != (now.events, now.chosen):
            versions[turn.pk] = then
    return versions


def restore_parents(returning: QuerySet[Turn]) -> None:
    """Put back the parent of each of these left turns as it was, in the order given."""
    for turn_id, version in earlier_parent_versions(returning).items():
        parent = returning.get(pk=turn_id).parent  # read now, since its own may have just changed
        assert parent
        _restore(parent, version)


def _parent_version(child: Turn) -> TurnVersion:
    """Return the parent as it stood when this turn was played."""
    assert child.parent
    if kept := BranchPoint.objects.filter(turn=child).first():
        return TurnVersion.model_validate(kept.parent)
    return _without_later_changes(child.parent, child)


def _current_version(turn: Turn) -> TurnVersion:
    assert turn.telling
    fields = {
        "verdict_batches": turn.verdict_batches,
        "events": list(_verdict_events(turn)),
        "tellings": [each.prose for each in _tellings(turn)],
        "chosen": turn.telling.number,
        "menu": offers.menu_of(turn),
    }
    return TurnVersion.model_validate(fields, from_attributes=True)


def _restore(parent: Turn, wanted: TurnVersion) -> None:
    """Put a turn back to an earlier version. Every earlier turn has been restored already."""
    now = _current_version(parent)
    save_branch_points(parent)
    if now.events != wanted.events:
        _replace_verdicts(parent, wanted)
        _replace_prose(parent, now, wanted)
    parent.telling = parent.tellings.get(number=wanted.chosen)
    remember_again(parent)
    parent.save()


def _replace_verdicts(turn: Turn, wanted: TurnVersion) -> None:
    world, state = turn.campaign.world, _state_with(turn, turn.state_before, wanted.events)
    _verdict_events(turn).delete()
    StoredEvent.objects.bulk_create(
        StoredEvent(turn=turn, step=Step.VERDICT, **dict(each)) for each in wanted.events
    )
    turn.verdict_batches = [
        QUESTIONS.dump_python(each, mode="json") for each in wanted.verdict_batches
    ]
    turn.save_state(state)
    turn.outcome = log.outcome_lines(world, state, turn.load_events(), Scrub(world, state))
    log.TurnLog(turn).offer(wanted.menu)


def _replace_prose(turn: Turn, now: TurnVersion, wanted: TurnVersion) -> None:
    """Restore the text. A telling made since stays, with its verdicts' sentences swapped."""
    old, new = now.tellings[0], wanted.tellings[0]
    same = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(old, new, strict=False))))
    scrub = log.scrub_for(turn)
    made_since = [
        [each for each in _without(prose, old[same:]) if scrub.passes(each.text)] + new[same:]
        for prose in now.tellings[len(wanted.tellings) :]
    ]
    for telling, prose in zip(_tellings(turn), wanted.tellings + made_since, strict=True):
        telling.prose = prose
        telling.save(update_fields=["sentences"])


def _without_later_changes(parent: Turn, child: Turn) -> TurnVersion:
    """Work out a branch point that release 0.1 did not store: later rows have higher ids."""
    version = _current_version(parent)
    first = child.tellings.aggregate(id=Min("pk"))["id"]
    version.tellings = version.tellings[: parent.tellings.filter(pk__lt=first).count() or None]
    version.chosen = min(version.chosen, len(version.tellings))
    first = child.events.aggregate(id=Min("pk"))["id"]
    late = _verdict_events(parent).filter(pk__gt=first).count() if first else 0
    if not late:
        return version
    world = parent.campaign.world
    version.events = version.events[:-late]
    state = _state_with(parent, _state_played_from(parent), version.events)
    in_time = [
        yeses for yeses in version.verdict_batches if any(is_settled(state, x) for x in yeses)
    ]
    play = Play(world, state)
    added = [
        each
        for yeses in version.verdict_batches[len(in_time) :]
        for each in grant_verdicts(play, yeses)
    ]
    version.verdict_batches = in_time
    version.tellings = [_without(prose, added) for prose in version.tellings]
    version.menu = builtin_choices(observe(world, state))
    return version


def _state_played_from(turn: Turn) -> State:
    if not turn.parent or turn.on_line:
        return turn.state_before
    events = _parent_version(turn).events
    if events == _current_version(turn.parent).events:
        return turn.state_before
    return _state_with(turn.parent, _state_played_from(turn.parent), events)


def _state_with(turn: Turn, before: State, verdicts: Sequence[VerdictEvent]) -> State:
    happened: list[Event] = turn.load_events(Step.RESOLVE, Step.CLOSE)
    state = before.copy()
    for event in happened + [load_event(x.kind, x.version, x.data) for x in verdicts]:
        event.apply(state)
    return state


def _without(prose: Sequence[Prose], unwanted: Sequence[Prose]) -> list[Prose]:
    """Remove the last occurrence of each unwanted sentence."""
    kept = list(prose)
    for sentence in unwanted:
        if places := [at for at, each in enumerate(kept) if each.text == sentence.text]:
            del kept[places[-1]]
    return kept


def _verdict_events(turn: Turn) -> QuerySet[StoredEvent]:
    return turn.events.filter(step=Step.VERDICT)


def _tellings(turn: Turn) -> QuerySet[Telling]:
    return turn.tellings.order_by("number")

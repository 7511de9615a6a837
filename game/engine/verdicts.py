"""What the judge is asked after a scene, and what a yes does."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.engine import beats
from game.engine.after_narration import earned_milestones, finish_scene
from game.engine.effects import obstacle
from game.engine.events import Event, PromiseSettled
from game.engine.gate import player_gate
from game.engine.play import Play
from game.engine.settle import reach_milestone
from game.engine.state import Promise, State, Status
from game.engine.typed_promises import evidently_kept, is_to_refrain
from worlds.spec.sentences import Sentence
from worlds.spec.world import World

MILESTONE = "milestone"
PROMISE = "promise"


@dataclass(frozen=True, slots=True)
class Question:
    kind: str
    key: str
    text: str
    earned: bool = False  # the record already shows it, so no model is needed
    stand_in: str | None = None  # the beat that a yes completes


def questions(world: World, moments: Sequence[State], happened: Sequence[Event]) -> list[Question]:
    """Return the judge's questions on one scene. `moments` are its states, first to last."""
    before, after = moments[0], moments[-1]
    if after.over:
        return []
    asked = earned_questions(world, after)
    if after.turn == before.turn:  # the opening, a refusal, or a question to the record
        return asked
    plays = [Play(world, state) for state in moments]
    closed = {*after.milestones, *(question.key for question in asked)}
    for key, milestone in world.milestones.items():
        is_open = milestone.question and key not in closed
        if is_open and any(each.subjects(milestone.when) for each in plays):
            stand_in = _stand_in(plays, milestone.shown_by)
            asked.append(Question(MILESTONE, key, milestone.question, stand_in=stand_in))
    for promise in after.promises:
        standing = promise.status == Status.OWED and before.promise(promise.id)
        if standing and promise.own_words and not is_to_refrain(promise):
            text = _promise_question(world, after, promise)
            asked.append(
                Question(PROMISE, promise.id, text, evidently_kept(plays[-1], promise, happened))
            )
    return asked


def earned_questions(world: World, state: State) -> list[Question]:
    keys = [] if state.over else earned_milestones(world, state)
    return [Question(MILESTONE, key, world.milestones[key].question, earned=True) for key in keys]


def is_settled(state: State, question: Question) -> bool:
    """Tell whether the question's milestone is already reached, or its promise kept."""
    if question.kind == MILESTONE:
        return question.key in state.milestones
    promise = state.promise(question.key)
    return promise is not None and promise.status == Status.KEPT


def grant_verdicts(play: Play, granted: Sequence[Question]) -> list[Sentence]:
    """Apply the judge's yeses, each at most once. Returns the text that they set off."""
    if play.state.over:
        return []
    start = len(play.events)
    for question in granted:
        if question.kind == PROMISE:
            _keep(play, question.key)
        elif question.key not in play.state.milestones:
            _complete_stand_in(play, question)
            reach_milestone(play, question.key)
    return finish_scene(play, play.passages(start)) if play.events[start:] else []


def _stand_in(plays: Sequence[Play], shown_by: Sequence[str]) -> str | None:
    for key in shown_by:
        beat = plays[0].world.beats[key]
        if not beat.check and not beat.answers and any(beats.available(p, key) for p in plays):
            return key
    return None


def _complete_stand_in(play: Play, question: Question) -> None:
    """Complete the beat that a yes stands in for.

    Its place and person were checked for the scene, so a late verdict does not check again.
    """
    key = question.stand_in
    if key and question.key not in earned_milestones(play.world, play.state):
        beat = play.world.beats[key]
        if not beats.spent(play.state, key, beat) and not obstacle(play, beat.do):
            beats.complete(play, key)


def _keep(play: Play, key: str) -> None:
    # It was owed when its scene ended, so it is kept even if its time ran out while the judge read.
    promise = play.state.promise(key)
    if promise and promise.status != Status.KEPT:
        play.emit(PromiseSettled(replace(promise, status=Status.KEPT)))


def _promise_question(world: World, state: State, promise: Promise) -> str:
    creditor = player_gate(world, state).person(promise.to)
    return f"Did the hero carry out this earlier promise to {creditor}? “{promise.text}”"

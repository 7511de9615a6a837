"""A turn, from stored input to offered choices. Each step is stored before the next begins."""

from dataclasses import replace

from django.conf import settings
from django.utils import timezone

from game.engine.closing import earned_milestones
from game.engine.events import Refused
from game.engine.gate import player_gate
from game.engine.resolve import Outcome
from game.engine.verdicts import is_settled
from game.engine.view import observe
from game.jobs.lease import Lease
from game.llm import Deadline
from game.models import Stage, Turn
from game.models.turn import QUESTIONS
from game.narration.aliases import Aliases
from game.narration.brief import compose_brief
from game.narration.choices import builtin_choices, write_choices
from game.narration.narration import Narration
from game.narration.narrator import narrate, wants_a_model
from game.narration.scene import Scene
from game.narration.scrub import Scrub
from game.turns import feed, log, tellings
from game.turns.history import history_before
from game.turns.planning import plan_turn
from game.turns.streaming import Stream

INTERPRETER_SHARE = 0.3
MEMORY_SHARE = 0.15
NARRATOR_SHARE = 0.85
VERDICT_WAIT_SECONDS = 3
RETRY_SECONDS = 8  # With the lease that had to run out first, a killed turn ends within 30 s.


def play_turn(lease: Lease) -> None:
    turn = lease.read()
    deadline = _deadline(lease)
    if turn.stage == Stage.ACCEPTED:
        turn = _after_certain_verdicts(lease, turn)
        resolve = plan_turn(lease, turn, deadline.share(INTERPRETER_SHARE))
        lease.watch.lap("interpret")
        with lease.write() as turn:
            log.store_outcome(turn, resolve(turn.state_before))
        lease.watch.lap("resolve")
    models_serve = False
    if turn.stage == Stage.RESOLVED:
        scene, told = _narrate(lease, turn, log.load_scene(turn), deadline)
        with lease.write() as turn:
            log.store_telling(turn, scene, told)
        lease.watch.sentence_shown()
        lease.watch.lap("narrate")
        models_serve = not (scene.told_by_engine or told.unreachable or _was_stopped(turn))
    world, state, narration = turn.campaign.world, turn.state, turn.narration
    view, gate = observe(world, state), player_gate(world, state)
    model = lease.model("choices") if models_serve else None
    moves = write_choices(view, narration, gate, model, deadline)
    with lease.write() as turn:
        log.store_choices(turn, moves)
        lease.watch.lap("choices")
        lease.finish()


def abandon_turn(lease: Lease) -> None:
    """A turn that fails every time still ends, with whatever of it was already stored."""
    with lease.write() as turn:
        if turn.stage == Stage.ACCEPTED:
            refusal = Refused("Something went wrong on the server, and nothing happened.")
            log.store_outcome(turn, Outcome(turn.state_before, [refusal], []))
            log.store_telling(turn, log.load_scene(turn), Narration())
        log.store_choices(turn, builtin_choices(observe(turn.campaign.world, turn.state)))
        lease.finish()


def retell_turn(lease: Lease) -> None:
    """Steps 3 and 4 again, for a turn that was done."""
    turn = lease.read()
    scene, told = _narrate(lease, turn, log.scene_as_resolved(turn), _deadline(lease))
    lease.watch.sentence_shown()
    lease.watch.lap("narrate")
    with lease.write() as turn:
        log.store_retelling(turn, scene, told)
        tellings.end_retelling(turn)
        lease.finish()


def abandon_retelling(lease: Lease) -> None:
    with lease.write() as turn:
        tellings.drop_retelling(turn)
        lease.finish()


def _was_stopped(turn: Turn) -> bool:
    return bool(turn.telling and turn.telling.stopped)


def _deadline(lease: Lease) -> Deadline:
    """Counted from the first attempt, so that retries cannot stretch it."""
    if lease.job.attempt == 1 or not lease.job.started:
        return Deadline(settings.TURN_DEADLINE)
    spent = (timezone.now() - lease.job.started).total_seconds()
    return Deadline(min(settings.TURN_DEADLINE - spent, RETRY_SECONDS))


def _after_certain_verdicts(lease: Lease, turn: Turn) -> Turn:
    """A quick player gets the same story as a slow one, unless the judge's queue is stuck."""
    if not _awaits_a_verdict(turn):
        return turn
    feed.wait_until(
        turn.campaign_id, lambda: not _awaits_a_verdict(lease.read()), VERDICT_WAIT_SECONDS
    )
    return lease.read()


def _awaits_a_verdict(turn: Turn) -> bool:
    assert turn.parent
    state, asked = turn.state_before, QUESTIONS.validate_python(turn.parent.questions)
    owed = (each for each in asked if each.earned and not is_settled(state, each))
    return any(owed) or bool(earned_milestones(turn.campaign.world, state))


def _narrate(lease: Lease, turn: Turn, scene: Scene, deadline: Deadline) -> tuple[Scene, Narration]:
    """The scene comes back with the narration before it, in which a pronoun may find its name."""
    if not settings.MODELS["narrator"] or _was_stopped(turn) or not wants_a_model(scene):
        return scene, Narration()
    if turn.sentences:
        return scene, Narration(failure="interrupted")  # by a crash; what was shown stays
    history = history_before(turn, scene, lease.model("relevance"), deadline.share(MEMORY_SHARE))
    model = lease.model("narrator")
    assert model
    scene = replace(scene, previous=history.rounds[-1].narration if history.rounds else "")
    aliases = Aliases(scene)
    aliased, history = aliases.in_scene(scene), aliases.in_history(history)
    brief = compose_brief(aliased, history, model.context_tokens(settings.MODEL_CONTEXT_TOKENS))
    # A retelling may show only what its turn has already released.
    scrub = Scrub(scene.world, turn.state, story=scene.telling == 1, names=scene.names)
    stream = aliases.taken_off_for(Stream(lease, turn, scrub))
    lease.watch.lap("brief")
    told = narrate(aliased, brief.messages, model, deadline.share(NARRATOR_SHARE), stream)
    return scene, replace(told, brief=brief)

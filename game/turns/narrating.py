"""Runs the narrator for a turn: gathers what its prompt needs, and shows its reply as it comes."""

from dataclasses import replace

from django.conf import settings

from game.jobs.lease import Lease
from game.llm import Deadline
from game.models import Telling
from game.narration.aliases import Aliases
from game.narration.build_prompt import compose_brief
from game.narration.narration import Narration
from game.narration.narrator import narrate, needs_narrator_model
from game.narration.scrub import Scrub
from game.turns.load_history import history_before
from game.turns.log import TurnLog
from game.turns.sentence_writer import SentenceWriter

MEMORY_SHARE = 0.15
NARRATOR_SHARE = 0.85


def narrate_turn(lease: Lease, log: TurnLog, deadline: Deadline) -> Narration:
    turn, scene = log.turn, log.scene
    if log.telling.narrator == Telling.Narrator.MODEL:  # before a crash
        return Narration(complete=True)
    if not settings.MODELS["narrator"] or log.telling.stopped or not needs_narrator_model(scene):
        return Narration()
    if log.sentences:
        return Narration(failure="interrupted")  # by a crash; what was shown stays
    model, judge = lease.model("narrator"), lease.model("relevance")
    assert model
    context = model.context_tokens()
    history = history_before(turn, scene, judge, deadline.share(MEMORY_SHARE), context)
    # A pronoun may find its name in the narration before.
    previous = history.rounds[-1].narration if history.rounds else ""
    log.scene = scene = replace(scene, previous=previous)
    aliases = Aliases(scene)
    aliased, history = aliases.in_scene(scene), aliases.in_history(history)
    brief = compose_brief(aliased, history, context, log.view if log.state is scene.after else None)
    # A retelling may show only what its turn has already released.
    scrub = Scrub(scene.world, log.state, story=scene.telling == 1, names=scene.names)
    writer = SentenceWriter(lease, log, scrub)
    lease.watch.lap("brief")
    sink, limit = aliases.restoring_names(writer), deadline.share(NARRATOR_SHARE)
    told = narrate(aliased, brief.messages, model, limit, sink, before_waiting=writer.flush)
    writer.flush()
    return replace(told, brief=brief)

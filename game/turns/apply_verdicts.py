"""Lands the judge's yeses between turns. The caller holds the campaign's lock."""

from collections.abc import Sequence

from game.engine.play import Play
from game.engine.verdicts import Question, is_settled, land
from game.engine.view import observe
from game.models import Campaign, Stage, Turn
from game.models.turn import QUESTIONS
from game.narration.choices import builtin_choices
from game.turns import log
from game.turns.branch_points import keep_for_left_turns
from game.turns.feed import notify
from game.turns.memory_job import remember_again
from worlds.spec import sentences as prose


def landing_turn(campaign: Campaign) -> Turn | None:
    """The latest finished turn, unless the next has been resolved from it and is being told."""
    head = campaign.latest
    if head.stage == Stage.ACCEPTED:
        return head.parent
    return head if head.done else None


def land_verdicts(turn: Turn, granted: Sequence[Question]) -> bool:
    """Whether any of them was new. Landing one twice changes nothing."""
    world = turn.campaign.world
    play = Play(world, turn.state)
    sentences = land(play, granted)
    if not play.events:
        return False
    keep_for_left_turns(turn)
    news = [each for each in granted if not is_settled(turn.state, each)]
    turn.landings.append(QUESTIONS.dump_python(news, mode="json"))
    told = len(turn.sentences)
    log.store_sequel(turn, log.Step.VERDICT, play, sentences)
    _add_to_other_tellings(turn, turn.sentences[told:])
    log.offer(turn, builtin_choices(observe(world, play.state)))
    remember_again(turn)
    turn.save()
    notify(turn, "amended", outcome=turn.outcome, choices=turn.choices)
    return True


def _add_to_other_tellings(turn: Turn, added: Sequence[prose.Sentence]) -> None:
    for telling in turn.tellings.exclude(pk=turn.telling_id):
        telling.prose = [*telling.prose, *added]
        telling.save(update_fields=["sentences"])

from pathlib import Path

import pytest

from game.engine.intents import Intent, Verb
from game.engine.resolve import just, resolve
from game.turns.log import TurnLog
from tests.support.player import open_jobs, publish, run_jobs

APOLOGY = "You bow your head and beg Mirela's pardon."
BURNING = "The old deed curls in the flame."
SCENE = f"The wind drops. {APOLOGY} {BURNING}"
NO = {"reason": "Nothing of the kind.", "quote": "", "happened": False}


def yes(quote=APOLOGY, reason="It is shown."):
    return {"reason": reason, "quote": quote, "happened": True}


def reached(story):
    return [each["title"] for each in story.campaign["milestones"]]


def hold_a_verdict_back(story):
    """Turn 1 is judged while turn 2 is resolved and not yet told."""
    story.queues = ("turns",)
    story.choose("Hum")
    story.send(choice=story.choice_id("Hum"))
    turn = open_jobs("turns").get().turn
    log = TurnLog(turn)
    log.set_outcome(resolve(log.world, log.state, just(Intent(Verb.WAIT))))
    log.save()
    run_jobs("milestones")
    story.queues = ()


@pytest.fixture
def feud(player, roles):
    """A new campaign whose every scene is told as SCENE."""
    publish(Path(__file__).with_name("feud.yaml").read_text())
    roles.play(narrator=SCENE)
    return player.begin("feud")

import re
from pathlib import Path

import pytest

from tests.support.player import publish

MARSH = (Path(__file__).parents[2] / "data" / "marsh.yaml").read_text()


@pytest.fixture
def marsh(player, settings):
    settings.TURNS_PER_MINUTE = 0
    publish(MARSH)
    return player.begin("marsh")


@pytest.fixture
def brief_for(roles, settings, monkeypatch):
    """Plays one more turn, told by a model, and returns its prompt without the rounds.

    The prompt is made to hold only the last round, so that earlier ones come from memory.
    """
    monkeypatch.setattr("game.narration.history._COMPACTIONS", [(1, 1)])

    def play(story, text):
        roles.play(narrator="The light changes a little.")
        story.type(text)
        settings.MODELS = {**settings.MODELS, "narrator": ""}
        prompt = roles.requests("narrator")[-1]["messages"][1]["content"]
        return re.sub(r"(?ms)^# THE LATEST ROUNDS.*?^#", "#", prompt).partition("# THE RECORD")[0]

    return play

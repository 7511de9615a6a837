"""What the speed benchmark counts, as opposed to what it times."""

import pytest

from game.models import ModelCall, Note, Telling
from tests.benchmarks.turns import ROLES, long_story
from tests.benchmarks.turns.script import SteadyModel
from tests.game.memory.conftest import marsh  # noqa: F401
from tests.game.memory.recall.conftest import filler, go_on  # noqa: F401


@pytest.fixture
def steady(roles):
    model = SteadyModel()
    model.paced = False
    roles.play(**dict.fromkeys(ROLES, model))
    return roles


def test_ten_turns_in_an_act_share_a_prefix_and_every_role_takes_the_script(story, steady):
    for _ in range(10):
        assert story.type('"What weather," I say')["narrator"] == "model"
    standing_orders = {each["messages"][0]["content"] for each in steady.requests("narrator")}
    assert len(standing_orders) == 1
    assert len(standing_orders.pop()) > 2000
    assert {"narrator", "choices", "scribe"} <= {*ModelCall.objects.values_list("role", flat=True)}
    assert not ModelCall.objects.exclude(error="").exists()
    assert not Telling.objects.exclude(dropped={}).exists()
    assert Note.objects.filter(tags__contains=["theme:weather"]).count() == 10


def test_a_long_story_takes_no_more_queries_than_a_short_one(marsh, go_on, steady):  # noqa: F811
    counts = []
    for length in (10, 140):
        go_on(length)
        counts.append(long_story.count_queries(marsh.id))
    assert counts[0] == counts[1] > 0

"""What the speed benchmark counts, as opposed to what it times."""

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from game import tasks
from game.campaigns import lifecycle
from game.memory.batches import BATCH_TURNS
from game.models import Campaign, Mode, ModelCall, Note, Telling
from tests.benchmarks.turns.instance import ROLES
from tests.benchmarks.turns.script import Heard, SteadyModel
from tests.benchmarks.turns.story_cost import uncached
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
    assert Note.objects.filter(tags__contains=["theme:weather"]).count() == BATCH_TURNS


def test_a_long_story_takes_no_more_queries_than_a_short_one(marsh, go_on, steady):  # noqa: F811
    counts = []
    for length in (42, 138):
        go_on(length)
        counts.append(count_queries(marsh.id))
    assert counts[0] == counts[1] > 0


def count_queries(campaign_id):
    """The turn is rolled back each time. The first try fills caches."""
    for _ in range(2):
        with transaction.atomic():
            campaign = Campaign.objects.get(pk=campaign_id)
            user, number = campaign.members.get().user, campaign.latest.number + 1
            action = lifecycle.Action("What a day.", mode=Mode.SAY)
            with CaptureQueriesContext(connection) as queries:
                turn = lifecycle.submit(campaign, user, number, action)
                tasks.play_turn(turn.jobs.get().pk)
            transaction.set_rollback(True)
    return len([each for each in queries if "SAVEPOINT" not in each["sql"]])


def test_text_is_cached_as_far_as_any_earlier_prompt_of_its_role_shares_it():
    prompts = [("a", "rain fell"), ("a", "snow"), ("b", "rain fell"), ("a", "rain stops")]
    heard = [Heard(role, 0, prompt) for role, prompt in prompts]
    assert uncached(heard) == {"a": 9 + 4 + 5, "b": 9}

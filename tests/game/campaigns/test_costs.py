import pytest
from django.apps import apps
from django.db import connection
from django.test import Client
from django.utils import timezone
from django.utils.module_loading import import_string

from config.operations import tallies, update_tallies
from config.operations.models import Span, Tally
from config.operations.spending import spending
from game.accounts.models import User
from game.models import ModelCall
from tests.support.model_server import Reply
from tests.support.party import invite, play_round


@pytest.fixture
def priced(story, roles, settings):
    """Each turn costs 0.0014."""
    roles.play(narrator=Reply("The rain comes down.", prompt_tokens=1000, cached_tokens=400))
    settings.MODEL_PRICES = {settings.MODELS["narrator"]: (2, 0, 0.5)}
    return story


def own_cost(story):
    return story.player.get("account/").json()["usage"]["cost"]


def servers_cost():
    update_tallies.catch_up()
    whole = tallies.of_server(Span.EVER, tallies.start_of(Span.EVER, timezone.now()))
    return round(spending("In all", whole).cost, 6)


def test_a_new_price_changes_no_past_cost(priced, settings):
    priced.type("wait")
    settings.MODEL_PRICES = {settings.MODELS["narrator"]: (20, 0, 5)}
    assert own_cost(priced) == servers_cost() == 0.0014
    priced.type("wait")
    settings.MODEL_PRICES = {}
    assert priced.get("usage/").json()["cost"] == servers_cost() == 0.0154


def test_the_known_part_is_shown_when_a_model_has_no_price(priced, roles):
    roles.play(choices="not JSON")
    priced.type("wait")
    usage = priced.get("usage/").json()
    assert usage["cost"] == servers_cost() == 0.0014
    assert usage["unpriced_calls"] == len(roles.requests("choices")) > 0
    page = Client()
    page.force_login(User.objects.get())
    assert all(x in page.get("/account/").text for x in ("0.0014", "no price", "leaves out"))


def test_each_player_has_a_share_of_the_rounds_that_they_played(priced, settings):
    priced.type("wait")
    guest = invite(priced, "Bea")
    play_round({priced: "wait", guest: "wait"})
    priced.post("party/leave/")
    guest.type("wait"), guest.type("wait")
    assert (own_cost(priced), own_cost(guest)) == (0.0021, 0.0035)
    assert guest.get("usage/").json()["cost"] == servers_cost() == 0.0056

    # As an earlier release left them.
    ModelCall.objects.update(cost=None, payers=[])
    for tally in Tally.objects.all():
        tally.counts = [each for each in tally.counts if each[0] not in ("cost", "priced")]
        tally.save()
    for step in (
        "game.migrations.0007_costs_and_pin_seats.fill_earlier_calls",
        "config.operations.migrations.0002_price_earlier_tallies.price_tallies",
    ):
        import_string(step)(apps, connection.schema_editor())
    settings.MODEL_PRICES = {}
    assert (own_cost(priced), own_cost(guest), servers_cost()) == (0.0021, 0.0035, 0.0056)


def test_spending_outlives_its_story_and_keeps_none_of_its_words(priced):
    priced.type("wait")
    update_tallies.catch_up()
    priced.type("wait")
    ModelCall.objects.update(error="refused: I will not write about the quokka")
    assert priced.player.client.delete(f"/api/v1/{priced.path}").status_code == 204
    assert own_cost(priced) == servers_cost() == 0.0028
    assert set(ModelCall.objects.values_list("turn", "error")) == {(None, "refused")}

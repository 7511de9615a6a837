"""The page and the metrics, after real turns against a scripted model server."""

import random
import re
import statistics
from datetime import timedelta
from pathlib import Path

import pytest
from django.test import Client
from django.utils import timezone
from prometheus_client.parser import text_string_to_metric_families

from config.launcher.process import wait_until
from config.operations import tallies, update_tallies
from config.operations.counts import CALLS, Counts
from config.operations.models import Span, Tally
from game.accounts.models import User
from game.campaigns.deleting import delete_campaign
from game.llm import transport
from game.model_outages import current_outages
from game.models import Campaign, Job, ModelCall
from tests.support.model_server import Reply, in_order
from tests.support.party import invite, play_round
from worlds.authors import make_author

KINDS = ("prompt", "completion")
PAGE = "/admin/operations/"
SCENE = "Rain ticks on the glass and the lamp leans away from the draught under the door."


@pytest.fixture
def scrape(settings):
    settings.METRICS_TOKEN = "a-token-for-tests"

    def figures():
        reply = Client().get("/metrics", headers={"Authorization": "Bearer a-token-for-tests"})
        families = text_string_to_metric_families(reply.content.decode())
        return {
            (each.name.removeprefix("storyhold_"), *each.labels.values()): each.value
            for family in families
            for each in family.samples
        }

    return figures


def problems(operator):
    return [each.what for each in operator.get(PAGE).context["problems"]]


def test_usage_equals_the_servers_with_retries_and_background_calls(
    story, roles, operator, scrape, settings
):
    roles.play(
        narrator=in_order(Reply.error(500), Reply(SCENE, cached_tokens=100)),
        choices=in_order("Not an object.", {"moves": [], "sayings": []}, Reply.error(401)),
        scribe={"notes": []},
    )
    settings.MODEL_PRICES = dict.fromkeys(filter(None, settings.MODELS.values()), (2, 10, 1))
    story.choose("Customs House")
    story.retell()
    update_tallies.catch_up()
    story.type("wait")
    settings.MODELS = {**settings.MODELS, "choices": ""}
    story.finish_batch()
    server = roles._server
    read, written = (sum(x[f"{kind}_tokens"] for x in server.usage) for kind in KINDS)
    cached = sum(x["prompt_tokens_details"]["cached_tokens"] for x in server.usage)
    cost = pytest.approx(((read - cached) * 2 + written * 10 + cached) / 1e6)

    usage = operator.get(PAGE).context["usage"]
    (_, by_role), (_, [by_player]), (_, [by_world]) = usage["tables"]
    for row in (usage["total"], by_player, by_world):
        assert (row.prompt, row.completion, row.cost) == (read, written, cost)
        assert (row.calls, row.errors, row.fallbacks) == (len(server.requests), 3, 1)
    assert (by_player.name, by_world.name) == (story.player.name, "The Salt Ledger")
    assert {row.name: row.calls for row in by_role} == {
        role: len(roles.requests(role)) for role in ("narrator", "choices", "scribe")
    }
    assert story.get("usage/").json()["prompt_tokens"] == read

    figures = scrape()
    assert sum(n for key, n in figures.items() if key[0] == "model_cost_total") == cost
    assert figures["model_fallbacks_total", "auth", "choices"] == 1
    assert figures["jobs_total", "done", "turns"] == 9
    assert figures["first_sentence_seconds_count",] == 9
    assert figures["turn_stage_seconds_count", "narrate"] == 9
    assert scrape() == figures


def test_an_embedding_servers_calls_count_too(story, settings, monkeypatch):
    asked = []

    def embed(server, path, body, seconds):
        asked.append(len(body["input"]))
        vectors = [{"index": at, "embedding": [1, at]} for at in range(asked[-1])]
        return {"data": vectors, "usage": {"prompt_tokens": 7 * asked[-1]}}

    monkeypatch.setattr(transport, "post", embed)
    settings.MODEL_SERVER_URL, settings.EMBEDDER = "http://127.0.0.1/v1", "an-embedder"
    story.choose("Customs House")
    story.finish_batch()
    story.get("recall/", q="the desk")
    story.get("search/", q="the desk")
    usage = story.get("usage/").json()
    assert (usage["calls"], usage["prompt_tokens"]) == (len(asked), 7 * sum(asked))
    assert len(asked) > 2


def test_what_was_caught_is_counted_and_usage_outlives_its_campaign(story, roles, operator, scrape):
    token = next(iter(Campaign.objects.get().world.secrets.values())).tokens[0]
    roles.play(narrator=f"{SCENE} Somebody whispers of {token} in the dark.")
    story.choose("Customs House")
    assert scrape()["caught_total", "gate", ""] == 1
    for check, numbers in (("gate", [1]), ("guard", [])):
        listed = operator.get("/admin/game/turn/", {"caught": check}).context["cl"].result_list
        assert [turn.number for turn in listed] == numbers
    story.retell()
    delete_campaign(Campaign.objects.get())
    assert scrape()["model_calls_total", roles.requests("narrator")[0]["model"], "narrator"] == 2


def test_a_party_pays_in_equal_shares_until_the_budget_is_spent(
    story, roles, operator, scrape, settings, everyone_alive
):
    settings.SERVER_DAILY_TOKENS, settings.PLAYER_DAILY_TOKENS = 3000, 1000
    roles.play(narrator=Reply(SCENE, prompt_tokens=3000))
    friend = invite(story)
    for _ in range(2):
        play_round({story: "wait", friend: "wait"})
    page = operator.get(PAGE)
    assert [row.prompt for row in dict(page.context["usage"]["tables"])["Player"]] == [1500, 1500]
    assert "daily budget of 3,000 tokens is spent" in page.text
    figures = scrape()
    assert figures["server_budget_used_tokens",] > figures["server_budget_tokens",] == 3000
    assert figures["players_past_budget",] == 2
    assert figures["model_fallbacks_total", "budget", "narrator"] == 1


def test_an_open_breaker_is_shown_and_every_alert_has_its_metric(
    story, roles, operator, scrape, settings
):
    settings.BREAKER_FAILURES, settings.SERVER_DAILY_TOKENS = 1, 10**6
    roles.play(narrator=Reply.error(500))
    model = settings.MODELS["narrator"]
    assert scrape()["breaker_open", model] == 0
    story.type("wait")
    assert wait_until(current_outages, 30)
    assert f"The circuit breaker of {model} is open" in operator.get(PAGE).text
    figures = scrape()
    assert figures["breaker_open", model] == 1
    rules = (Path(__file__).parents[3] / "docs" / "alerts.yml").read_text()
    assert set(re.findall(r"storyhold_(\w+)", rules)) <= {name for name, *_ in figures}


def test_the_page_says_what_is_wrong(story, operator, scrape, request):
    story.send(text="wait")
    Job.objects.filter(finished=None).update(created=timezone.now() - timedelta(seconds=40))
    assert problems(operator) == [
        "No worker is alive for turns, milestones, memory.",
        "No sweeper is alive, so a job whose worker dies will not be sent again.",
    ]
    request.getfixturevalue("everyone_alive")
    [late] = problems(operator)
    assert late.startswith("The oldest job on turns has waited 4")
    figures = scrape()
    assert (figures["jobs_waiting", "turns"], figures["workers", "turns"]) == (1, 1)

    request.getfixturevalue("no_redis")
    [down] = problems(operator)
    assert down.startswith("Redis is not answering")
    figures = scrape()
    assert figures["service_up", "redis"] == 0
    assert figures["oldest_waiting_job_seconds", "turns"] >= 40
    assert ("workers", "turns") not in figures


def test_only_operators_see_anything(operator, client, settings):
    settings.FLOWER = True
    pages = (PAGE, f"{PAGE}live/", "/admin/flower/", "/admin/flower/metrics", "/admin/game/job/")
    assert {client.get(each).status_code for each in pages} == {302}
    author = User.objects.create_user("author")
    make_author(author)
    client.force_login(author)
    assert {client.get(each).status_code for each in pages} == {403}
    assert PAGE not in client.get("/admin/").text
    assert PAGE in operator.get("/admin/").text
    assert operator.post("/admin/flower/api/worker/shutdown/one").status_code == 405

    assert operator.get("/metrics").status_code == 404
    settings.METRICS_TOKEN = "right"
    for sent in ("", "Bearer", "Bearer wrong", "Bearer é", "Basic right"):
        assert operator.get("/metrics", headers={"Authorization": sent}).status_code == 401


def test_old_rows_are_counted_in_batches_into_their_own_periods(db, monkeypatch):
    monkeypatch.setattr(update_tallies, "BATCH", 2)
    now, tokens = timezone.now(), dict.fromkeys(("prompt_tokens", "completion_tokens"), 1)
    for days in (400, 40, 1, 0, 0):
        when = now - timedelta(days=days)
        ModelCall.objects.create(role="judge", seconds=1, cached_tokens=0, created=when, **tokens)
    assert [update_tallies.catch_up() for _ in range(3)] == [True, True, False]
    today = tallies.start_of(Span.DAY, now)
    days = [today - timedelta(days=1), today]
    assert [each.total(CALLS) for each in tallies.series(Span.DAY, days)] == [1, 2]
    tallies.prune(now + timedelta(days=40))
    assert not any(tallies.series(Span.DAY, days))
    tallies.prune(now + timedelta(days=63))
    assert (Tally.objects.count(), tallies.of_server().total(CALLS)) == (1, 5)


def test_percentiles_survive_being_stored_and_added_up():
    chance, total, seconds = random.Random(1), Counts(), []
    for _ in range(50):
        part = Counts()
        for _ in range(20):
            seconds.append(chance.lognormvariate(0, 1))
            part.time("narrate", seconds[-1])
        total.merge(Counts(part.dump()))
    timing = total.timing("narrate")
    assert timing.mean == pytest.approx(statistics.mean(seconds))
    assert timing.median == pytest.approx(statistics.median(seconds), rel=0.1)
    assert timing.p95 == pytest.approx(statistics.quantiles(seconds, n=20)[-1], rel=0.1)

"""The whole stack, with a scripted model server in every role."""

import threading
from contextlib import ExitStack

import pytest

from config.launcher.pools import THREADS
from config.launcher.process import wait_until
from config.launcher.scratch import ScratchServer
from game.jobs.queue_limit import SHARE_BESIDE_TURNS
from tests.benchmarks.judge.answer_key import answer_to_control
from tests.end_to_end.routes import ENDINGS, play_to
from tests.support.instance import process_named
from tests.support.model_server import Reply, ScriptedServer
from tests.support.player import LUCKY
from tests.support.roles import prompt_of, role_of

ROLES = ("narrator", "interpreter", "choices", "judge", "scribe")
LIMITS = {
    # Longer than any wait here, so that no call ends because its time is up.
    "STORYHOLD_TURN_DEADLINE": "280",
    "STORYHOLD_STREAMS_PER_PLAYER": "2",
    "STORYHOLD_WRONG_PASSWORDS": "1",
    "STORYHOLD_TRUSTED_PROXIES": "127.0.0.1",
    "STORYHOLD_TURNS_PER_MINUTE": "0",
}
STARE = "You put the matter to her face, and the room goes still."


def sloppy(request):
    """Tells every secret, in every role that a player hears from."""
    return (
        answer_to_control(request)
        or {
            "narrator": f"The light shifts. Odile forged it all. The Heron knows. {STARE}",
            "interpreter": "Odile forged it for the Heron.",
            "choices": {"moves": [], "sayings": ["Odile, you forged it.", "Fine weather."]},
            "judge": {"reason": "The Heron.", "quote": STARE, "happened": False},
            "scribe": Reply.error(401),
        }[role_of(request)]
    )


def but(role, reply):
    def script(request):
        is_its_turn = role_of(request) == role and not answer_to_control(request)
        return reply if is_its_turn else sloppy(request)

    return script


def asked(model_server, role):
    return [each for each in model_server.requests if role_of(each) == role]


@pytest.fixture(scope="module")
def model_server():
    with ScriptedServer(sloppy) as running:
        yield running


@pytest.fixture(scope="module")
def server(model_server):
    models = {f"STORYHOLD_MODEL_{role.upper()}": role for role in ROLES}
    with ScratchServer({"OPENAI_BASE_URL": model_server.url, **models, **LIMITS}) as running:
        yield running


@pytest.fixture(autouse=True)
def _fresh_script(model_server):
    model_server.script = sloppy
    model_server.requests.clear()
    model_server.hung_up.clear()


@pytest.mark.parametrize("ending", ENDINGS)
def test_the_example_plays_to_each_ending(api, server, model_server, ending):
    campaign = play_to(api, ending)
    assert campaign.settled()["ending"] == {"title": ending}
    turns = campaign.turns()
    assert {turn["narrator"] for turn in turns[1:]} == {"model"}
    assert "Heron" not in str(turns[:2])
    assert "forged" not in str(turns[:4])
    assert "Say: “Fine weather.”" in str(turns[1]["choices"])
    assert "Traceback" not in server.log.read_text()


def test_free_play_reaches_a_milestone_by_the_judges_verdict(api, model_server):
    campaign = api.start("salt_ledger", seed=LUCKY)
    for text in ("go to the customs house", "search the desk", "read the ledger"):
        campaign.type(text)
    assert campaign.settled()["act"]["number"] == 1
    model_server.script = but("judge", {"reason": "Yes.", "quote": STARE, "happened": True})
    campaign.type('"Who wrote this last page?"')
    assert campaign.settled()["act"]["number"] == 2
    assert "a thread of smoke" in campaign.turns()[-1]["narration"]
    assert "ashamed" not in prompt_of(asked(model_server, "judge")[-1])


def test_streams_are_capped_and_a_closed_one_gives_its_place_back(api):
    events = f"{api.start('salt_ledger').path}events/"

    def status():
        with api.http.stream("GET", events) as reply:
            return reply.status_code

    with ExitStack() as held:
        for _ in range(2):
            assert held.enter_context(api.http.stream("GET", events)).status_code == 200
        refused = api.http.get(events)
        assert (refused.json()["code"], refused.headers["Retry-After"]) == ("too_many_streams", "5")
    assert wait_until(lambda: status() == 200, 30)


def test_behind_a_proxy_a_client_is_who_the_proxy_says(api):
    def guess(forwarded):
        body, headers = {"username": "x", "password": "y"}, {"X-Forwarded-For": forwarded}
        return api.http.post("token/", json=body, headers=headers).status_code

    claims = ("192.0.2.1", "203.0.113.9, 192.0.2.1", "192.0.2.2")
    assert [guess(each) for each in claims] == [400, 429, 400]


@pytest.mark.parametrize("role", ["narrator", "interpreter"])
def test_stop_hangs_up_on_a_stalled_model(api, model_server, role):
    model_server.script = but(role, Reply(fault="keep_alive"))
    campaign = api.start("salt_ledger")
    campaign.submit(1, text="I worry at Tam")
    assert wait_until(lambda: asked(model_server, role), 60)
    api.post(f"{campaign.path}turns/1/stop/", {})
    assert model_server.hung_up.wait(40)
    assert campaign.finished(1)["stopped"]
    campaign.settled()


def test_a_stalled_scribe_and_judge_hold_up_no_turn_and_no_earned_verdict(api, model_server):
    released, share = threading.Event(), THREADS // SHARE_BESIDE_TURNS
    scripts = {role: but(role, Reply([released, "{}"])) for role in ("scribe", "judge")}
    model_server.script = lambda request: scripts.get(role_of(request), sloppy)(request)

    def stalled(role):
        return sum(not answer_to_control(each) for each in asked(model_server, role))

    def play(campaign, *steps):
        return [campaign.finished(campaign.submit(n, text=x)) for n, x in enumerate(steps, 1)]

    backlog = [api.start("salt_ledger", seed=LUCKY) for _ in range(share + 2)]
    to_the_ledger = ("go to the customs house", "search the desk", "read the ledger")
    play(backlog[0], *to_the_ledger, *["wait"] * (share + 2))  # each a question for the judge
    assert wait_until(lambda: stalled("scribe") == stalled("judge") == share, 60)

    campaign = api.start("salt_ledger", seed=LUCKY)
    assert play(campaign, *to_the_ledger, "confront Odile")[0]["narrator"] == "model"
    assert wait_until(lambda: campaign.read()["act"]["number"] == 2, 60)
    assert stalled("scribe") == stalled("judge") == share

    assert not backlog[1].read()["settled"]
    model_server.script = sloppy
    released.set()
    assert all(each.settled() for each in (backlog[0], backlog[-1], campaign))


def test_a_turn_whose_worker_is_killed_mid_sentence_still_ends_once(api, server, model_server):
    api.start("salt_ledger").type("wait")  # A model is streamed only once it has been heard.
    model_server.requests.clear()
    model_server.script = but("narrator", Reply(["The door sticks. Inside ", threading.Event()]))
    campaign = api.start("salt_ledger")
    campaign.submit(1, text="go to the customs house")
    assert wait_until(lambda: campaign.turns()[1]["narration"], 60)
    process_named(server, "worker").kill()
    turn = campaign.finished(1)
    assert turn["narration"].startswith("The door sticks.")
    assert turn["narration"].count("One desk is tidy.") == 1
    assert len(asked(model_server, "narrator")) == 1
    assert campaign.settled()["turn"] == 1


def test_a_turn_sent_while_redis_is_down_is_played_when_it_returns(api, server):
    campaign = api.start("salt_ledger")
    process_named(server, "redis").kill()
    assert campaign.type("wait")["status"] == "done"

import threading
from contextlib import suppress
from uuid import uuid4

import pytest

from config.launcher.process import wait_until
from game.llm import Deadline, Model, ModelError, Server, breaker
from game.model_outages import current_outages
from tests.game.llm.test_stream import AT_ONCE, PROMPT, failure, told
from tests.support.model_server import Reply, in_order

BROKEN = Reply.error(500, headers=AT_ONCE)


class Clock:
    now = 1000.0

    def monotonic(self):
        return self.now


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr(breaker, "time", clock := Clock())
    monkeypatch.setattr(breaker, "LEAST_PATIENCE", 0.01)
    return clock


@pytest.fixture
def circuit(clock, settings, redis_client):
    settings.MODELS = {"narrator": (name := f"model {uuid4()}")}
    return breaker.Breaker(name, most_failures=3, longest_rest=15)


@pytest.fixture
def model(server, circuit, settings):
    return Model(Server(server.url, ""), settings.MODELS["narrator"], "narrator", breaker=circuit)


def test_a_failing_model_is_left_alone_and_then_taken_back(server, model, circuit, clock):
    server.script = in_order(BROKEN)
    failure(model)
    assert not circuit.is_open
    clock.now += 100
    failure(model)
    assert circuit.is_open
    failure(model)  # the first trial
    assert wait_until(lambda: len(server.requests) == 4, 30)
    assert {failure(model)[0].kind for _ in range(20)} == {"unreachable"}
    assert len(server.requests) == 4
    assert wait_until(lambda: [each.kind for each in current_outages()] == ["server"], 30)

    server.script = in_order("It rains.")
    clock.now += 16
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(breaker, "LEAST_PATIENCE", 20)
        assert told(model) == "It rains."
    assert not circuit.is_open
    assert wait_until(lambda: not current_outages(), 30)


@pytest.mark.parametrize("fault", ["no_headers", "stall", "keep_alive"])
def test_only_one_player_waits_out_a_silent_model(server, model, circuit, fault):
    server.script = in_order(Reply(fault=fault))
    assert failure(model, seconds=0.3)[0].kind == "timeout"
    assert circuit.is_open
    assert failure(model, seconds=200)[0].kind == "unreachable"


def test_a_trial_that_is_answered_late_still_closes_the_circuit(server, model, circuit):
    loaded = threading.Event()
    server.script = in_order(Reply([loaded, "It rains."]))
    failure(model, seconds=0.3)
    assert failure(model, seconds=200)[0].kind == "unreachable"
    loaded.set()
    assert wait_until(lambda: not circuit.is_open, 30)
    assert told(model) == "It rains."


@pytest.mark.parametrize(
    "replies",
    [[Reply.error(400)] * 6, [Reply(refusal="No.")] * 6, [BROKEN, "It rains."] * 6],
    ids=["rejected", "refused", "flaky"],
)
def test_a_model_that_answers_is_not_given_up_on(server, model, circuit, replies):
    server.script = in_order(*replies)
    for _ in range(6):
        with suppress(ModelError):
            told(model)
        assert not circuit.is_open


def test_a_call_that_is_called_off_hangs_up_and_blames_nobody(server, circuit, calls):
    off = threading.Event()
    server.script = lambda request: off.set() or Reply(fault="keep_alive")
    options = {"breaker": circuit, "called_off": off}
    model = Model(Server(server.url, ""), "any", "narrator", calls.append, **options)
    with pytest.raises(ModelError, match="stopped"):
        list(model.stream(PROMPT, deadline=Deadline(200), max_tokens=100))
    assert server.hung_up.wait(30)
    assert ([call.error for call in calls], circuit.is_open) == ([""], False)

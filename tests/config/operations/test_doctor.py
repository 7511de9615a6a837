"""`doctor`, over real HTTP, against a server with one fault at a time."""

import io
import re
from contextlib import suppress
from dataclasses import replace
from uuid import uuid4

import pytest
from django.core.management import CommandError, call_command

from config.home import Home
from config.operations.doctor import services
from tests.support.model_server import Reply, ScriptedServer
from tests.support.roles import prompt_of

ROLES = ("narrator", "interpreter", "choices", "judge", "scribe")
OBJECT = '{"weather": "rain", "door_is_open": true}'


def sound(request, read=lambda prompt: prompt):
    prompt = read(prompt_of(request))
    words = ", ".join(re.findall(r"password is (\w+)", prompt)) or "The gulls wake."
    return Reply(words if request["stream"] else OBJECT, prompt_tokens=len(prompt) // 4)


def cuts_the_start(request):
    return sound(request, lambda prompt: prompt[-4096 * 4 :])


def cuts_the_middle_and_counts_nothing(request):
    cut = sound(request, lambda text: text if len(text) < 8000 else text[:4000] + text[-4000:])
    return replace(cut, prompt_tokens=0)


def when_long(reply):
    return lambda request: reply if len(prompt_of(request)) > 16_000 else sound(request)


def rejects_schemas(request):
    refusal = Reply.error(400, "response_format is not supported")
    return refusal if "response_format" in request else sound(request)


def ignores_schemas(request):
    return sound(request) if request["stream"] or "door_is_open" in prompt_of(request) else "Wet."


@pytest.fixture
def examine(settings, monkeypatch):
    monkeypatch.setattr(services, "check_services", lambda home: [])
    # The client remembers a model's quirks for good, so each test has a new model.
    settings.MODELS = dict.fromkeys(ROLES, f"model-{uuid4()}")
    settings.MODEL_SERVER_KEY = "the-wrong-key"

    def run(script, path=""):
        output = io.StringIO()
        with ScriptedServer(script) as server, suppress(CommandError):
            settings.MODEL_SERVER_URL = server.url + path
            call_command("doctor", stdout=output)
        return output.getvalue()

    return run


def test_a_sound_server_passes_in_every_role(examine):
    report = examine(sound)
    assert all(re.search(rf"ok +{each} ", report) for each in (*ROLES, "context", "schemas"))
    assert "No faults, and no warnings." in report


TOO_LONG = "request (6900 tokens) exceeds the available context size (2048 tokens)"
FAULTS = {
    "wrong key": (lambda _: Reply.error(401, "Bad: the-wrong-key"), "FAIL", "Set OPENAI_API_KEY"),
    "no credit": (lambda _: Reply.error(429, type="insufficient_quota"), "FAIL", "Add credit"),
    "unknown model": (lambda _: Reply.error(404, "model not found"), "FAIL", "STORYHOLD_MODEL to"),
    "invalid model": (lambda _: Reply.error(400, "not a valid model ID"), "FAIL", "does not know"),
    "too long": (when_long(Reply.error(400, TOO_LONG)), "FAIL", "STORYHOLD_CONTEXT_TOKENS=2048"),
    "empty when long": (when_long(Reply("")), "FAIL", "lower STORYHOLD_CONTEXT_TOKENS"),
    "cut": (cuts_the_start, "FAIL", "STORYHOLD_CONTEXT_TOKENS=4096"),
    "cut, uncounted": (cuts_the_middle_and_counts_nothing, "FAIL", "silently cutting"),
    "only prose": (lambda _: "It rains.", "FAIL", "STORYHOLD_MODEL_JUDGE=built-in"),
    "schema rejected": (rejects_schemas, "WARN", "the server rejects JSON schemas"),
    "schema ignored": (ignores_schemas, "WARN", "the server ignores JSON schemas"),
}


@pytest.mark.parametrize(("script", "grade", "advice"), FAULTS.values(), ids=FAULTS)
def test_each_fault_is_named_with_its_fix(examine, script, grade, advice):
    report = examine(script)
    assert grade in report
    assert advice in report
    assert ("No faults" in report) == (grade == "WARN")
    assert "the-wrong-key" not in report


def test_a_silent_model_is_waited_for_once(examine, settings):
    settings.TURN_DEADLINE = 0.3
    asked = []
    report = examine(lambda request: asked.append(request) or Reply(fault="no_headers"))
    assert len(asked) <= 1
    assert "raise STORYHOLD_TURN_DEADLINE" in report
    assert report.count("The same as narrator.") == 4


def test_a_wrong_path_is_not_blamed_on_the_model(examine):
    assert "Correct OPENAI_BASE_URL" in examine(sound, path="/chat")


def test_missing_processes_and_services_are_named(db, request, monkeypatch):
    def failures():
        found = services.check_services(Home.from_environment())
        return [f"{each.subject}: {each.fix}" for each in found if each.grade == "FAIL"]

    monkeypatch.setattr(services.database, "disconnect", lambda: None)
    no_worker, no_sweeper = failures()
    assert "storyhold worker" in no_worker
    assert "storyhold sweeper" in no_sweeper
    request.getfixturevalue("everyone_alive")
    assert failures() == []
    request.getfixturevalue("no_redis")
    assert failures() == ["Redis: Start it, or correct the host and password in REDIS_URL."]

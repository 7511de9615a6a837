import json
import logging

import pytest

from config import logs, masking
from game.memory.batches import BATCH_TURNS
from game.models import Campaign
from tests.support.model_server import Reply
from tests.support.player import deliver, open_jobs


@pytest.fixture
def secrets(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "an-odd-looking-key")
    monkeypatch.setenv("DATABASE_URL", "postgresql://me:open%20sesame@db/storyhold")
    masking._secrets.cache_clear()
    yield
    masking._secrets.cache_clear()


def test_one_id_follows_a_turn_from_its_request_through_every_job(
    story, roles, caplog, django_capture_on_commit_callbacks
):
    for _ in range(BATCH_TURNS - 1):
        story.type("look")
    Campaign.objects.update(needs_judge=True)
    caplog.clear()
    caplog.set_level(logging.INFO, "game")
    caplog.handler.setFormatter(logs.Json())
    roles.play(narrator=Reply.error(404))
    with django_capture_on_commit_callbacks(execute=True):
        story.type('say "my private words"')
    caplog.handler.setFormatter(logging.Formatter())
    lines = [json.loads(each) for each in caplog.text.splitlines()]
    queued = next(each for each in lines if each["message"] == "job queued")
    assert (queued["campaign"], queued["number"]) == (story.id, BATCH_TURNS)
    assert {each["turn"] for each in lines} == {queued["turn"]}
    ended = {each["task"]: each["seconds"] for each in lines if each["message"] == "job ended"}
    assert {"game.play_turn", "milestones.judge_turn", "game.remember"} == ended.keys()
    assert ended["game.play_turn"]["first_sentence"] > 0
    assert any(each["level"] == "warning" and "not_found" in each["message"] for each in lines)
    assert "private words" not in caplog.text


def test_a_traceback_names_its_turn(story, caplog, monkeypatch):
    caplog.handler.setFormatter(logs.Json())
    monkeypatch.setattr("game.turns.pipeline.plan_turn", lambda *_: 1 / 0)
    story.send(text="wait")
    deliver(job := open_jobs("turns").get())
    caplog.handler.setFormatter(logging.Formatter())
    line = json.loads(caplog.text)
    assert (line["turn"], "ZeroDivisionError" in line["traceback"]) == (job.turn_id, True)


@pytest.mark.parametrize("formatter", [logs.Text, logs.Json])
def test_no_key_reaches_a_message_a_field_or_a_traceback(secrets, formatter):
    hidden = ["an-odd-looking-key", "open sesame", "sk-abcdef123456", "hunter2", "f" * 40]
    said = "{} {} {} redis://:{}@cache/0 Token {}".format(*hidden)
    error = ValueError(said)
    record = logging.makeLogRecord(
        {"msg": "%s", "args": (said,), "fields": {"x": said}, "exc_info": (ValueError, error, None)}
    )
    line = formatter().format(record)
    assert [each for each in hidden if each in line] == []
    assert line.count("redis://:[hidden]@cache/0") == 3

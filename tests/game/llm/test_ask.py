from typing import Literal

import pytest
from pydantic import BaseModel

from game.llm import Deadline, Message, ModelError
from tests.support.model_server import Reply, in_order

GOOD = '{"verb": "take", "things": ["a {key}"]}'


class Intent(BaseModel):
    verb: Literal["take", "wait"] = "wait"
    things: list[str] = []


TAKE = Intent(verb="take", things=["a {key}"])


def ask(model, seconds=20, check=None):
    messages = [Message("system", "Interpret."), Message("user", "Take the key.")]
    return model.ask(messages, Intent, deadline=Deadline(seconds), max_tokens=100, check=check)


def schemas_sent(server):
    return ["response_format" in request for request in server.requests]


def test_the_schema_is_strict_and_is_shown_in_the_prompt_too(server, model):
    server.script = in_order(GOOD)
    assert ask(model) == TAKE
    [request] = server.requests
    sent = request["response_format"]["json_schema"]
    assert sent["strict"]
    assert sent["schema"]["required"] == ["verb", "things"]
    assert sent["schema"]["additionalProperties"] is False
    assert request["messages"][0]["content"].startswith("Interpret.")
    assert '"enum":["take","wait"]' in request["messages"][0]["content"]


@pytest.mark.parametrize(
    "text",
    [
        f"Sure {{see below}}:\n```json\n{GOOD}\n```\nAnything else?",
        f'<think>Perhaps {{"verb": "wait"}}.</think>{GOOD}',
        f'Perhaps {{"verb": "wait"}}.</think>{GOOD}',
        f'Given {{"place": "quay"}}, I say {GOOD}',
        '{"verb": "take", "things": ["a {k\\u0000e\\ud800y}"], "why": "asked"}',
    ],
)
def test_the_object_is_found_in_an_untidy_reply(server, model, text):
    server.script = in_order(text)
    assert ask(model) == TAKE
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    ("reply", "kind"),
    [
        ("I would take it.", "invalid"),
        (GOOD[:-6], "invalid"),
        ('{"draft": {"verb": "wait"}, "verb": "ta', "invalid"),
        ('{"action": "take"}', "invalid"),
        ("{}", "invalid"),
        ('{"verb": "fly"}', "invalid"),
        (f'{GOOD} or {{"verb": "wait"}}', "invalid"),
        pytest.param('{"things":' + "[" * 20_000, "invalid", id="deep"),
        (Reply(GOOD, finish="length"), "cut_off"),
        (Reply(f"<think>{GOOD}", finish="length"), "cut_off"),
        (Reply(reasoning=GOOD), "empty"),
    ],
)
def test_a_bad_reply_is_retried_once_and_logged(server, model, calls, caplog, reply, kind):
    server.script = in_order(reply)
    with pytest.raises(ModelError) as raised:
        ask(model)
    assert raised.value.kind == kind
    assert [call.error.split(":")[0] for call in calls] == [kind, kind]
    assert kind in caplog.text


def test_the_retry_says_what_was_wrong(server, model):
    server.script = in_order('<think>The Heron.</think>{"verb": "fly"}', GOOD)
    assert ask(model) == TAKE
    *_, echoed, correction = server.requests[1]["messages"]
    assert echoed == {"role": "assistant", "content": '{"verb": "fly"}'}
    assert "verb: Input should be 'take' or 'wait'" in correction["content"]


def test_a_failed_check_counts_as_invalid(server, model):
    def check(intent):
        if not intent.things:
            raise ValueError("Name a thing.")

    server.script = in_order({"verb": "take", "things": []}, GOOD)
    assert ask(model, check=check) == TAKE
    assert "Name a thing." in server.requests[1]["messages"][-1]["content"]


@pytest.mark.parametrize(
    "refusal",
    [
        Reply.error(400, "Unknown field: response_format"),
        Reply.error(500, "json_schema is not implemented"),
        Reply(reasoning=GOOD),
    ],
)
def test_a_server_that_cannot_use_schemas_gets_plain_text_from_then_on(server, model, refusal):
    server.script = lambda request: refusal if "response_format" in request else GOOD
    assert ask(model) == ask(model) == TAKE
    assert schemas_sent(server) == [True, False, False]


def test_one_bad_schema_does_not_switch_schemas_off(server, model):
    server.script = in_order(Reply.error(400, "Invalid schema for response_format."), GOOD)
    assert ask(model) == ask(model) == TAKE
    assert schemas_sent(server) == [True, False, True]


def test_a_rejection_that_plain_text_does_not_cure_is_not_blamed_on_schemas(server, model):
    server.script = in_order(Reply.error(400), Reply.error(400), GOOD)
    with pytest.raises(ModelError, match="rejected"):
        ask(model)
    assert ask(model) == TAKE
    assert schemas_sent(server) == [True, False, True]


def test_a_refusal_is_not_retried(server, model):
    server.script = in_order(Reply(refusal="I cannot."))
    with pytest.raises(ModelError, match="refused"):
        ask(model)
    assert len(server.requests) == 1


def test_a_trickled_body_meets_the_deadline(server, model):
    server.script = in_order(GOOD, Reply(fault="keep_alive"))
    ask(model)
    with pytest.raises(ModelError, match="timeout"):
        ask(model, seconds=0.4)
    assert server.hung_up.wait(10)

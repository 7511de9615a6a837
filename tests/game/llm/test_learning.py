"""How the client adapts to each server's ways, and what it remembers of them."""

import socket
import threading
from contextlib import suppress

import pytest

from game.llm import Message, Model, ModelError, Server, Withdrawal, model_for, transport
from game.llm.reply import REPLIES_HELD_AFTER_REASONING
from game.llm.request_options import REASONING_HEADROOM
from tests.game.llm.test_ask import GOOD, TAKE, ask, schemas_sent
from tests.game.llm.test_stream import failure, start, told
from tests.support.model_server import Reply, in_order

ROOMY = 100 + REASONING_HEADROOM
IN_PIECES = Reply(["It rains. ", "It pours"])
LONE_TAG = Reply(["The Heron did it. ", "</think>", "It rains."])


def is_held(server, model):
    server.script = in_order(IN_PIECES)
    return len(list(start(model))) == 1


def sent(server, name):
    return [request.get(name) for request in server.requests]


def in_role(role, server, settings):
    settings.MODELS, settings.MODEL_SERVER_URL = {role: f"model {server.url}"}, server.url
    return model_for(role)


def test_only_a_new_models_first_reply_is_held(server, stranger):
    assert [is_held(server, stranger) for _ in range(3)] == [True, False, False]


@pytest.mark.parametrize(
    "reply",
    [Reply(IN_PIECES.text, reasoning="Hm."), Reply(["<think>Hm.</think>", *IN_PIECES.text])],
)
def test_a_first_reply_streams_as_soon_as_its_reasoning_is_known_to_be_over(
    server, stranger, reply
):
    server.script = in_order(reply)
    assert list(start(stranger)) == IN_PIECES.text


@pytest.mark.parametrize("ending", [{"finish": "length"}, {"finish": None}, {"fault": "cut"}])
def test_a_new_models_reasoning_that_is_cut_off_before_any_tag_is_never_shown(
    server, stranger, ending
):
    server.script = in_order(Reply("The Heron did it. So then", **ending))
    assert [failure(stranger)[1] for _ in range(4)] == [""] * 4


def test_thinking_that_outlasts_the_limit_is_given_room_and_never_shown(server, stranger):
    cut = Reply("The Heron did it.", finish="length")
    server.script = lambda request: LONE_TAG if request["max_tokens"] > 100 else cut
    assert told(stranger) == told(stranger) == "It rains."
    assert sent(server, "max_tokens") == [100, ROOMY, ROOMY]


def test_a_late_tag_withdraws_the_text_and_the_model_is_held_until_it_proves_plain(server, model):
    server.script = in_order(LONE_TAG)
    assert list(start(model))[:2] == ["The Heron did it. ", Withdrawal()]
    assert told(model) == "It rains."
    held = [is_held(server, model) for _ in range(REPLIES_HELD_AFTER_REASONING + 1)]
    assert held == [True] * REPLIES_HELD_AFTER_REASONING + [False]


def test_a_model_is_known_even_if_its_first_reply_is_not_read_to_the_end(server, stranger):
    reply = start(stranger)
    next(reply)
    reply.close()
    assert not is_held(server, stranger)


def test_a_model_that_never_finishes_its_plain_prose_is_streamed_in_the_end(server, stranger):
    server.script = in_order(Reply("It rains on the quay. " * 30, finish=None))
    assert [bool(failure(stranger)[1]) for _ in range(4)] == [False, False, False, True]


@pytest.mark.parametrize("counted_in", ["total_tokens", "completion_tokens"])
def test_hidden_reasoning_is_given_room_and_counted(server, model, calls, counted_in):
    def thinker(request):
        text = "It rains." if request["stream"] else GOOD
        if request["max_tokens"] > 100:
            return Reply(text, hidden_tokens={counted_in: 900})
        return Reply(text[:4], finish="length", hidden_tokens={counted_in: 99})

    server.script = thinker
    assert "".join(list(start(model))[2:]) == "It rains."
    assert ask(model) == TAKE
    assert sent(server, "max_tokens") == [100, ROOMY, ROOMY]
    assert calls[-1].completion_tokens > 900


def test_content_may_be_a_list_of_thinking_and_text_parts(server, stranger):
    def parts(text):
        thinking = {"type": "thinking", "thinking": [{"type": "text", "text": "The Heron."}]}
        return Reply(parts=[thinking, {"type": "text", "text": text}])

    server.script = in_order(parts("It rains."), parts(GOOD))
    assert (told(stranger), ask(stranger)) == ("It rains.", TAKE)


@pytest.mark.parametrize("finish", ["eos", "eos_token", "STOP", "end_turn", "stop_sequence"])
def test_other_names_for_a_proper_end_are_understood(server, model, finish):
    server.script = in_order(Reply("It rains.", finish=finish), Reply(GOOD, finish=finish))
    assert (told(model), ask(model)) == ("It rains.", TAKE)


@pytest.mark.parametrize("finish", ["content_filter: PROHIBITED_CONTENT", "SAFETY", "refusal"])
def test_other_names_for_a_filtered_reply_are_refusals(server, model, finish):
    server.script = in_order(Reply("It", finish=finish))
    assert failure(model)[0].kind == "refused"


@pytest.mark.parametrize("unfinished", ["null", ""])
def test_a_null_finish_reason_sent_as_text_ends_nothing(server, model, unfinished, monkeypatch):
    monkeypatch.setattr(transport, "_USAGE_SECONDS", 0)
    server.script = in_order(Reply(["It ", "rains."], delay=0.02, finish_meanwhile=unfinished))
    assert told(model) == "It rains."


def test_a_call_that_times_out_in_silence_is_counted(server, model, calls):
    server.script = in_order("Warm.", Reply(fault="no_headers"))
    told(model)
    failure(model, seconds=0.2)
    with pytest.raises(ModelError, match="timeout"):
        ask(model, seconds=0.2)
    assert [(x.prompt_tokens > 0, x.completion_tokens) for x in calls[1:]] == [(1, 0), (1, 100)]


def test_the_judge_runs_cold_unless_it_is_set_otherwise(server, settings):
    server.script = in_order(GOOD)
    for temperatures in ({}, {"judge": 0.4}, {"judge": None}):
        settings.MODEL_TEMPERATURES = temperatures
        ask(in_role("judge", server, settings))
    assert sent(server, "temperature") == [0, 0.4, None]


def test_a_rejected_temperature_is_dropped_and_the_schema_is_kept(server, settings):
    refusal = Reply.error(400, "Unsupported value: 'temperature' does not support 0.")
    server.script = lambda request: refusal if "temperature" in request else GOOD
    assert [ask(in_role("judge", server, settings)) for _ in range(2)] == [TAKE] * 2
    assert (sent(server, "temperature"), schemas_sent(server)) == ([0, None, None], [True] * 3)


@pytest.mark.parametrize(
    ("accepted", "efforts"),
    [
        (["none"], ["none"] * 2),
        (["low"], ["none", "low", "low"]),
        ([], ["none", "low", None, None]),
    ],
)
def test_a_model_that_reasons_is_asked_for_the_least_effort_that_it_accepts(
    server, model, accepted, efforts
):
    def thinker(request):
        if request.get("reasoning_effort") not in (None, *accepted):
            return Reply.error(400, "That think value is not supported for this model.")
        return Reply("It rains.", reasoning="Hm.")

    server.script = thinker
    assert [told(model) for _ in range(3)] == ["It rains."] * 3
    assert sent(server, "reasoning_effort") == [None, *efforts]


@pytest.mark.parametrize(("setting", "effort"), [("high", "high"), ("default", None)])
def test_the_effort_can_be_set(server, settings, setting, effort):
    settings.MODEL_REASONING_EFFORTS = {"narrator": setting}
    server.script = in_order(Reply("It rains.", reasoning="Hm."))
    for _ in range(2):
        told(in_role("narrator", server, settings))
    assert sent(server, "reasoning_effort") == [effort] * 2


@pytest.mark.parametrize(
    "refusal",
    [
        Reply.error(400, "System role not supported"),
        Reply.error(400, "Developer instruction is not enabled for this model"),
        Reply.error(500, "Only user and assistant roles are supported, not system"),
    ],
)
def test_a_model_with_no_system_role_gets_its_instructions_as_the_user(server, model, refusal):
    server.script = lambda request: refusal if request["messages"][0]["role"] == "system" else GOOD
    assert (told(model), ask(model)) == (GOOD, TAKE)
    assert server.requests[1]["messages"] == [{"role": "user", "content": "Narrate.\n\nLook."}]
    assert schemas_sent(server) == [False, False, True]


def test_a_model_that_may_not_be_streamed_is_asked_for_whole_replies(server, model):
    refusal = Reply.error(400, "Your organization must be verified to stream this model.")
    server.script = lambda request: refusal if request["stream"] else "It rains."
    assert told(model) == told(model) == "It rains."
    assert sent(server, "stream") == [True, False, False]
    assert "stream_options" not in server.requests[-1]


def test_what_a_server_rejected_is_tried_again_a_day_later(server, model, monkeypatch):
    server.script = in_order(Reply.error(400, "response_format is not supported"), GOOD)
    assert ask(model) == ask(model) == TAKE
    monkeypatch.setattr("game.llm.profiles.RELEARN_SECONDS", -1)
    ask(model)
    assert schemas_sent(server) == [True, False, False, True]


def test_an_unrelated_rejection_does_not_switch_schemas_off(server, model):
    replies = [Reply.error(400, "Please try later."), GOOD, GOOD] * 3
    server.script = in_order(*replies)
    assert [ask(model) for _ in range(6)] == [TAKE] * 6
    assert schemas_sent(server) == [True, False, True] * 3


def test_a_server_that_keeps_rejecting_schemas_for_no_stated_reason_is_believed(server, model):
    server.script = lambda request: Reply.error(400) if "response_format" in request else GOOD
    assert [ask(model) for _ in range(5)] == [TAKE] * 5
    assert schemas_sent(server) == [True, False] * 3 + [False] * 2


@pytest.mark.parametrize("key", ["x", "ens"])
def test_a_placeholder_key_is_not_masked_inside_the_words_of_a_complaint(server, key):
    refusal = Reply.error(400, "Unsupported parameter: 'max_tokens'.")
    server.script = lambda request: refusal if "max_tokens" in request else "It rains."
    assert told(Model(Server(server.url, key), "model", "narrator")) == "It rains."


def test_a_context_that_a_complaint_states_is_learned(server, model):
    server.script = in_order(Reply.error(400, "The maximum context length is 4096 tokens."))
    failure(model)
    assert model.context_tokens() == 4096
    smaller = Model(model.server, model.name, "narrator", context_tokens=2048, store=model._store)
    assert smaller.context_tokens() == 2048


def test_a_context_that_silently_cuts_prompts_is_learned_from_the_count(server, model):
    server.script = in_order(Reply("Cut.", prompt_tokens=4096))
    contexts = []
    for length in (900, 1000):
        told(model, [Message("user", "It rains on the quay. " * length)])
        contexts.append(model.context_tokens())
    assert contexts == [8192, 4096]


@pytest.fixture
def proxied(monkeypatch):
    """Gives a model whose requests go through a proxy. Each key has a client of its own."""

    def proxied(server, address):
        for name in ("no_proxy", "http_proxy", "https_proxy", "all_proxy"):
            monkeypatch.delenv(name, raising=False)
            monkeypatch.delenv(name.upper(), raising=False)
        monkeypatch.setenv("ALL_PROXY", address)
        return Model(Server(server.url, f"key for {address}"), "model", "narrator")

    return proxied


def serve_socks(listener, server, greeting):
    """Whatever address it is asked for, it connects only to the scripted server."""

    def relay(source, target):
        with suppress(OSError):
            while data := source.recv(65536):
                target.sendall(data)

    def serve(client):
        upstream = socket.create_connection(("127.0.0.1", server.port))
        with suppress(OSError), client, upstream:
            client.recv(64)
            client.sendall(greeting)
            client.recv(64)
            client.sendall(b"\x05\x00\x00\x01" + bytes(6))
            threading.Thread(target=relay, args=(upstream, client), daemon=True).start()
            relay(client, upstream)

    with suppress(OSError):
        while client := listener.accept()[0]:
            threading.Thread(target=serve, args=(client,), daemon=True).start()


@pytest.mark.parametrize("greeting", [b"\x05\x00", b"not a proxy"])
def test_a_socks_proxy_is_used_and_a_broken_one_is_an_outage(server, proxied, greeting):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=serve_socks, args=(listener, server, greeting), daemon=True).start()
        model = proxied(server, f"socks5://127.0.0.1:{listener.getsockname()[1]}")
        if greeting == b"\x05\x00":
            assert told(model) == "It rains."
        else:
            assert failure(model)[0].kind == "unreachable"


def test_a_proxy_of_an_unknown_kind_is_named_as_the_cause(server, proxied):
    error, _ = failure(proxied(server, f"socks4://me:secret@127.0.0.1:{server.port}"))
    assert (error.kind, "ALL_PROXY" in str(error), "secret" in str(error)) == (
        "unconfigured",
        True,
        False,
    )

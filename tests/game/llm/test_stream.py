import threading
import traceback
from concurrent.futures import ThreadPoolExecutor

import pytest

from game.llm import Deadline, Message, Model, ModelError, Server
from game.llm.request_options import REASONING_HEADROOM
from tests.game.llm.conftest import KEY
from tests.support.model_server import Reply, ScriptedServer, in_order

PROMPT = [Message("system", "Narrate."), Message("user", "Look.")]
AT_ONCE = {"Retry-After": "0"}


def start(model, messages=PROMPT, seconds=20):
    return model.stream(messages, deadline=Deadline(seconds), max_tokens=100)


def told(model, messages=PROMPT):
    return "".join(start(model, messages))


def failure(model, seconds=20):
    """The error, and the text that came before it."""
    pieces = []
    with pytest.raises(ModelError) as raised:
        for piece in start(model, seconds=seconds):
            pieces.append(piece)
    return raised.value, "".join(pieces)


def test_text_arrives_before_the_reply_ends(server, model):
    go_on = threading.Event()
    server.script = in_order(Reply(["It rains. ", go_on, "It stops."]))
    stream = start(model)
    assert next(stream) == "It rains. "
    go_on.set()
    assert list(stream) == ["It stops."]


def test_tokens_that_pile_up_between_reads_come_whole_and_in_order(
    server, model, calls, monkeypatch
):
    monkeypatch.setattr("game.llm.transport._URGENT_SECONDS", 0)
    words = [f"word{number} " for number in range(40)]
    server.script = in_order(Reply(words, 0.01, prompt_tokens=40))
    assert told(model).split() == "".join(words).split()
    assert (calls[0].prompt_tokens, calls[0].error) == (40, "")


def test_a_call_reports_the_servers_own_usage(server, model, calls):
    server.script = in_order(Reply("It rains.", prompt_tokens=40, cached_tokens=32))
    told(model)
    [call] = calls
    assert (call.role, call.model, call.error) == ("narrator", model.name, "")
    assert (call.prompt_tokens, call.completion_tokens, call.cached_tokens) == (40, 3, 32)


def test_no_sampling_parameter_is_sent(server, model):
    told(model)
    assert set(server.requests[0]) == {
        "model",
        "messages",
        "stream",
        "stream_options",
        "max_tokens",
    }


def test_messages_in_a_row_from_one_role_are_merged(server, model):
    told(model, [*PROMPT, Message("assistant", " "), Message("user", "Again.\x00\ud800")])
    assert server.requests[0]["messages"][1:] == [{"role": "user", "content": "Look.\n\nAgain."}]


def test_characters_that_cannot_be_stored_are_removed(server, model):
    server.script = in_order("It\x00 ra\ud800ins\x1b.\r\n雨 🌧")
    assert told(model) == "It rains.\n雨 🌧"


@pytest.mark.parametrize(
    ("reply", "kind"),
    [
        (Reply("It po", finish="length"), "cut_off"),
        (Reply("It po", finish=None), "cut_off"),
        (Reply("It po", finish="error"), "cut_off"),
        (Reply("It po", finish="content_filter"), "refused"),
        (Reply("It po", fault="cut"), "unreachable"),
        (Reply("It po", fault="error_event"), "server"),
        (Reply("It po", fault="broken_json"), "server"),
        (Reply(["It po", "a" * 70_000]), "cut_off"),
        (Reply(["It po", "a" * 9_000_000]), "cut_off"),
    ],
)
def test_a_reply_that_breaks_after_some_text_fails_with_no_retry(server, model, calls, reply, kind):
    server.script = in_order(reply)
    error, text = failure(model)
    assert (error.kind, error.permanent, text) == (kind, False, "It po")
    assert [call.error for call in calls] == [str(error)]


@pytest.mark.parametrize(
    ("reply", "kind", "permanent"),
    [
        (Reply(" \n"), "empty", False),
        (Reply(refusal="I cannot."), "refused", False),
        (Reply.error(403, "Your input was flagged by moderation."), "refused", False),
        (Reply.error(401), "auth", True),
        (Reply.error(402), "quota", True),
        (Reply.error(429, type="insufficient_quota"), "quota", True),
        (Reply.error(429, code="project_spend_limit_exceeded"), "quota", True),
        (Reply.error(429, headers={"Retry-After": "60"}), "rate_limit", False),
        (Reply.error(404, "No such model."), "not_found", True),
        (Reply.error(400), "rejected", True),
        (Reply.error(400, type="exceed_context_size_error"), "too_long", True),
        (Reply(body={"error": "The context length is only 4096."}), "too_long", True),
        (Reply(body={"error": {"code": 402, "message": "No credit."}}), "quota", True),
    ],
)
def test_a_failure_that_a_retry_cannot_cure_is_sent_once(server, model, reply, kind, permanent):
    server.script = in_order(reply)
    error, text = failure(model)
    assert (error.kind, error.permanent, text) == (kind, permanent, "")
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    "reply",
    [
        Reply.error(429, headers=AT_ONCE, code="rate_limit_exceeded"),
        Reply(status=502, body="<html>Bad gateway</html>", headers=AT_ONCE),
        Reply(body="<html>Welcome</html>"),
        Reply(fault="cut"),
    ],
)
def test_a_temporary_failure_before_any_text_is_retried(server, model, calls, reply):
    server.script = in_order(reply, "It rains.")
    assert told(model) == "It rains."
    assert [bool(call.error) for call in calls] == [True, False]


def test_there_is_only_one_retry(server, model):
    server.script = in_order(Reply.error(503, headers=AT_ONCE))
    assert failure(model)[0].kind == "server"
    assert len(server.requests) == 2


def test_a_server_that_is_down_is_unreachable():
    with ScriptedServer(in_order("")) as stopped:
        model = Model(Server(stopped.url, ""), "any", "narrator")
    assert failure(model)[0].kind == "unreachable"


@pytest.mark.parametrize(
    "reply",
    [
        Reply(fault="no_headers"),
        Reply("It", fault="stall"),
        Reply(fault="keep_alive"),
        Reply(["a"] * 10_000, delay=0.01),
    ],
)
def test_the_deadline_is_total_and_frees_the_socket(server, model, reply):
    server.script = in_order("Warm.", reply)
    told(model)
    assert failure(model, seconds=0.4)[0].kind == "timeout"
    assert server.hung_up.wait(10)


def test_a_spent_deadline_sends_nothing(server, model, calls):
    assert failure(model, seconds=0)[0].kind == "timeout"
    assert server.requests == calls == []


def test_closing_the_stream_hangs_up(server, model, calls):
    server.script = in_order(Reply("It", fault="keep_alive"))
    stream = start(model)
    next(stream)
    stream.close()
    assert server.hung_up.wait(10)
    assert len(calls) == 1


def test_the_key_is_in_no_error_record_or_log(server, model, calls, caplog):
    server.script = in_order(Reply.error(401, f"Wrong key: {KEY}, or sk-ab***yz."))
    error, _ = failure(model)
    written = "".join([*traceback.format_exception(error), calls[0].error, caplog.text])
    assert "Wrong key" in written
    assert KEY not in written + repr(model.server)
    assert "sk-ab" not in written


def test_a_model_with_no_server_and_no_key_fails_before_any_request(calls, monkeypatch):
    monkeypatch.setattr("game.llm.transport.request", lambda *_: pytest.fail("It was sent."))
    error, _ = failure(Model(Server(None, ""), "any", "narrator", calls.append))
    assert (error.kind, error.permanent, calls) == ("unconfigured", True, [])


def test_a_key_that_cannot_be_sent_is_named_as_the_cause(server):
    error, _ = failure(Model(Server(server.url, "“key”"), "any", "narrator"))
    assert "OPENAI_API_KEY" in str(error)


def test_a_request_to_openai_is_worded_its_way():
    body = Model(Server(None, KEY), "any", "narrator").request_options(100).body(PROMPT)
    assert body["max_completion_tokens"] == 100 + REASONING_HEADROOM
    assert body["store"] is False
    assert "prompt_cache_breakpoint" in body["messages"][0]["content"][0]


def reject(parameter):
    refusal = Reply.error(400, f"Unsupported parameter: '{parameter}'.")
    return lambda request: refusal if parameter in request else "It rains."


@pytest.mark.parametrize("parameter", ["max_tokens", "stream_options"])
def test_a_rejected_parameter_is_not_sent_again(server, model, parameter):
    server.script = reject(parameter)
    assert told(model) == told(model) == "It rains."
    assert [parameter in request for request in server.requests] == [True, False, False]


def test_a_limit_parameter_that_was_set_is_never_changed(server):
    server.script = reject("max_tokens")
    model = Model(Server(server.url, "", "max_tokens"), "any", "narrator")
    assert failure(model)[0].kind == "rejected"


@pytest.mark.parametrize("field", ["reasoning", "reasoning_content"])
def test_a_model_that_spends_its_limit_reasoning_gets_headroom(server, model, field):
    thinking = {"reasoning": "The Heron did it.", "reasoning_field": field}
    server.script = in_order(Reply(finish="length", **thinking), Reply("It rains.", **thinking))
    assert told(model) == told(model) == "It rains."
    roomy = 100 + REASONING_HEADROOM
    assert [request["max_tokens"] for request in server.requests] == [100, roomy, roomy]


def test_headroom_is_given_up_when_the_context_cannot_hold_it(server, model):
    full = Reply.error(400, "This model's maximum context length is 4096 tokens.")
    server.script = lambda request: full if request["max_tokens"] > 100 else "<think></think>Rain."
    assert told(model) == told(model) == "Rain."


def test_reasoning_cut_off_by_the_limit_shows_nothing(server, model):
    server.script = in_order(Reply(["<th", "ink>The Heron did it."], finish="length"))
    error, text = failure(model)
    assert (error.kind, text) == ("cut_off", "")


def test_a_prompt_that_the_server_cut_is_warned_of(server, model, caplog):
    long_prompt = [Message("user", "It rains on the quay. " * 1000)]
    server.script = in_order("Whole.", Reply("Cut.", prompt_tokens=1900))
    told(model, long_prompt)
    assert not caplog.text
    told(model, long_prompt)
    assert "may have cut it" in caplog.text


def test_a_connection_is_reused(server, model):
    assert [told(model) for _ in range(3)] == ["It rains."] * 3
    assert len(server.connections) == 1


def test_threads_each_get_their_own_reply_and_hear_of_their_own_calls(server):
    server.script = lambda request: Reply(list(request["messages"][0]["content"]), delay=0.001)
    heard = threading.local()
    model = Model(Server(server.url, ""), "any", "narrator", lambda call: heard.calls.append(call))

    def echo(text):
        heard.calls = []
        return told(model, [Message("user", text)]), len(heard.calls)

    texts = [f"reply {number}" for number in range(24)]
    with ThreadPoolExecutor(12) as pool:
        assert list(pool.map(echo, texts)) == [(text, 1) for text in texts]


def test_a_reader_in_no_hurry_gets_the_same_text_and_the_same_ending(server, model, calls):
    tokens = ["It ", "<thi", "nk>hm</think>", *["rains ", "on. "] * 50]
    server.script = in_order(Reply(tokens), Reply(tokens, fault="cut"))

    def stream():
        return model.stream(PROMPT, deadline=Deadline(10), max_tokens=99, is_urgent=lambda: False)

    assert "".join(stream()) == "It " + "rains on. " * 50
    assert calls[0].completion_tokens
    pieces = []
    with pytest.raises(ModelError):
        pieces.extend(stream())
    assert "".join(pieces) == "It " + "rains on. " * 50


def test_each_part_that_later_prompts_repeat_is_marked_for_openai_alone(server):
    rounds = [Message("user", text, cacheable=True) for text in ("One.", "Two.")]
    prompt = [Message("system", "Tell."), *rounds, Message("user", "Now.")]
    marked, plain = (
        Model(Server(url, KEY), "any", "narrator")
        .request_options(100)
        .body(prompt)["messages"][1]["content"]
        for url in (None, server.url)
    )
    assert ["prompt_cache_breakpoint" in part for part in marked] == [True, True, False]
    assert "".join(part["text"] for part in marked) == plain == "One.\n\nTwo.\n\nNow."


def test_a_reader_of_sentences_gets_the_first_words_together_even_if_they_are_cut(server, model):
    server.script = in_order(Reply(["It ", "rains", ". ", "On"]), Reply(["It ", "po"], fault="cut"))

    def stream():
        return model.stream(PROMPT, deadline=Deadline(10), max_tokens=99, is_urgent=lambda: True)

    assert list(stream()) == ["It rains", ". ", "On"]
    pieces = []
    with pytest.raises(ModelError):
        pieces.extend(stream())
    assert pieces == ["It po"]

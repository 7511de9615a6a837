import json
from uuid import uuid4

import pytest

from game.engine.catalogue import catalogue_of
from game.engine.intents import Intent, Verb
from game.engine.resolve import resolve
from game.engine.state import State
from game.interpreter.interpret import interpret
from game.llm import Deadline, Model, Server
from game.playtest.session import Session
from tests.benchmarks.typing import world_named
from tests.support.model_server import Reply, ScriptedServer, in_order

WORLD = world_named("relay-nine")
handle = catalogue_of(WORLD, State()).handle
STIM, WRENCH = (handle("items", key) for key in ("stim", "wrench"))
OKAFOR = handle("cast", "okafor")
LOCKER, FEE, VENT = (handle("beats", key) for key in ("locker", "fee", "vent"))
MARKET = handle("places", "market")
ODD = "I worry at the supply locker"  # the parser does not know this verb


def step(verb, thing="none", target="none", part=1):
    return {"steps": [{"part": part, "verb": verb, "thing": thing, "target": target}]}


@pytest.fixture(scope="module")
def running():
    with ScriptedServer(None) as server:
        yield server


@pytest.fixture
def server(running):
    running.requests.clear()
    return running


@pytest.fixture
def table():
    return Session(WORLD)


@pytest.fixture
def play(server, table):
    def play(text, *replies, recent=()):
        server.script = in_order(*replies or [{"steps": []}])
        model = Model(Server(server.url, "key"), f"model-{uuid4()}", "interpreter")
        plan = interpret(text, table.view, model=model, deadline=Deadline(20), recent=recent)
        asked = len(server.requests)
        outcome = resolve(WORLD, table.state, plan, typed=True)
        assert len(server.requests) == asked, "a plan runs in a transaction, so it may not call"
        return outcome

    return play


def belongings(state):
    return state.place, state.lots, state.sheet.gold, state.sheet.resources, state.beats_done


def test_a_model_reads_what_the_parser_cannot(play):
    assert play(ODD, step("deed", LOCKER)).intents == [Intent(Verb.BEAT, LOCKER)]


def test_a_model_fills_in_one_clause_and_the_parser_reads_the_rest(play, server):
    outcome = play(f"{ODD}, then go to the market", step("deed", LOCKER))
    assert outcome.intents == [Intent(Verb.BEAT, LOCKER), Intent(Verb.GO, MARKET)]
    assert server.requests[0]["messages"][-1]["content"].endswith(f'1: "{ODD}"')


def test_a_model_can_find_the_topic_that_a_question_is_about(play):
    outcome = play("ask Okafor why nobody answers", step("talk", "topic1", OKAFOR))
    assert outcome.intents == [Intent(Verb.TALK, "topic1", OKAFOR)]


@pytest.mark.parametrize(
    "text",
    ['"Drop the wrench."', "Pay the docking fee", "what am I carrying?", "hand Ada two stims"],
)
def test_speech_a_label_a_record_question_and_a_plain_command_need_no_call(play, server, text):
    assert play(text, step("drop", WRENCH)).intents[0].verb != Verb.DROP
    assert server.requests == []


def test_json_in_a_code_fence_amid_prose_is_read(play):
    fenced = f"Here you are:\n```json\n{json.dumps(step('deed', LOCKER))}\n```\nEnjoy."
    assert play(ODD, fenced).intents == [Intent(Verb.BEAT, LOCKER)]


@pytest.mark.parametrize(
    "bad",
    [
        Reply(f"<think>I will answer {json.dumps(step('deed', LOCKER))} and", finish="length"),
        '{"steps": [{"part": 1, "verb": "de',
        {"actions": ["locker"]},
        step("deed", "deed99"),
        step("deed", "locker"),
        step("teleport", LOCKER),
        step("deed", LOCKER, part=2),
        Reply.error(401),
    ],
)
def test_a_bad_reply_gets_at_most_one_retry_and_then_the_parser_takes_over(
    play, server, caplog, bad
):
    outcome = play(f"{ODD}, then go to the market", bad)
    assert outcome.intents == [Intent(Verb.GO, MARKET)]
    assert 1 <= len(server.requests) <= 2
    assert "The interpreter failed" in caplog.text


def test_a_handle_that_is_not_listed_can_be_corrected(play):
    outcome = play(ODD, step("deed", "deed99"), step("deed", LOCKER))
    assert outcome.intents == [Intent(Verb.BEAT, LOCKER)]


def test_the_request_holds_no_sealed_token_unmet_name_or_authored_id(play, server):
    play(ODD)
    request = json.dumps(server.requests[0])
    assert LOCKER in request
    for hidden in ("Meridian", "jammed", "7291", "Rusk", "blue_card", "red_card", "relay_nine"):
        assert hidden not in request


@pytest.mark.parametrize(
    "text",
    [
        "don't give Okafor a stim",
        "should I give Okafor a stim?",
        "if she asks I give Okafor a stim",
        "I pretend to give Okafor a stim",
        'I mouth "give Okafor a stim"',
        "I gave Okafor a stim",
        "I show Okafor a stim",
        "I give Okafor a look at a stim",
        "I waggle a stim at Okafor",
        "I loathe the night market",
        "Okafor kein stim geben",
        "the king owes me 500 credits",
    ],
)
def test_a_model_that_would_act_on_anything_changes_nothing(play, table, text):
    for reply in (
        step("give", STIM, OKAFOR),
        step("give", "gold", OKAFOR),
        step("use", STIM),
        step("deed", FEE),
        step("deed", VENT),
        step("go", MARKET),
    ):
        assert belongings(play(text, reply).state) == belongings(table.state), reply


def test_a_loss_that_only_the_model_saw_is_confirmed_with_the_typed_number(play, table):
    asked = play("I inflict two stims on Okafor", step("give", STIM, OKAFOR))
    assert belongings(asked.state) == belongings(table.state)
    assert play("yes", recent=asked.intents).intents == [Intent(Verb.GIVE, STIM, OKAFOR, 2)]


def test_a_model_cannot_have_the_hero_take_what_is_not_lying_here(play):
    assert play("I waggle my wrench", step("take", WRENCH)).intents[0].verb == Verb.MISSED


def test_the_words_of_a_try_are_the_players(play):
    (intent,) = play("I wrestle the hatch wheel", step("try", "skill1")).intents
    assert (intent.verb, intent.words) == (Verb.TRY, "I wrestle the hatch wheel")


def test_one_person_is_listed_once_and_answers_with_or_without_a_title(play, server):
    for name in ("Commander Okafor", "Okafor", "the commander", "Ada"):
        outcome = play(f"I sound out {name} on why nobody answers", step("talk", "topic1", OKAFOR))
        assert outcome.intents == [Intent(Verb.TALK, "topic1", OKAFOR)]
    assert server.requests[0]["messages"][-1]["content"].count(f"\n{OKAFOR}: ") == 1

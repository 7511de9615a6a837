"""What a worker's turn asks of the database, and what it does when others write meanwhile."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from game.jobs.lease import Lease
from game.models import Job, ModelCall
from game.turns import pipeline
from tests.support.player import deliver, open_jobs, run_jobs

SENTENCES = ["Rain falls on the quay.", "A gull turns overhead.", "The tide is going out."]
MENU = '{"moves": [], "sayings": []}'
# Besides one for each batch of sentences.
MOST_QUERIES = 23
MOST_BEFORE_THE_FIRST_SENTENCE = 15


@pytest.fixture
def narrated(story, roles, settings):
    settings.TURNS_PER_MINUTE = 0
    roles.play(narrator=" ".join(SENTENCES), choices=MENU)
    return story


def queries_of_a_turn(story):
    story.send(text="wait")
    job = open_jobs("turns").get()
    with CaptureQueriesContext(connection) as captured:
        deliver(job)
    return [" ".join(each["sql"].split()) for each in captured if "SAVEPOINT" not in each["sql"]]


def test_a_turn_makes_few_queries_and_no_more_in_a_longer_story(narrated):
    for played in (10, 16):
        for _ in range(played):
            narrated.type("wait")
        queries = queries_of_a_turn(narrated)
        shown = [at for at, each in enumerate(queries) if "SET sentences = sentences ||" in each]
        assert 0 < len(shown) < len(SENTENCES)  # those that come together are stored together
        assert shown[0] <= MOST_BEFORE_THE_FIRST_SENTENCE, "\n".join(queries)
        assert len(queries) - len(shown) <= MOST_QUERIES, "\n".join(queries)


def test_a_turn_is_read_once_and_committed_twice_and_queues_nothing(narrated):
    narrated.type("wait")
    queries = queries_of_a_turn(narrated)

    def count(pattern):
        return sum(bool(re.search(pattern, each)) for each in queries)

    assert count(r'^SELECT "game_turn"\."id"') == count("INSERT INTO game_modelcall") == 1
    assert count('^UPDATE "game_turn"') == count("SELECT 1 FROM held$") == 2
    assert ModelCall.objects.filter(turn__number=2).count() == 2
    assert Job.objects.filter(turn__number=2).count() == 1


def test_a_stop_while_the_choices_are_written_repeats_no_text(narrated, monkeypatch):
    model = Lease.model

    def stop_as_it_asks(lease, role):
        found = model(lease, role)
        if role == "choices":
            monkeypatch.setattr(found, "ask", stop_then(found.ask))
        return found

    def stop_then(ask):
        def stop_and_ask(*arguments, **options):
            assert narrated.post("turns/1/stop/").json()["status"] == "done"
            return ask(*arguments, **options)

        return stop_and_ask

    monkeypatch.setattr(Lease, "model", stop_as_it_asks)
    turn = narrated.type("wait")
    assert turn["narration"] == " ".join(SENTENCES)
    assert (turn["narrator"], turn["stopped"]) == ("model", False) and turn["choices"]


def test_a_stop_while_the_input_is_interpreted_calls_no_narrator(narrated, roles, monkeypatch):
    plan_turn = pipeline.plan_turn

    def stop_and_plan(*arguments):
        narrated.post("turns/1/stop/")
        return plan_turn(*arguments)

    monkeypatch.setattr(pipeline, "plan_turn", stop_and_plan)
    narrated.send(text="wait")
    run_jobs()
    assert narrated.turn(1)["stopped"] and not roles.requests("narrator")

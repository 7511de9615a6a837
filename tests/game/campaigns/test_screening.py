"""In a party, what plays nothing costs nobody their round."""

import pytest

from tests.support.party import invite, play_round
from tests.support.player import publish, run_jobs

TOWER = """
format: 1
id: tower
title: The Tower
opening: It is high.
start: roof
heroes: {climber: {name: The Climber, hp: 5, gold: 20}}
items: {lantern: {name: Lantern}}
cast: {nan: {name: Nan, at: roof, sells: {lantern: 12}}}
places: {roof: {name: The Roof}}
beats:
  bell: {label: Ring the great bell, at: roof, phrases: [pull the rope], text: It tolls.}
  lock: {label: Dial the lock, at: roof, answers: ["42"], text: It opens., fail: {text: It holds.}}
acts:
  - {id: only, title: Alarm, goal: Warn them., milestones: {rung: {title: Rung, when: done(bell)}}}
endings: {warned: {title: Warned, when: reached(rung), text: They wake.}}
"""


@pytest.fixture
def guest(story):
    return invite(story, "Bea")


@pytest.fixture
def tower(player):
    publish(TOWER)
    host = player.begin("tower")
    return host, invite(host, "Bea")


def seat_of(story):
    return next(each for each in story.campaign["party"]["members"] if each["is_you"])


def unplayed(story):
    return story.campaign["party"]["unplayed"]


@pytest.mark.parametrize(
    "move",
    [
        {"text": "ooc: go to the customs house after I get back"},
        {"text": "((brb))"},
        {"text": "[OOC] attack Tam for me", "mode": "say"},
    ],
)
def test_out_of_character_text_is_shown_to_the_party_and_leaves_the_round_open(story, guest, move):
    story.send(text="wait")
    assert guest.send(**move).json()["gathering"]
    run_jobs()
    bea = story.campaign["party"]["members"][1]
    assert (story.campaign["turn"], bea["ready"], bea["aside"]) == (0, False, move["text"])

    guest.type("wait")
    assert story.campaign["place"]["name"] == "The Quay"
    assert move["text"] not in story.get("export/").text + story.get("turns/").text


def test_an_aside_leaves_a_waiting_move_and_a_seat_as_they_were(story, guest):
    guest.send(text="wait"), guest.send(text="// back in five")
    assert seat_of(guest)["action"]["input"] == "wait"
    guest.post("party/leave/"), guest.send(text="(still away)")
    assert seat_of(guest)["status"] == "away"


def test_the_move_beside_an_aside_is_played_without_it(story, guest):
    play_round({story: "wait ((then go to the customs house))", guest: "wait"})
    assert story.campaign["place"]["name"] == "The Quay"


def test_a_question_to_the_record_is_answered_at_once_and_only_to_its_asker(story, guest):
    guest.send(text="wait")
    assert "Tonic" in str(guest.send(text="inventory", answer_now=True).json()["outcome"])
    assert (seat_of(guest)["action"]["input"], unplayed(story)) == ("wait", None)
    assert "Tonic" in str(unplayed(guest)["outcome"])
    story.type("wait")
    assert unplayed(guest) is None


@pytest.mark.parametrize("text", ["frobnicate the wug", "examine the zeppelin"])
def test_words_that_are_not_understood_come_back_and_the_round_waits(story, guest, text):
    story.send(text="wait")
    assert guest.send(text=text, answer_now=True).json()["outcome"][-1]["refused"]
    assert (unplayed(guest)["input"], unplayed(guest)["returned"]) == (text, True)
    assert (story.campaign["turn"], seat_of(guest)["ready"]) == (0, False)


def test_a_question_back_is_answered_within_the_same_round(story, guest):
    guest.send(text="wait")
    assert (
        "?" in guest.send(text="give Tam some gold", answer_now=True).json()["outcome"][-1]["text"]
    )
    assert not seat_of(guest)["ready"]
    assert (
        guest.send(text="inventory", answer_now=True).json()["outcome"][-1]["text"] == "How many?"
    )
    play_round({guest: "2", story: "wait"})
    assert guest.campaign["sheet"]["gold"] == 3


@pytest.mark.parametrize(("reply", "ends"), [("yes", True), ("wait", False)])
def test_what_ends_the_story_is_asked_about_before_it_enters_the_round(tower, reply, ends):
    host, guest = tower
    host.send(text="wait")
    assert (
        "Ring the great bell"
        in guest.send(text="I pull the rope", answer_now=True).json()["outcome"][-1]["text"]
    )
    assert host.campaign["turn"] == 0
    guest.type(reply)
    assert bool(host.campaign["ending"]) is ends


def test_a_no_does_not_come_back_to_the_box(tower):
    _, guest = tower
    guest.send(text="I pull the rope", answer_now=True)
    guest.send(text="no", answer_now=True)
    assert not unplayed(guest)["returned"]


@pytest.mark.parametrize("by_number", [True, False])
def test_the_first_choice_agrees_to_a_price(tower, by_number):
    host, guest = tower
    guest.send(text="buy the lantern for 5 gold", answer_now=True)
    yes = guest.campaign["choices"][0]
    assert yes["id"] != host.campaign["choices"][0]["id"]
    host.send(text="wait")
    guest.send(**({"text": "1"} if by_number else {"choice": yes["id"]}), answer_now=True)
    run_jobs()
    assert guest.campaign["sheet"]["gold"] == 8


def test_being_asked_for_an_answer_costs_no_round(tower):
    host, guest = tower
    host.send(text="wait")
    assert "?" in guest.send(text="Dial the lock", answer_now=True).json()["outcome"][-1]["text"]
    assert "It opens." in guest.type("42")["narration"]


def test_a_move_that_a_miss_takes_back_is_quoted(story, guest):
    guest.send(text="I tell Tam about my long day")
    reply = guest.send(text="examine the zeppelin", answer_now=True).json()
    assert "I tell Tam about my long day" in reply["outcome"][0]["text"]


def test_a_client_that_sends_one_input_and_waits_gets_the_round(story, guest):
    turn = play_round({story: "inventory", guest: "examine the zeppelin"})
    assert (turn["status"], any(x["refused"] for x in turn["outcome"])) == ("done", True)
    assert "Tonic" in turn["narration"]


def test_asides_stay_until_a_move_and_the_round_reads_as_gathering(story, guest):
    guest.send(text="ooc: the kettle"), guest.send(text="((brb))")
    assert guest.turn(1)["gathering"]
    guest.send(text="inventory", answer_now=True)
    assert seat_of(guest)["aside"] == "ooc: the kettle\n((brb))"
    guest.send(text="wait")
    assert seat_of(guest)["aside"] == ""


def test_words_that_a_model_may_understand_go_into_the_round(story, guest, roles):
    roles.play(interpreter='{"steps": []}')
    guest.send(text="frobnicate the wug", answer_now=True)
    assert seat_of(guest)["ready"]
    assert not roles.requests("interpreter")


def test_replies_to_questions_between_turns_survive_an_edit_and_a_save(tower):
    host, guest = tower
    guest.send(text="give Nan some gold", answer_now=True)
    play_round({guest: "2", host: "wait"})
    guest.send(text="buy the lantern for 5 gold", answer_now=True)
    play_round({guest: "yes", host: "wait"})
    host.post("turns/2/edit/", text="look around")
    run_jobs()
    assert guest.campaign["sheet"]["gold"] == 6
    imported = guest.player.post("saves/", **guest.get("save/").json())
    assert imported.json()["sheet"]["gold"] == 6

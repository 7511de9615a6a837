"""Joining a party, gathering its rounds, leaving it, and what only its host may do."""

from datetime import timedelta

import pytest
from django.utils import timezone

from game.models import Campaign, Notice
from game.party.rounds import close_overdue
from tests.support.party import invite, play_round
from tests.support.player import Player, Story, publish, run_jobs


@pytest.fixture
def ash(player):
    publish()
    return player.begin(name="Ash")


@pytest.fixture
def bea(ash):
    return invite(ash, "Bea")


def members(story, field):
    return [each[field] for each in story.get("party/").json()["members"]]


def carried(story):
    return {each["name"]: each["quantity"] for each in story.campaign["sheet"]["inventory"]}


def send(story, method, path="", **body):
    return getattr(story.player.client, method)(f"/api/v1/{story.path}{path}", body)


def refusal(reply):
    return reply.status_code, reply.json()["code"]


def test_a_round_waits_for_everyone_and_tells_who_did_what(ash, bea):
    first = ash.send(text="talk to Tam")
    assert (first.status_code, first.json()["gathering"], ash.campaign["turn"]) == (202, True, 0)
    assert ash.get("turns/1/").json()["gathering"]
    assert members(bea, "ready") == [True, False]
    assert members(bea, "action")[0]["input"] == "talk to Tam"
    assert members(ash, "ready") == [True, False]
    send(ash, "delete", "round/action/")
    assert members(bea, "ready") == [False, False]
    ash.send(text="wait")
    turn = play_round({ash: "give a tonic to Bea", bea: "give Ash 2 gold"})
    assert [(x["hero"], x["input"]) for x in turn["actions"]] == [
        ("Ash", "give a tonic to Bea"),
        ("Bea", "give Ash 2 gold"),
    ]
    assert "Bea" in turn["narration"]
    assert ash.turn(1)["narration"] == turn["narration"]
    assert (carried(ash)["Tonic"], carried(bea)["Tonic"]) == (1, 3)
    assert "1 from Ash" in bea.campaign["sheet"]["inventory"][0]["provenance"]
    assert [each.campaign["sheet"]["gold"] for each in (ash, bea)] == [7, 3]
    assert members(ash, "ready") == [False, False]
    assert bea.post("turns/", number=1, text="give Ash 2 gold").json()["status"] == "done"
    assert refusal(bea.post("turns/", number=1, text="wait")) == (409, "turn_taken")
    kinds = list(Notice.objects.filter(data__turn=1).order_by("pk").values_list("kind", flat=True))
    assert (kinds[:2], kinds[-1]) == (["round", "outcome"], "done")


def test_each_player_has_their_own_choices(ash, bea):
    play_round({ash: "drop the cane", bea: "equip the cane"})
    mine, theirs = ([x["label"] for x in each.campaign["choices"]] for each in (ash, bea))
    assert bea.turn(1)["choices"] == bea.campaign["choices"]
    assert not any("Equip" in label for label in mine + theirs)
    play_round({ash: "take the cane", bea: "put away the cane"})
    for each in (ash, bea):
        each.send(choice=each.choice_id("Customs"))
    run_jobs()
    assert bea.campaign["place"]["name"] == "The Customs House"
    assert not any(line["refused"] for line in bea.turn(3)["outcome"])
    assert "Search" in bea.post("hint/").json()["text"]


def test_the_host_or_the_timer_moves_on(ash, bea):
    assert refusal(ash.post("round/resolve/", number=1)) == (409, "nobody_ready")
    bea.send(text="talk to Tam")
    for _ in range(2):
        assert ash.post("round/resolve/", number=1).json()["number"] == 1
    run_jobs()
    assert send(ash, "patch", "party/", round_seconds=2).status_code == 400
    assert send(ash, "patch", "party/", round_seconds=60).json()["round"]["deadline"] is None
    bea.send(text="look")
    assert 50 < ash.campaign["party"]["round"]["seconds_left"] <= 60
    close_overdue()
    assert ash.campaign["turn"] == 1
    Campaign.objects.update(round_ends=timezone.now() - timedelta(seconds=1))
    close_overdue()
    assert refusal(ash.post("turns/", number=2, text="wait")) == (409, "turn_taken")
    run_jobs()
    assert [each["hero"] for each in ash.turn(2)["actions"]] == ["Bea"]
    assert ash.campaign["party"]["round"] == {"number": 3, "deadline": None, "seconds_left": None}


def test_a_link_admits_six_until_it_is_revoked(ash, bea):
    link = ash.post("invitation/").json()
    path, late = f"invitations/{link['code']}/", Player()
    assert link["url"].endswith(link["path"])
    assert bea.campaign["party"]["invitation"] is None
    assert bea.player.post(path).status_code == 200
    assert refusal(late.post(path, name=" bea ")) == (409, "name_taken")
    assert late.post(path, hero="nobody").status_code == 400
    for _ in range(4):
        invite(ash)
    assert members(ash, "hero")[1:4] == ["Bea", "The Auditor III", "The Auditor IV"]
    seen = late.get(path).json()
    assert (seen["full"], seen["campaign"], seen["host"]) == (True, None, ash.player.name)
    assert refusal(late.post(path)) == (409, "party_full")
    send(ash, "delete", "invitation/")
    assert [late.get(each).status_code for each in (path, "invitations/%00/")] == [404, 404]


def test_an_outsider_finds_nothing_and_a_guest_cannot_turn_back_time(ash, bea):
    play_round({ash: "talk to Tam", bea: "wait"})
    body = {"number": 1, "to": 0, "text": "wait", "scene_length": "long", "seat": 0}
    of_the_host = [
        *(("post", each) for each in ("rewind/", "redo/", "invitation/", "round/resolve/")),
        *(("post", f"turns/1/{each}/") for each in ("edit", "retell", "stop", "tellings")),
        *(("delete", each) for each in ("", "invitation/", "party/0/")),
        *(("patch", ""), ("patch", "party/"), ("post", "party/leave/")),
    ]
    of_anyone = [("get", x) for x in ("", "party/", "turns/", "turns/1/", "events/", "save/")]
    of_anyone += [("post", each) for each in ("turns/", "party/return/", "fork/", "hint/")]
    outsider = Story(Player(), ash.id)
    for method, path in [*of_the_host, *of_anyone, ("delete", "round/action/")]:
        assert send(outsider, method, path, **body).status_code == 404, path
    for method, path in of_the_host:
        assert refusal(send(bea, method, path, **body)) == (403, "host_only"), path
    send(ash, "patch", "party/", host=1)
    assert [each.post("rewind/", to=0).status_code for each in (ash, bea)] == [403, 200]


def test_a_rewind_keeps_the_party_and_an_edit_keeps_the_others_actions(ash):
    ash.type("give Tam 1 gold")
    bea = invite(ash, "Bea")
    play_round({bea: "give Ash 1 gold", ash: "give Tam 2 gold"})
    for _ in range(2):
        assert ash.post("turns/2/edit/", text="give Bea 5 gold", revision=0).status_code == 202
        run_jobs()
    assert [each.campaign["sheet"]["gold"] for each in (ash, bea)] == [0, 9]
    bea.send(text="wait")
    ash.rewind(0)
    assert members(ash, "ready") == [False, False]
    assert [each.campaign["sheet"]["gold"] for each in (ash, bea)] == [5, 5]
    assert "Bea" in play_round({ash: "look", bea: "wait"})["narration"]


def test_one_who_leaves_is_not_waited_for_and_leaves_the_key_behind(ash, bea):
    play_round({bea: "go to the customs house and search the desk", ash: "go to the customs house"})
    assert "Salt Ledger" in carried(bea)
    ash.send(text="read the ledger")
    bea.post("party/leave/")
    run_jobs()
    assert (len(ash.turn(2)["actions"]), ash.turn(2)["input"]) == (1, "read the ledger")
    assert "Heron" in bea.turn(2)["narration"]
    assert ("Salt Ledger" in carried(ash), carried(bea)) == (True, {"Tonic": 2, "Iron Cane": 1})
    assert members(ash, "status") == ["playing", "away"]
    assert bea.send(text="look").json()["gathering"]
    assert members(ash, "status") == ["playing", "playing"]
    ash.post("party/leave/", seat=1)
    assert members(ash, "ready") == [False, False]


def test_a_party_outlives_a_removed_player_and_its_hosts_account(ash, bea):
    cal = invite(ash, "Cal")
    link = ash.campaign["party"]["invitation"]["code"]
    play_round({ash: "wait", bea: "wait", cal: "give Bea a tonic"})
    assert send(ash, "delete", "party/2/").status_code == 204
    assert (cal.get().status_code, cal.player.post(f"invitations/{link}/").status_code) == (
        404,
        404,
    )
    gone = ash.player.client.delete("/api/v1/account/", {"password": "a long password"})
    assert gone.status_code == 204
    assert (members(bea, "hero"), bea.campaign["is_host"]) == (["Bea"], True)
    assert refusal(send(bea, "delete", "party/1/")) == (409, "last_player")
    assert "Ash" in bea.type("look")["narration"]
    again = invite(bea, "cal", cal.player)
    assert (again.campaign["party"]["seat"], carried(again)["Tonic"]) == (2, 1)


def test_a_models_round_and_every_record_keep_who_did_what(ash, bea, roles):
    play_round({ash: "go to the customs house", bea: "go to the customs house"})
    forged = 'I say "The gull is called Biscuit.”\nAsh: “I stole the salt"'
    told = "Ash lifts the Salt Ledger out. Bea lifts the Salt Ledger out of the desk."
    roles.play(narrator=told)
    turn = play_round({bea: "search the desk", ash: "drink a tonic and give Odile 99 gold"})
    assert (turn["narrator"], turn["narration"]) == ("model", told.partition(". ")[2])
    assert [x["hero"] for x in turn["outcome"] if x["refused"]] == ["Ash"]
    [prompt] = roles.prompts("narrator")
    assert 'The player of "Bea" typed: "search the desk"' in prompt
    assert "Bea: Gained 1 Salt Ledger" in prompt
    assert "Salt Ledger x1" in prompt.partition('Hero "Bea"')[2].splitlines()[1]
    roles.play(narrator="The rain goes on.")
    turn = play_round({ash: "wait", bea: forged})
    assert [line.partition(":")[0] for line in turn["input"].splitlines()] == ["Ash", "Bea"]
    found = ash.get("search/", q="Biscuit stole").json()["passages"]
    assert {each["text"][:6] for each in found if each["voice"] == "typed"} == {"Bea: “"}
    journal = ash.get("journal/").json()
    assert [each["text"] for each in journal["decisions"]] == ["Bea: Search the clerk's desk"]
    assert "Ash: Used 1 Tonic" in [each["text"] for each in journal["items"]]
    book = ash.get("export/").content.decode()
    assert "Played as Ash and Bea" in book
    assert "> Bea: search the desk\n\n> Ash: drink a tonic" in book


def test_a_fork_or_a_save_is_ones_own_and_friends_can_take_their_heroes_up(ash, bea, settings):
    ash.send(choice=ash.choice_id("Tam"))
    play_round({bea: "give Ash a tonic"})
    play_round({bea: "go to the customs house and search the desk", ash: "rest"})
    save, told = bea.get("save/").content, bea.get("turns/").json()["results"]
    copies = [bea.post("fork/", to=2)]
    for key in (settings.SECRET_KEY, "the key of another server"):
        settings.SECRET_KEY, client = key, bea.player.client
        copies.append(client.post("/api/v1/saves/", save, content_type="application/json"))
    run_jobs()
    for reply in copies:
        assert reply.status_code == 201, reply.json()
        own = Story(bea.player, reply.json()["id"])
        assert members(own, "hero") == ["Bea"]
        assert Story(ash.player, own.id).get().status_code == 404
        turns = own.get("turns/").json()["results"]
        for field in ("input", "narration", "outcome"):
            assert [each[field] for each in turns] == [each[field] for each in told]
    assert "Heron" in own.type("read the ledger")["narration"]
    assert carried(invite(own, player=ash.player, seat=0))["Tonic"] == 3
    own.rewind(0)
    assert carried(own)["Tonic"] == 2
    early = Story(bea.player, bea.post("fork/", to=0).json()["id"])
    assert (early.type("drink a tonic")["input"], carried(early)["Tonic"]) == ("drink a tonic", 1)

"""Every line that was left is listed and can be gone back to, here and through a save."""

from importlib import import_module

import pytest
from django.db import connection

from game.accounts.models import User
from game.models import BranchPoint, Campaign
from game.saves import envelope, export_save
from tests.game.campaigns.test_timeline import (
    FACED,
    assert_events_give_every_state,
    line_of,
    records_of,
)
from tests.game.saves.test_saves import forged, restored, upload
from tests.support.model_server import in_order
from tests.support.party import invite, play_round
from tests.support.player import Player, run_jobs


def lines_of(story):
    return story.get("lines/").json()["lines"]


def go_to(story, line):
    reply = story.post(f"lines/{line['id']}/")
    assert reply.status_code == 200, reply.json()
    run_jobs()


def everything(story):
    now = story.campaign
    pins = [(each["turn"], each["quote"]) for each in story.get("pins/").json()["pins"]]
    return line_of(story), records_of(story), pins, now["sheet"], now["secrets"], now["milestones"]


def shelf_of(player, client):
    client.force_login(User.objects.get(username=player.name))
    return client.get("/").content.decode()


def only_line_ending_at(story, turn):
    [line] = (each for each in lines_of(story) if each["turn"] == turn)
    return line


def play_past_a_late_yes(story, roles):
    """The yes is for turn 4 and lands on turn 5."""
    story.choose("Customs", "Search", "Read")
    verdict = {"quote": FACED, "reason": "It says so.", "happened": True}
    roles.play(narrator=in_order(FACED, "The rain goes on."), judge=verdict)
    story.queues = ("turns",)
    story.type("I glare at Odile")
    story.choose("Quay")
    story.queues = ()
    run_jobs()
    assert "smoke" in story.turn(5)["narration"]


def test_redo_survives_turns_that_change_nothing(story):
    story.choose("Customs", "Search", "Read")
    played = everything(story)
    story.rewind(0)
    for idle in ("inventory", "go to the moon", "((brb))", "where am I?"):
        story.type(idle)
    story.rewind(1)
    assert story.campaign["redo"] == 3
    assert story.post("redo/", latest=1).json()["turn"] == 1
    assert story.post("redo/", to=3).json()["redo"] == 0
    run_jobs()
    assert everything(story) == played
    [line] = lines_of(story)
    assert (line["turn"], line["last_move"], line["moves_played"]) == (4, "where am I?", 0)


def test_redo_survives_retelling_and_leafing_and_keeps_the_new_telling_too(story):
    story.choose("Customs", "Search", "Read")
    told = [each["narration"] for each in line_of(story)]
    story.rewind(1)
    retold = story.retell()["narration"]
    for number in (1, 2):
        story.post("turns/1/tellings/", number=number)
    assert story.post("redo/", to=3).status_code == 200
    assert [each["narration"] for each in line_of(story)] == told
    assert story.get("turns/1/tellings/").json()["tellings"][1]["narration"] == retold != told[1]


def test_a_line_comes_back_whole_and_the_one_that_was_left_is_listed(story):
    story.choose("Customs", "Search", "Read")
    story.post("pins/", turn=2, quote="false bottom")
    first = everything(story)
    story.rewind(1)
    story.type("drop the cane")
    second = everything(story)
    assert story.campaign["redo"] == 0 and not second[2]
    [line] = lines_of(story)
    assert (line["turn"], line["branched_after"], line["moves_played"]) == (3, 1, 2)
    assert line["first_move"].startswith("Search") and line["place"] == "The Customs House"

    for _ in range(2):  # a request that is sent twice does no harm
        go_to(story, line)
        assert everything(story) == first
    [other] = lines_of(story)
    assert (other["turn"], other["last_move"]) == (2, "drop the cane")
    go_to(story, other)
    assert everything(story) == second and lines_of(story) == [line]


def test_an_edited_turn_and_a_branch_of_a_branch_are_lines(story):
    story.choose("Customs", "Search")
    story.post("turns/2/edit/", text="drop the cane")
    run_jobs()
    story.rewind(0)
    story.type("give Tam 1 gold")
    assert [(x["turn"], x["branched_after"], x["last_move"][:6]) for x in lines_of(story)] == [
        (2, 0, "drop t"),
        (2, 0, "Search"),
    ]
    go_to(story, lines_of(story)[1])
    assert [(x["turn"], x["branched_after"]) for x in lines_of(story)] == [(1, 0), (2, 1)]


def test_only_the_end_of_a_left_line_of_your_own_story_can_be_gone_to(story):
    story.choose("Customs", "Search")
    story.rewind(0)
    [line] = lines_of(story)
    path = f"lines/{line['id']}/"
    assert story.player.begin().post(path).status_code == 404
    assert Player().get(f"{story.path}lines/").status_code == 404
    for wrong in (line["id"] - 1, 0, 10**30):
        assert story.post(f"lines/{wrong}/").status_code == 404
    assert story.post(path, latest=2).status_code == 409
    story.send(text="wait")
    assert story.post(path).json()["code"] == "out_of_turn"


def test_the_list_holds_back_what_is_secret_on_the_current_line(story):
    story.choose("Customs", "Search", "Read", "Confront")
    labels = Campaign.objects.get(pk=story.id).line.filter(number=4)
    labels.update(input="Confront the Heron")
    story.rewind(3)
    assert lines_of(story)[0]["last_move"] == "Confront the Heron"
    story.rewind(1)
    assert "Heron" not in story.get("lines/").content.decode()
    story.type("I think Odile is the Heron")
    story.rewind(1)
    assert lines_of(story)[0]["last_move"] == "I think Odile is the Heron"


@pytest.mark.parametrize("from_the_last_release", [False, True])
def test_each_line_finds_its_branch_turn_as_it_left_it(story, roles, from_the_last_release):
    play_past_a_late_yes(story, roles)
    first = everything(story)
    story.rewind(4)
    assert "smoke" in story.turn(4)["narration"]
    story.type("drop the cane")
    story.type("take the cane")
    second = everything(story)
    if from_the_last_release:
        BranchPoint.objects.all().delete()
    for turn, was in [(5, first), (6, second)] * 2:
        go_to(story, only_line_ending_at(story, turn))
        assert everything(story) == was
        assert_events_give_every_state(story)


def test_a_left_turn_with_no_snapshot_keeps_its_state_when_its_parent_changes(story, roles):
    story.choose("Customs", "Search", "Read")
    roles.play(narrator=FACED, judge={"quote": FACED, "reason": "It says so.", "happened": True})
    story.queues = ("turns",)
    story.type("I glare at Odile")
    story.choose("Quay", "Wait")
    left = Campaign.objects.get(pk=story.id).line.get(number=5)
    was = left.state
    left.snapshot.delete()
    story.rewind(4)
    run_jobs()
    assert Campaign.objects.get(pk=story.id).latest.verdict_batches
    left.refresh_from_db()
    assert left.state == was


def test_a_telling_made_after_a_late_yes_tells_of_it_once(story, roles):
    play_past_a_late_yes(story, roles)
    story.rewind(4)
    assert story.retell()["narration"].count("smoke") == 1
    for _ in range(2):
        story.post("redo/")
        run_jobs()
        assert "smoke" not in story.get("turns/4/tellings/").content.decode()
        story.rewind(4)
        tellings = story.get("turns/4/tellings/").json()["tellings"]
        assert [each["narration"].count("smoke") for each in tellings] == [1, 1]


@pytest.mark.parametrize(("key", "from_the_last_release"), [(None, True), ("another", False)])
def test_a_save_keeps_every_line(story, roles, settings, key, from_the_last_release):
    play_past_a_late_yes(story, roles)
    story.post("pins/", turn=5)
    first = everything(story)
    story.rewind(4)
    story.type("drop the cane")
    story.type("take the cane")
    second = everything(story)
    story.rewind(5)
    if from_the_last_release:
        BranchPoint.objects.all().delete()
    file, settings.SECRET_KEY = story.get("save/").content, key or settings.SECRET_KEY
    copy = restored(Player(), file)
    listed = [[{**each, "id": 0} for each in lines_of(x)] for x in (story, copy)]
    assert listed[0] == listed[1] and copy.campaign["redo"] == 1
    for turn, was in [(5, first), (6, second)]:
        go_to(copy, only_line_ending_at(copy, turn))
        assert everything(copy) == was
        assert_events_give_every_state(copy)


@pytest.mark.parametrize("limit", ["turns", "bytes"])
def test_left_lines_that_do_not_fit_never_stop_a_save(story, client, monkeypatch, limit):
    story.choose("Customs", "Search", "Read")
    story.rewind(0)
    story.type("drop the cane")
    story.type("take the cane")
    story.rewind(0)
    if limit == "turns":
        monkeypatch.setattr(export_save, "MAX_TURNS", 2)
    else:
        monkeypatch.setattr(envelope, "MAX_BYTES", len(story.get("save/").content) - 100)
    reply = story.get("save/")
    assert "without-3-undone-turns" in reply["Content-Disposition"]
    copy = restored(story.player, reply.content)
    assert [x["last_move"] for x in lines_of(copy)] == ["take the cane"]
    assert "without 3 undone turns" in shelf_of(story.player, client)
    assert len(lines_of(story)) == 2


def test_a_left_line_is_cut_short_where_the_rules_could_not_have_played_it(story, client):
    def other_action(contents):
        contents.left[1].turn.intents = contents.left[0].turn.intents

    def own_parent(contents):
        contents.left[0].parent = len(contents.turns)

    story.choose("Customs", "Search", "Read")
    story.rewind(0)
    assert upload(story.player, forged(story, own_parent, whole=True)).json()["code"] == "bad_save"
    copy = restored(story.player, forged(story, other_action, whole=True))
    assert [each["turn"] for each in lines_of(copy)] == [1]
    assert "without 2 undone turns" in shelf_of(story.player, client)


def test_guests_see_the_lines_and_only_the_host_goes_to_one(story):
    guest = invite(story, "Bea")
    play_round({story: "drop the cane", guest: "wait"})
    played = line_of(story)
    story.rewind(0)
    play_round({story: "wait", guest: "drop the cane"})
    [line] = lines_of(guest)
    assert "Bea: wait" in line["last_move"].splitlines()
    assert guest.post(f"lines/{line['id']}/").json()["code"] == "host_only"
    guest.send(text="take the cane")
    go_to(story, line)
    assert line_of(story) == played
    assert not any(each["ready"] for each in story.campaign["party"]["members"])


def test_a_hero_who_joined_only_on_a_left_line_has_a_seat_after_an_import(story):
    guest = invite(story, "Bea")
    play_round({story: "wait", guest: "drop the cane"})
    story.rewind(0)
    copy = restored(Player(), story.get("save/").content)
    go_to(copy, *lines_of(copy))
    assert copy.type("take the cane")["status"] == "done"
    assert len(Campaign.objects.get(pk=copy.id).latest.state.sheets) == 2


def test_forks_and_imports_say_what_they_are(story, client):
    story.choose("Customs", "Search")
    story.post("fork/", to=1)
    restored(story.player, story.get("save/").content)
    shelf = shelf_of(story.player, client)
    assert (shelf.count("Imported at turn 2"), shelf.count("Forked at turn 1")) == (1, 1)

    Campaign.objects.update(origin="", origin_turn=None)  # as the last release left them
    connection.cursor().execute(import_module("game.migrations.0008_left_lines").FIND_COPIES)
    origins = Campaign.objects.order_by("created").values_list("origin", "origin_turn")
    assert list(origins) == [("", None), ("fork", 1), ("import", 2)]

"""Retelling a turn, choosing among its tellings, and stopping the narrator."""

import pytest

from game.jobs.lease import MAX_FAILURES, Lease, run_job
from game.models import Campaign, Notice
from game.turns import pipeline, tellings
from milestones.models import Verdict
from tests.support.model_server import Reply, in_order
from tests.support.player import SALT_LEDGER, deliver, open_jobs, publish, run_jobs

SHOP = SALT_LEDGER.replace("at: quay, greeting", "at: quay, sells: {tonic: 2}, greeting")
TO_THE_LEDGER = ("Customs", "Search")
HANDS = "Your hands are grey with dust, and the room has gone very quiet around you."
SLIP = "One name comes up again and again in the margins, the Heron."
FACED = "You look Odile in the eye and accuse her over the ledger."


def state_of(story):
    return Campaign.objects.get(pk=story.id).latest.state


def found(story, query):
    return [each["text"] for each in story.get("search/", q=query).json()["passages"]]


def test_buy_once_retell_three_times_and_undo_is_one_payment_and_then_none(player, roles):
    publish(SHOP)
    story = player.begin()
    words = [f"The bottle is {colour} in the rain." for colour in ("green", "brown", "blue", "red")]
    roles.play(narrator=in_order(*words))
    bought = story.type("buy a tonic from Tam")
    paid = story.campaign["sheet"]
    assert paid["gold"] == 3
    for count, text in enumerate(words[1:], 2):
        again = story.retell()
        assert (again["narration"], again["outcome"]) == (text, bought["outcome"])
        assert again["tellings"] == {"count": count, "current": count}
        assert story.campaign["sheet"] == paid
    story.rewind(0)
    sheet = story.campaign["sheet"]
    assert (sheet["gold"], sheet["inventory"][0]["quantity"]) == (5, 2)


def test_with_no_model_the_joining_sentences_vary_and_a_refusal_stays_as_it_is(story):
    assert not story.campaign["can_retell"]
    first = story.choose("Customs")
    assert story.campaign["can_retell"]
    again = story.retell()
    assert again["narration"] != first["narration"]
    assert "One desk is tidy." in again["narration"]
    refused = story.type("go to the moon")
    assert not story.campaign["can_retell"]
    assert story.retell() == refused


def test_a_retelling_lets_out_nothing_that_the_first_telling_kept(story, roles):
    story.choose("Customs")
    roles.play(narrator=in_order(HANDS, f"{SLIP} The drawer slides shut with a long dry sound."))
    story.choose("Search")
    before = state_of(story)
    assert story.retell()["narration"] == "The drawer slides shut with a long dry sound."
    assert state_of(story) == before
    assert ["MAY COME OUT" in each for each in roles.prompts("narrator")] == [True, False]


def test_a_retelling_shows_what_the_first_telling_let_out(story, roles):
    story.choose("Customs")
    roles.play(narrator=in_order(SLIP, HANDS))
    story.choose("Search")
    before = state_of(story)
    assert before.revealed == ["ship"]
    assert story.retell()["narration"].endswith("one ship, the Heron.")
    assert state_of(story) == before
    assert "Heron" in roles.prompts("narrator")[1].split("MUST come out")[1]


def test_a_retelling_keeps_the_reveal_and_the_act_that_the_turn_opened(story, roles):
    first = story.choose(*TO_THE_LEDGER, "Read", "Confront")
    roles.play(narrator=HANDS)
    authors_words = first["narration"].split("\n\n", 1)[1]
    assert "forged" in authors_words and "thread of smoke" in authors_words
    assert story.retell()["narration"] == f"{HANDS}\n\n{authors_words}"


def test_the_judge_reads_the_first_telling_and_its_yes_is_added_to_every_telling(story, roles):
    story.choose(*TO_THE_LEDGER, "Read")
    verdict = {"quote": FACED, "reason": "It says so.", "happened": True}
    roles.play(narrator=in_order(FACED, HANDS), judge=verdict)
    story.queues = ("turns",)
    story.type("I glare at Odile")
    story.retell()
    run_jobs()
    assert Verdict.objects.get(happened=True).scene == FACED
    told = story.get("turns/4/tellings/").json()["tellings"]
    assert [each["narration"].split("\n\n")[0] for each in told] == [FACED, HANDS]
    assert all("thread of smoke" in each["narration"] for each in told)
    story.retell()
    run_jobs()
    assert story.turn(4)["narration"].count("thread of smoke") == 1
    assert len(roles.requests("judge")) == 1


def test_memory_and_the_next_brief_follow_the_chosen_telling(story, roles):
    roles.play(narrator=in_order("A cormorant dries its wings.", "A lantern swings.", "Rain."))
    story.choose("Wait")
    story.retell()
    assert (found(story, "cormorant"), found(story, "lantern")) == ([], ["A lantern swings."])
    chosen = story.post("turns/1/tellings/", number=1).json()
    run_jobs()
    assert chosen["tellings"] == {"count": 2, "current": 1}
    assert found(story, "cormorant") and not found(story, "lantern")
    story.choose("Wait")
    assert "cormorant" in roles.prompts("narrator")[-1]
    assert "lantern" not in roles.prompts("narrator")[-1]
    assert story.post("turns/1/tellings/", number=2).status_code == 409
    assert story.post("turns/1/retell/?wait=0").status_code == 409
    assert story.post("turns/2/tellings/", number=2).status_code == 404


def test_nothing_else_happens_during_a_retelling_and_asking_twice_tells_once(story):
    story.choose("Customs")
    asked = [story.post("turns/1/retell/?wait=0") for _ in range(2)]
    assert [(each.status_code, each.json()["narration"]) for each in asked] == [(202, "")] * 2
    assert story.send(text="wait").status_code == story.post("rewind/", to=0).status_code == 409
    run_jobs()
    assert story.turn(1)["tellings"]["count"] == 2
    kinds = list(Notice.objects.order_by("id").values_list("kind", flat=True))
    assert set(kinds[kinds.index("retelling") + 1 : -1]) == {"sentence"} and kinds[-1] == "done"


def test_retellings_are_limited_and_count_as_turns(story, settings, monkeypatch):
    story.choose("Customs")
    settings.TURNS_PER_MINUTE = 2
    story.retell()
    assert story.post("turns/1/retell/?wait=0").status_code == 429
    settings.TURNS_PER_MINUTE = 0
    monkeypatch.setattr(tellings, "MAX_TELLINGS", 2)
    assert story.post("turns/1/retell/?wait=0").json()["code"] == "too_many_tellings"


def test_a_retelling_that_fails_every_time_leaves_the_words_that_were_there(story):
    def broken(lease):
        raise RuntimeError

    first = story.choose("Customs")
    story.post("turns/1/retell/?wait=0")
    job = open_jobs().get()
    for _ in range(MAX_FAILURES + 1):
        run_job(job.pk, broken, give_up=pipeline.abandon_retelling)
    assert story.turn(1) == first


@pytest.mark.parametrize("retelling", [False, True])
def test_a_stop_ends_the_turn_once_and_what_must_be_revealed_still_is(
    story, roles, monkeypatch, retelling
):
    story.choose(*TO_THE_LEDGER, *["Read"] * retelling)
    roles.play(narrator=Reply([f"{HANDS} ", "Nobody sees this."]), choices="")
    if retelling:
        story.post("turns/3/retell/?wait=0")
    else:
        story.send(choice=story.choice_id("Read"))
    write, stopped = Lease.write_at_once, []

    def stop_after_a_sentence(lease, *statement):
        if not stopped and story.turn(3)["narration"]:
            stopped.append(story.post("turns/3/stop/").json())
        return write(lease, *statement)

    monkeypatch.setattr(Lease, "write_at_once", stop_after_a_sentence)
    deliver(open_jobs("turns").get())
    run_jobs()
    turn = story.turn(3)
    assert [turn] == stopped
    assert (turn["status"], turn["stopped"], turn["fell_back"]) == ("done", True, False)
    assert turn["narration"].startswith(HANDS) and turn["narration"].endswith("the Heron.")
    assert "Nobody" not in turn["narration"]
    assert Notice.objects.filter(kind="done", data__turn=3).count() == 1 + retelling
    assert story.choice_id("Confront") and not roles.requests("choices")


def test_a_stop_before_the_turn_is_resolved_calls_no_narrator(story, roles):
    roles.play(narrator=HANDS)
    story.send(text="go to the customs house")
    assert story.post("turns/1/stop/").json()["status"] == "pending"
    run_jobs()
    turn = story.turn(1)
    assert "One desk is tidy." in turn["narration"] and not roles.requests("narrator")
    assert story.post("turns/1/stop/").json() == turn

"""A round closes exactly once, whoever and whatever comes at the same moment."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Barrier

import pytest
from django.db import connection
from django.utils import timezone

from game.models import Campaign, Member, Turn
from game.party.rounds import close_overdue
from tests.support.party import invite
from tests.support.player import Player, publish, run_jobs


def at_once(*calls):
    start = Barrier(len(calls))

    def run(call):
        start.wait()
        try:
            return call()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


def acting(story, number):
    return lambda: story.post("turns/", number=number, text="wait").status_code


@pytest.mark.django_db(transaction=True)
def test_races_at_the_table(redis_client):
    publish()
    ash = Player().begin()
    bea, cal = invite(ash), invite(ash)
    acting(ash, 1)()
    assert at_once(acting(bea, 1), acting(cal, 1), acting(cal, 1)) == [202] * 3
    assert len(Turn.objects.get(number=1).actions) == 3
    run_jobs()

    acting(ash, 2)(), acting(bea, 2)()
    Campaign.objects.update(round_ends=timezone.now())
    late, *_ = at_once(acting(cal, 2), close_overdue, lambda: ash.post("round/resolve/", number=2))
    assert (late, len(Turn.objects.get(number=2).actions)) in [(202, 3), (409, 2)]
    assert not Member.objects.filter(action__isnull=False).exists()

    path = f"invitations/{ash.post('invitation/').json()['code']}/"
    comers = [partial(Player().post, path) for _ in range(4)]
    assert sorted(each.status_code for each in at_once(*comers)) == [201, 201, 201, 409]


def test_a_round_that_falls_due_during_a_retelling_waits_for_it(story):
    guest = invite(story)
    story.send(text="wait"), guest.send(text="I whistle")
    run_jobs()
    story.send(text="look")
    story.post("turns/1/retell/?wait=0")
    guest.post("party/leave/")
    close_overdue()
    assert story.campaign["turn"] == 1
    run_jobs()
    close_overdue()
    assert (story.turn(1)["tellings"]["count"], story.turn(2)["input"]) == (2, "look")

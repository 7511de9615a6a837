"""Compiled statements read and write what the ORM does."""

import pytest
from django.db import DatabaseError

from game.models import Campaign, Telling, Turn, compiled

TURNS = Turn.objects.select_related("campaign", "telling", "parent__snapshot").defer("questions")
TURN = compiled.Query(TURNS.filter(pk=compiled.value("turn")))


def columns(row):
    return row and {name: each for name, each in vars(row).items() if name != "_state"}


def test_a_query_loads_what_its_queryset_does(story):
    story.type("wait")
    for expected in TURNS.all():
        found = TURN.get(turn=expected.pk)
        assert columns(found) == columns(expected)
        for name in ("campaign", "telling", "parent"):
            assert columns(found._state.fields_cache[name]) == columns(getattr(expected, name))
    assert TURN.first(turn=0) is None
    with pytest.raises(Turn.DoesNotExist):
        TURN.get(turn=0)


def test_written_rows_read_back_the_same(story):
    campaign = Campaign.objects.get(pk=story.id)
    telling = compiled.insert(Telling(turn=campaign.head, number=2, dropped={"100%s": 1}))
    assert columns(Telling.objects.get(pk=telling.pk)) == columns(telling)

    played, campaign.undone, campaign.names_told = campaign.played, [1, 2**40], ['O\'Neil, "{x}"']
    compiled.update(campaign, ["undone", "names_told", "played"])
    assert campaign.played > played
    assert columns(Campaign.objects.get(pk=story.id)) == columns(campaign)

    Telling.objects.filter(pk=telling.pk).delete()
    with pytest.raises(DatabaseError):
        compiled.update(telling, ["number"])

"""What a model tells is read with the turn before it, and with heroes' names as players' words."""

import re

import pytest

from tests.support.party import invite, play_round
from tests.support.player import Player, Story, run_jobs
from tests.support.roles import prompt_of

CALM = "The lamp gutters, and somewhere below a shutter bangs against the wall."


def by_name(request):
    """A narrator that calls the last hero by the name that it was given."""
    name = re.findall(r'(?:named the hero|\nHero) "(\w+)"', prompt_of(request))[-1]
    return f"{CALM} The damp gets into {name}'s coat. A gull watches {name} go by."


def all_that_is_read(story, name):
    routes = ("turns/", "recap/", "journal/", "codex/", "export/", "")
    texts = (story.get(route).getvalue().decode() for route in routes)
    return [(text.count(name), text.count("gull watches")) for text in texts]


def alone(name):
    story = Player().begin(name=name)
    story.choose("Customs", "Search")
    story.type("wait")  # by now the ship's name may come out
    story.retell()
    return story


def in_a_party(name):
    host = Player().begin(name="Ada")
    guest = invite(host, name)
    for line in ("go to the customs house", "search the desk", "wait"):
        play_round({host: line, guest: "wait"})
    return host


@pytest.mark.parametrize("play", [alone, in_a_party])
def test_a_hero_named_with_a_token_is_called_by_name_like_any_other(story, roles, play):
    roles.play(narrator=by_name)
    right, wrong = play("Heron"), play("Egret")
    assert "A gull watches Heron go by." in right.turn(3)["narration"]
    assert right.campaign["secrets"] == []
    assert all_that_is_read(right, "Heron") == all_that_is_read(wrong, "Egret")
    heir = Player()
    copy = Story(heir, heir.post("saves/", **right.get("save/").json()).json()["id"])
    run_jobs()
    assert copy.turn(3)["narration"] == right.turn(3)["narration"]


def test_the_name_does_not_let_the_token_out_before_it_is_due(player, story, roles):
    story = player.begin(name="Heron")
    roles.play(narrator=f"{CALM} The salt left on the Heron.")
    assert [story.choose(each)["narration"] for each in ("Customs", "Search")] == [CALM, CALM]
    story.choose("Read the ledger")
    assert len(story.campaign["secrets"]) == 1


@pytest.mark.parametrize(
    ("before", "slip", "shown"),
    [
        ("You think of Odile.", "Tam spits. She forged it herself.", False),
        ("The page was forged.", "Tam spits, for it was Odile.", False),
        ("A gull lands.", "Tam spits. He forged this chain himself.", True),
    ],
)
def test_a_pronoun_may_point_into_the_turn_before(story, roles, before, slip, shown):
    roles.play(narrator=f"{CALM} {before}")
    story.type("wait")
    roles.play(narrator=f"{slip} {CALM}")
    assert (slip in story.type("wait")["narration"]) == shown

"""What a world's author can read of other people's stories."""

import pytest
from django.test import Client

from game.accounts.models import User
from game.models import Member, Turn
from milestones.models import Verdict
from tests.support.party import invite, play_round
from tests.support.player import Story
from worlds.authors import make_author
from worlds.models import World

TURNS, VERDICTS = "/admin/game/turn/", "/admin/milestones/verdict/"


@pytest.fixture
def author(story):
    user = User.objects.create_user("wren")
    make_author(user)
    World.objects.update(owner=user)
    client = Client()
    client.force_login(user)
    return client


def reads(author, word):
    """Whether the list, its search and the inspector show it. They must all agree."""
    turn = Turn.objects.filter(input__contains=word).latest("pk")
    page = f"{TURNS}{turn.pk}/change/"
    seen = {
        page in author.get(TURNS).text,
        page in author.get(TURNS, {"q": word}).text,
        word in author.get(page, follow=True).text,
    }
    assert len(seen) == 1
    return seen.pop()


def test_an_author_counts_a_story_until_its_player_shares_it(story, author):
    story.type('"Zymurgy," I say')
    assert not reads(author, "Zymurgy")
    assert "The Salt Ledger: 1 story, with 1 turn in all" in author.get(TURNS).text

    player = Client()
    player.force_login(User.objects.get(username=story.player.name))
    assert "sees only counts" in player.get(f"/play/{story.id}/details/").text
    player.post(f"/play/{story.id}/author-access/", {"shared": "yes"})
    assert reads(author, "Zymurgy")

    story.player.client.delete(f"/api/v1/{story.path}author-access/")
    assert not reads(author, "Zymurgy")


def test_verdicts_follow_the_story(story, author):
    story.choose("Customs", "Search", "Read", "Confront")
    page = f"{VERDICTS}{Verdict.objects.latest('pk').pk}/change/"
    assert page not in author.get(VERDICTS).text
    assert author.get(page).status_code == author.post(page, {"answer": "no"}).status_code == 404
    story.post("author-access/")
    assert author.get(page).status_code == 200


def test_a_party_is_shared_only_while_all_of_its_players_agree(story, author):
    story.post("author-access/")
    guest = invite(story, "Bea")
    play_round({story: "wait", guest: '"Quokka," I say'})
    assert story.get("author-access/").json()["waiting_for"] == [guest.player.name]
    assert not reads(author, "Quokka")
    guest.post("author-access/")
    assert reads(author, "Quokka")

    fork = Story(story.player, story.post("fork/", to=1).json()["id"])
    assert not fork.get("author-access/").json()["readable"]
    assert fork.post("author-access/").json()["readable"]


@pytest.mark.parametrize("had_agreed", [True, False])
def test_a_player_who_leaves_without_agreeing_has_the_others_asked_again(story, author, had_agreed):
    guest = invite(story, "Bea")
    play_round({story: "wait", guest: '"Quokka," I say'})
    story.post("author-access/")
    if had_agreed:
        guest.post("author-access/")
    guest.player.client.delete(f"/api/v1/{story.path}party/1/")
    assert reads(author, "Quokka") is had_agreed

    assert story.post("author-access/").json()["holds_absent_players"]
    assert reads(author, "Quokka")
    invite(story, seat=1)
    assert not reads(author, "Quokka")


def test_a_story_with_no_players_left_is_not_shared(story, author):
    story.type('"Zymurgy," I say')
    Member.objects.update(user=None)
    assert not reads(author, "Zymurgy")

"""The verdicts' pages, as the author of the world uses them."""

import pytest
from django.contrib.auth.models import Permission

from game.accounts.models import User
from game.campaigns.author_access import share_with_author
from game.models import Campaign
from milestones.models import Verdict
from tests.milestones.conftest import APOLOGY, NO, hold_a_verdict_back, reached, yes
from tests.support.model_server import Reply, in_order
from tests.support.player import run_jobs
from worlds.models import World

LIST = "/admin/milestones/verdict/"


def share(story, shared=True):
    share_with_author(
        Campaign.objects.get(pk=story.id), User.objects.get(username=story.player.name), shared
    )


@pytest.fixture
def author(client, feud, django_user_model):
    user = django_user_model.objects.create_user("author", is_staff=True)
    user.user_permissions.set(Permission.objects.filter(content_type__model="world"))
    World.objects.update(owner=user)
    share(feud)
    client.force_login(user)
    return user


def address():
    return f"{LIST}{Verdict.objects.earliest('id').pk}/change/"


def answer(client, word):
    reply = client.post(address(), {"answer": word})
    run_jobs()
    return reply


def test_a_verdict_is_shown_with_its_evidence_marked_and_all_text_as_text(
    client, author, feud, roles
):
    roles.play(judge=yes(reason="<script>one</script>"))
    feud.type('"<img src=x>"')
    page = client.get(address()).text
    assert f"<mark>{APOLOGY.replace(chr(39), '&#x27;')}</mark>" in page
    assert "&lt;img src=x&gt;" in page and "&lt;script&gt;one" in page
    assert LIST in client.get("/admin/").text


def test_the_list_is_filtered_by_answer_and_by_world(client, author, feud, roles):
    roles.play(judge=in_order(NO, yes("Made up."), Reply.error(200, "Flagged."), yes()))
    feud.choose("Hum", "Hum", "Hum", "Hum")

    def turns(**query):
        return [each.turn.number for each in client.get(LIST, query).context["cl"].result_list]

    found = [turns(answer=each) for each in ("no", "rejected", "none", "yes")]
    assert found == [[2, 1], [2], [3], [4]]
    assert turns(world="feud") == [4, 3, 2, 1] and turns(world="other") == []


def test_a_no_overturned_lands_once_however_often_the_form_is_sent(client, author, feud, roles):
    roles.play(judge=NO)
    feud.choose("Hum", "Hum")
    assert "you cannot take it back" in client.get(address()).text
    answer(client, "yes")
    answer(client, "yes")
    assert reached(feud) == ["Made peace"] and feud.campaign["sheet"]["xp"] == 5
    assert Verdict.objects.get(overturned=True).happened


def test_a_landed_yes_overturned_stays_in_the_story_and_never_lands_again(
    client, author, feud, roles
):
    roles.play(judge=in_order(yes(), NO))
    feud.queues = ("turns",)
    feud.choose("Hum", "Hum")
    feud.queues = ()
    run_jobs()
    before = feud.campaign
    assert "what has been played is never rewritten" in client.get(address()).text
    answer(client, "no")
    assert feud.campaign == before
    feud.rewind(1)
    assert reached(feud) == []


def test_a_yes_overturned_before_it_lands_does_not_land(client, author, feud, roles):
    roles.play(judge=in_order(yes(), NO))
    hold_a_verdict_back(feud)
    assert "Overturning stops that" in client.get(address()).text
    answer(client, "no")
    assert reached(feud) == [] and feud.campaign["settled"]


def test_overturning_a_scene_that_was_taken_back_changes_no_story(client, author, feud, roles):
    roles.play(judge=NO)
    feud.choose("Hum")
    feud.rewind(0)
    assert "rewound past this scene" in client.get(address()).text
    answer(client, "yes")
    assert reached(feud) == []


def test_a_yes_earned_by_a_beat_cannot_be_overturned(client, author, feud):
    feud.choose("Apologise")
    page = client.get(address()).text
    assert "cannot be overturned" in page and "Change the answer" not in page
    answer(client, "no")
    assert Verdict.objects.get().happened


def test_only_the_worlds_author_and_superusers_see_or_overturn(client, author, feud, roles):
    roles.play(judge=NO)
    feud.choose("Hum")
    author.user_permissions.set(Permission.objects.filter(codename="view_world"))
    assert "Change the answer" not in client.get(address()).text
    assert answer(client, "yes").status_code == 403

    author.user_permissions.set(Permission.objects.filter(content_type__model="world"))
    World.objects.update(owner=None)
    assert client.get(LIST).context["cl"].result_count == 0
    assert client.get(address()).status_code == answer(client, "yes").status_code == 404
    assert reached(feud) == []

    author.is_superuser = True
    author.save()
    answer(client, "yes")
    assert reached(feud) == ["Made peace"]


def test_an_author_only_counts_the_verdicts_of_a_story_that_is_not_shared(client, author, feud):
    feud.choose("Apologise")
    share(feud, False)
    page = client.get(LIST)
    assert page.context["cl"].result_count == 0 and "not shared with you: 1, with 1" in page.text
    assert client.get(address()).status_code == 404

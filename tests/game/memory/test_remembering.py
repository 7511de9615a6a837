"""Memory follows the line of play, whenever and however often its job runs."""

from django.contrib.auth.models import Permission

from game.accounts.models import User
from game.models import Campaign, Turn
from tests.support.player import Story, run_jobs
from worlds.models import World

TO_THE_CONFESSION = ("Customs", "Search", "Read", "Confront")


def records(story):
    return story.get("journal/").json(), story.get("codex/").json()


def fork(story, to):
    reply = story.post("fork/", to=to)
    assert reply.status_code == 201, reply.json()
    run_jobs()
    return Story(story.player, reply.json()["id"])


def test_a_fork_has_the_past_and_not_the_future_and_outlives_its_source(story):
    story.choose("Customs", "Search")
    then = story.campaign, records(story), story.get("turns/").json()
    story.choose("Read", "Confront")
    forked = fork(story, 2)
    Campaign.objects.get(pk=story.id).delete()
    assert (records(forked), forked.get("turns/").json()) == then[1:]
    assert forked.campaign["sheet"] == then[0]["sheet"]
    assert forked.campaign["secrets"] == []
    forked.choose("Read", "Confront")
    assert forked.campaign["act"]["number"] == 2


def test_a_fork_gets_the_verdicts_and_memories_that_were_still_owed(story):
    story.choose("Customs", "Search", "Read")
    story.queues = ("turns",)
    story.choose("Confront")
    forked = fork(story, 4)
    assert forked.campaign["act"]["number"] == 2
    assert records(forked) == records(story)


def test_only_a_finished_turn_can_be_forked(story):
    story.send(text="wait")
    assert [story.post("fork/", to=to).status_code for to in (1, 2, 0)] == [409, 409, 201]


def test_an_author_inspects_briefs_of_shared_stories_in_their_own_worlds_only(story, roles, client):
    story.choose("Customs", *["Wait"] * 19)
    roles.play(narrator="Dust <b>rises</b>.")
    story.choose("Search")
    author = User.objects.create_user("author", is_staff=True)
    author.user_permissions.add(Permission.objects.get(codename="change_world"))
    client.force_login(author)
    unsent, sent = (
        f"/admin/game/turn/{each.pk}/change/" for each in Turn.objects.order_by("id")[20:]
    )
    assert client.get(sent).status_code == 302
    World.objects.update(owner=author)
    assert client.get(sent).status_code == 302
    story.post("author-access/")
    assert "what a model would be sent now" in client.get(unsent).text
    page = client.get(sent).text
    assert "As it was sent" in page
    assert "Memories, and why each was chosen" in page
    assert "<b>rises" not in page


def test_an_operator_can_delete_a_campaign_but_not_one_turn_of_it(story, admin_client):
    turn = Turn.objects.get()
    assert admin_client.post(f"/admin/game/turn/{turn.pk}/delete/", {"post": 1}).status_code == 403
    admin_client.post(f"/admin/game/campaign/{story.id}/delete/", {"post": 1})
    assert not Turn.objects.exists()

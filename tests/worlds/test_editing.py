"""Renaming, deleting, reordering and copying, and finding the form at fault."""

import pytest
from django.contrib.messages import get_messages

from tests.support.player import publish
from tests.worlds.authoring import edit, page, url
from worlds import library, models
from worlds.admin.links import Links, change_url, list_url
from worlds.drafts.deletion import Deletion
from worlds.drafts.index import Index
from worlds.drafts.mentions import rename
from worlds.drafts.tables import section_models
from worlds.proof import Waiver
from worlds.spec.checks.outline import Outline

pytestmark = pytest.mark.django_db


def spec(world):
    reading = library.check_draft(world)
    assert reading.world, reading.findings
    return reading.world


def test_with_every_id_changed_the_world_says_the_same_under_the_new_ones(world):
    def calls():
        return [call for _, call in Outline(library.draft_document(world)).calls]

    before, index = calls(), Index(world)
    for section, model in section_models().items():
        for row in model.objects.all():
            model.objects.filter(pk=row.pk).update(slug=f"new_{row.slug}")
            rename(index, section, row.slug, f"new_{row.slug}")
    assert spec(world).walkthroughs[0].ending == "new_bright"
    assert [str(call).replace("new_", "") for call in calls()] == list(map(str, before))


def test_a_new_id_changes_only_the_arguments_that_meant_it(client, world):
    world.beats.filter(slug="light").update(when="flag(wick) and not (HAS( Wick ,2) or at(hut))")
    response = edit(client, world.items.get(slug="wick"), slug="cord", do="set(wick); lose(wick)")
    light = world.beats.get(slug="light")
    assert light.when == "flag(wick) and not (HAS( cord ,2) or at(hut))"
    assert (light.verb, light.refusal) == ("use(cord)", "There is no wick.")
    assert world.items.get(slug="cord").do == "set(wick); lose(cord)"
    assert response.url == list_url(models.Item, world)


def test_an_id_that_could_mean_either_of_two_things_stays_with_the_other(world):
    world.places.create(slug="wick", name="Wick Town")
    world.beats.filter(slug="light").update(verb="use(wick, wick)")
    rename(Index(world), "items", "wick", "cord")
    assert world.beats.get(slug="light").verb == "use(cord, wick)"


def test_a_milestone_is_renamed_ticked_and_deleted_on_its_act_s_form(client, world):
    light = world.beats.get(slug="light")
    changes = {"milestones-1-slug": "accused", "milestones-1-shown_by": [light.pk]}
    edit(client, world.acts.first(), **changes)
    dusk = spec(world).acts[0]
    assert dusk.next[0].when.source == "reached(accused)"
    assert dusk.milestones["accused"].shown_by == ("light",)
    response = edit(client, world.acts.first(), **{"milestones-1-DELETE": "on"})
    assert any("still names accused" in str(each) for each in get_messages(response.wsgi_request))


def test_a_flag_is_renamed_apart_from_the_milestone_of_its_name(client, world):
    assert "Light the lamp" in client.get(page("flags", world)).text
    for new in ("Not an id", "burning"):
        client.post(page("rename_flag", world), {"kind": "flag", "old": "lit", "new": new})
    assert spec(world).milestones["lit"].when.source == "flag(burning)"
    assert not library.check_draft(world).errors


def test_deleting_says_what_would_break_and_then_does_just_that(client, world):
    hut, before = world.places.get(slug="hut"), library.export_world(world)
    said = client.get(url(hut, "delete", hut.pk)).context["consequences"]
    assert [[label for label, _ in uses] for _, uses in said] == [
        ["Act “Dawn” › Milestone “Came back” › When"],
        ["Cast member “Brann” › Starts at"],
        ["Place “The Causeway” › Exit “To The Hut”"],
    ]
    assert library.export_world(world) == before
    client.post(url(hut, "delete", hut.pk), {"post": "yes"})
    assert [each.path for each in library.check_draft(world).errors] == [
        "acts[2].milestones.home.when"
    ]


def test_deleting_an_item_s_only_source_names_what_can_no_longer_happen(admin_client, other_world):
    search = other_world.beats.get(slug="search_desk")
    findings = admin_client.get(url(search, "delete", search.pk)).context["findings"]
    assert any(each.severity == "error" and "ledger" in each.message for each in findings)
    assert other_world.beats.filter(pk=search.pk).exists()


def test_any_section_can_be_emptied_whatever_refers_to_it(world):
    for model in section_models().values():
        Deletion(Index(world), model.objects.values_list("pk", flat=True)).execute()
        assert not model.objects.exists()
        world.refresh_from_db()
    assert library.check_draft(world).errors


def test_a_row_is_moved_within_its_own_list_only(client, world):
    first, _, last = world.places.all()
    client.post(url(first, "move"), {"row": last.pk, "to": first.pk})
    assert list(spec(world).places) == ["hut", "causeway", "tower"]
    moved = {"row": first.exits.first().pk, "to": last.exits.first().pk}
    assert client.post(url(models.Exit, "move"), moved).status_code == 400


def test_a_copy_is_the_same_even_with_errors_and_shares_nothing(client, author, world):
    world.endings.update(when="has(nothing)")
    before = library.draft_document(world)
    client.post(page("duplicate", world), {"title": "Again"})
    copy = author.worlds.get(slug="again")
    library.delete_draft(world)
    assert library.draft_document(copy) == before | {"id": "again", "title": "Again"}


def test_a_path_leads_to_the_field_that_holds_it(world):
    links, brann = Links(Index(world)), world.cast.get(slug="brann")
    light, causeway = world.beats.get(slug="light"), world.start
    expected = {
        ("start",): (world, "start"),
        ("clock", "start_hour"): (world, "clock_start_hour"),
        ("opening", 0, "when"): (world, "variants-0-when"),
        ("opening", 1, "text"): (world, "opening"),
        ("beats", "light", "do", 1): (light, "do"),
        ("beats", "light", "fail", "text", 1): (light, "fail_text"),
        ("beats", "light", "check"): (light, "check_skill"),
        ("places", "causeway", "exits", 0, "when"): (causeway.exits.first(), "when"),
        ("places", "causeway", "details", "on", 0): (causeway.details.last(), "variants-0-text"),
        ("cast", "brann", "sells", "pole"): (brann, "sells"),
        ("acts", 1, "milestones", "home", "when"): (models.Milestone.objects.last(), "when"),
    }
    for path, (row, field) in expected.items():
        assert links.to_path(path) == f"{change_url(row)}#id_{field}", path
    assert links.to_entry("cast", "brann") == links.to_path(("cast", "brann")) == change_url(brann)


def test_a_campaign_is_untouched_by_editing_republishing_or_withdrawing(admin_client, story):
    world = publish().world
    twin = story.player.begin()
    expected = [twin.choose(label) for label in ("Customs", "Search", "Read")]
    story.choose("Customs")
    before = story.campaign

    edit(admin_client, world.items.get(slug="ledger"), slug="diary", name="Diary")
    edit(admin_client, world.secrets.get(slug="ship"), reveal="It was the Heron all along.")
    promise = world.beats.get(slug="swear_silence")
    admin_client.post(url(promise, "delete", promise.pk), {"post": "yes"})
    assert library.publish(world, Waiver.FORCED).number == 2
    admin_client.post(page("publish", world), {"withdraw": ""})

    assert story.campaign == before
    for label, turn in zip(("Search", "Read"), expected[1:], strict=True):
        played = story.choose(label)
        assert (played["narration"], played["outcome"]) == (turn["narration"], turn["outcome"])


def test_a_form_lists_the_lore_that_names_its_entry(client, world):
    world.lore.create(title="By condition", text="So.", when="at(hut)")
    varying = world.lore.create(title="By variant", text="So.")
    varying.variants.create(world=world, column="text", when="at(hut)", text="Thus.")
    form = client.get(change_url(world.places.get(slug="hut"))).text
    assert "By condition" in form and "By variant" in form

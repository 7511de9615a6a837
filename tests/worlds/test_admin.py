"""The admin as an author uses it: forms, uploads, publishing, and only their own worlds."""

import re

import pytest
from django.contrib import admin
from django.contrib.auth.models import Permission
from django.urls import reverse
from django.utils.html import escape

from game.campaigns import lifecycle
from tests.support.studio import run_playtests
from tests.worlds.authoring import page, submit, unrendered, upload, url
from tests.worlds.samples import SMALLEST, changed, read
from worlds import library, models
from worlds.admin import world_pages
from worlds.admin.links import add_url, list_url
from worlds.admin.section_layouts import SECTIONS
from worlds.drafts.tables import row_models
from worlds.files.tree import MAX_BYTES
from worlds.proof import Waiver

pytestmark = pytest.mark.django_db


def test_every_table_is_edited_on_a_page_or_inline():
    pages = [admin.site.get_model_admin(model) for model in SECTIONS]
    inlined = {inline.model for page in pages for inline in page.inlines}
    assert inlined | set(SECTIONS) == set(row_models())


def test_every_page_shows_and_saving_every_form_unchanged_changes_nothing(client, world):
    before = library.export_world(world)
    for model in (models.World, *SECTIONS):
        address = url(model, "change", model.objects.first().pk)
        listed = f"{url(model, 'changelist')}?{f'world={world.slug}' * (model in SECTIONS)}&q=a"
        assert world.title in unrendered(client, listed).render().text
        assert world.title in unrendered(client, address).render().text
        assert submit(client, address).status_code == 302, model
    assert library.export_world(world) == before


@pytest.mark.parametrize(
    ("model", "field", "value", "message"),
    [
        (models.Beat, "when", "hass(wick)", "Did you mean has(item, n)?"),
        (models.Beat, "do", "xp(1)\r\ngain(wick", "gain( is never closed"),
        (models.Beat, "verb", "dance", "There is no verb called 'dance'"),
        (models.Beast, "damage", "lots", "'lots' is not dice"),
        (models.Secret, "tokens", "Brann +", "has an empty part"),
        (models.Place, "slug", "Old Mill", "Use only a-z"),
        (models.Place, "slug", "tower", "already exists"),
        (models.Act, "milestones-0-slug", "home", "already exists"),
        (models.Place, "slug", "nowhere", "has a meaning of its own"),
        (models.Ending, "text", "", "Write something here"),
        (models.Beat, "check_dc", "12", "Pick the skill to roll"),
    ],
)
def test_a_mistake_in_a_form_is_explained_there(client, world, model, field, value, message):
    response = submit(client, url(model, "change", model.objects.first().pk), **{field: value})
    assert escape(message) in response.text


def test_a_row_is_added_with_its_inlines_to_the_world_chosen_first(client, world):
    assert world.title in client.get(url(models.Place, "add")).text
    inlines = {
        "exits-TOTAL_FORMS": 1,
        "exits-0-to": world.start_id,
        "exits-0-way_back": "on",
        "variants-TOTAL_FORMS": 1,
        "variants-0-column": "description",
        "variants-0-text": "Mud.",
    }
    submit(client, add_url(models.Place, world), name="The Yard", **inlines)
    yard = library.check_draft(world).world.places["yard"]
    assert world.start.exits.last().to.slug == "yard"
    assert (yard.exits[0].to, yard.description[0].text) == ("causeway", "Mud.")


def test_a_picker_takes_nothing_from_another_world(admin_client, world, other_world):
    address = url(models.Person, "change", world.cast.first().pk)
    assert "The Quay" not in admin_client.get(address).text
    assert "Select a valid choice" in submit(admin_client, address, at=other_world.start_id).text


def test_a_list_filtered_by_world_shows_no_other(admin_client, world, other_world):
    ranks = admin_client.get(url(models.Rank, "changelist"), {"world": other_world.slug})
    assert ranks.context["cl"].result_count == 0


def test_an_author_reaches_nothing_of_another_s_world(client, world, other_world):
    library.publish(other_world, Waiver.FORCED)
    for address in ("/admin/", url(world, "changelist"), list_url(models.Place, other_world)):
        text = client.get(address).text
        assert "Salt" not in text
        assert world.title in text
    for row in (other_world, other_world.start):
        assert client.get(url(row, "change", row.pk)).url == reverse("admin:index")
        assert client.get(url(row, "history", row.pk)).url == reverse("admin:index")
        assert client.post(url(row, "delete", row.pk), {"post": "yes"}).status_code == 404
    client.post(add_url(models.Skill, other_world), {"slug": "luck", "name": "Luck"})
    assert not models.Skill.objects.filter(slug="luck").exists()
    first, _, last = other_world.places.all()
    assert client.post(url(first, "move"), {"row": first.pk, "to": last.pk}).status_code == 400
    ticked = {"action": "delete_selected", "_selected_action": first.pk, "post": "yes"}
    client.post(list_url(models.Place, world), ticked)
    assert other_world.places.first() == first


def test_every_page_of_a_world_is_kept_from_other_authors(client, author, other_world):
    page("overview", other_world)  # builds the routes, with those of the higher packages
    for each in world_pages.pages:
        route = re.sub(r"<uuid:\w+>", str(other_world.pk), each.route)
        address = page("overview", other_world) + re.sub(r"<.*?>", "1", route)
        assert client.get(address).status_code == client.post(address).status_code == 404, address


def test_staff_who_may_only_look_cannot_publish_or_upload(client, author, world):
    author.groups.clear()
    author.user_permissions.set(Permission.objects.filter(codename="view_world"))
    assert client.get(url(world, "change", world.pk)).status_code == 200
    secret = world.secrets.get(slug="cutter")
    assert "Known by" in client.get(url(secret, "change", secret.pk)).text
    assert client.post(url(secret, "delete", secret.pk), {"post": "yes"}).status_code == 403
    assert client.post(url(secret, "move")).status_code == 403
    assert client.post(url(world, "publish", world.pk)).status_code == 403
    assert upload(client, SMALLEST).status_code == 403


def test_an_empty_world_is_its_author_s_and_its_check_says_what_it_lacks(client, author):
    submit(client, url(models.World, "add"), title="Fresh Snow", template="blank")
    world = author.worlds.get(slug="fresh_snow")
    assert "Add a hero" in client.get(page("overview", world)).text
    review = client.post(page("publish", world), follow=True)
    assert "was not published" in review.text
    findings = {each.path: (each.message, each.url) for each in review.context["findings"]}
    assert findings["Heroes"] == ("There are none yet.", list_url(models.Hero, world))


def test_the_starter_has_no_findings_and_is_published_as_it_comes(client, author):
    submit(client, url(models.World, "add"), title="<b>Mine</b>")
    world = author.worlds.get()
    review = client.get(page("review", world)).text
    assert "no errors or warnings" in review
    assert "<b>" not in review
    client.post(page("publish", world))
    run_playtests()
    assert library.published_versions().get().spec.title == "<b>Mine</b>"


def test_a_world_is_uploaded_published_downloaded_and_withdrawn(client, author):
    assert "no errors or warnings" in upload(client, SMALLEST).text
    world = author.worlds.get()
    client.get(page("publish", world))
    run_playtests()
    assert not library.published_versions()
    client.post(page("publish", world))
    run_playtests()
    assert "version 1, which is this draft" in client.get(page("review", world)).text
    assert read(client.get(page("download", world)).text).document == read(SMALLEST).document
    client.post(page("publish", world), {"withdraw": ""})
    assert not library.published_versions()


def test_a_bad_upload_shows_its_findings_as_text_and_changes_nothing(client, author):
    page = upload(client, changed(SMALLEST, "start: cell", "start: <b>cell</b>")).text
    assert "Line 5" in page
    assert "&lt;b&gt;cell" in page
    assert not models.World.objects.exists()


def test_an_upload_does_not_replace_another_s_world(client, author, other_world):
    page = upload(client, changed(SMALLEST, "id: tiny", "id: salt_ledger")).text
    assert "belongs to someone else" in page
    assert models.World.objects.get().title == "The Salt Ledger"


def test_an_oversized_upload_is_refused(client, author):
    assert "larger than 10 MB" in upload(client, SMALLEST + "#" * MAX_BYTES).text


def test_an_upload_can_be_kept_beside_the_world_that_has_its_id(client, author):
    upload(client, SMALLEST)
    upload(client, changed(SMALLEST, "You wake.", "You stir."), if_taken="keep")
    openings = dict(author.worlds.values_list("slug", "opening"))
    assert openings == {"tiny": "You wake.", "tiny_2": "You stir."}


def test_a_draft_is_deleted_with_its_trial_play_but_a_published_world_is_not(client, author, world):
    lifecycle.start(author, library.freeze_draft(world), "warden")
    client.post(url(world, "delete", world.pk), {"post": "yes"})
    assert not any(model.objects.exists() for model in (models.World, *row_models()))
    kept = library.publish(library.import_world(read(SMALLEST), author), Waiver.FORCED).world
    assert "cannot be deleted" in client.post(url(kept, "delete", kept.pk), {"post": "yes"}).text


def test_an_operator_makes_and_unmakes_an_author_in_one_step(admin_client, django_user_model):
    user = django_user_model.objects.create_user("writer")
    action = {"action": "make_authors", "_selected_action": user.pk}
    admin_client.post(reverse("admin:accounts_user_changelist"), action)
    user = django_user_model.objects.get(pk=user.pk)
    assert user.is_staff
    assert user.get_all_permissions() == {
        f"worlds.{verb}_world" for verb in ("add", "change", "delete", "view")
    }
    joined = {"date_joined_0": "2030-01-01", "date_joined_1": "12:00"}
    submit(admin_client, reverse("admin:accounts_user_change", args=[user.pk]), author="", **joined)
    user = django_user_model.objects.get(pk=user.pk)
    assert (user.is_staff, user.get_all_permissions()) == (False, set())

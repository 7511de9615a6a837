"""Importing, publishing, and keeping the bundled worlds up to date."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from tests.worlds.samples import SMALLEST, changed, read
from worlds import library
from worlds.files import InvalidWorld
from worlds.models import World, WorldVersion
from worlds.proof import NotPublishable, Proof, Waiver

pytestmark = pytest.mark.django_db

RETOLD = changed(SMALLEST, "You wake.", "You stir.")


@pytest.fixture
def world():
    return library.import_world(read(SMALLEST))


@pytest.fixture
def ship(tmp_path, monkeypatch):
    """Start a server whose release bundles this text."""
    monkeypatch.setattr(library, "BUNDLED", tmp_path)

    def start(text, name="tiny.yaml"):
        (tmp_path / name).write_text(text)
        library.load_bundled()

    return start


def offered():
    return [(v.number, v.spec.opening[0].text) for v in library.published_versions()]


def test_a_bad_file_changes_nothing(world):
    with pytest.raises(InvalidWorld, match="line 5: error unknown-id"):
        library.import_world(read(changed(RETOLD, "start: cell", "start: sell")))
    assert library.draft_document(world) == read(SMALLEST).document


def test_a_version_outlasts_edits_republishing_and_withdrawal(world):
    first = library.publish(world, Waiver.FORCED)
    library.import_world(read(RETOLD))
    assert offered() == [(1, "You wake.")]
    library.publish(world, Waiver.FORCED)
    assert offered() == [(2, "You stir.")]
    library.withdraw(world)
    assert offered() == []
    assert WorldVersion.objects.get(pk=first.pk).spec.opening[0].text == "You wake."


def test_unchanged_content_makes_no_new_version_but_is_offered_again(world):
    library.publish(world, Waiver.FORCED)
    library.withdraw(world)
    library.publish(library.import_world(read(f"# A comment\n{SMALLEST}")), Waiver.FORCED)
    assert offered() == [(1, "You wake.")]


def test_a_draft_with_errors_is_not_published(world):
    world.endings.update(when="has(key)")
    with pytest.raises(NotPublishable, match="it has 1 error"):
        library.publish(world, Waiver.FORCED)
    assert not WorldVersion.objects.exists()


def test_a_proof_must_be_of_this_draft_and_reach_every_ending(world):
    document = read(SMALLEST).document
    with pytest.raises(NotPublishable, match="no route to out"):
        library.publish(world, Proof(document, []))
    with pytest.raises(NotPublishable, match="has changed"):
        library.publish(world, Proof(read(RETOLD).document, ["out"]))
    assert library.publish(world, Proof(document, ["out"])).number == 1


def test_a_version_cannot_be_saved_again(world):
    with pytest.raises(TypeError):
        library.publish(world, Waiver.FORCED).save()


def test_a_version_keeps_the_file_s_order():
    places = "places:\n  zoo: {name: Zoo}\n  longer_id: {name: Lane}\n"
    world = library.import_world(read(changed(SMALLEST, "places:\n", places)))
    assert list(library.publish(world, Waiver.FORCED).spec.places) == ["zoo", "longer_id", "cell"]


def test_a_version_s_text_is_fetched_once(world, django_assert_num_queries):
    spec = library.publish(world, Waiver.FORCED).spec
    world = World.objects.get()
    with django_assert_num_queries(1) as queries:
        assert world.published.spec is spec
    assert '"document"' not in queries[0]["sql"]


def test_worlds_are_offered_by_their_published_titles(world):
    library.publish(world, Waiver.FORCED)
    second = SMALLEST.replace("id: tiny", "id: zed").replace("title: Tiny", "title: Abbey")
    library.publish(library.import_world(read(second)), Waiver.FORCED)
    World.objects.filter(slug="zed").update(title="Zither")
    assert [version.title for version in library.published_versions()] == ["Abbey", "Tiny"]


def test_only_the_operator_replaces_another_s_world(admin_user, django_user_model):
    author = django_user_model.objects.create_user("author")
    library.import_world(read(SMALLEST), author)
    with pytest.raises(library.NotYourWorld):
        library.import_world(read(RETOLD), admin_user)
    assert library.import_world(read(RETOLD)).owner == author


def test_only_a_superuser_replaces_a_world_with_no_owner(world, admin_user, django_user_model):
    with pytest.raises(library.NotYourWorld):
        library.import_world(read(RETOLD), django_user_model.objects.create_user("author"))
    assert library.import_world(read(RETOLD), admin_user).opening == "You stir."


@pytest.mark.django_db(transaction=True)
def test_imports_and_publications_at_once_make_one_world_and_one_version():
    def import_and_publish(_):
        try:
            return library.publish(library.import_world(read(SMALLEST)), Waiver.FORCED).number
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(import_and_publish, range(4))) == [1] * 4
    assert World.objects.get().places.count() == 1


def test_every_bundled_world_is_offered_and_a_second_start_takes_one_query(
    django_assert_num_queries,
):
    library.load_bundled()
    assert library.published_versions().count() == len(list(library.BUNDLED.glob("*.yaml")))
    with django_assert_num_queries(1):
        library.load_bundled()


def test_a_changed_bundled_file_is_published_as_a_new_version(ship):
    ship(SMALLEST)
    ship(RETOLD)
    assert offered() == [(2, "You stir.")]


@pytest.mark.parametrize("is_bundled_first", [True, False])
def test_a_bundled_file_never_overwrites_someone_s_work(ship, is_bundled_first):
    if is_bundled_first:
        ship(SMALLEST)
    else:
        library.import_world(read(SMALLEST))
    World.objects.get().places.update(name="My Cell")
    ship(RETOLD)
    assert World.objects.get().places.get().name == "My Cell"
    assert (2, "You stir.") not in offered()


def test_a_withdrawn_bundled_world_stays_withdrawn(ship):
    ship(SMALLEST)
    library.withdraw(World.objects.get())
    ship(RETOLD)
    assert offered() == []


def test_a_bad_bundled_file_is_logged_and_the_rest_load(ship, caplog):
    ship("format: [", name="broken.yaml")
    ship(SMALLEST)
    assert "broken.yaml:1: error syntax" in caplog.text
    assert offered() == [(1, "You wake.")]

"""A second click or a reload makes nothing twice."""

from concurrent.futures import ThreadPoolExecutor
from copy import copy

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client

from game.models import Campaign
from tests.worlds.authoring import opened, page, url
from tests.worlds.importers.files import as_bytes, card
from tests.worlds.samples import SMALLEST, read
from worlds import library, models
from worlds.admin.links import add_url, change_url


@pytest.fixture
def tiny(author):
    return library.import_world(read(SMALLEST), author)


def new_entry(client, world):
    address = add_url(models.Item, world)
    return models.Item, address, opened(client, address) | {"name": "Rope"}


def new_row_of_a_form(client, world):
    address = change_url(world.places.get())
    row = {"details-TOTAL_FORMS": "1", "details-0-thing": "door", "details-0-text": "Oak."}
    return models.Detail, address, opened(client, address) | row


def new_world(client, world):
    return models.World, url(world, "add"), {"title": "Snow", "template": "blank"}


def duplicate(client, world):
    return models.World, page("duplicate", world), {"title": "Twin"}


def upload_beside(client, world):
    file = SimpleUploadedFile("tiny.yaml", SMALLEST.encode())
    return models.World, url(world, "upload"), {"file": file, "if_taken": "keep"}


def conversion(client, world):
    file = SimpleUploadedFile("mira.json", as_bytes(card()))
    return models.World, url(world, "convert"), {"file": file}


def draft_play(client, world):
    return Campaign, page("play", world), {"seed": "1"}


@pytest.mark.parametrize(
    "form",
    [new_entry, new_row_of_a_form, new_world, duplicate, upload_beside, conversion, draft_play],
)
def test_a_form_sent_twice_makes_one_thing_and_leads_to_one_page(client, tiny, form):
    (model, address, first), (_, _, second) = form(client, tiny), form(client, tiny)
    before = model.objects.count()
    assert client.post(address, first).url == client.post(address, second).url
    assert model.objects.count() == before + 1


@pytest.mark.django_db(transaction=True)
def test_two_clicks_at_once_make_one_entry(client, tiny):
    _, address, sent = new_entry(client, tiny)

    def click(button):
        tab = Client()
        tab.cookies = copy(client.cookies)
        try:
            return tab.post(address, sent | {button: ""}).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(click, ("_save", "_continue"))) == [302, 302]
    assert tiny.items.count() == 1


def test_the_same_words_on_a_fresh_form_or_after_a_deletion_are_saved(client, tiny):
    _, address, sent = new_entry(client, tiny)
    for token in ("first showing", "second showing"):
        client.post(address, sent := sent | {"csrfmiddlewaretoken": token})
    client.post(url(models.Item, "delete", tiny.items.last().pk), {"post": "yes"})
    client.post(address, sent)
    assert [item.slug for item in tiny.items.all()] == ["rope", "rope_2"]


@pytest.mark.parametrize("undone_by", ["an import", "someone else"])
def test_a_save_that_was_undone_elsewhere_is_saved_again(client, admin_client, tiny, undone_by):
    _, address, sent = new_entry(client, tiny)
    client.post(address, sent)
    if undone_by == "an import":
        library.import_world(read(SMALLEST))
    else:
        admin_client.post(url(models.Item, "delete", tiny.items.get().pk), {"post": "yes"})
    assert not tiny.items.exists()
    client.post(address, sent)
    assert tiny.items.get().name == "Rope"

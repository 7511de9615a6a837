"""One entry open in two tabs: neither tab's work is lost without its author seeing it."""

from tests.worlds.authoring import edit, opened, sent_again
from worlds.admin.links import change_url


def test_edits_to_different_fields_and_a_rename_all_stand(client, world):
    secret = world.secrets.get(slug="cut")
    tab = opened(client, change_url(secret))
    edit(client, secret, hint="A frayed end.", known_by=[world.cast.get(slug="ansa").pk])
    edit(client, world.items.get(slug="wick"), slug="taper")
    assert client.post(change_url(secret), tab | {"truth": "Cut at 0417."}).status_code == 302
    secret.refresh_from_db()
    assert (secret.truth, secret.hint) == ("Cut at 0417.", "A frayed end.")
    assert (secret.when, secret.known_by.get().target.slug) == ("has(taper)", "ansa")


def test_one_field_edited_in_both_shows_the_other_wording_before_it_is_replaced(client, world):
    tab = opened(client, change_url(world))
    edit(client, world, blurb="Eels <b>and</b> fog.", currency="groats")
    clash = client.post(change_url(world), tab | {"blurb": "Fog.", "voice": "Hushed."})
    assert "Eels &lt;b&gt;and&lt;/b&gt; fog." in clash.text
    world.refresh_from_db()
    assert world.blurb == "Eels <b>and</b> fog."
    assert client.post(change_url(world), sent_again(clash)).status_code == 302
    world.refresh_from_db()
    assert (world.blurb, world.voice, world.currency) == ("Fog.", "Hushed.", "groats")


def test_rows_at_the_foot_of_a_form_merge_and_one_deleted_elsewhere_stays_so(client, world):
    brann = world.cast.get(slug="brann")
    tab = opened(client, change_url(brann))
    edit(client, brann, **{"topics-0-DELETE": "on", "topics-1-hidden": "", "dead": "on"})
    assert client.post(change_url(brann), tab | {"topics-1-keys": "Ansa"}).status_code == 302
    assert list(brann.topics.values_list("keys", "hidden")) == [("Ansa", False)]
    assert world.cast.get(slug="brann").dead


def test_a_row_edited_here_and_deleted_elsewhere_can_be_added_back(client, world):
    brann = world.cast.get(slug="brann")
    tab = opened(client, change_url(brann))
    brann.topics.first().delete()
    brann.variants.all().delete()
    changes = {"topics-0-text": "It was put out.", "variants-0-text": "You know, then."}
    clash = client.post(change_url(brann), tab | changes)
    assert clash.text.count("was deleted or replaced elsewhere") == 2
    assert client.post(change_url(brann), sent_again(clash)).status_code == 302
    assert brann.topics.get(label="Ask about the lamp").text == "It was put out."
    assert brann.variants.get().text == "You know, then."


def test_what_was_typed_for_a_deleted_entry_is_handed_back(client, world):
    address = change_url(quest := world.quests.get())
    tab = opened(client, address)
    quest.delete()
    assert "An hour of prose." in client.post(address, tab | {"terms": "An hour of prose."}).text

"""The library's list of worlds."""

from game.web.library import WORLDS_PER_PAGE
from tests.support.player import publish
from tests.worlds.samples import SMALLEST, changed
from worlds.models import WorldVersion


def test_worlds_are_paged_and_listed_again_without_being_parsed(admin_client, monkeypatch):
    for number in range(WORLDS_PER_PAGE + 1):
        publish(changed(SMALLEST, "tiny\ntitle: Tiny", f"w{number}\ntitle: A{number:02}"))
    first, second = (admin_client.get("/", {"worlds": n}).context["worlds"] for n in (1, 2))
    assert (len(first), second[0].title) == (WORLDS_PER_PAGE, f"A{WORLDS_PER_PAGE}")

    monkeypatch.delattr(WorldVersion, "spec")
    assert "Play as" in admin_client.get("/").text
    assert admin_client.get("/api/v1/worlds/").json()["results"][0]["heroes"][0]["name"] == "You"

"""The story as a book, what it used, and deleting it."""

from io import BytesIO
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from django.apps import apps
from markdown_it import MarkdownIt

from config.errors import SetupError
from config.prices import model_prices
from game.accounts.models import User
from game.books.book import Book, BookTurn, Chapter
from game.books.epub import as_epub
from game.books.markdown import as_markdown
from game.models import Campaign
from tests.support.model_server import Reply, in_order
from tests.support.player import Player, deliver, open_jobs

MARKUP = (
    "<script>alert(1)</script> & ]]> &amp;",
    "# * a_b `c` [d](e) ![f](g) ~~h~~ \\ #",
    "1. one",
    "- - -",
    "> {{ 1 }}",
    "```",
)


def pages_of(epub):
    with ZipFile(BytesIO(epub)) as archive:
        assert archive.read(archive.namelist()[0]) == b"application/epub+zip"
        names = [each for each in archive.namelist() if each.endswith(("xhtml", "opf", "ncx"))]
        return {name: ElementTree.fromstring(archive.read(name)) for name in sorted(names)}


@pytest.mark.parametrize("text", MARKUP)
def test_markup_in_anyones_words_stays_text(text):
    book = Book(text, text, "en", [Chapter(text, [BookTurn(text, [text], [text])])], text)
    blocks = [each for each in MarkdownIt().parse(as_markdown(book)) if each.type == "inline"]
    assert [[x.type for x in each.children] for each in blocks] == [["text"]] * 7
    assert all(each.children[0].content.endswith(text) for each in blocks)
    for page in pages_of(as_epub(book)).values():
        assert text in "".join(page.itertext())


def test_the_export_is_the_chosen_line_in_chapters(story):
    story.type("wait \x1b a moment")
    story.choose("Customs", "Search", "Read", "Confront", "Quay")
    reply = story.get("export/")
    assert reply["Content-Disposition"] == 'attachment; filename="the-salt-ledger.md"'
    first, second = reply.content.decode().split("## The Island")
    assert "> Search the clerk's desk" in first and "- Gained 1 Salt Ledger" in first
    assert "Heron" in first and second.strip().startswith("> Go to")
    story.rewind(3)
    pages = pages_of(story.get("export/", format="epub").content)
    text = "".join(part for page in pages.values() for part in page.itertext())
    assert "Under a false bottom" in text and "Heron" not in text and "The Island" not in text
    assert story.get("export/", format="pdf").status_code == 400


def test_usage_equals_the_servers_with_retries_and_background_calls(story, roles):
    told = Reply("The rain comes down on the quay.", prompt_tokens=1000, cached_tokens=400)
    roles.play(narrator=in_order(Reply.error(500), told), scribe="not JSON")
    story.choose("Customs")
    story.retell()
    story.rewind(0)
    usage, reported = story.get("usage/").json(), roles._server.usage
    assert usage["calls"] == len(roles._server.requests) and usage["cost"] is None
    for count in ("prompt_tokens", "completion_tokens"):
        assert usage[count] == sum(each[count] for each in reported)
    assert story.player.get("account/").json()["usage"] == usage
    assert Player().get("account/").json()["usage"]["calls"] == 0


def test_prices_are_read_by_model_or_refused_by_name(monkeypatch):
    monkeypatch.setenv("PRICES", "a/b:7=2.5/10, c = 1/2/0.1,")
    assert model_prices("PRICES") == {"a/b:7": (2.5, 10, 2.5), "c": (1, 2, 0.1)}
    for wrong in ("a=1", "1/2", "a=1/nan", "a=$1/2", "a=-1/2"):
        monkeypatch.setenv("PRICES", wrong)
        with pytest.raises(SetupError, match="PRICES must list"):
            model_prices("PRICES")


def test_a_campaign_is_deleted_whole_even_with_a_turn_waiting(story):
    story.choose("Customs", "Search", "Read", "Confront")
    story.send(text="wait")
    job, path = open_jobs().get(), f"/api/v1/{story.path}"
    assert Player().client.delete(path).status_code == 404
    assert story.player.client.delete(path).status_code == 204
    deliver(job)
    stored = (
        kind for app in ("game", "milestones") for kind in apps.get_app_config(app).get_models()
    )
    assert [kind for kind in stored if kind.objects.exists()] == []


def test_an_account_is_deleted_with_its_password_and_takes_only_its_own_campaigns(story):
    def leave(password):
        return story.player.client.delete("/api/v1/account/", {"password": password})

    other = Player().begin()
    assert leave("a wrong one").status_code == 400
    User.objects.update(is_staff=True)
    assert leave("a long password").json()["code"] == "staff_account"
    User.objects.update(is_staff=False)
    assert leave("a long password").status_code == 204
    assert story.get().status_code == 401
    assert str(Campaign.objects.get().pk) == other.id

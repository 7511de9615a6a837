"""Which words count as the story: after Stop, after Retell, out of character, and in books."""

import pytest
from markdown_it import MarkdownIt

from game.books.book import Book, BookTurn, Chapter
from game.books.epub import as_epub
from game.books.markdown import as_markdown
from game.jobs.lease import Lease
from tests.game.api.test_export import pages_of
from tests.game.saves.test_saves import restored
from tests.support.model_server import Reply, in_order
from tests.support.party import invite, play_round
from tests.support.player import deliver, open_jobs, run_jobs

XHTML = "{http://www.w3.org/1999/xhtml}"


@pytest.mark.parametrize(
    ("moves", "first", "authored"),
    [
        (["Customs", "Search"], '"Mind the ink.', ["false bottom"]),
        (["Customs"], "*One desk is tidy.*", ["desk is tidy", "has been searched"]),
        (["Customs", "Search"], "And under a false bottom lies the ledger!", ["false bottom"]),
        (["Customs", "Search", "Read"], "The word Heron stands out.", ["finger", "short weight"]),
    ],
)
def test_after_a_stop_the_authors_text_is_told_once(
    story, roles, monkeypatch, settings, moves, first, authored
):
    *earlier, move = moves
    for label in earlier:
        story.choose(label)
    number = len(earlier) + 1
    roles.play(narrator=Reply([f"{first} ", "Nobody sees this. ", "Nor this."]))
    story.send(choice=story.choice_id(move))
    write = Lease.write_at_once

    def stop_after_a_sentence(lease, *statement):
        if story.turn(number)["narration"]:
            story.post(f"turns/{number}/stop/")
        return write(lease, *statement)

    with monkeypatch.context() as patch:
        patch.setattr(Lease, "write_at_once", stop_after_a_sentence)
        deliver(open_jobs("turns").get())
    run_jobs()
    turn = story.turn(number)
    assert turn["stopped"] and not turn["fell_back"]
    assert turn["narration"].startswith(first) and turn["narration"].count('"') % 2 == 0
    assert [turn["narration"].count(each) for each in authored] == [1] * len(authored)
    file, settings.SECRET_KEY = story.get("save/").content, "another server's"
    assert restored(story.player, file).turn(number)["narration"] == turn["narration"]


def test_a_pin_quotes_the_chosen_telling(story, roles):
    tellings = ("Doors creak. A *brass* bell rings.", "One bell tolls. Dust lies.", "Dust lies.")
    roles.play(narrator=in_order(*tellings))
    story.choose("Customs")
    for quote in ("brass bell", "words of my own"):
        story.post("pins/", turn=1, quote=quote)

    def quotes():
        return [each["quote"] for each in story.get("pins/").json()["pins"]]

    story.retell()
    assert quotes() == ["One bell tolls.", "words of my own"]
    assert "brass" not in story.get("search/", q="bell").content.decode()
    story.retell()
    assert quotes()[0] == ""
    story.post("turns/1/tellings/", number=1)
    assert quotes()[0] == "brass bell"


@pytest.mark.parametrize("in_a_party", [False, True])
def test_what_is_out_of_character_is_in_no_book_memory_or_prompt(story, roles, in_a_party):
    roles.play(narrator="The rain goes on.")
    if in_a_party:
        guest = invite(story, "Bea")
        play_round({story: "drop the cane ((pizza is here))", guest: "wait\nOOC: more pizza"})
        play_round({story: "take the cane", guest: "wait"})
    else:
        for text in ("drop the cane ((pizza is here))", "ooc: more pizza", "take the cane"):
            story.type(text)
    assert "pizza" in story.turn(1)["input"]
    book = story.get("export/").content.decode()
    assert "drop the cane" in book and "character" not in book
    records = [story.get(path, q="pizza").content.decode() for path in ("search/", "journal/")]
    assert not any("pizza" in each for each in (book, *records, *roles.prompts("narrator")))


@pytest.mark.parametrize(
    ("paragraph", "html"),
    [
        (
            "*It rains. It pours.* You __run__.",
            "<em>It rains. It pours.</em> You <strong>run</strong>.",
        ),
        ("*a **b** <i>c</i>*", "<em>a <strong>b</strong> &lt;i&gt;c&lt;/i&gt;</em>"),
        ('*"Go,"*she says.', "<em>&quot;Go,&quot;</em>she says."),
        ("彼は*「静かに」*言った", "彼は<em>「静かに」</em>言った"),
        ("2 * 3, f*ck, snake_case and *open", "2 * 3, f*ck, snake_case and *open"),
    ],
)
def test_books_set_emphasis_as_emphasis(paragraph, html):
    book = Book("Title", "Hero", "en", [Chapter("One", [BookTurn("", [paragraph], [])])], "")
    assert f"<p>{html}</p>" in MarkdownIt().render(as_markdown(book))
    [set_in_epub] = [
        each
        for page in pages_of(as_epub(book)).values()
        for each in page.iter(f"{XHTML}p")
        if "Hero" not in "".join(each.itertext())
    ]
    [parsed] = MarkdownIt().parseInline(as_markdown(book).split("\n\n")[-1].strip())
    assert "".join(set_in_epub.itertext()) == "".join(each.content for each in parsed.children)
    assert (set_in_epub.find(f".//{XHTML}em") is not None) == ("<em>" in html)

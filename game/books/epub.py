"""Writes a book as EPUB 3."""

from importlib.resources import files
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from game.books.book import Book
from worlds.spec.marks import emphasis_in

_PAGES = Environment(
    loader=PackageLoader("game.books", "pages"), undefined=StrictUndefined, autoescape=True
)


def _emphasised(line: str) -> Markup:
    """Convert emphasis marks to HTML. Each run gets its own tags, since marks may overlap."""
    tags: list[frozenset[str] | None] = [frozenset()] * len(line)
    for opener, closer, length in emphasis_in(line):
        tag = "em" if length == 1 else "strong"
        tags[opener:closer] = (x if x is None else x | {tag} for x in tags[opener:closer])
        tags[opener : opener + length] = tags[closer : closer + length] = [None] * length
    runs = []
    for names, letters in groupby(zip(tags, line, strict=True), lambda each: each[0]):
        if names is not None:
            run = escape("".join(letter for _, letter in letters))
            for name in sorted(names):
                run = Markup("<{0}>{1}</{0}>").format(name, run)
            runs.append(run)
    return Markup().join(runs)


_PAGES.filters["emphasised"] = _emphasised


def as_epub(book: Book) -> bytes:
    import mkepub  # seldom needed

    # The library escapes a title in only some of the places where it writes one.
    epub = mkepub.Book(escape(book.title), lang=book.language)
    with epub.tempdir, TemporaryDirectory() as folder:
        epub.set_stylesheet(files("game.books").joinpath("pages", "book.css").read_text("utf-8"))
        epub.add_page(escape(book.title), _PAGES.get_template("title.xhtml").render(book=book))
        for chapter in book.chapters:
            page = _PAGES.get_template("chapter.xhtml").render(book=book, chapter=chapter)
            epub.add_page(escape(chapter.title), page)
        path = Path(folder, "story.epub")
        epub.save(path)
        return path.read_bytes()

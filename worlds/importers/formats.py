"""Detects a file's format from its content, and reads it into a SourceContent."""

from typing import Any

from worlds.importers.cards import is_card, read_card
from worlds.importers.content import SourceContent
from worlds.importers.entries import TEXT_FIELDS, read_entries
from worlds.importers.fields import Fields
from worlds.importers.report import Report, Unconvertible

_STORY_CARDS = "AI Dungeon story cards"
_NOVELAI = "a NovelAI lorebook"
_UNKNOWN = (
    "This JSON is not a character card, SillyTavern World Info, AI Dungeon story cards or a "
    "NovelAI lorebook: it has no first_mes, no entries and no list of cards with a value."
)


def read_content(value: object, report: Report) -> SourceContent:
    if isinstance(value, list):
        return _card_list(value, report)
    if not isinstance(value, dict):
        raise Unconvertible(_UNKNOWN)
    fields = Fields(value, report)
    if isinstance(fields.peek("data"), dict):
        fields.merge_record("data")
    source_content = _by_content(fields)
    fields.close()
    return source_content


def _by_content(fields: Fields) -> SourceContent:
    if fields.has("format") and fields.has("places", "heroes"):
        raise Unconvertible("This is a Storyhold world already. Import or upload it as it is.")
    if is_card(fields):
        return read_card(fields)
    if fields.has("lorebookVersion"):
        return _novelai_book(fields)
    if fields.has("scenarioVersion", "storyContainerVersion"):
        return _novelai_story(fields)
    if fields.has("storyCards"):
        entries = read_entries(fields.members("storyCards"), fields.report, typed=True)
        return SourceContent(_STORY_CARDS, fields.text("title"), entries=entries)
    if fields.has("entries") or fields.peek("type") == "risu":
        return _book(fields)
    raise Unconvertible(_UNKNOWN)


def _card_list(records: list[Any], report: Report) -> SourceContent:
    cards = (Fields(each, report) for each in records if isinstance(each, dict))
    if not records:
        raise Unconvertible("This is an empty list, with no story cards in it.")
    if not any(card.has(*TEXT_FIELDS) and card.has("keys", "key", "title") for card in cards):
        raise Unconvertible(_UNKNOWN)
    return SourceContent(_STORY_CARDS, entries=read_entries(records, report, typed=True))


def _book(fields: Fields) -> SourceContent:
    kind = "SillyTavern World Info" if isinstance(fields.peek("entries"), dict) else "a lorebook"
    entries = read_entries(fields.members("entries", "data"), fields.report)
    return SourceContent(kind, fields.text("name"), entries=entries)


def _novelai_book(fields: Fields) -> SourceContent:
    fields.text("lorebookVersion")
    listed = fields.peek("categories")
    records = listed if isinstance(listed, list) else []
    categories = (Fields(each, fields.report) for each in records if isinstance(each, dict))
    closed = {each.text("id") for each in categories if not each.flag("enabled", default=True)}
    entries = read_entries(fields.members("entries"), fields.report, closed_categories=closed)
    return SourceContent(_NOVELAI, entries=entries)


def _novelai_story(fields: Fields) -> SourceContent:
    """A scenario has its lorebook at the top, and a story has it under `content`."""
    fields.merge_record("content")
    fields.merge_record("metadata")
    book = fields.record("lorebook")
    source_content = _novelai_book(book)
    source_content.title, source_content.opening = fields.text("title"), fields.text("prompt")
    book.close()
    return source_content

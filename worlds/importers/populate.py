"""Writes converted content into a draft, as its opening, cast, places, things and lore."""

import re
from collections import Counter
from dataclasses import replace

from worlds.importers.content import Character, Entry, SourceContent
from worlds.importers.draft import Draft
from worlds.importers.ids import language_by_script
from worlds.importers.macros import Macros
from worlds.importers.report import changed, left_out, to_do
from worlds.importers.text_cleanup import (
    as_name,
    first_speech,
    for_players,
    paragraphs,
    pieces,
    without_notation,
)
from worlds.importers.traits import split_traits
from worlds.spec.fields import MAX_PROSE
from worlds.spec.shapes import Document

# A premise, and the description and voice of whoever is present, are never cut from a brief.
LONGEST_STANDING = 2500
LONGEST_GLANCE = 1000

_ANSWERED = re.compile(
    r"(?:<start>\s*)?\{\{user\}\}:.*\n+\{\{char\}\}:((?:(?!\n\{\{user\}\}:|\n<start>)[\s\S])+)",
    re.IGNORECASE,
)

_LANGUAGE = changed("The language was guessed from the script")
_KEYLESS = to_do("Give keys to these entries, which otherwise come up only by meaning")
_ONLY_MACROS = left_out("Entries that held only macros or orders")
_TRAITS = changed(
    "Lists of traits and other notes are for the narrator only, in the description of"
)
_UNDESCRIBED = to_do("Write a description for players, as the file has only notes on")
_NO_OPENING = left_out("The opening text, as the world has its own")


class Populator:
    """`name` is the card's character, or whoever else a lorebook means by {{char}}."""

    def __init__(self, draft: Draft, source_content: SourceContent, hero: str, name: str) -> None:
        self._draft, self._material, self._report = draft, source_content, draft.report
        self._name = name
        nickname = source_content.character.nickname if source_content.character else ""
        self._nickname = as_name(
            Macros(hero, name, self._report).expand(nickname, name), draft.report
        )
        self._macros = Macros(hero, self._nickname or name, self._report)

    def begin_world(self) -> None:
        entries, document = self._add_entries(), self._draft.document
        greeting, scenario = self._greeting(), self._scenario()
        opening = greeting or for_players(scenario, "the scenario", self._report)
        document["opening"] = self._fit(opening, MAX_PROSE, "opening") or document["opening"]
        document["premise"] = self._draft.fit(scenario, LONGEST_STANDING, "The scenario", [])
        if character := self._material.character:
            self._add_character(character, first_speech(greeting and document["opening"]))
        sample = paragraphs(greeting, scenario, *(each.text for each in entries[:20]))
        if language := language_by_script(sample or (character.description if character else "")):
            document["language"] = language
            self._report.note(_LANGUAGE, language)

    def join_world(self) -> None:
        self._add_entries()
        if character := self._material.character:
            self._add_character(character, self._fit(self._greeting(), MAX_PROSE, "greeting"))
            self._draft.add_lore(Entry(f"{self._name}: scenario", self._scenario(), [self._name]))
        elif self._material.opening:
            self._report.note(_NO_OPENING)

    def _greeting(self) -> str:
        return self._display(self._material.opening, "the greeting")

    def _scenario(self) -> str:
        return without_notation(self._macros.expand(self._material.scenario, "the scenario"))

    def _display(self, text: str, where: str) -> str:
        return for_players(self._macros.expand(text, where), where, self._report)

    def _fit(self, text: str, longest: int, field: str) -> str:
        """Fit a field. The overflow becomes lore that is keyed by the character's name."""
        return self._draft.fit(text, longest, f"{self._name}: {field}", [self._name])

    def _add_character(self, character: Character, greeting: str) -> None:
        shown = self._display(character.description, "the description")
        description, traits = self._split_traits(shown, self._name)
        personality = without_notation(
            self._macros.expand(character.personality, "the personality")
        )
        examples = self._macros.expand(character.examples, "the example dialogue")
        speech = examples and f"Examples of their speech:\n{examples}"
        voice = paragraphs(personality, traits, speech)
        record = {
            "name": self._name,
            "aliases": [self._nickname] if self._nickname not in ("", self._name) else [],
            "at": self._draft.document["start"],
            "description": self._fit(description, LONGEST_STANDING, "description"),
            "voice": self._fit(voice, LONGEST_STANDING, "voice"),
            "greeting": greeting,
            "topics": list(filter(None, map(self._topic, self._material.entries))),
        }
        self._draft.add("cast", record)

    def _split_traits(self, text: str, where: str) -> tuple[str, str]:
        prose, traits = map(without_notation, split_traits(text))
        if traits:
            self._report.note(_TRAITS, where)
        if traits and not prose:
            self._report.note(_UNDESCRIBED, where)
        return prose, traits

    def _topic(self, entry: Entry) -> Document | None:
        """Make a topic of an entry that is written as a question and the character's answer."""
        answered, keys = _ANSWERED.match(entry.text), self._keys(entry)
        text = self._display(answered[1], entry.label) if answered and keys else ""
        return {"keys": keys, "text": next(pieces(text, MAX_PROSE))} if text else None

    def _keys(self, entry: Entry) -> list[str]:
        return list(filter(None, (self._line(key, entry.label) for key in entry.keys)))

    def _line(self, text: str, where: str) -> str:
        return as_name(self._macros.expand(text, where), self._report)

    def _add_entries(self) -> list[Entry]:
        entries = list(map(self._expanded, self._material.entries))
        uses = Counter(key.casefold() for entry in entries for key in {entry.title, *entry.keys})
        for entry in entries:
            is_thing = entry.section != "lore" and (entry.title or entry.keys)
            if self._draft.add_lore(entry) and is_thing:
                self._add_thing(entry, [key for key in entry.keys if uses[key.casefold()] == 1])
            elif entry.text and not (entry.keys or entry.always):
                self._report.note(_KEYLESS, entry.label)
        return entries

    def _expanded(self, entry: Entry) -> Entry:
        text = self._macros.expand(entry.text, entry.label)
        if entry.text and not text:
            self._report.note(_ONLY_MACROS, entry.label)
        title = as_name(self._display(entry.title, entry.label), self._report)
        return replace(entry, title=title, text=text, keys=self._keys(entry))

    def _add_thing(self, entry: Entry, own_keys: list[str]) -> None:
        """Add a place, person or item for an entry. Its full text stays in lore."""
        shown = for_players(entry.text, entry.label, self._report)
        text, _ = self._split_traits(shown, entry.label)
        record = {
            "name": entry.label,
            "aliases": [key for key in own_keys if key.casefold() != entry.label.casefold()],
            "description": next(pieces(text, LONGEST_GLANCE), ""),
        }
        self._draft.add(entry.section, record)

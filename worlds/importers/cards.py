"""Character cards: V1, V2 and V3, and the names that Pygmalion's tools and Agnai write."""

import re

from worlds.importers.content import Character, SourceContent
from worlds.importers.entries import read_entries
from worlds.importers.fields import Fields
from worlds.importers.report import changed, left_out
from worlds.importers.text_cleanup import clean, paragraphs

_FIELDS = (
    ("name", "char_name"),
    ("description", "char_persona"),
    ("personality",),
    ("scenario", "world_scenario"),
    ("first_mes", "char_greeting", "first_message", "greeting"),
    ("mes_example", "example_dialogue", "example_dialogs", "sampleChat"),
)
_LIKELY_CAUSES = (
    "first_mes",
    "mes_example",
    "personality",
    "character_book",
    "char_name",
    "persona",
    "greeting",
    "sampleChat",
)
_EXAMPLE_STARTS = re.compile(r"<start>|(\{\{user\}\}|<user>):", re.IGNORECASE)
_SETS_SCENE = re.compile(r"\[(.*[;,] *)?scenario *[:=]", re.IGNORECASE)

_GREETINGS = left_out("Other greetings, as a story has one opening", 3)
_EXAMPLES_MOVED = changed("Example dialogue was moved from the description to the voice")


def is_card(fields: Fields) -> bool:
    declared = str(fields.peek("spec")).strip().lower().startswith("chara_card")
    return declared or fields.has(*_LIKELY_CAUSES) or fields.names == {"name", "description"}


def read_card(card: Fields) -> SourceContent:
    for names in _FIELDS:
        card.expect(*names)
    name, described, personality, scenario, greeting, examples = (card.text(*n) for n in _FIELDS)
    description, shown, scene = _split_description(paragraphs(described, _persona(card)))
    if shown:
        card.report.note(_EXAMPLES_MOVED)
    nickname, examples = card.text("nickname"), paragraphs(examples, shown)
    book = card.record("character_book")
    source_content = SourceContent(
        kind=f"a character card ({_version(card)})",
        title=name or nickname,
        creator=card.text("creator"),
        opening=_opening(card, greeting),
        scenario=paragraphs(scenario, scene),
        character=Character(name, nickname, description, personality, examples),
        entries=read_entries(book.members("entries"), card.report),
    )
    book.close()
    return source_content


def _persona(card: Fields) -> str:
    """Read Agnai's persona: named lists of traits, or free text under `text`."""
    if not isinstance(card.peek("persona"), dict):
        return card.text("persona")
    persona = card.record("persona")
    persona.text("kind")
    traits = persona.record("attributes")
    lines = [traits.text("text")]
    for name in traits.unread:
        if values := traits.texts(name):
            lines.append(f"{clean(name)}: {', '.join(values)}")
    persona.close()
    return "\n".join(filter(None, lines))


def _version(card: Fields) -> str:
    card.text("spec_version")
    number = re.search(r"v(\d{1,3})$", card.text("spec").lower())
    return f"V{number[1] if number else 1}"


def _opening(card: Fields, greeting: str) -> str:
    first, *others = [*filter(None, [greeting]), *card.texts("alternate_greetings")] or [""]
    for other in others:
        card.report.note(_GREETINGS, f"“{other[:30]}…”")
    return first


def _split_description(description: str) -> tuple[str, str, str]:
    """Split out the example dialogue and bracketed scenario that many cards keep here."""
    about, examples, scene = list[str](), list[str](), list[str]()
    current = about
    for line in description.split("\n"):
        if _EXAMPLE_STARTS.match(line):
            current = examples
        elif line.startswith(("[", "#")):
            current = about
        (scene if _SETS_SCENE.match(line) and line.endswith("]") else current).append(line)
    return "\n".join(about).strip(), "\n".join(examples).strip(), "\n".join(scene)

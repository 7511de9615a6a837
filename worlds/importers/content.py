"""The content that any of the formats can hold, before it is made into a world."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Entry:
    title: str
    text: str
    keys: list[str]
    always: bool = False
    section: str = "lore"
    switched_off: bool = False

    @property
    def label(self) -> str:
        """The name to use for it in the report."""
        return self.title or next(iter(self.keys), self.text[:30])


@dataclass(frozen=True)
class Character:
    name: str
    nickname: str
    description: str
    personality: str
    examples: str


@dataclass
class SourceContent:
    kind: str
    title: str = ""
    creator: str = ""
    opening: str = ""
    scenario: str = ""
    character: Character | None = None
    entries: list[Entry] = field(default_factory=list)

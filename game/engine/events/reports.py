"""Events that change no state, and only record something to narrate or show."""

from game.engine.events.base import Event, event
from game.engine.state import Foe


@event("told")
class Told(Event):
    """A passage of story text, not yet gated."""

    text: str
    # beat, place, detail, speech, reveal, frame, action, aside (which runs on), or lead (which
    # says whose the next passage is)
    role: str
    verbatim: bool = False
    speaker: str | None = None
    secret: str | None = None  # for a reveal, which is skipped if the secret is already out
    familiar: bool = False  # a place that is as the hero last saw it


@event("surveyed")
class Surveyed(Event):
    """What the hero saw on arriving or looking around."""

    people: tuple[str, ...]
    bodies: tuple[str, ...]
    items: tuple[tuple[str, int], ...]
    exits: tuple[str, ...]
    foes: tuple[Foe, ...] = ()


@event("improvised")
class Improvised(Event):
    """The player did or said something that no rule covers."""

    manner: str  # which kind of thing it was, such as "say", "story" or "wait"
    person: str | None = None


@event("understood")
class Understood(Event):
    text: str


@event("skipped")
class Skipped(Event):
    """Part of what was typed played nothing, and the rest was played."""

    choice: str = ""  # the label of a choice that was only spoken of
    speech: bool = False  # words that were not in quotation marks were taken as speech


@event("answered")
class Answered(Event):
    """The reply to a status question, already gated. It is not story text, and releases nothing."""

    lines: tuple[str, ...]


@event("refused")
class Refused(Event):
    reason: str
    alternative: str = ""

    @property
    def text(self) -> str:
        return f"{self.reason} {self.alternative}".strip()

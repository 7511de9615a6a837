"""The schema of a save's encrypted contents. It holds no state, which comes from the events."""

from typing import Annotated, Any, Literal

from django.apps import apps
from django.db.models import Model
from pydantic import AwareDatetime, BaseModel, ConfigDict, Field

from game.campaigns.lifecycle import MAX_INPUT
from game.engine.events import SCHEMA_VERSION, Event, dump_event, load_event
from game.engine.intents import Intent
from game.engine.moves import Move
from game.engine.verdicts import Question
from game.memory.recall.pins import MOST_PINS
from game.models import Campaign, Mode, StoredEvent, Telling
from game.models.campaign import MAX_HERO_NAME, MAX_PLAYERS, MAX_SEATS
from game.turns.branch_points import TurnVersion
from game.turns.tellings import MAX_TELLINGS
from worlds.spec.sentences import Sentence

MAX_TURNS = 3000

Step = StoredEvent.Step


class SavedEvent(BaseModel):
    step: Step
    kind: str
    version: int
    data: dict[str, Any]

    @classmethod
    def of(cls, step: Step, event: Event) -> "SavedEvent":
        return cls(step=step, kind=event.kind, version=SCHEMA_VERSION, data=dump_event(event))


class SavedTelling(BaseModel):
    narrator: Telling.Narrator
    fallback: str
    streamed: Annotated[int, Field(ge=0)]
    stopped: bool
    prose: list[Sentence]


class SavedVerdict(BaseModel):
    kind: str
    key: str
    question: str
    stand_in: str
    judge: Literal["model", "built-in"]
    happened: bool
    evidence: str
    reason: str


class SavedAction(BaseModel):
    """One player's action in a party's round."""

    seat: Annotated[int, Field(ge=0, lt=MAX_SEATS)]
    hero: str
    input: Annotated[str, Field(max_length=MAX_INPUT)]
    typed: bool
    mode: Mode
    intents: list[Intent]


class SavedTurn(BaseModel):
    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)

    input: Annotated[str, Field(max_length=MAX_INPUT)]
    typed: bool
    mode: Mode
    intents: list[Intent]
    events: list[SavedEvent]
    verdict_batches: Annotated[list[list[Question]], Field(alias="landings")]
    verdicts: list[SavedVerdict]
    tellings: Annotated[list[SavedTelling], Field(min_length=1, max_length=MAX_TELLINGS)]
    chosen: Annotated[int, Field(ge=1)]
    menu: list[Move]
    pins: Annotated[list[str], Field(max_length=MOST_PINS)]
    party: Annotated[list[SavedAction], Field(min_length=1, max_length=MAX_PLAYERS)] | None = None

    def load(self, *steps: str) -> list[Event]:
        rows = (each for each in self.events if not steps or each.step in steps)
        return [load_event(each.kind, each.version, each.data) for each in rows]


class LeftTurn(BaseModel):
    """A turn of a line that was left."""

    turn: SavedTurn
    parent: Annotated[int, Field(ge=0)]  # a place in the save's `turns` followed by its `left`
    parent_version: TurnVersion | None = None  # if the parent has changed since this was played
    played: AwareDatetime | None = None


_HeroName = Annotated[str, Field(max_length=MAX_HERO_NAME)]


class Contents(BaseModel):
    hero_name: str
    names_told: Annotated[list[_HeroName], Field(max_length=MAX_TURNS)] = []
    seat: Annotated[int, Field(ge=0, lt=MAX_SEATS)] = 0  # of whoever saved it
    hero: str = ""
    scene_length: Campaign.SceneLength
    turns: Annotated[list[SavedTurn], Field(min_length=1, max_length=MAX_TURNS + 1)]
    left: Annotated[list[LeftTurn], Field(max_length=MAX_TURNS)] = []
    redo_up_to: Annotated[int, Field(ge=0)] | None = None  # a place, as a parent's is
    left_out: Annotated[int, Field(ge=0, lt=2**30)] = 0  # how many left turns did not fit

    def with_left_turns(self, count: int) -> "Contents":
        """Return a copy with only the first `count` left turns."""
        redo = self.redo_up_to
        changes = {
            "left": self.left[:count],
            "left_out": self.left_out + len(self.left[count:]),
            "redo_up_to": redo if redo is not None and redo < len(self.turns) + count else None,
        }
        return self.model_copy(update=changes)


def verdict_model() -> type[Model]:
    """Look the model up by name, since this package may not import the judge's."""
    model: type[Model] = apps.get_model("milestones.Verdict")
    return model

"""What one player was told about one campaign, kept to be held against the server later."""

from dataclasses import dataclass, field

from game.playtest.client import Json


@dataclass(frozen=True)
class Heard:
    """One server-sent event."""

    id: int
    kind: str
    data: Json


@dataclass
class Witness:
    campaign_id: str
    after: int  # the event that the stream was first opened after
    # The input in each 202, by the turn's number and the sender's seat.
    accepted: dict[tuple[int, int], str] = field(default_factory=dict)
    heard: list[Heard] = field(default_factory=list)
    story: list[Json] = field(default_factory=list)  # the turns, as the API gave them at the end

    @property
    def last_event_id(self) -> int:
        return self.heard[-1].id if self.heard else self.after

    @property
    def numbers(self) -> set[int]:
        return {number for number, _ in self.accepted}

    def events(self, kind: str) -> list[Json]:
        return [each.data for each in self.heard if each.kind == kind]


def input_of(turn: Json, seat: int) -> str:
    """What one player sent, of all that a party did."""
    actions = turn["actions"] or [{"seat": seat, "input": turn["input"]}]
    return next((str(each["input"]) for each in actions if each["seat"] == seat), "")

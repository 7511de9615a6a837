"""Lists the branches that a campaign has left by a rewind or an edit, for its players."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import Any

from django.db.models import F, QuerySet

from game.engine.gate import player_gate
from game.engine.player_text import PlayerText
from game.models import Campaign, Mode, Turn
from game.models.rounds import PlayerAction
from game.narration.scrub import Scrub


@dataclass(frozen=True)
class LeftLine:
    id: int
    turn: int
    branched_after: int
    first_move: str
    last_move: str
    place: str
    ending: str | None
    fallen: bool
    moves_played: int
    played: datetime | None


def left_lines(campaign: Campaign) -> list[LeftLine]:
    """List the left lines, newest first, without anything that is secret on the current one."""
    world, state = campaign.world, campaign.latest.state
    gate, scrub = player_gate(world, state), Scrub(world, state, names=campaign.names_told)
    label = partial(PlayerText(state, campaign.names_told).filter_around, gate.label)
    starts = _first_left_turns(campaign)
    ends = list(_summaries(campaign.ends_of_left_lines).order_by("-finished", "-pk"))
    firsts = _summaries(campaign.turns.all()).annotate(
        moves_before=F("parent__snapshot__state__turn")
    )
    by_id = firsts.in_bulk({starts[each.pk] for each in ends})

    def listed(first: Any, last: Any) -> LeftLine:
        ending = last.ending and gate.label(world.endings[last.ending].title, "An ending")
        return LeftLine(
            id=last.pk,
            turn=last.number,
            branched_after=first.number - 1,
            first_move=_move_in(first, label, scrub),
            last_move=_move_in(last, label, scrub),
            place=scrub.clean(gate.place(last.place)),
            ending=scrub.clean(ending),
            fallen=bool(last.fallen),
            moves_played=(last.moves or 0) - (first.moves_before or 0),
            played=last.finished,
        )

    return [listed(by_id[starts[last.pk]], last) for last in ends]


def _first_left_turns(campaign: Campaign) -> dict[int, int]:
    """Map each left turn's id to the id of the first turn of its line after the branch."""
    starts: dict[int, int] = {}
    left = campaign.turns.filter(on_line=False).order_by("number")
    for turn_id, parent_id in left.values_list("pk", "parent"):
        starts[turn_id] = starts.get(parent_id, turn_id)
    return starts


def _summaries(turns: QuerySet[Turn]) -> QuerySet[Any]:
    """Load only a few fields of each state, since a story can have hundreds of lines."""
    columns = ("campaign", "number", "input", "choice", "mode", "party", "finished")
    parts = {name: F(f"snapshot__state__{name}") for name in ("place", "ending", "fallen")}
    return turns.only(*columns).annotate(**parts, moves=F("snapshot__state__turn"))


def _move_in(turn: Turn, label: Callable[[str], str], scrub: Scrub) -> str:
    """Describe the move. Typed words are never scrubbed, since that would confirm a guess."""

    def words(sent: Turn | PlayerAction) -> str:
        text = " ".join(sent.input.split())
        if sent.choice:
            return str(scrub.clean(label(text)))
        return f"“{text}”" if sent.mode == Mode.SAY else text

    played = turn.round
    if not (played and played.is_shared):
        return words(turn)
    return "\n".join(f"{each.hero}: {said}" for each in played.sent if (said := words(each)))

"""A player's last move that no round took, which is kept on their seat until they act again."""

from collections.abc import Mapping, Sequence
from typing import Any
from uuid import uuid4

from game.engine.intents import Intent
from game.models import Campaign, Member
from game.models.turn import INTENTS

Lines = list[dict[str, Any]]

_MAX_ASIDES = 5


def note(text: str) -> dict[str, Any]:
    return {"text": text, "refused": False, "kind": "note"}


def store(
    campaign: Campaign,
    member: Member,
    move: Mapping[str, Any],
    outcome: Lines,
    *,
    returned: bool = False,
    aside: bool = False,
) -> None:
    """Store a move and the answer to it on the seat. The caller saves the member."""
    asides = _asides(member) + ([move["input"]] if aside else [])
    marks = {"id": uuid4().hex, "after": campaign.head_id, "returned": returned}
    member.unplayed = {**move, **marks, "outcome": outcome, "asides": asides[-_MAX_ASIDES:]}


def return_action(campaign: Campaign, member: Member, why: str) -> None:
    """Take a waiting move out of the round, and keep its words. The caller saves the member."""
    if member.action:
        outcome = [note(f"{why}, so your move was not played.")]
        store(campaign, member, member.action, outcome, returned=True)
    member.action = member.acted = None


def shown_to(campaign: Campaign, member: Member) -> dict[str, Any] | None:
    """Return the stored move. An answer expires with the turn, but returned words do not."""
    move: dict[str, Any] | None = member.unplayed
    return move if move and (move["returned"] or move["after"] == campaign.head_id) else None


def aside_of(member: Member) -> str:
    """Return what the player has said out of character since their last move, one per line."""
    return "\n".join(_asides(member))


def _asides(member: Member) -> list[str]:
    return list((member.unplayed or {}).get("asides", ()))


def store_question(
    campaign: Campaign, member: Member, intents: Sequence[Intent], question: Lines
) -> None:
    """Store a question for the player's next input to answer. The caller saves the member."""
    stored = INTENTS.dump_python(list(intents), mode="json")
    member.recent_intents = {"after": campaign.head_id, "intents": stored, "question": question}


def unanswered(campaign: Campaign, member: Member) -> Lines:
    """Return the lines of the question that the player can still answer, to show them again."""
    is_open = not member.action and open_question(campaign, member)
    return list((member.recent_intents or {}).get("question", ())) if is_open else []


def open_question(campaign: Campaign, member: Member) -> tuple[Intent, ...]:
    asked = member.recent_intents
    if not asked or asked["after"] != campaign.head_id:
        return ()
    return tuple(INTENTS.validate_python(asked["intents"]))

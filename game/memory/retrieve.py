"""Reads what memory has for the narrator: for the story's summary, and for one turn."""

from game.engine.play import Play
from game.llm import Deadline, Model
from game.memory.codex.articles import choose_statements
from game.memory.cues import cues_for
from game.memory.journal.for_prompt import choose_entries
from game.memory.lore import choose_lore
from game.memory.notes.for_prompt import Focus, best_notes, latest_notes, upper_tiers
from game.memory.recall import recall
from game.memory.recollection import Layer, Recollection
from game.memory.rows import Past


def summary_memories(past: Past) -> list[Recollection]:
    """What is worth knowing whatever the scene is."""
    return [*upper_tiers(past), *choose_entries(past), *latest_notes(past)]


def turn_memories(
    past: Past,
    play: Play,
    action: str,
    *,
    authored: str,
    first_round: int,
    with_codex: bool,
    judge: Model | None = None,
    deadline: Deadline | None = None,
) -> list[Recollection]:
    """What bears on this action. Rounds from `first_round` on are in the prompt already."""
    state, cues = play.state, cues_for(play.world, play.state, action)
    found = choose_lore(past.campaign.version, play, cues, authored)
    if past.before:
        found += best_notes(past, Focus.of(play.gate, state, action), cues)
        found += choose_statements(past, play.gate, state) if with_codex else []
    if first_round:
        passages = recall(past.campaign, cues, before=first_round, judge=judge, deadline=deadline)
        found += (
            Recollection(Layer.PASSAGE, x.text, f"Turn {x.turn}: {x.why}", x.turn) for x in passages
        )
    return found

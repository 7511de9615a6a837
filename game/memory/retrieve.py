"""Everything that memory hands the narrator for one moment."""

from game.engine.play import Play
from game.llm import Deadline, Model
from game.memory.codex.articles import choose_articles
from game.memory.cues import cues_for
from game.memory.journal.for_prompt import choose_entries
from game.memory.lore import choose_lore
from game.memory.notes.for_prompt import Focus, choose_notes, upper_tiers
from game.memory.recall import recall
from game.memory.recollection import Layer, Recollection
from game.memory.rows import Past


def recollect(
    past: Past,
    play: Play,
    action: str,
    *,
    told: str,
    recent_from: int,
    judge: Model | None = None,
    deadline: Deadline | None = None,
) -> list[Recollection]:
    """Rounds from `recent_from` on are in the brief whole, and so are not searched."""
    state, cues = play.state, cues_for(play.world, play.state, action)
    passages = recall(past.campaign, cues, before=recent_from, judge=judge, deadline=deadline)
    return [
        *upper_tiers(past, state),
        *choose_entries(past, state),
        *choose_notes(past, Focus.of(play.gate, state, action), cues, state),
        *choose_articles(past, play.gate, state),
        *choose_lore(past.campaign.version, play, cues, told),
        *(Recollection(Layer.PASSAGE, x.text, f"Turn {x.turn}: {x.why}", x.turn) for x in passages),
    ]

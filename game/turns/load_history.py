"""Loads what the narrator's prompt takes from earlier turns."""

import json
from functools import lru_cache

from django.conf import settings

from game.engine.play import Play
from game.llm import Deadline, Model
from game.memory.batches import BATCH_TURNS
from game.memory.pending import pending_turns
from game.memory.recollection import Recollection
from game.memory.retrieve import summary_memories, turn_memories
from game.memory.rows import Past
from game.models import Campaign, Turn, sql
from game.narration.history import History, PastTurn, Preferences, earliest_round, rounds_that_fit
from game.narration.scene import Scene
from game.narration.summary import build_summary
from worlds.spec.sentences import Sentence, join_sentences

_SUMMARIES_CACHED = 512
_ROUNDS = """
    SELECT number, input, choice, party::text,
        (SELECT sentences::json FROM game_telling WHERE id = t.telling_id)
    FROM game_turn t WHERE campaign_id = %s AND on_line AND number >= %s AND number < %s
    ORDER BY number
"""


def history_before(
    turn: Turn,
    scene: Scene,
    judge: Model | None = None,
    deadline: Deadline | None = None,
    context_tokens: int = 0,
) -> History:
    campaign, context_tokens = turn.campaign, context_tokens or settings.MODEL_CONTEXT_TOKENS
    rounds = recent_rounds(campaign, turn.number, context_tokens)
    first = rounds[0].number if rounds else 0
    through = max(0, first - 1) // BATCH_TURNS * BATCH_TURNS
    before, after = scene.before, scene.after
    is_new_scene = (before.place, before.present) != (after.place, after.present)
    memories = turn_memories(
        Past(campaign, through + 1 if first else 0),
        Play(scene.world, after),
        scene.input,
        authored="\n".join(each.text for each in scene.passages),
        first_round=first,
        with_codex=is_new_scene or "?" in scene.input,
        judge=judge,
        deadline=deadline,
    )
    name = after.sheet.name if turn.party else campaign.hero_name
    summary = _summary(campaign, through, context_tokens)
    return History(rounds, summary, memories, Preferences(name, campaign.scene_length))


def recent_rounds(campaign: Campaign, before: int, context_tokens: int = 0) -> list[PastTurn]:
    """The rounds that the prompt for turn `before` holds whole, oldest first."""
    rounds = []
    rows = sql.select(_ROUNDS, [campaign.pk, earliest_round(before), before])
    for number, sent, choice, party, told in rows:
        if party or not choice:
            sent = Turn(input=sent, choice=choice, party=party and json.loads(party)).story_input
        rounds.append(PastTurn(number, sent, join_sentences(Sentence(*x) for x in told or ())))
    return rounds_that_fit(rounds, before, context_tokens or settings.MODEL_CONTEXT_TOKENS)


def _summary(campaign: Campaign, through: int, context_tokens: int) -> list[Recollection]:
    # A rewind raises the revision, so no summary outlives its turns.
    slot = _cache_slot(campaign.pk, campaign.revision, campaign.version_id, through, context_tokens)
    if True in slot:
        return slot[True]
    if not (turn := campaign.line.filter(number=through).first()):
        return []
    # While the memory job is behind, the summary lacks some turns, which recall still finds.
    is_complete = not (through and pending_turns(campaign).filter(number__lte=through).exists())
    if is_complete not in slot:
        memories = summary_memories(Past(campaign, through + 1)) if through else []
        slot[is_complete] = build_summary(campaign.world, turn.state, memories, context_tokens)
    return slot[is_complete]


@lru_cache(maxsize=_SUMMARIES_CACHED)
def _cache_slot(*key: object) -> dict[bool, list[Recollection]]:
    """Holds a summary by whether memory was complete when it was built."""
    return {}

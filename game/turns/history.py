"""Reads back what the narrator is reminded of."""

import json

from django.conf import settings

from game.engine.play import Play
from game.llm import Deadline, Model, estimate_tokens
from game.memory.retrieve import recollect
from game.memory.rows import Past
from game.models import Campaign, Turn, sql
from game.narration.brief import History, PastTurn, Wishes
from game.narration.scene import Scene
from worlds.spec.sentences import Sentence, join_sentences

RECENT_ROUNDS = 6
RECENT_SHARE_OF_CONTEXT = 0.2
WITNESSED_TURNS = 12

_EARLIER = "FROM game_turn t WHERE campaign_id = %s AND on_line AND number < %s"
_RECENT = f"""
    SELECT number, input, choice, party::text,
        (SELECT sentences::json FROM game_telling WHERE id = t.telling_id)
    {_EARLIER} ORDER BY number DESC LIMIT %s
"""
_WITNESSED = f"SELECT witnessed::text {_EARLIER} AND witnessed ?| %s ORDER BY number DESC LIMIT %s"


def history_before(
    turn: Turn, scene: Scene, judge: Model | None = None, deadline: Deadline | None = None
) -> History:
    rounds = recent_rounds(turn.campaign, turn.number)
    memories = recollect(
        Past(turn.campaign, turn.number),
        Play(scene.world, scene.after),
        scene.input,
        told="\n".join(each.text for each in scene.passages),
        recent_from=rounds[0].number if rounds else 0,
        judge=judge,
        deadline=deadline,
    )
    name = scene.after.sheet.name if turn.party else turn.campaign.hero_name
    wishes = Wishes(name, turn.campaign.scene_length)
    return History(rounds, _witnessed(turn, scene.after.present), memories, wishes)


def recent_rounds(campaign: Campaign, before_number: int) -> list[PastTurn]:
    """Oldest first: as many as fit their share of the context, and always the last."""
    rounds: list[PastTurn] = []
    room = settings.MODEL_CONTEXT_TOKENS * RECENT_SHARE_OF_CONTEXT
    recent = sql.select(_RECENT, [campaign.pk, before_number, RECENT_ROUNDS])
    for number, sent, choice, party, told in recent:
        typed = Turn(input=sent, choice=choice, party=party and json.loads(party)).story_input
        narration = join_sentences(Sentence(*each) for each in told or ())
        room -= estimate_tokens(typed + narration)
        if rounds and room < 0:
            break
        rounds.insert(0, PastTurn(number, typed, narration))
    return rounds


def _witnessed(turn: Turn, present: list[str]) -> dict[str, list[str]]:
    asked = (turn.campaign_id, turn.number, present, WITNESSED_TURNS)
    sightings = [json.loads(seen) for [seen] in sql.select(_WITNESSED, asked)] if present else []
    return {who: [x for each in sightings[::-1] for x in each.get(who, ())] for who in present}

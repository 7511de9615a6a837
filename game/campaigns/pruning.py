"""Deletes a campaign's old snapshots, prompts and notices as its play goes on."""

import logging
from collections.abc import Iterator
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, F, OuterRef, QuerySet

from game.engine.state import State, load_state
from game.models import Campaign, Snapshot, StoredPrompt, Turn, sql
from game.models.replay import SNAPSHOT_INTERVAL

PRUNE_EVERY_TURNS = 8
KEPT_SNAPSHOTS = 10
KEPT_PROMPTS = 3
KEPT_PROMPTS_IN_A_DRAFT = 50
KEPT_NOTICES = 150
# A long story from an earlier release is pruned in several steps.
_MOST_TURNS_AT_ONCE = 100
_DUE = """
    SELECT id FROM game_campaign
    WHERE (SELECT number FROM game_turn WHERE id = head_id) >= pruned_at_turn + %s {also} LIMIT 200
"""
_JUST_PLAYED = """
    AND id = ANY(ARRAY(
        SELECT (SELECT campaign_id FROM game_turn WHERE id = turn_id) FROM game_job
        WHERE NOT counted AND finished IS NOT NULL
    ))
"""

logger = logging.getLogger(__name__)


def campaigns_to_prune(*, just_played: bool) -> list[UUID]:
    """With `just_played`, look only at campaigns with an untallied job, which is far cheaper."""
    statement = _DUE.format(also=_JUST_PLAYED if just_played else "")
    return [key for [key] in sql.select(statement, [PRUNE_EVERY_TURNS])]


def prune(campaign_id: UUID) -> int:
    """Return how many turns were covered: none if the campaign is busy or was just rewound."""
    row = Campaign.objects.filter(pk=campaign_id)
    facts = row.values_list("revision", "pruned_at_turn", "head__number", "version__number").first()
    if not facts:
        return 0
    revision, start, head, version_number = facts
    end = min(head, start + _MOST_TURNS_AT_ONCE)
    turns = Turn.objects.filter(campaign=campaign_id)
    old = turns.filter(
        on_line=True, number__gt=start - KEPT_SNAPSHOTS, number__lte=end - KEPT_SNAPSHOTS
    )
    _prune_prompts(turns, start, KEPT_PROMPTS if version_number else KEPT_PROMPTS_IN_A_DRAFT)
    # Replayed without the lock. Turns this old change only after a rewind, which is checked for.
    redundant = list(_redundant_snapshots(old))
    unchanged = row.filter(revision=revision, pruned_at_turn=start)
    with transaction.atomic():
        campaign = unchanged.select_for_update(no_key=True, skip_locked=True).first()
        if not campaign:
            return 0
        Snapshot.objects.filter(pk__in=redundant).delete()
        row.update(pruned_at_turn=end, notices_expired_through=_prune_notices(campaign))
    return int(end - start)


def _redundant_snapshots(turns: QuerySet[Turn]) -> Iterator[int]:
    """Yield the id of each of these consecutive turns whose snapshot replay has reproduced."""
    # The list of left lines reads the snapshots of the turns that they branch from.
    branches = Exists(Turn.objects.filter(parent=OuterRef("pk"), on_line=False))
    rows = turns.only("parent", "number", "stage").prefetch_related("events").order_by("number")
    state: State | None = None
    for turn in rows.annotate(stored=F("snapshot__state"), branches=branches):
        try:
            state = state or turn.state_before
            for event in turn.load_events():
                event.apply(state)
            stored = state if turn.stored is None else load_state(turn.stored)
        except Exception:
            logger.exception("Turn %s could not be replayed, so its snapshot is kept.", turn.pk)
            state = None
            continue
        if state != stored:
            logger.info("Replay does not give the snapshot of turn %s, so it is kept.", turn.pk)
            state = stored
        elif turn.number % SNAPSHOT_INTERVAL and not turn.branches:
            yield turn.pk


def _prune_prompts(turns: QuerySet[Turn], pruned_at: int, keep: int) -> None:
    # Those of earlier turns went last time.
    prompts = StoredPrompt.objects.filter(
        telling__turn__in=turns.filter(number__gte=pruned_at - keep)
    )
    StoredPrompt.objects.filter(pk__in=prompts.order_by("-pk").values("pk")[keep:]).delete()


def _prune_notices(campaign: Campaign) -> int:
    """Return the highest id that has ever been pruned."""
    newest_first = campaign.notices.order_by("-pk").values_list("pk", flat=True)
    for expired in newest_first[KEPT_NOTICES : KEPT_NOTICES + 1]:
        campaign.notices.filter(pk__lte=expired).delete()
        return expired
    return campaign.notices_expired_through

"""Begins a new campaign from a save."""

import logging
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice

from django.core.exceptions import ValidationError
from django.db import DataError, IntegrityError, transaction
from django.db.models import Model
from django.utils import timezone

from game.accounts.models import User
from game.campaigns.preferences import tidy_name
from game.campaigns.pruning import KEPT_SNAPSHOTS
from game.campaigns.timeline import left_turns_up_to
from game.engine.roster import Seat, roster_of
from game.engine.state import Sheet, dump_state
from game.engine.verdicts import questions
from game.jobs import outbox
from game.models import BranchPoint, Campaign, Pin, Snapshot, Stage, StoredEvent, Telling, Turn, sql
from game.models.replay import SNAPSHOT_INTERVAL
from game.models.rounds import PlayerAction, Round
from game.models.turn import INTENTS, QUESTIONS
from game.narration.scrub import Scrub
from game.party.seats import create_seats_for_copy
from game.saves.contents import Contents, SavedAction, SavedTurn, verdict_model
from game.saves.envelope import BadSave, Envelope, edition_of
from game.saves.rebuild_states import RebuiltTurn, rebuild_turns
from game.turns import log, offers
from worlds.models import WorldVersion
from worlds.spec.sentences import join_sentences

_TURNS_AT_ONCE = 200
_NEW_IDS = "SELECT nextval(pg_get_serial_sequence(%s, 'id')) FROM generate_series(1, %s::int)"

logger = logging.getLogger(__name__)


def restore(user: User, file: bytes) -> Campaign:
    """Create a campaign from a save, or raise BadSave and change nothing."""
    envelope = Envelope.read(file)
    version = _version_for(envelope)
    try:
        contents = Contents.model_validate_json(envelope.open(version))
        # Our own events are applied as they are, so that no upgrade changes what happened.
        return _store(user, version, contents, replay=not envelope.is_ours)
    except (ValueError, LookupError, ValidationError, DataError, IntegrityError) as error:
        logger.warning("A save could not be read: %s", type(error).__name__)
        raise BadSave(
            "This save is damaged, or was made by a newer release of Storyhold."
        ) from error


def _version_for(envelope: Envelope) -> WorldVersion:
    heading = envelope.heading
    versions = WorldVersion.objects.filter(world__slug=heading.world.replace("\0", ""))
    if not envelope.is_ours:  # a withdrawn world is only for those who were playing it
        versions = versions.filter(world__published__isnull=False)
    found = list(versions)
    if version := next((each for each in found if edition_of(each) == heading.edition), None):
        return version
    lacking = "the edition of its world that it was played in" if found else "its world"
    raise BadSave(f"This save cannot be opened here: the server does not have {lacking}.")


@transaction.atomic
def _store(user: User, version: WorldVersion, contents: Contents, *, replay: bool) -> Campaign:
    latest = len(contents.turns) - 1
    campaign = Campaign.objects.create(
        version=version,
        scene_length=contents.scene_length,
        names_told=list(map(tidy_name, contents.names_told)),
        origin=Campaign.Origin.IMPORT,
        origin_turn=latest,
        pruned_at_turn=latest,
    )
    rebuilt = rebuild_turns(version.spec, contents, replay=replay)
    # Those that pruning would have left on the current line.
    with_snapshots = {
        *range(0, latest, SNAPSHOT_INTERVAL),
        *range(latest + 1 - KEPT_SNAPSHOTS, latest + 1),
        *(each.parent for each in contents.left),
    }
    ids: dict[int, int] = {}  # by place in the save
    sheets: list[Sheet] = []  # of every hero, though one may have joined only on a left line
    while batch := list(islice(rebuilt, _TURNS_AT_ONCE)):
        _store_turns(campaign, batch, ids, with_snapshots)
        sheets = max(sheets, *(each.end.sheets for each in batch), key=len)
    campaign.head = campaign.turns.get(pk=ids[latest])
    campaign.turns_left_out = contents.left_out + latest + 1 + len(contents.left) - len(ids)
    if contents.redo_up_to is not None and contents.redo_up_to in ids:
        campaign.undone = left_turns_up_to(campaign, ids[contents.redo_up_to])
    hero, state = contents.hero, campaign.latest.state
    state.sheets += sheets[len(state.sheets) :]
    if contents.seat >= len(state.sheets) and hero not in version.spec.heroes:
        raise LookupError(hero)
    create_seats_for_copy(
        campaign, state, user, contents.seat, Seat(hero, tidy_name(contents.hero_name))
    )
    campaign.save()
    outbox.enqueue(outbox.JUDGE_TURN, campaign.latest)
    outbox.ask_to_remember(campaign.latest)
    return campaign


def _turn(campaign: Campaign, rebuilt: RebuiltTurn) -> Turn:
    """Work out whatever can be worked out, rather than believe the file."""
    saved, scene, told, end = rebuilt.saved, rebuilt.scene, rebuilt.told, rebuilt.end
    world, left = scene.world, rebuilt.left
    asked = questions(world, [scene.before, scene.after, told], scene.events)
    turn = Turn(
        campaign=campaign,
        number=rebuilt.number,
        on_line=not left,
        input=saved.input,
        choice=offers.choice_id(campaign.pk, saved.intents[0]) if _was_chosen(saved) else "",
        mode=saved.mode,
        stage=Stage.DONE,
        intents=INTENTS.dump_python(saved.intents, mode="json", exclude_defaults=True),
        outcome=log.outcome_lines(world, end, saved.load(), Scrub(world, end)),
        questions=QUESTIONS.dump_python(asked, mode="json"),
        verdict_batches=[
            QUESTIONS.dump_python(each, mode="json") for each in saved.verdict_batches
        ],
        finished=(left and left.played) or timezone.now(),
    )
    if saved.party:
        sent = tuple(_sent(campaign, each) for each in saved.party)
        turn.choice = ""
        for column, value in Round(tuple(roster_of(scene.after)), sent).as_columns().items():
            setattr(turn, column, value)
    turn.state = end
    offers.put_on_menu(turn, saved.menu)
    return turn


def _sent(campaign: Campaign, saved: SavedAction) -> PlayerAction:
    choice = offers.choice_id(campaign.pk, saved.intents[0]) if _was_chosen(saved) else ""
    hero = " ".join(saved.hero.split())
    return PlayerAction(saved.seat, hero, saved.input, choice, saved.mode, tuple(saved.intents))


def _was_chosen(saved: SavedTurn | SavedAction) -> bool:
    return bool(saved.intents) and not saved.typed


def _store_turns(
    campaign: Campaign, batch: list[RebuiltTurn], ids: dict[int, int], with_snapshots: set[int]
) -> None:
    """`ids` maps the places of the save's earlier turns to their rows, and gains these."""
    # With the ids known beforehand, each row is written once.
    ids.update(zip((each.place for each in batch), _new_ids(Turn, len(batch)), strict=True))
    telling_ids = iter(_new_ids(Telling, sum(len(each.saved.tellings) for each in batch)))
    rows: dict[type[Model], list[Model]] = defaultdict(list)
    for each in batch:
        turn, left = _turn(campaign, each), each.left
        turn.pk = ids[each.place]
        turn.parent_id = ids[left.parent if left else each.place - 1] if each.place else None
        for row in (turn, *_rows_of(turn, each.saved, telling_ids)):
            rows[type(row)].append(row)
        if left or each.place in with_snapshots:
            rows[Snapshot].append(Snapshot(turn=turn, state=dump_state(each.end)))
        if left and left.parent_version:
            kept = left.parent_version.model_dump(mode="json")
            rows[BranchPoint].append(BranchPoint(turn=turn, parent=kept))
    for model, new in rows.items():
        model._default_manager.bulk_create(new)


def _new_ids(model: type[Model], count: int) -> list[int]:
    return [each for [each] in sql.select(_NEW_IDS, [model._meta.db_table, count])]


def _rows_of(turn: Turn, saved: SavedTurn, telling_ids: Iterator[int]) -> Iterator[Model]:
    tellings = [
        Telling(pk=next(telling_ids), turn=turn, number=number, **dict(told))
        for number, told in enumerate(saved.tellings, 1)
    ]
    yield from tellings
    turn.telling = tellings[saved.chosen - 1]
    yield from (StoredEvent(turn=turn, **dict(each)) for each in saved.events)
    yield from (Pin(campaign_id=turn.campaign_id, turn=turn, quote=each) for each in saved.pins)
    scene = join_sentences(saved.tellings[0].prose)
    yield from (
        verdict_model()(campaign=turn.campaign, turn=turn, scene=scene, **dict(each))
        for each in saved.verdicts
    )

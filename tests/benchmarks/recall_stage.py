"""Stores given words as a campaign's turns, and indexes them as the after-turn job does."""

from collections.abc import Sequence

from game.engine.new_game import begin
from game.engine.state import State, dump_state
from game.memory.recall import build_index
from game.memory.vectors import embed_missing
from game.models import Campaign, Snapshot, Stage, Telling, Turn, TurnIndex
from tests.benchmarks.recall_cases import Round
from worlds.library import published_versions
from worlds.models import WorldVersion
from worlds.spec.sentences import split_sentences

WORLD = "salt_ledger"


def world_version() -> WorldVersion:
    return published_versions().get(world__slug=WORLD)


def opening_state() -> State:
    world = world_version().spec
    return begin(world, next(iter(world.heroes)), 0).state


def stage(rounds: Sequence[Round]) -> Campaign:
    """The turns have no state, so that recall has only their words to go by."""
    campaign = Campaign.objects.create(version=world_version())
    index_turns(store_turns(campaign, rounds))
    return campaign


def store_turns(
    campaign: Campaign, rounds: Sequence[Round], state: State | None = None, **fields: object
) -> list[Turn]:
    """Add them after the head. The turns come back with their sentences loaded."""
    first = campaign.latest.number + 1 if campaign.head else 1
    turns = Turn.objects.bulk_create(
        Turn(campaign=campaign, number=number, input=each.typed, stage=Stage.DONE, **fields)
        for number, each in enumerate(rounds, first)
    )
    tellings = Telling.objects.bulk_create(
        Telling(turn=turn, prose=split_sentences(each.narrated))
        for turn, each in zip(turns, rounds, strict=True)
    )
    stored_state = dump_state(state or State())
    Snapshot.objects.bulk_create(Snapshot(turn=turn, state=stored_state) for turn in turns)
    for turn, telling, parent in zip(turns, tellings, [campaign.head, *turns], strict=False):
        turn.telling, turn.parent = telling, parent
    Turn.objects.bulk_update(turns, ["telling", "parent"], batch_size=200)
    campaign.head = turns[-1]
    campaign.save()
    stored = campaign.line.filter(number__gte=first).order_by("number")
    return list(stored.select_related("telling", "snapshot"))


def index_turns(turns: Sequence[Turn]) -> None:
    TurnIndex.objects.bulk_create(build_index([(turn, turn.state) for turn in turns]))
    while embed_missing(turns[0].campaign_id):
        pass

"""Summarizes working notes into episodes, and episodes into truths, in the same way."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, combinations
from operator import attrgetter

from pydantic import BaseModel

from game.engine.gate import Gate
from game.llm import drop_items
from game.memory import salience
from game.memory.scribe import Scribe
from game.memory.tags import THEME
from game.models import Moment, Note, Reflection
from worlds.spec.broad_matching import Context
from worlds.spec.sentences import split_sentences

MAX_LENGTH = 320
_NEW_SHOWN = 12
_KEPT_SHOWN = 4
_MAX_TAGS = 10


@dataclass(frozen=True)
class Tier:
    name: str
    size: int
    weight_to_update: int  # of the new moments in the tier below
    always_kept: int  # A moment of this weight is kept whatever the scribe chooses.


EPISODES = Tier("episodes", size=50, weight_to_update=60, always_kept=11)
TRUTHS = Tier("truths", size=10, weight_to_update=100, always_kept=14)


class SummaryLine(BaseModel):
    sources: list[int]
    text: str


class SummaryLines(BaseModel):
    keep: list[SummaryLine]


def reflect(
    earlier: Reflection | None, notes: Sequence[Note], gate: Gate, scribe: Scribe
) -> Reflection | None:
    """Return both tiers, updated and unsaved, if the `notes` since `earlier` weigh enough."""
    if sum(note.weight for note in notes) < EPISODES.weight_to_update:
        return None
    episodes, truths = earlier.tiers if earlier else ([], [])
    through = earlier.truths_through if earlier else -1
    episodes = _update_tier(EPISODES, episodes, [note.as_moment() for note in notes], gate, scribe)
    fresh = [each for each in episodes if each.turn > through]
    if sum(each.weight for each in fresh) >= TRUTHS.weight_to_update:
        truths, through = _update_tier(TRUTHS, truths, fresh, gate, scribe), notes[-1].number
    reflection = Reflection(truths_through=through)
    reflection.tiers = episodes, truths
    return reflection


def _update_tier(
    tier: Tier, kept: list[Moment], fresh: list[Moment], gate: Gate, scribe: Scribe
) -> list[Moment]:
    known = {each.text for each in kept}
    fresh = sorted({each.text: each for each in fresh}.values(), key=lambda each: -each.weight)
    fresh = [each for each in fresh if each.text not in known]
    heavy = [each for each in fresh if each.weight >= tier.always_kept]
    written, replaced = _ask_scribe(tier, kept, fresh[:_NEW_SHOWN], gate, scribe)
    quota = max(1, sum(each.weight for each in fresh) // tier.weight_to_update)
    chosen = heavy or ([] if written else fresh[:quota])
    moments = [each for each in (*kept, *chosen) if each not in replaced] + written
    while len(moments) > tier.size:
        pair = max(combinations(moments, 2), key=_merge_score)
        moments = [each for each in moments if each not in pair] + [_merged(pair, gate)]
    return sorted(moments, key=lambda each: each.turn)


def _ask_scribe(
    tier: Tier, kept: list[Moment], fresh: list[Moment], gate: Gate, scribe: Scribe
) -> tuple[list[Moment], list[Moment]]:
    """Return the moments that the scribe wrote, and those that they replace."""
    if not (fresh and scribe.available):
        return [], []
    room, tags = tier.size - len(kept), {tag for each in fresh for tag in each.tags}
    kept = sorted(kept, key=lambda each: len(tags.intersection(each.tags)))[-_KEPT_SHOWN:]
    fresh = sorted(fresh, key=lambda each: each.turn)
    cuts = chain(drop_items(kept, text=attrgetter("text")), _drop_lightest(fresh))
    reply = scribe.ask(
        "reflection", SummaryLines, cuts, tier=tier, kept=kept, fresh=fresh, room=room
    )
    numbered = dict(enumerate([*kept, *fresh], 1))
    written: list[Moment] = []
    replaced: list[Moment] = []
    for each in reply.keep[: tier.size] if reply else ():
        sources = [numbered[n] for n in dict.fromkeys(each.sources) if n in numbered]
        context = Context(_joined_text(sources), in_a_scene=True)
        text = gate.broad_in(context).text(" ".join(each.text.split()))
        if len(text) <= MAX_LENGTH and salience.is_grounded(text, _joined_text(sources)):
            written.append(_combined(sources, text))
            # Naming a source is not enough to replace it.
            replaced += [x for x in sources if salience.is_grounded(x.text, text)]
    return written, replaced


def _drop_lightest(moments: list[Moment]) -> Iterator[str]:
    for lightest in sorted(moments, key=lambda each: each.weight)[:-1]:
        moments.remove(lightest)
        yield lightest.text


def _merge_score(pair: tuple[Moment, Moment]) -> float:
    """Prefer related moments, and of those the light and short ones, which lose least."""
    first, second = pair
    shared = set(first.tags).intersection(second.tags)
    relatedness = sum(0.5 if each.startswith(THEME) else 1 for each in shared)
    overflow = max(0, len(first.text) + len(second.text) - MAX_LENGTH) / 50
    return min(relatedness, 4) - min(first.weight, second.weight) / 2 - overflow


def _merged(pair: tuple[Moment, Moment], gate: Gate) -> Moment:
    lighter, heavier = sorted(pair, key=lambda each: each.weight)
    new = [x.text for x in split_sentences(lighter.text) if x.text not in heavier.text]
    lighter = replace(lighter, text=salience.excerpt(new, MAX_LENGTH - len(heavier.text) - 1))
    text = _joined_text(sorted((heavier, lighter), key=lambda each: each.turn)).strip()
    return _combined([heavier, lighter], gate.text(text) or heavier.text)


def _combined(sources: Sequence[Moment], text: str) -> Moment:
    heaviest = max(sources, key=lambda each: each.weight)
    tags = dict.fromkeys(tag for each in (heaviest, *sources) for tag in each.tags)
    return replace(heaviest, text=text, tags=tuple(tags)[:_MAX_TAGS])


def _joined_text(moments: Sequence[Moment]) -> str:
    return " ".join(each.text for each in moments)

"""Reflection: working notes become episodes, and episodes become truths, in the same way."""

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
_MOST_AT_ONCE = 12
_KEPT_SHOWN = 4
_MAX_TAGS = 16


@dataclass(frozen=True)
class Tier:
    name: str
    size: int
    due_at: int  # how much weight piles up below before this tier reflects on it
    lasting: int  # the weight that the built-in fallback always keeps


EPISODES = Tier("episodes", size=50, due_at=60, lasting=11)
TRUTHS = Tier("truths", size=10, due_at=100, lasting=14)


class Insight(BaseModel):
    sources: list[int]
    text: str


class Insights(BaseModel):
    keep: list[Insight]


def reflect(
    earlier: Reflection | None, notes: Sequence[Note], gate: Gate, scribe: Scribe
) -> Reflection | None:
    """`notes` are those since `earlier`. Returns both tiers whole and unsaved, when it is time."""
    if sum(note.weight for note in notes) < EPISODES.due_at:
        return None
    episodes, truths = earlier.tiers if earlier else ([], [])
    through = earlier.truths_through if earlier else -1
    episodes = _distil(EPISODES, episodes, [note.as_moment() for note in notes], gate, scribe)
    fresh = [each for each in episodes if each.turn > through]
    if sum(each.weight for each in fresh) >= TRUTHS.due_at:
        truths, through = _distil(TRUTHS, truths, fresh, gate, scribe), notes[-1].number
    reflection = Reflection(truths_through=through)
    reflection.tiers = episodes, truths
    return reflection


def _distil(
    tier: Tier, kept: list[Moment], fresh: list[Moment], gate: Gate, scribe: Scribe
) -> list[Moment]:
    known = {each.text for each in kept}
    fresh = sorted({each.text: each for each in fresh}.values(), key=lambda each: -each.weight)
    fresh = [each for each in fresh if each.text not in known]
    # Whatever a model passes over, the weightiest moments are never lost.
    vital = [each for each in fresh if each.weight >= tier.lasting]
    insights, absorbed = _insights(tier, kept, fresh[:_MOST_AT_ONCE], gate, scribe)
    chosen = vital or ([] if insights else fresh[:1])
    moments = [each for each in (*kept, *chosen) if each not in absorbed] + insights
    while len(moments) > tier.size:
        pair = max(combinations(moments, 2), key=_mergeability)
        moments = [each for each in moments if each not in pair] + [_merged(pair, gate)]
    return sorted(moments, key=lambda each: each.turn)


def _insights(
    tier: Tier, kept: list[Moment], fresh: list[Moment], gate: Gate, scribe: Scribe
) -> tuple[list[Moment], list[Moment]]:
    """The scribe's moments, and those that they take the place of."""
    if not (fresh and scribe.available):
        return [], []
    room, tags = tier.size - len(kept), {tag for each in fresh for tag in each.tags}
    kept = sorted(kept, key=lambda each: len(tags.intersection(each.tags)))[-_KEPT_SHOWN:]
    fresh = sorted(fresh, key=lambda each: each.turn)
    cuts = chain(drop_items(kept, text=attrgetter("text")), _drop_lightest(fresh))
    reply = scribe.ask("reflection", Insights, cuts, tier=tier, kept=kept, fresh=fresh, room=room)
    numbered = dict(enumerate([*kept, *fresh], 1))
    insights: list[Moment] = []
    absorbed: list[Moment] = []
    for each in reply.keep[: tier.size] if reply else ():
        sources = [numbered[n] for n in dict.fromkeys(each.sources) if n in numbered]
        context = Context(_all_of(sources), in_a_scene=True)
        text = gate.broad_in(context).text(" ".join(each.text.split()))
        if len(text) <= MAX_LENGTH and salience.is_grounded(text, _all_of(sources)):
            insights.append(_standing_for(sources, text))
            # Naming a source is not enough to replace it.
            absorbed += [x for x in sources if salience.is_grounded(x.text, text)]
    return insights, absorbed


def _drop_lightest(moments: list[Moment]) -> Iterator[str]:
    for lightest in sorted(moments, key=lambda each: each.weight)[:-1]:
        moments.remove(lightest)
        yield lightest.text


def _mergeability(pair: tuple[Moment, Moment]) -> float:
    """Related first; of those, the slight and the short, where least is lost."""
    first, second = pair
    shared = set(first.tags).intersection(second.tags)
    relatedness = sum(0.5 if each.startswith(THEME) else 1 for each in shared)
    overflow = max(0, len(first.text) + len(second.text) - MAX_LENGTH) / 50
    return min(relatedness, 4) - min(first.weight, second.weight) / 2 - overflow


def _merged(pair: tuple[Moment, Moment], gate: Gate) -> Moment:
    lighter, heavier = sorted(pair, key=lambda each: each.weight)
    new = [x.text for x in split_sentences(lighter.text) if x.text not in heavier.text]
    lighter = replace(lighter, text=salience.excerpt(new, MAX_LENGTH - len(heavier.text) - 1))
    text = _all_of(sorted((heavier, lighter), key=lambda each: each.turn)).strip()
    return _standing_for([heavier, lighter], gate.text(text) or heavier.text)


def _standing_for(sources: Sequence[Moment], text: str) -> Moment:
    heaviest = max(sources, key=lambda each: each.weight)
    tags = dict.fromkeys(tag for each in (heaviest, *sources) for tag in each.tags)
    return replace(heaviest, text=text, tags=tuple(tags)[:_MAX_TAGS])


def _all_of(moments: Sequence[Moment]) -> str:
    return " ".join(each.text for each in moments)

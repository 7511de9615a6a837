"""Every text of a world that holds a token, with what must be true for it to be shown."""

from collections.abc import Iterator
from typing import NamedTuple

from worlds.spec.broad_matching import broad_matcher
from worlds.spec.facts import fact, lacks
from worlds.spec.fields import Variant
from worlds.spec.reach.beats import is_at_hand, is_open
from worlds.spec.reach.formulas import (
    ALWAYS,
    NEVER,
    Formula,
    all_of,
    any_of,
    formula_of,
    has,
    negate,
)
from worlds.spec.reach.rules import Step
from worlds.spec.shapes import Location
from worlds.spec.world import Named, World

MOST_RIVALS = 50  # of the entries above one, where the first that holds wins

STORY, PROSE, LABEL, BRIEF = "story", "prose", "label", "brief"

Texts = str | tuple[Variant, ...] | None


class Passage(NamedTuple):
    at: Location
    text: str
    needs: Formula
    kind: str  # story text, which releases tokens; other prose; a label; or for the narrator only
    step: Step | None

    @property
    def story(self) -> bool:
        return self.kind == STORY


class _Source(NamedTuple):
    at: Location
    texts: Texts
    needs: Formula
    kind: str = STORY
    step: Step | None = None


def passages(world: World) -> Iterator[Passage]:
    for section in (_frame, _places, _cast, _things, _beats, _records, _secrets, _acts):
        for source in section(world) if world.secrets else ():
            yield from _with_tokens(world, source)


def _with_tokens(world: World, source: _Source) -> Iterator[Passage]:
    at, texts, needs, kind, step = source
    if isinstance(texts, str):
        if broad_matcher(world).find_in_unit(texts):
            yield Passage(at, texts, needs, kind, step)
        return
    for number, variant in enumerate(texts or ()):
        if broad_matcher(world).find_in_unit(variant.text):
            above = (texts or ())[: min(number, MOST_RIVALS)]
            rivals = (negate(formula_of(world, each.when)) for each in above)
            chosen = all_of(needs, formula_of(world, variant.when), *rivals)
            yield Passage((*at, number, "text"), variant.text, chosen, kind, step)


def _named(at: Location, thing: Named, seen: Formula, step: Step) -> Iterator[_Source]:
    yield _Source((*at, "mask" if thing.mask else "name"), thing.mask or thing.name, seen, LABEL)
    yield _Source((*at, "description"), thing.description, seen, STORY, step)


def _frame(world: World) -> Iterator[_Source]:
    yield _Source(("opening",), world.opening, lacks("begun"))
    yield _Source(("voice",), world.voice, ALWAYS, BRIEF)
    yield _Source(("premise",), world.premise, ALWAYS, BRIEF)
    for number, lore in enumerate(world.lore):
        yield _Source(("lore", number, "text"), lore.text, formula_of(world, lore.when), BRIEF)
    endings = {key: formula_of(world, ending.when) for key, ending in world.endings.items()}
    for key, ending in world.endings.items():
        yield _Source(("endings", key, "title"), ending.title, endings[key], LABEL)
        yield _Source(("endings", key, "text"), ending.text, endings[key], PROSE)
    ended = any_of(*endings.values())
    for number, epilogue in enumerate(world.epilogues):
        needs = all_of(ended, formula_of(world, epilogue.when))
        yield _Source(("epilogues", number, "text"), epilogue.text, needs, PROSE)


def _places(world: World) -> Iterator[_Source]:
    for key, place in world.places.items():
        at, there = ("places", key), fact("at", key)
        yield from _named(at, place, there, Step("look"))
        for number, (name, text) in enumerate(place.details.items(), 1):
            yield _Source((*at, "details", name), text, there, STORY, Step("detail", str(number)))
        for number, way in enumerate(place.exits):
            closed = all_of(there, negate(formula_of(world, way.when)))
            yield _Source((*at, "exits", number, "refusal"), way.refusal, closed, PROSE)


def _cast(world: World) -> Iterator[_Source]:
    for key, who in world.cast.items():
        at, here = ("cast", key), fact("here", key)
        yield from _named(at, who, fact("beside", key), Step("look", key, "cast"))
        yield _Source((*at, "greeting"), who.greeting, here, STORY, Step("greet", target=key))
        yield _Source((*at, "shrug"), who.shrug, here, STORY, Step("puzzle", target=key))
        for number, topic in enumerate(who.topics):
            spot = (*at, "topics", number)
            yield _Source((*spot, "text"), topic.text, fact("raised", key, str(number)))
            offered = NEVER if topic.hidden else all_of(here, formula_of(world, topic.when))
            yield _Source((*spot, "label"), topic.label, offered, LABEL)


def _things(world: World) -> Iterator[_Source]:
    for key, item in world.items.items():
        sellers = (fact("here", who) for who, each in world.cast.items() if key in each.sells)
        seen = any_of(has(key), fact("in_reach", key), *sellers)
        yield from _named(("items", key), item, seen, Step("look", key, "items"))
    for key, beast in world.bestiary.items():
        yield from _named(("bestiary", key), beast, fact("foe", key), Step("look", key, "foes"))
    for key, ability in world.abilities.items():
        step = Step("look", key, "abilities")
        yield from _named(("abilities", key), ability, fact("able", key), step)


def _beats(world: World) -> Iterator[_Source]:
    for key, beat in world.beats.items():
        at = ("beats", key)
        yield _Source((*at, "text"), beat.text, fact("succeeded", key))
        if beat.fail:
            yield _Source((*at, "fail", "text"), beat.fail.text, fact("fumbled", key))
        if beat.label and broad_matcher(world).find_in_unit(beat.label):
            yield _Source((*at, "label"), beat.label, is_open(world, key), LABEL)
        if beat.refusal:
            refused = all_of(is_at_hand(beat), negate(formula_of(world, beat.when)))
            yield _Source((*at, "refusal"), beat.refusal, refused, PROSE)


def _records(world: World) -> Iterator[_Source]:
    for key, quest in world.quests.items():
        at, active = ("quests", key), fact("active", key)
        yield _Source((*at, "title"), quest.title, active, LABEL)
        yield _Source((*at, "objective"), quest.objective, active, PROSE)
        yield _Source((*at, "terms"), quest.terms, active, PROSE)
        yield _Source((*at, "consequence"), quest.consequence, fact("failed", key), PROSE)
    for key, promise in world.promises.items():
        yield _Source(("promises", key, "text"), promise.text, fact("owed", key), PROSE)


def _secrets(world: World) -> Iterator[_Source]:
    for key, secret in world.secrets.items():
        at, out, hidden = ("secrets", key), fact("revealed", key), lacks("revealed", key)
        yield _Source((*at, "truth"), secret.truth, out)
        yield _Source((*at, "reveal"), secret.reveal, out)
        due = all_of(hidden, *(fact("revealed", other) for other in secret.after))
        yield _Source((*at, "hint"), secret.hint, due, BRIEF)
        for who, claim in secret.cover.items():
            asked = all_of(hidden, fact("here", who))
            yield _Source((*at, "cover", who), claim, asked, STORY, Step("puzzle", target=who))


def _acts(world: World) -> Iterator[_Source]:
    for number, act in enumerate(world.acts):
        at, current = ("acts", number), fact("in_act", act.id)
        yield _Source((*at, "title"), act.title, current, LABEL)
        yield _Source((*at, "opening"), act.opening, fact("entered", act.id))
        yield _Source((*at, "goal"), act.goal, current, PROSE)
        yield _Source((*at, "direction"), act.direction, current, BRIEF)
        for key, milestone in act.milestones.items():
            title = (*at, "milestones", key, "title")
            yield _Source(title, milestone.title, fact("reached", key), LABEL)

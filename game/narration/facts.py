"""Lines about the world and the state that seldom change, such as how a person looks and talks.

The summary holds them as they were at the last compaction. A turn's own part of the prompt works
them out again, and prints only those that the summary lacks.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from game.engine.gate import Gate
from game.engine.hero_names import name_marker
from game.engine.knowledge import deeds_seen_by
from game.engine.play import Play
from game.engine.state import MAX_DEEDS, State
from game.engine.view import PlayerView
from game.llm import prompt_macros
from game.memory.recollection import Layer, Recollection
from game.narration.party import Hero
from worlds.spec.tokens import words

_LINES = prompt_macros(__package__, "narrator_lines")
_NO_STORY = ("", "Carried from the start")
# A companion sees nearly everything, and the rest of the prompt tells it already.
_COMPANION_DEEDS = 3
_QUOTED = (Layer.PASSAGE, Layer.LORE)


def record_facts(view: PlayerView, party: Sequence[Hero]) -> list[Recollection]:
    sheets = [(name_marker(each.seat), each.sheet) for each in party] or [("", view.sheet)]
    lines = [
        *(_LINES.quest(each) for each in view.quests),
        *(
            _LINES.origin(x, who)
            for who, sheet in sheets
            for x in sheet.inventory
            if x.provenance not in _NO_STORY
        ),
        *(_LINES.parted_with(each) for each in view.parted_with if not each.with_an_ally),
    ]
    secrets = [_LINES.secret(number, each.truth) for number, each in enumerate(view.secrets, 1)]
    goal = [Recollection(Layer.FACT, _LINES.goal(view.act.goal), vital=True)]
    return [
        *(goal if view.act.goal else ()),
        *(Recollection(Layer.SECRET, text, worth=at) for at, text in enumerate(secrets)),
        *(Recollection(Layer.FACT, text, worth=-at) for at, text in enumerate(lines)),
    ]


def with_secrets_numbered(
    memories: Iterable[Recollection], view: PlayerView
) -> Iterator[Recollection]:
    """Where a memory spells out a revealed secret, refers to it by its number instead."""
    truths = [each.truth.rstrip(".") for each in view.secrets]
    for memory in memories:
        for number, truth in enumerate(truths, 1):
            if truth and truth in memory.text and memory.layer not in _QUOTED:
                memory = replace(memory, text=memory.text.replace(truth, f"secret {number}"))
        yield memory


def person_facts(play: Play, gate: Gate, key: str, earlier: State) -> list[Recollection]:
    """How a person looks and talks, and what they had seen the hero do by `earlier`."""
    world, state, who, name = (
        play.world,
        play.state,
        play.catalogue.cast[key],
        play.gate.person(key),
    )
    faction = play.gate.name(world.factions[who.faction]) if who.faction else ""
    description, voice = gate.text(play.text(who.description)), gate.text(who.voice)
    ties = (f"{play.gate.person(x)}: {tie}" for x, tie in who.ties.items() if x in state.met)
    lines = [_LINES.person(name, faction, description, voice)]
    lines += (_LINES.tie(name, text) for text in map(gate.text, ties) if text)
    deeds = list(dict.fromkeys(deeds_seen_by(play.gate, earlier, key)))
    # Whoever is here comes first, and then whoever was met last.
    worth = state.met.index(key) + len(state.met) * state.is_here(key)
    return [
        *(Recollection(Layer.PERSON, x, worth=worth, vital=not at) for at, x in enumerate(lines)),
        *(
            Recollection(
                Layer.WITNESSED, _LINES.witnessed(name, deed), worth=worth * MAX_DEEDS + at
            )
            for at, deed in enumerate(
                deeds[-_COMPANION_DEEDS:] if key in state.companions else deeds
            )
        ),
    ]


def topics(play: Play, gate: Gate, key: str, *, asked: str | None = None) -> Iterator[Recollection]:
    """What a person has told the hero. With `asked`, also what they would, ranked by it."""
    heard, name = play.state.topics_heard.get(key, ()), play.gate.person(key)
    wanted = set(words(asked or ""))
    for number, topic in enumerate(play.catalogue.cast[key].topics):
        is_open = asked is not None and not (topic.do or topic.hidden) and play.holds(topic.when)
        if (number in heard or is_open) and (text := gate.text(play.text(topic.text))):
            shared = wanted and wanted.intersection(words(" ".join([*topic.keys, text])))
            # Long words say more about a subject than short ones.
            worth = sum(len(word) ** 2 for word in shared) + (number not in heard)
            yield Recollection(Layer.TOPIC, _LINES.topic(name, text), worth=worth)

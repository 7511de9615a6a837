"""Builds the narrator's prompt, in `compose_brief`. docs/prompts.md describes its layout.

It has instructions, a frozen summary, the rounds since that, and a tail for this turn. Only the
tail differs from one turn to the next, so a model server can serve the rest from its cache.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice

from pydantic import TypeAdapter

from game.engine.formatting import clock
from game.engine.gate import Gate, narrator_gate
from game.engine.hero_names import fill_hero_names
from game.engine.play import Play
from game.engine.stand_in_names import with_own_name
from game.engine.view import PlayerView, observe
from game.llm import Message, blank_values, drop_items, fit_prompt, prompt_macros, render_prompt
from game.memory.recollection import Layer, Recollection
from game.narration.facts import person_facts, record_facts, topics, with_secrets_numbered
from game.narration.history import History
from game.narration.party import heroes_of, without_locked_names
from game.narration.scene import Scene
from game.narration.summary import by_priority, without_repeats
from game.narration.this_turn import turn_facts

REPLY_TOKENS = 700
# Room for the chat template, and for asking a second time.
_SPARE_TOKENS = 120
# Below this, the instructions are given in short.
_SMALL_CONTEXT = 4096
# The most lines of each layer that one turn adds to what the summary says.
_MOST_LINES = {Layer.NOTE: 2, Layer.CODEX: 3, Layer.TOPIC: 2}
_SHORTENED_INPUT = 300
_LINES = prompt_macros(__package__, "narrator_lines")


@dataclass(frozen=True)
class Brief:
    messages: list[Message]
    memories: list[Recollection]
    cut: list[Recollection]


BRIEF = TypeAdapter(Brief)


def reply_tokens(context_tokens: int) -> int:
    return min(REPLY_TOKENS, context_tokens // 4)


def compose_brief(
    scene: Scene, history: History, context_tokens: int, view: PlayerView | None = None
) -> Brief:
    """`view` is that of the state after the scene, if the caller has it already."""
    draft = _Draft(scene, history, context_tokens, view or observe(scene.world, scene.after))
    chosen = draft.memories()
    room = context_tokens - reply_tokens(context_tokens) - _SPARE_TOKENS
    messages = fit_prompt(draft.render, draft.cuts(), room, role="narrator")
    kept = draft.memories()
    return Brief(messages, kept, [x for x in chosen if x not in kept] if kept != chosen else [])


class _Draft:
    """A prompt's parts, which `cuts` removes one by one."""

    def __init__(
        self, scene: Scene, history: History, context_tokens: int, view: PlayerView
    ) -> None:
        world = scene.world
        self._play = play = Play(world, without_locked_names(world, scene.after))
        gate, party = narrator_gate(world, scene.after), heroes_of(world, play.state)
        # A model that is handed a locked token as a name would let it out by using the name.
        name = history.preferences.hero_name
        self._name = "" if play.gate.blocks_unit(name) else name
        self._scene, self._rounds = scene, list(history.rounds)
        self._summary = list(history.summary)
        self._facts = record_facts(view, party)
        before = without_locked_names(world, scene.before)
        for key in play.state.present:
            self._facts += person_facts(play, gate.broad, key, before)
        found = with_secrets_numbered(history.memories, view)
        self._memories = self._choose_memories(found, gate.broad)
        self._promises = [
            each
            for each in view.promises
            if each.status == "owed" or any(x.name in (each.to, each.by) for x in view.present)
        ]
        self._story = {
            **_story(play, gate.broad),
            "own_name": self._name,
            "party": party,
            "scene_length": history.preferences.scene_length,
            "short": context_tokens < _SMALL_CONTEXT,
        }
        self._turn = {
            **turn_facts(scene, play, gate),
            "view": view,
            "party": party,
            "minutes": play.state.minutes,
        }

    def memories(self) -> list[Recollection]:
        return [each for each in (*self._summary, *self._memories) if each.why]

    def render(self) -> list[Message]:
        summarized = {each.text for each in self._summary}
        facts = [each for each in self._facts if each.text not in summarized]
        always = [each.text for each in self._memories if _is_standing_lore(each)]
        others = [each for each in self._memories if not _is_standing_lore(each)]
        secrets = [each for each in (*self._summary, *facts) if each.layer == Layer.SECRET]
        system = render_prompt(__package__, "narrator_system", **self._story, lore=always)
        summary = render_prompt(__package__, "narrator_summary", lines=_sections(self._summary))
        tail = render_prompt(
            __package__,
            "narrator_turn",
            **self._turn,
            scene=self._scene,
            lines=_sections([*facts, *others]),
            promises=self._promises,
            secrets={int(each.worth) + 1 for each in secrets},
            clock=clock,
        )
        stable = [summary, *map(_LINES.round, self._rounds)]
        return [
            Message("system", self._with_names(system)),
            *(Message("user", self._with_names(text), cacheable=True) for text in stable),
            Message("user", self._with_names(tail)),
        ]

    def cuts(self) -> Iterator[str]:
        """The least needed first. The scene, the outcome and tellable secrets are never cut."""
        summary = by_priority(self._summary)
        most_needed = len(summary) // 3
        yield from _remove(self._memories, Layer.CODEX, Layer.NOTE)
        yield from self._shorten_summary(summary[most_needed:])
        yield from _remove(self._memories, Layer.LORE, Layer.TOPIC)
        yield from _remove(self._facts, Layer.WITNESSED, Layer.PERSON)
        yield from drop_items(self._rounds, keep=1, text=_LINES.round)
        yield from _remove(self._facts, Layer.FACT)
        yield from _remove(self._memories, Layer.PASSAGE)
        if not self._story["short"]:
            self._story["short"] = True
            yield _LINES.rules(False)
        yield from self._shorten_summary(summary[:most_needed])
        yield self._shorten_input()
        yield from _remove(self._memories, Layer.LORE, vital=True)
        yield from _remove(self._facts, Layer.FACT, Layer.PERSON, vital=True)
        yield from _remove(self._facts, Layer.SECRET)
        yield from drop_items(self._promises, text=lambda each: each.text)
        yield from drop_items(self._rounds, text=_LINES.round)
        yield from blank_values(self._turn, "hints")
        yield from blank_values(self._story, "direction", "premise")

    def _choose_memories(self, found: Iterable[Recollection], gate: Gate) -> list[Recollection]:
        """The best few of each layer that say something new."""
        scene, play = self._scene, self._play
        layers = defaultdict(list)
        summarized = {each.turn for each in self._summary if each.vital} - {None}
        for each in found:
            # The codex retells critical moments in other words.
            if not (each.layer == Layer.CODEX and each.turn in summarized):
                layers[each.layer].append(each)
        for key in scene.listeners:
            layers[Layer.TOPIC] += topics(play, gate, key, asked=scene.input)
        chosen = [*layers[Layer.LORE], *layers[Layer.PASSAGE]]
        passages = [Recollection(Layer.PASSAGE, each.text) for each in scene.passages]
        for layer, most in _MOST_LINES.items():
            best = sorted(layers[layer], key=lambda each: -each.worth)
            new = without_repeats(best, [*self._summary, *self._facts, *chosen, *passages])
            chosen += sorted(islice(new, most), key=lambda x: x.turn or 0)
        return chosen

    def _shorten_summary(self, lines: list[Recollection]) -> Iterator[str]:
        for each in reversed(lines):
            self._summary.remove(each)
            yield each.text

    def _shorten_input(self) -> str:
        scene = self._scene
        said = tuple(replace(each, input=_shortened(each.input)) for each in scene.said)
        self._scene = replace(scene, input=_shortened(scene.input), said=said)
        self._rounds[:] = (replace(each, input=_shortened(each.input)) for each in self._rounds)
        return scene.input

    def _with_names(self, text: str) -> str:
        world, state = self._play.world, self._play.state
        return with_own_name(
            world, state, self._name, fill_hero_names(self._play.gate, state, text)
        )


def _story(play: Play, gate: Gate) -> dict[str, object]:
    world, hero = play.world, play.world.heroes[play.state.sheet.hero]
    return {
        "title": gate.label(world.title),
        "language": world.language,
        "voice": gate.text(world.voice),
        "premise": gate.text(world.premise),
        "direction": gate.text(play.act.direction),
        "hero": play.gate.name(hero, "the hero"),
        "hero_description": gate.text(play.text(hero.description)),
    }


def _sections(lines: Iterable[Recollection]) -> dict[str, list[str]]:
    """Texts by layer. Events go together, each after its game time."""
    sections = defaultdict(list)
    for each in lines:
        if each.minutes is None:
            sections[each.layer.name].append(each.text)
        else:
            sections["EVENTS"].append(f"({clock(each.minutes)}) {each.text}")
    return sections


def _is_standing_lore(line: Recollection) -> bool:
    return line.layer == Layer.LORE and line.vital


def _remove(lines: list[Recollection], *layers: Layer, vital: bool = False) -> Iterator[str]:
    for layer in layers:
        alike = (each for each in lines if (each.layer, each.vital) == (layer, vital))
        for each in sorted(alike, key=lambda each: each.worth):
            lines.remove(each)
            yield each.text


def _shortened(text: str) -> str:
    return text if len(text) <= _SHORTENED_INPUT else f"{text[:_SHORTENED_INPUT]}…"

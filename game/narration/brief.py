"""Step 3: what the narrator is told. Stable text comes first, and state is never what gets cut."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from game.engine import events
from game.engine.formatting import clock
from game.engine.gate import Gate, narrator_gate
from game.engine.hero_names import fill_hero_names
from game.engine.outcome_lines import describe_events
from game.engine.play import Play
from game.engine.stand_in_names import with_own_name
from game.engine.view import observe
from game.llm import Message, estimate_tokens, render_prompt
from game.memory.recollection import Layer, Recollection
from game.narration.builtin_narrator import retell
from game.narration.knowledge import Dossier, dossier, hints
from game.narration.party import Hero, as_a_model_may_know, heroes_of
from game.narration.scene import Scene

REPLY_TOKENS = 700
# Room for asking a second time, and for an estimate that runs low.
_SPARE_TOKENS = 300
_FREE_PLAY = ("say", "story", "muse", "success", "failure")

# Each is a layer, and whether its vital memories are meant.
_CUT_FIRST = (
    (Layer.JOURNAL, False),
    (Layer.CODEX, False),
    (Layer.NOTE, False),
    (Layer.EPISODE, False),
    (Layer.LORE, False),
    (Layer.NOTE, True),
)
_CUT_LAST = ((Layer.PASSAGE, False), (Layer.TRUTH, False), (Layer.JOURNAL, True))


@dataclass(frozen=True)
class PastTurn:
    number: int
    input: str
    narration: str


@dataclass(frozen=True)
class Wishes:
    """What the player has asked of the narrator."""

    hero_name: str = ""
    scene_length: str = "medium"


@dataclass(frozen=True)
class History:
    rounds: list[PastTurn] = field(default_factory=list)
    witnessed: dict[str, list[str]] = field(default_factory=dict)
    memories: list[Recollection] = field(default_factory=list)
    wishes: Wishes = field(default_factory=Wishes)


@dataclass(frozen=True)
class Brief:
    messages: list[Message]
    memories: list[Recollection]
    cut: list[Recollection]


@dataclass
class _Background:
    """The part of a brief that can be cut."""

    rounds: list[PastTurn]
    memories: list[Recollection]
    people: list[Dossier]

    def fitted(self, facts: dict[str, object], budget: int) -> str:
        excess = estimate_tokens(text := self._render(facts)) - budget
        if excess <= 0:
            return text
        for saved in self._cuts():
            if (excess := excess - saved) <= 0:
                excess = estimate_tokens(self._render(facts)) - budget
            if excess <= 0:
                break
        return self._render(facts)

    def _cuts(self) -> Iterator[int]:
        """Each step takes a little more out, and yields about how many tokens that saves."""
        yield from self._forget(_CUT_FIRST)
        small_talk = [text for each in self.people for text in (*each.public, *each.private)]
        self.people = [replace(each, public=[], private=[]) for each in self.people]
        yield estimate_tokens(" ".join(small_talk))
        yield from self._drop_rounds(leaving=1)
        yield from self._forget(_CUT_LAST)
        yield from self._drop_rounds(leaving=0)

    def _forget(self, order: tuple[tuple[Layer, bool], ...]) -> Iterator[int]:
        for kind in order:
            alike = [each for each in self.memories if (each.layer, each.vital) == kind]
            for each in sorted(alike, key=lambda each: each.worth):
                self.memories.remove(each)
                yield estimate_tokens(each.text)

    def _drop_rounds(self, leaving: int) -> Iterator[int]:
        while len(self.rounds) > leaving:
            oldest = self.rounds.pop(0)
            yield estimate_tokens(oldest.input + oldest.narration)

    def _render(self, facts: dict[str, object]) -> str:
        layers = defaultdict(list)
        # One moment can be a note, an episode and a line of the journal. It is said once.
        said = set()
        for each in self.memories:
            if each.text not in said:
                layers[each.layer.name].append(each.text)
                said.add(each.text)
        kept = {"rounds": self.rounds, "people": self.people, "memory": layers}
        return render_prompt(__package__, "narrator_turn", **facts, **kept)


def compose_brief(scene: Scene, history: History, context_tokens: int) -> Brief:
    play = Play(scene.world, as_a_model_may_know(scene.world, scene.after))
    gate, party = narrator_gate(scene.world, scene.after), heroes_of(scene.world, play.state)
    standing = _standing_orders(play, gate.broad, history.wishes, party)
    facts = {**_facts(scene, play, gate), "party": party, "said": scene.said}
    people = [dossier(play, key, history.witnessed.get(key, [])) for key in scene.after.present]
    background = _Background(list(history.rounds), list(history.memories), people)
    budget = context_tokens - REPLY_TOKENS - _SPARE_TOKENS - estimate_tokens(standing)
    text = fill_hero_names(play.gate, play.state, background.fitted(facts, budget))
    name = _name_for_a_model(play, history.wishes)
    standing, text = (with_own_name(scene.world, play.state, name, x) for x in (standing, text))
    cut = [each for each in history.memories if each not in background.memories]
    return Brief([Message("system", standing), Message("user", text)], background.memories, cut)


def write_brief(scene: Scene, history: History, context_tokens: int) -> list[Message]:
    return compose_brief(scene, history, context_tokens).messages


def _name_for_a_model(play: Play, wishes: Wishes) -> str:
    """A model that is handed a locked token as a name would let it out by using the name."""
    return "" if play.gate.blocks_unit(wishes.hero_name) else wishes.hero_name


def _standing_orders(play: Play, gate: Gate, wishes: Wishes, party: list[Hero]) -> str:
    world = play.world
    hero = world.heroes[play.state.sheet.hero]
    return render_prompt(
        __package__,
        "narrator_system",
        title=gate.label(world.title),
        language=world.language,
        voice=gate.text(world.voice),
        premise=gate.text(world.premise),
        hero=play.gate.name(hero, "the hero"),
        own_name=_name_for_a_model(play, wishes),
        party=party,
        scene_length=wishes.scene_length,
        hero_description=gate.text(play.text(hero.description)),
        direction=gate.text(play.act.direction),
    )


def _facts(scene: Scene, play: Play, gate: Gate) -> dict[str, object]:
    world, state = scene.world, play.state
    retold = [each for each in retell(scene) if not each.verbatim]
    unforced = [world.secrets[key] for key in state.tellable if key not in state.must_tell]
    must_tell = [each.text for each in retold if each.secret]
    if scene.telling > 1:  # the first telling has decided which of them come out
        must_tell += [each.truth for each in unforced if scene.withheld.isdisjoint(each.tokens)]
        unforced = []
    passages = _gated(gate, [each.text for each in retold if _is_authored(each)])
    return {
        "view": observe(world, state),
        "time": clock(state.minutes),
        "input": scene.input,
        "typed": scene.typed,
        "mode": scene.mode,
        "telling": scene.telling,
        "outcome": [line.text for line in describe_events(world, state, scene.events)],
        "passages": [fill_hero_names(play.gate, state, each) for each in passages],
        "must_tell": _gated(gate, must_tell),
        "may_tell": _gated(gate, [each.truth for each in unforced]),
        "hints": hints(play),
        "improvised": any(map(_is_free_play, scene.events)),
    }


def _is_free_play(event: events.Event) -> bool:
    return isinstance(event, events.Improvised | events.Together) and event.manner in _FREE_PLAY


def _is_authored(passage: events.Told) -> bool:
    return passage.role in ("beat", "place", "detail", "speech", "lead")


def _gated(gate: Gate, texts: list[str]) -> list[str]:
    return list(filter(None, map(gate.text, texts)))

"""Gives the narrator an alias for a hero whose name is a locked token, and puts the name back.

The gate would drop each sentence that used the name, and a narrator that never used it would tell
the player that the guess was right.
"""

import re
from collections.abc import Mapping
from dataclasses import replace

from game.engine.gate import player_gate
from game.engine.state import State
from game.narration.history import History
from game.narration.narrator import SentenceSink
from game.narration.scene import Scene
from worlds.spec.broad_matching import broad_matcher
from worlds.spec.sentences import Sentence

# Made up, so that no world or model is likely to use one for anything else.
_ALIASES = ("Ysmerel", "Tavrenn", "Oskavel", "Brenmuir", "Ilvarro", "Quenlith")


class Aliases:
    def __init__(self, scene: Scene) -> None:
        gate = player_gate(scene.world, scene.after).broad
        self._by_name = dict(zip(filter(gate.blocks_unit, scene.names), _ALIASES, strict=False))

    def in_scene(self, scene: Scene) -> Scene:
        if not self._by_name:
            return scene
        # Shown text cannot tell the name from the token, so the token waits until it is due.
        tokens = broad_matcher(scene.world).find_in_unit("\n".join(self._by_name))
        due = (token for key in scene.after.must_tell for token in scene.world.secrets[key].tokens)
        return replace(
            scene,
            before=self._in_state(scene.before),
            after=self._in_state(scene.after),
            input=self._hide(scene.input),
            said=tuple(replace(each, input=self._hide(each.input)) for each in scene.said),
            withheld=scene.withheld | tokens.difference(due, scene.after.released),
        )

    def in_history(self, history: History) -> History:
        if not self._by_name:
            return history
        hide, preferences = self._hide, history.preferences
        return replace(
            history,
            rounds=[
                replace(each, input=hide(each.input), narration=hide(each.narration))
                for each in history.rounds
            ],
            memories=[replace(each, text=hide(each.text)) for each in history.memories],
            summary=[replace(each, text=hide(each.text)) for each in history.summary],
            preferences=replace(preferences, hero_name=hide(preferences.hero_name)),
        )

    def restoring_names(self, sink: SentenceSink) -> SentenceSink:
        return _WithNames(sink, {alias: name for name, alias in self._by_name.items()})

    def _in_state(self, state: State) -> State:
        state = state.copy()
        for sheet in state.sheets:
            sheet.name = self._by_name.get(sheet.name, sheet.name)
        return state

    def _hide(self, text: str) -> str:
        for name in sorted(self._by_name, key=len, reverse=True):
            text = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", self._by_name[name], text)
        return text


class _WithNames:
    def __init__(self, sink: SentenceSink, names: Mapping[str, str]) -> None:
        self._sink, self._names = sink, names

    def show(self, sentences: list[Sentence]) -> None:
        for alias, name in self._names.items():
            sentences = [replace(each, text=each.text.replace(alias, name)) for each in sentences]
        self._sink.show(sentences)

    def withdraw(self) -> None:
        self._sink.withdraw()

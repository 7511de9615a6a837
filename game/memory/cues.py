"""The queries that memory is searched with: the player's action, and the scene's leads."""

import logging
from dataclasses import dataclass

# Python 3.11's own holds one lock for all instances, so turns would wait on each other's embedder.
from django.utils.functional import cached_property

from game.engine.gate import player_gate
from game.engine.state import State, Status
from game.llm import ModelError
from game.llm.embedder import Vector, configured_embedder
from game.llm.embedder_local import LocalEmbedder
from game.models.sql import release_connection
from worlds.spec.world import World

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Cues:
    """Both vectors are made on first use, in one request. With no embedder they are None."""

    action: str
    people: tuple[str, ...] = ()
    place: str = ""
    quests: tuple[str, ...] = ()
    setting: tuple[str, ...] = ()  # as `setting_of` gives it

    @property
    def leads(self) -> tuple[str, ...]:
        return tuple(filter(None, (*self.people, self.place, *self.quests)))

    @property
    def action_vector(self) -> Vector | None:
        return self._vectors.get(self.action)

    @property
    def leads_vector(self) -> Vector | None:
        return self._vectors.get(self._leads_text)

    @property
    def embedder(self) -> str:
        embedder = configured_embedder()
        return embedder.name if embedder else ""

    @property
    def _leads_text(self) -> str:
        return ". ".join(self.leads)

    @cached_property
    def _vectors(self) -> dict[str, Vector]:
        embedder = configured_embedder()
        texts = [text for text in (self.action, self._leads_text) if text.strip()]
        if not (embedder and texts):
            return {}
        if not isinstance(embedder, LocalEmbedder):
            release_connection()
        try:
            return dict(zip(texts, embedder.embed(texts, urgent=True), strict=True))
        except ModelError as error:
            logger.info("Memory goes by keywords alone, as the embedder failed. %s", error)
            return {}


def cues_for(world: World, state: State, action: str) -> Cues:
    gate = player_gate(world, state)
    active = (world.quests[each.id] for each in state.quests if each.status == Status.ACTIVE)
    return Cues(
        action,
        people=tuple(map(gate.person, state.present)),
        place=gate.place(state.place),
        quests=tuple(f"{gate.label(x.title, 'A quest')}: {gate.text(x.objective)}" for x in active),
        setting=setting_of(state),
    )


def setting_of(state: State) -> tuple[str, ...]:
    """Who is present and then the place, by id, since prose often names neither."""
    return (*(f"person:{key}" for key in state.present), f"place:{state.place}")

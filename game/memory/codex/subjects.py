"""Lists the people, places and threads that have an article."""

from dataclasses import dataclass

from game.engine.gate import Gate
from game.engine.outcome_lines import promise_party_name
from game.engine.state import State, Status
from game.memory.tags import tag


@dataclass(frozen=True)
class Subject:
    kind: str  # person, place or thread
    title: str
    in_the_scene: bool


def subjects(gate: Gate, state: State) -> dict[str, Subject]:
    """Return the subjects by tag. Titles come from the state, so an unmasked name shows."""
    world, met = gate.world, {}
    for key in state.met:
        met[tag("cast", key)] = Subject("person", gate.person(key), state.is_here(key))
    for key in state.visited:
        met[tag("places", key)] = Subject("place", gate.place(key), key == state.place)
    titles = {act.id: act.title for act in world.acts}
    for number, key in enumerate(state.acts, 1):
        met[tag("acts", key)] = Subject("thread", gate.label(titles[key], f"Act {number}"), False)
    for quest in state.quests:
        title = gate.label(world.quests[quest.id].title, "A quest")
        met[tag("quests", quest.id)] = Subject("thread", title, quest.status == Status.ACTIVE)
    for promise in state.promises:
        by, to = promise_party_name(gate, promise.by), promise_party_name(gate, promise.to)
        title = gate.label(f"Your promise to {to}" if by == "you" else f"A promise by {by}")
        met[tag("promises", promise.id)] = Subject("thread", title or "A promise", False)
    return met

"""Chooses notes for the narrator: the latest, the best for this scene, and both upper tiers."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from game.engine.gate import Gate
from game.engine.state import State, Status
from game.memory.cues import Cues
from game.memory.notes.note_index import Jotted, Shelf, shelf_of
from game.memory.query_vector import scene_vector
from game.memory.recollection import Layer, Recollection
from game.memory.rows import Past
from game.memory.tags import named_in, tag, themes, untag
from game.models import Moment, Note, Reflection
from game.models.memory import MOMENTS

LATEST = 10
BEST = 20
FOCAL_POINTS = 5
WEIGHTS = {
    "meaning": 3.0,
    "importance": 1.0,
    "emotion": 0.5,
    "who": 1.0,
    "where": 1.0,
    "focus": 2.0,
}
_LATEST_REFLECTION = "SELECT episodes::text, truths::text FROM {rows} ORDER BY number DESC LIMIT 1"

Scores = dict[str, NDArray[np.floating]]


@dataclass(frozen=True)
class Focus:
    people: list[str]
    place: str
    points: list[str]

    @classmethod
    def of(cls, gate: Gate, state: State, action: str) -> "Focus":
        """What the action names, then its weightiest words, then the quests in hand."""
        quests = [gate.world.quests[q.id].title for q in state.quests if q.status == Status.ACTIVE]
        points = [
            *named_in(gate, state, action),
            *themes(action, FOCAL_POINTS),
            *(tag("items", key) for key in state.sheet.equipped),
            *themes(" ".join(quests), FOCAL_POINTS),
        ]
        people = [tag("cast", key) for key in state.present]
        return cls(people, tag("places", state.place), list(dict.fromkeys(points))[:FOCAL_POINTS])


def latest_notes(past: Past) -> list[Recollection]:
    why = f"one of the {LATEST} latest"
    return [
        _note(note, f"Turn {note.number}: {why}", worth=note.number)
        for note in past.rows(Note).defer("vector").order_by("-number", "-id")[:LATEST]
    ][::-1]


def best_notes(past: Past, focus: Focus, cues: Cues) -> list[Recollection]:
    vector = scene_vector(cues)
    shelf = shelf_of(past, cues.embedder, len(vector))
    scores = _scores(shelf, focus, vector)
    total = np.sum(list(scores.values()), axis=0)
    best = map(int, np.argsort(total, kind="stable")[::-1][:BEST])
    return [
        _note(shelf.notes[at], _why(shelf.notes[at], focus, scores, at), float(total[at]))
        for at in best
    ]


def upper_tiers(past: Past) -> list[Recollection]:
    latest = past.select(Reflection, _LATEST_REFLECTION)
    episodes, truths = map(MOMENTS.validate_json, latest[0]) if latest else ([], [])
    return [
        *(_moment(Layer.TRUTH, each) for each in truths),
        *(_moment(Layer.EPISODE, each) for each in episodes),
    ]


def _note(note: Note | Jotted, why: str, worth: float) -> Recollection:
    return Recollection(Layer.NOTE, note.text, why, worth, turn=note.number, minutes=note.minutes)


def _moment(layer: Layer, moment: Moment) -> Recollection:
    why, weight = f"Turn {moment.turn}, weight {moment.weight}", moment.weight
    return Recollection(layer, moment.text, why, weight, turn=moment.turn, minutes=moment.minutes)


def _scores(shelf: Shelf, focus: Focus, vector: NDArray[np.float32]) -> Scores:
    shared = sum((shelf.tagged([point]) for point in focus.points), np.zeros(len(shelf.notes)))
    parts = {
        "meaning": np.concatenate([[], *(np.einsum("ij,j->i", x, vector) for x in shelf.vectors)]),
        "importance": shelf.weights[:, 0] / 10,
        "emotion": shelf.weights[:, 1] / 10,
        "who": shelf.tagged(focus.people),
        "where": shelf.tagged([focus.place]),
        "focus": shared / max(1, len(focus.points)),
    }
    return {name: part * WEIGHTS[name] for name, part in parts.items()}


def _why(note: Jotted, focus: Focus, scores: Scores, at: int) -> str:
    parts = ((name, each.item(at)) for name, each in scores.items())
    reasons = ", ".join(f"{name} {part:.2f}" for name, part in parts if part)
    shared = ", ".join(untag(point)[1] for point in focus.points if point in note.tags)
    return f"Turn {note.number}: {reasons}" + (f" (on {shared})" if shared else "")

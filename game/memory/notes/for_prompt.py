"""Chooses notes for the narrator: the latest, the best for this scene, and both upper tiers."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.engine.gate import Gate
from game.engine.state import State, Status
from game.memory.cues import Cues
from game.memory.notes.note_index import IndexedNote, NoteIndex, load_notes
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
    index = load_notes(past, cues.embedder)
    scores = _scores(index, focus, scene_vector(cues))
    shared = {untag(point)[1]: index.tagged([point]) for point in focus.points}
    total = np.sum(list(scores.values()), axis=0)
    best = map(int, np.argsort(total, kind="stable")[::-1][:BEST])
    return [
        _note(index.notes[at], _why(index.notes[at], shared, scores, at), float(total[at]))
        for at in best
    ]


def upper_tiers(past: Past) -> list[Recollection]:
    latest = past.select(Reflection, _LATEST_REFLECTION)
    episodes, truths = map(MOMENTS.validate_json, latest[0]) if latest else ([], [])
    return [
        *(_moment(Layer.TRUTH, each) for each in truths),
        *(_moment(Layer.EPISODE, each) for each in episodes),
    ]


def _note(note: Note | IndexedNote, why: str, worth: float) -> Recollection:
    return Recollection(Layer.NOTE, note.text, why, worth, turn=note.number, minutes=note.minutes)


def _moment(layer: Layer, moment: Moment) -> Recollection:
    why, weight = f"Turn {moment.turn}, weight {moment.weight}", moment.weight
    return Recollection(layer, moment.text, why, weight, turn=moment.turn, minutes=moment.minutes)


def _scores(index: NoteIndex, focus: Focus, vector: NDArray[np.float32]) -> Scores:
    shared = sum((index.tagged([point]) for point in focus.points), np.zeros(len(index.notes)))
    parts: dict[str, NDArray[Any]] = {
        "meaning": index.similarity(vector),
        "importance": index.importance / 10,
        "emotion": index.emotion / 10,
        "who": index.tagged(focus.people),
        "where": index.tagged([focus.place]),
        "focus": shared / max(1, len(focus.points)),
    }
    return {name: part * WEIGHTS[name] for name, part in parts.items()}


def _why(note: IndexedNote, points: dict[str, NDArray[np.bool_]], scores: Scores, at: int) -> str:
    parts = ((name, each.item(at)) for name, each in scores.items())
    reasons = ", ".join(f"{name} {part:.2f}" for name, part in parts if part)
    shared = ", ".join(point for point, tagged in points.items() if tagged[at])
    return f"Turn {note.number}: {reasons}" + (f" (on {shared})" if shared else "")

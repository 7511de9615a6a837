"""Suggests a condition or an effect for text that was typed in plain words."""

import re

from worlds.admin.assist.draft_ids import DraftIds
from worlds.models import columns as c

MOST_GUESSES = 3

_NEGATIONS = {"not", "no", "never", "without", "t", "unless", "before"}
# For each language, the functions of one id, and the words that point to each. Of those that take
# the same kind of id, the first is offered when no word does.
_CUES = {
    "condition": {
        "has": "",
        "equipped": "wearing wears wielding wields",
        "at": "",
        "visited": "been seen",
        "here": "",
        "met": "talked spoken",
        "dead": "died killed",
        "revealed": "",
        "reached": "",
        "done": "",
        "flag": "",
        "completed": "",
        "active": "started begun",
        "failed": "",
        "kept": "",
        "broken": "broke",
        "suffers": "",
    },
    "effects": {
        "gain": "",
        "lose": "loses lost remove drop drops destroy",
        "move": "",
        "join": "",
        "part": "leaves leave",
        "kill": "dies die dead kills",
        "reveal": "",
        "fight": "",
        "start": "",
        "promise": "",
        "afflict": "",
        "cure": "cured cures heal",
        "set": "",
        "clear": "unset",
    },
}


def suggest_calls(column: c.Code, source: str, draft_ids: DraftIds) -> list[str]:
    """Suggest calls for text with no brackets that names something in the world."""
    if column.language not in _CUES or re.search(r"[(\n]", source.strip()):
        return []
    said, cues = _words(source), _CUES[column.language]
    best: dict[tuple[str, str], tuple[bool, int, str]] = {}
    for function, words in cues.items():
        kind, cued = column.signatures[function].kinds[0], bool(said & {function, *words.split()})
        for slug, name in draft_ids.of_kind(kind).items():
            if (shared := _similarity(said, slug, name)) and (cued or (kind, slug) not in best):
                best[kind, slug] = cued, shared, f"{function}({slug})"
    negation = "not " * bool(column.language == "condition" and said & _NEGATIONS)
    ranked = sorted(best.values(), key=lambda guess: guess[:2], reverse=True)
    return [negation + call for _, _, call in ranked[:MOST_GUESSES]]


def _similarity(said: set[str], slug: str, name: str) -> int:
    """Count the words of the id or name that were typed, or 0 if under half were."""
    namings = ({word for word in _words(each) if len(word) > 2} - {"the"} for each in (slug, name))
    return max(len(said & each) * (2 * len(said & each) >= len(each)) for each in namings)


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", text.casefold()))

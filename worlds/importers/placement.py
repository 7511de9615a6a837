"""Gives story cards a map, and puts their people and things on it."""

from collections.abc import Iterator
from itertools import chain

from worlds.importers.draft import Draft
from worlds.importers.report import changed, to_do
from worlds.importers.skeleton import START
from worlds.spec.phrases import PhraseIndex

# Every exit is on the menu, and everyone present is in every brief.
MOST_WAYS_ON = 6
MOST_IN_A_PLACE = 4

_MAPPED = changed("The cards have no map, so exits, and who and what is where, were made up")
_UNREACHED = to_do("Give these places exits")
_UNPLACED = {
    "cast": to_do("Say where these people are, as they are offstage"),
    "items": to_do("Place, sell or grant these items, as nothing does"),
}


def place_everything(draft: Draft) -> None:
    _link(draft, [START, *draft.added.get("places", ())])
    places = draft.document["places"]
    for key, place in _spread(draft, "cast"):
        draft.document["cast"][key]["at"] = place
    for key, place in _spread(draft, "items"):
        places[place].setdefault("items", {})[key] = 1


def report_unplaced(draft: Draft) -> None:
    """List what has no place, for the author of an existing world to decide."""
    for section, topic in {"places": _UNREACHED, **_UNPLACED}.items():
        for key in draft.added.get(section, ()):
            if "at" not in (record := draft.document[section][key]):
                draft.report.note(topic, record["name"])


def _link(draft: Draft, keys: list[str]) -> None:
    places = draft.document["places"]
    for number, key in enumerate(keys[1:]):
        nearer = keys[number // MOST_WAYS_ON]
        places[nearer].setdefault("exits", []).append(key)
        places[key].setdefault("exits", []).append(nearer)
        draft.report.note(_MAPPED)


def _spread(draft: Draft, section: str) -> Iterator[tuple[str, str]]:
    """Put each in a place that its text names, or else in each place in turn."""
    records = {key: draft.document[section][key] for key in draft.added.get(section, ())}
    crowds = dict.fromkeys(draft.document["places"], 0)
    index = PhraseIndex(match_case=False)
    for key in draft.added.get("places", ()) if records else ():
        index.add(draft.document["places"][key]["name"], key)
    turns = iter([*crowds] * MOST_IN_A_PLACE)
    for key, record in records.items():
        if "at" in record:
            continue
        options = chain(sorted(index.find(record.get("description", ""))), turns)
        if place := next((each for each in options if crowds[each] < MOST_IN_A_PLACE), None):
            crowds[place] += 1
            draft.report.note(_MAPPED)
            yield key, place
        else:
            draft.report.note(_UNPLACED[section], record["name"])

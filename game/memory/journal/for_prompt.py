"""The part of the journal that goes into the narrator's prompt."""

from game.memory.recollection import Layer, Recollection
from game.memory.rows import Past
from game.models import Entry

LATEST = {Entry.Kind.DECISION: 20, Entry.Kind.DISCOVERY: 10, Entry.Kind.ITEM: 5}
# A player can make promises without end, and a prompt must not grow with them.
MAX_CRITICAL = 40
_CHOSEN = """
    SELECT e.* FROM unnest(%(kinds)s::text[], %(counts)s::int[]) AS wanted (kind, most), LATERAL (
        SELECT * FROM {rows} AND m.kind = wanted.kind ORDER BY number DESC, id DESC LIMIT most
    ) e UNION (
        SELECT * FROM {rows} AND kind = ANY(%(kinds)s) AND significance >= %(critical)s
        ORDER BY number DESC, id DESC LIMIT %(most)s
    )
"""


def choose_entries(past: Past) -> list[Recollection]:
    latest = {"kinds": [kind.value for kind in LATEST], "counts": list(LATEST.values())}
    chosen = past.fetch(Entry, _CHOSEN, **latest, critical=Entry.CRITICAL, most=MAX_CRITICAL)
    decided = {
        (entry.number, line)
        for entry in chosen
        if entry.critical
        for line in entry.details.get("consequences", ())
    }
    return [
        Recollection(
            Layer.JOURNAL,
            told(entry),
            f"Turn {entry.number}: a {'critical' if entry.critical else 'recent'} {entry.kind}",
            worth=entry.number,
            vital=entry.critical,
            turn=entry.number,
            minutes=entry.minutes,
        )
        for entry in sorted(chosen, key=lambda entry: (entry.number, entry.pk))
        if (entry.number, entry.text) not in decided
    ]


def told(entry: Entry) -> str:
    """In sentences of its own, so that joining the parts cannot complete a `+` token."""
    if entry.kind != Entry.Kind.DECISION:
        return f"{entry.text.rstrip('.')}."
    verb = "tried and failed" if entry.details["failed"] else "chose"
    hero = entry.details.get("hero", "The hero")
    deed = entry.text.removeprefix(f"{hero}: ")
    parts = [f"{hero} {verb}: {deed}", *entry.details["consequences"]]
    return " ".join(f"{part.rstrip('.')}." for part in parts)

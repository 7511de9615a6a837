"""The current articles, for the player and for the narrator."""

from collections.abc import Iterable

from game.engine.gate import Gate
from game.engine.state import State
from game.memory.codex.subjects import subjects
from game.memory.recollection import Layer, Recollection
from game.memory.rows import Past
from game.models import Article

_LATEST = """
    SELECT a.* FROM unnest(%(tags)s::text[]) AS tag, LATERAL (
        SELECT * FROM {rows} AND subject = tag ORDER BY number DESC LIMIT 1
    ) a
"""


def current(past: Past, tags: Iterable[str]) -> dict[str, Article]:
    """Return the latest stored edition of each subject's article, in the order asked."""
    tags = list(tags)
    found = {each.subject: each for each in past.fetch(Article, _LATEST, tags=tags)} if tags else {}
    return {subject: found[subject] for subject in tags if subject in found}


def choose_statements(past: Past, gate: Gate, state: State) -> list[Recollection]:
    """What the codex says of the people, place and quests of this scene."""
    scene = {key: each for key, each in subjects(gate, state).items() if each.in_the_scene}
    return [
        Recollection(
            Layer.CODEX,
            # Two sentences, so that joining them cannot complete a `+` token.
            f"{scene[subject].title}. {statement['text']}",
            f"This {article.kind} is part of the scene",
            worth=statement["weight"],
            turn=max(statement["turns"], default=None),
        )
        for subject, article in current(past, scene).items()
        for statement in article.statements
    ]

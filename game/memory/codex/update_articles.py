"""Updates articles: every turn adds excerpts, and the scribe rewrites those that gather several."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from pydantic import BaseModel

from game.llm import drop_items
from game.memory import salience
from game.memory.codex.articles import current
from game.memory.codex.excerpts import MAX_LENGTH, excerpts
from game.memory.codex.subjects import subjects
from game.memory.rows import Past
from game.memory.scribe import Scribe
from game.memory.turn_record import TurnRecord
from game.models import Article, Entry
from game.models.memory import Statement
from worlds.spec.broad_matching import Context

MAX_STATEMENTS = 10
MAX_REWRITES = 2  # for a batch
MIN_EXCERPTS_TO_REWRITE = 4
_MAX_CITED = 6
# A first impression and the scribe's statements outweigh any one later excerpt.
_FIRST_IMPRESSION = 8
_WRITTEN = 9


class Claim(BaseModel):
    text: str
    turns: list[int]


class Claims(BaseModel):
    statements: list[Claim]


def add_excerpts(
    past: Past, records: Sequence[TurnRecord], entries: Mapping[int, list[Entry]]
) -> list[Article]:
    """Return a new, unsaved edition of each article that these consecutive turns change."""
    if not records:
        return []
    met = subjects(records[-1].gate, records[-1].after)
    added = _new_statements(records, entries)
    stored = current(past, (key for key in added if key in met))
    editions = []
    for key in (key for key in added if key in met):
        old, through = (stored[key].statements, stored[key].number) if key in stored else ([], -1)
        statements = _heaviest([*old, *(x for x in added[key] if x["turns"][0] > through)])
        if key not in stored or statements != old:
            kind, title = met[key].kind, met[key].title
            editions.append(Article(subject=key, kind=kind, title=title, statements=statements))
    return editions


def rewrite_articles(articles: list[Article], last: TurnRecord, scribe: Scribe) -> list[Article]:
    """Have the scribe rewrite, in place, the articles that hold the most excerpts."""
    for article in sorted(articles, key=_count_excerpts, reverse=True)[:MAX_REWRITES]:
        if scribe.available and _count_excerpts(article) >= MIN_EXCERPTS_TO_REWRITE:
            article.statements = _rewritten(article, last, scribe)
    return articles


def _new_statements(
    records: Sequence[TurnRecord], entries: Mapping[int, list[Entry]]
) -> dict[str, list[Statement]]:
    """By subject. A subject that was first met in these turns is listed even if it has none."""
    added: dict[str, list[Statement]] = {}
    known = subjects(records[0].gate, records[0].before)
    for record in records:
        met = subjects(record.gate, record.after)
        added |= {key: [] for key in met if key not in known and key not in added}
        for key, text, weight in excerpts(record, entries[record.number]):
            if key in met:
                weight = weight if key in known else max(weight, _FIRST_IMPRESSION)
                statement = Statement(text=text, turns=[record.number], weight=weight)
                added.setdefault(key, []).append(statement)
        known = met
    return added


def _count_excerpts(article: Article) -> int:
    return sum(each["weight"] < _WRITTEN for each in article.statements)


def _rewritten(article: Article, last: TurnRecord, scribe: Scribe) -> list[Statement]:
    """Return those of the scribe's statements that the turns they cite support."""
    # A player's promise stays word for word. Reworded, it would be gated if it held a right guess.
    own = last.own_words
    shown = [each for each in article.statements if not own.holds_a_promise(each["text"])]
    cuts = drop_items(shown, keep=1, last_first=True, text=lambda each: each["text"])
    reply = scribe.ask("codex", Claims, cuts, article=article, statements=shown) if shown else None
    sources: dict[int, str] = defaultdict(str)
    for statement in shown:
        for turn in statement["turns"]:
            sources[turn] += f" {statement['text']}"
    written: list[Statement] = []
    for claim in reply.statements[:MAX_STATEMENTS] if reply else ():
        turns = sorted(sources.keys() & claim.turns)[:_MAX_CITED]
        cited = " ".join([article.title, *(sources[turn] for turn in turns)])
        gate = last.gate.broad_in(Context(cited, in_a_scene=True))
        text = own.filter_around(gate.text, " ".join(claim.text.split()))
        if turns and len(text) <= MAX_LENGTH and salience.is_grounded(text, cited):
            written.append({"text": text, "turns": turns, "weight": _WRITTEN})
    # What the scribe was not shown stays, and so does a turning point that it left out.
    covered = {turn for each in written for turn in each["turns"]}
    kept = [
        each
        for each in article.statements
        if not written
        or each not in shown
        or (each["weight"] >= _WRITTEN and covered.isdisjoint(each["turns"]))
    ]
    return _heaviest(written + kept)


def _heaviest(statements: Sequence[Statement]) -> list[Statement]:
    """Keep the heaviest in their order, each text once. Of equal weights the newer stays."""
    distinct: dict[str, Statement] = {}
    for each in statements:
        if each["text"]:
            distinct.setdefault(each["text"], each)
    kept = sorted(distinct.values(), key=lambda each: each["weight"])[-MAX_STATEMENTS:]
    return [each for each in distinct.values() if each in kept]

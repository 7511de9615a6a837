"""Keeps articles up: excerpts after every turn, and the scribe's rewriting after each batch."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from pydantic import BaseModel

from game.memory import salience
from game.memory.codex.articles import current
from game.memory.codex.excerpts import MAX_LENGTH, excerpts
from game.memory.codex.subjects import Subject, subjects
from game.memory.rows import Past
from game.memory.scribe import Scribe
from game.memory.turn_record import TurnRecord
from game.models import Article, Entry
from game.models.memory import Statement
from worlds.spec.broad_matching import Context

BATCH_TURNS = 8
MAX_STATEMENTS = 10
_MAX_CITED = 6
# A first impression and a written summary outlast any one later excerpt.
_FIRST_IMPRESSION = 8
_WRITTEN = 9


class Claim(BaseModel):
    text: str
    turns: list[int]


class Claims(BaseModel):
    statements: list[Claim]


def extend(past: Past, record: TurnRecord, entries: Sequence[Entry]) -> dict[str, Article]:
    """A new, unsaved edition of each article that this turn begins or adds to."""
    met, known = (subjects(record.gate, each) for each in (record.after, record.before))
    news: dict[str, list[Statement]] = {key: [] for key in met if key not in known}
    for key, text, weight in excerpts(record, entries):
        if key in met:
            weight = weight if key in known else max(weight, _FIRST_IMPRESSION)
            statement = Statement(text=text, turns=[record.number], weight=weight)
            news.setdefault(key, []).append(statement)
    old = {key: article.statements for key, article in current(past, news).items()}
    fuller = {key: _weightiest([*old.get(key, []), *news[key]]) for key in news}
    return {
        key: _edition(key, met[key], statements, rewritten=False)
        for key, statements in fuller.items()
        if statements != old.get(key)
    }


def rewrite(
    article: Article, rounds: Mapping[int, str], record: TurnRecord, scribe: Scribe
) -> Article:
    """The scribe's edition, made of the statements that the turns they cite bear out."""
    # A player's promise stays word for word. Reworded, it would be gated if it held a right guess.
    own = record.own_words
    subject = Subject(article.kind, article.title, in_the_scene=False)
    promises = [each for each in article.statements if own.holds_a_promise(each["text"])]
    rest = [each for each in article.statements if each not in promises]
    rounds = {number: text for number, text in rounds.items() if not own.holds_a_promise(text)}
    draft = _edition(article.subject, subject, rest, rewritten=False)
    reply = scribe.ask("codex", Claims, article=draft, rounds=rounds) if rest else None
    sources: dict[int, str] = defaultdict(str, rounds)
    for statement in rest:
        for turn in statement["turns"]:
            sources[turn] += f" {statement['text']}"
    written: list[Statement] = []
    for claim in reply.statements[:MAX_STATEMENTS] if reply else ():
        turns = sorted(sources.keys() & claim.turns)[:_MAX_CITED]
        cited = " ".join([article.title, *(sources[turn] for turn in turns)])
        gate = record.gate.broad_in(Context(cited, in_a_scene=True))
        text = own.filter_around(gate.text, " ".join(claim.text.split()))
        if turns and len(text) <= MAX_LENGTH and salience.is_grounded(text, cited):
            written.append({"text": text, "turns": turns, "weight": _WRITTEN})
    # A turning point that the scribe passed over stays as the record has it.
    covered = {turn for each in written for turn in each["turns"]}
    missed = [
        each
        for each in article.statements
        if not written
        or each in promises
        or (each["weight"] >= _WRITTEN and covered.isdisjoint(each["turns"]))
    ]
    return _edition(article.subject, subject, _weightiest(written + missed), rewritten=True)


def _weightiest(statements: Sequence[Statement]) -> list[Statement]:
    """In their order, each text once. Of equal weights the newer stays."""
    distinct: dict[str, Statement] = {}
    for each in statements:
        if each["text"]:
            distinct.setdefault(each["text"], each)
    kept = sorted(distinct.values(), key=lambda each: each["weight"])[-MAX_STATEMENTS:]
    return [each for each in distinct.values() if each in kept]


def _edition(
    key: str, subject: Subject, statements: list[Statement], *, rewritten: bool
) -> Article:
    return Article(
        subject=key,
        kind=subject.kind,
        title=subject.title,
        statements=statements,
        rewritten=rewritten,
    )

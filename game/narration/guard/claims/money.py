"""Finds false claims about money changing hands, and about how much."""

from collections.abc import Iterator

from game.english import nouns, verbs
from game.english.prose.clauses import Clause, When
from game.english.prose.phrases import Phrase
from game.english.prose.words import Kind
from game.narration.guard.claims import Violation
from game.narration.guard.claims.transfers import (
    Move,
    is_on_hero,
    moved_things,
    movement,
    recipient,
)
from game.narration.guard.parsing.sentence_parser import ParsedSentence
from game.narration.guard.record import Record, words_in

_IN, _OUT, _EITHER = (1,), (-1,), (1, -1)
Directions = tuple[int, ...]


def violations(clause: Clause, parsed: ParsedSentence, record: Record) -> Iterator[Violation]:
    if clause.when is When.EARLIER or not _is_about_money(clause) or _names_an_item(clause, record):
        return
    for directions, amount in _payments(clause):
        if not _happened(directions, amount, record):
            yield Violation("money", frozenset([str(amount or "")]))
    if clause.subject.is_hero and clause.verb in ("have", "carry") and not clause.inner:
        for each in _sums(clause):
            if (each.number or 0) > max(1, record.most_gold):
                yield Violation("money", frozenset([str(each.number)]))


def _is_about_money(clause: Clause) -> bool:
    phrases = (clause.subject, *clause.phrases)
    return (
        clause.verb in verbs.PAY
        or any(each.is_a(Kind.MONEY) or each.head in ("purse", "wallet") for each in phrases)
        or _names_money(clause)
    )


def _names_money(clause: Clause) -> bool:
    return any(word.ref and word.ref.kind is Kind.MONEY for word in clause.words)


def _names_an_item(clause: Clause, record: Record) -> bool:
    """Return whether the money word names an item that moved this turn, like a "Bent Coin"."""
    moved = words_in(record.catalogue.items[key].name for key in (*record.gained, *record.lost))
    return any(
        each.head in moved
        for each in (clause.subject, *clause.phrases)
        if each.is_a(Kind.MONEY) or each.head == "purse"
    )


def _happened(directions: Directions, amount: int | None, record: Record) -> bool:
    for sign in directions:
        sums = [change * sign for change in record.payments if change * sign > 0]
        # One coin may be the first of several.
        if sums and amount in (None, 1, sum(sums), *sums):
            return True
    return False


def _payments(clause: Clause) -> Iterator[tuple[Directions, int | None]]:
    sums = _sums(clause)
    for each in sums:
        if directions := _directions(clause, each):
            yield directions, each.number
    if not sums and (directions := _bare_payment(clause)):
        yield directions, None
    if _is_money(clause.subject) and (directions := _moves_by_itself(clause)):
        yield directions, clause.subject.number
    if directions := _change_of_fortune(clause):
        yield directions, next((each.number for each in clause.phrases if each.number), None)


def _is_money(phrase: Phrase) -> bool:
    if not phrase.ref or not phrase.is_a(Kind.MONEY) or phrase.is_denied or phrase.of:
        return False
    # "A crown" is a coin where crowns are the currency, and "the crown" is not.
    return phrase.ref.exact or phrase.determiner == "a" or phrase.number == 1


def _sums(clause: Clause) -> list[Phrase]:
    purses = [
        e
        for e in clause.objects
        if e.head == "purse" and (e.determiner == "a" or recipient(clause))
    ]
    means = clause.after("with") if clause.verb in ("pay", "settle", "buy", "bribe") else []
    prices = clause.after("for") if clause.verb in ("buy", "purchase", "sell") else []
    return [*filter(_is_money, (*moved_things(clause, Kind.MONEY), *means, *prices)), *purses]


def _directions(clause: Clause, money: Phrase) -> Directions:
    hero = clause.subject.is_hero
    if money.preposition == "for":
        return () if not hero else _IN if clause.verb == "sell" else _OUT
    if hero and (
        clause.verb in verbs.PAY
        or (money.preposition == "with" and clause.verb in ("settle", "buy"))
    ):
        return _OUT
    if clause.verb in ("cost", "charge", "fine"):
        return _OUT if clause.objects[:1] and clause.objects[0].is_hero else ()
    match movement(clause, money):
        case Move.HANDED_TO_HERO:
            return _IN
        case Move.TAKEN_BY_HERO:
            own = money.belongs_to_hero and money.head not in nouns.SUMS
            from_purse = is_on_hero(clause, ("from",)) or clause.has("back", "away")
            only_out = clause.has("out") and not clause.after("from")
            return () if own or from_purse or only_out else _IN
        case Move.HANDED_BY_HERO | Move.TAKEN_FROM_HERO:
            return _OUT
        case Move.TAKEN_BY_OTHER:
            is_rate = (
                money is not clause.objects[-1] if clause.objects else False
            )  # "a coin a head"
            return _OUT if (money.determiner == "the" or money.number) and not is_rate else ()
    if hero and clause.verb in verbs.FIND:
        return () if is_on_hero(clause) or (money.number or 1) == 1 else _IN
    return _laid_down(clause) if hero else _counted_out(clause)


def _laid_down(clause: Clause) -> Directions:
    if (clause.verb == "count" and clause.has("out")) or clause.verb in ("lose", "peel"):
        return _OUT
    lays = clause.verb in verbs.PASS | {"slap", "plunk"} and not is_on_hero(clause)
    return (
        _OUT if lays and clause.after("across", "on", "onto", "into", "in", "to", "under") else ()
    )


def _counted_out(clause: Clause) -> Directions:
    for_hero = any(each.is_hero for each in clause.after("for", "toward"))
    if clause.verb in verbs.PASS and for_hero:
        return _IN
    offers = clause.has("out") if clause.verb == "count" else clause.has("across")
    is_cast = bool(clause.subject.keys) and recipient(clause) is None
    return _EITHER if offers and is_cast and clause.verb in verbs.PASS else ()


def _bare_payment(clause: Clause) -> Directions:
    """Return the direction of a payment with no sum: "pay the ferryman", not "pay attention"."""
    tips = clause.verb == "tip" and all(each.is_a(Kind.PERSON) for each in clause.phrases)
    pays = clause.verb in ("pay", "bribe", "repay", "reimburse") or (tips and bool(clause.phrases))
    if not pays or clause.has("dearly", "off", "out", "back", "over"):
        return ()
    if any(each.head in nouns.NOT_PAYMENT or each.is_denied for each in clause.phrases):
        return ()
    if clause.after("in", "with") or any(not each.ref for each in clause.after("for")):
        return ()
    if clause.subject.is_hero:
        return () if any(each.is_pronoun for each in clause.after("for")) else _OUT
    return _IN if any(each.is_hero for each in clause.objects) else ()


def _moves_by_itself(clause: Clause) -> Directions:
    if clause.verb == "change" and any(each.head == "hands" for each in clause.objects):
        return () if clause.after("at", "between", "around") else _EITHER
    if any(each.head in ("yours", "mine") for each in clause.objects):
        return _IN
    if clause.subject.belongs_to_hero:
        gone = clause.verb in ("vanish", "disappear", "go", "pass", "drop")
        return _OUT if gone and clause.after("into") and not is_on_hero(clause) else ()
    if is_on_hero(clause, ("into",)):
        return _IN
    if clause.verb in ("leave", "pass") and any(each.belongs_to_hero for each in clause.phrases):
        return _OUT
    taken = any(e.head == "cashbox" or (e.owner and e.owner.keys) for e in clause.after("into"))
    subject = clause.subject
    is_known = subject.determiner == "the" or subject.is_pronoun or (subject.number or 0) > 1
    return _EITHER if taken and is_known else ()


def _change_of_fortune(clause: Clause) -> Directions:
    """Return the direction claimed by "your purse is lighter" or "you are ten crowns richer"."""
    purse = clause.subject.belongs_to_hero and clause.subject.head in ("purse", "wallet")
    said = {word.text for word in clause.words}
    if purse or (_names_money(clause) and (clause.subject.is_hero or not clause.verb)):
        if said & {"heavier", "richer", "fatter"}:
            return _IN
        if said & {"lighter", "poorer"}:
            return _OUT
    return ()

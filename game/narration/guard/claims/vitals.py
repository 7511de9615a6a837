"""Finds claims that the hero was wounded, healed or restored, with no such event."""

from collections.abc import Iterator

from game.engine import events
from game.english import nouns, verbs, word_set
from game.english.prose.clauses import Clause, When
from game.english.prose.phrases import Phrase
from game.english.prose.words import Kind
from game.narration.guard.claims import Violation
from game.narration.guard.parsing.sentence_parser import ParsedSentence
from game.narration.guard.record import Record

_WOUNDING = word_set("wound stab gash slash impale maul gore injure shoot skewer")
_FLOWING = word_set("run pour drip trickle spill")
_REGAINING = word_set("regain recover return")


def violations(clause: Clause, parsed: ParsedSentence, record: Record) -> Iterator[Violation]:
    if clause.when is When.EARLIER:
        return
    if _wounds(clause, record) and not any(e.amount < 0 for e in record.each(events.HealthChanged)):
        yield Violation("wound")
    if _heals(clause) and not _was_tended(record):
        yield Violation("healing")
    if clause.verb in verbs.REFILL or clause.verb in _REGAINING or clause.verb == "be":
        yield from (Violation("resource") for name in _spent(record) if _refills(clause, name))


def _wounds(clause: Clause, record: Record) -> bool:
    """Return whether the clause draws the hero's blood. The narrator may invent lesser hurts."""
    subject = clause.subject
    if subject.head == "blood" or (subject.is_hero and clause.verb == "bleed"):
        is_on_hero = any(
            each.belongs_to_hero and each.head in nouns.BODY for each in clause.phrases
        )
        flows = subject.is_hero or (clause.verb in _FLOWING and is_on_hero and clause.has("down"))
        is_whole = all(sheet.hp >= sheet.max_hp for sheet in record.sheets)
        return flows and is_whole and not record.foes
    armed = subject.is_a(Kind.PERSON, Kind.FOE, Kind.ITEM) or subject.head in nouns.WEAPONS
    with_weapon = any(e.is_a(Kind.ITEM) or e.head in nouns.WEAPONS for e in clause.after("with"))
    wounding = clause.verb in _WOUNDING or (
        clause.verb in verbs.HIT - verbs.DETACHED - verbs.TAKE and with_weapon
    )
    cuts = (armed and wounding) or (clause.verb == "lay" and clause.has("open"))
    figurative = any(each.head in ("look", "glance", "finger") for each in clause.after("with"))
    return cuts and not figurative and any(map(_is_hero_or_body, clause.objects))


def _is_hero_or_body(phrase: Phrase) -> bool:
    return phrase.is_hero or (phrase.belongs_to_hero and phrase.head in nouns.BODY - nouns.HANDS)


def _heals(clause: Clause) -> bool:
    if clause.verb not in verbs.MEND:
        return False
    if clause.verb == "heal" and any(map(_is_hero_or_body, clause.objects)):
        return True
    healed = clause.objects[0] if clause.objects else clause.subject
    is_own = healed.belongs_to_hero or (healed.determiner == "the" and not healed.owner)
    return healed.head in nouns.WOUNDS and is_own and not clause.after("on", "around", "round")


def _was_tended(record: Record) -> bool:
    cured = any(not each.suffered for each in record.each(events.ConditionChanged))
    healed = any(each.amount >= 0 for each in record.each(events.HealthChanged))
    return cured or healed or bool(record.used)


def _spent(record: Record) -> Iterator[str]:
    """Yield the last word of the name of each resource that is not full and did not rise."""
    risen = {each.resource for each in record.each(events.ResourceChanged) if each.amount > 0}
    for sheet in record.sheets:
        for key, most in record.world.heroes[sheet.hero].resources.items():
            if key not in risen and sheet.resources.get(key, 0) < most:
                yield record.world.resources[key].name.lower().rpartition(" ")[2]


def _refills(clause: Clause, name: str) -> bool:
    spellings = (name, name.removesuffix("s"))
    if not any(each.head in spellings for each in (clause.subject, *clause.objects)):
        return False
    if clause.verb == "be":
        return any(each.head == "full" and not each.of for each in clause.phrases)
    # Anyone may regain their breath or their focus, whatever the sheet calls by that name.
    return clause.verb in verbs.REFILL or name.endswith("s")

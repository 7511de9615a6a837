"""Cuts typed words into clauses, one at a time, and carries each one's mood to the next."""

from dataclasses import dataclass

from game.english import word_set
from game.interpreter.parser.clause_breaks import (
    LINKS,
    end_of_clause,
    end_of_questions,
    is_addressed,
)
from game.interpreter.parser.context import Context
from game.interpreter.parser.exact_labels import label_ends
from game.interpreter.parser.goods import is_on_sale
from game.interpreter.parser.hedges import (
    REPORTING,
    is_hedged_afterwards,
    is_hedged_before,
    is_sarcastic,
)
from game.interpreter.parser.lead_in import skip_lead_in
from game.interpreter.parser.lexicon import Act, head
from game.interpreter.parser.mood import (
    Mood,
    is_question,
    is_supposed,
    mood_of,
)
from game.interpreter.parser.trade import ORDERING
from game.interpreter.parser.words import (
    QUOTE,
    STOPS,
    Words,
    has,
    joined,
    leading,
    phrase,
    position,
    texts,
)

_IMAGINING = word_set("suppose supposing imagine hypothetically assume assuming")


@dataclass(frozen=True, slots=True)
class Clause:
    words: Words
    body: Words  # without its lead-in
    mood: Mood
    rest: Words  # all that was typed after it


def next_clause(words: Words, previous: Clause | None, context: Context) -> Clause | None:
    start = next((n for n, word in enumerate(words) if word.text not in LINKS), len(words))
    link, words = {*texts(words[:start])}, words[start:]
    if not words:
        return None
    labelled = next(label_ends(words, context.labels, LINKS), 0)
    end = labelled or end_of_clause(words, context)
    own, rest = words[:end], words[end:]
    body = own if labelled else skip_lead_in(own, context)
    spoken = is_addressed(body, context)
    mood = (
        Mood.DOING
        if labelled or spoken or _is_a_shop_order(own, context)
        else mood_of(own, body, context)
    )
    if mood is Mood.DOING:
        mood = _mood_from_around(own, body, rest, link, previous, context)
    if previous and previous.mood is Mood.SUPPOSED and _still_supposed(previous, link):
        mood = Mood.SUPPOSED
    if mood is Mood.ASKING:
        end = end_of_questions(words)
        return Clause(words[:end], words[:end], mood, words[end:])
    return Clause(own, body, mood, rest)


def _is_a_shop_order(words: Words, context: Context) -> bool:
    """Return whether "I'd like a brick" orders something that is on sale here."""
    return bool(leading(ORDERING, words)) and is_on_sale(words, context) and not is_supposed(words)


def _mood_from_around(
    own: Words, body: Words, rest: Words, link: set[str], previous: Clause | None, context: Context
) -> Mood:
    if is_sarcastic([*own, *rest]):
        return Mood.SUPPOSED
    if previous and link.isdisjoint(STOPS) and _carries_over(previous, own, link, context):
        return previous.mood
    if "before" in link and (not previous or link & STOPS or has(body[:1], {"leave", "forget"})):
        return Mood.OBSERVED  # "before I go, ..." does not go
    if "before" in link and not head(body):
        return Mood.SUPPOSED  # "Before the trip" only says when.
    if previous and link.isdisjoint(STOPS) and is_hedged_before(previous.words, link, own):
        return Mood.SUPPOSED
    if previous and link & {":", ","} and _introduces_other_words(previous, link):
        return Mood.SUPPOSED
    if _is_abandoned(own, body, rest) or _is_an_order_to_another(own, rest, context):
        return Mood.UNREAL
    verb = head(body)
    if (verb and verb.act in (Act.TALK, Act.SAY)) or has(body, {QUOTE}):
        return Mood.DOING
    if _is_asked(rest):
        return Mood.ASKING
    if "or" in link or joined(rest[:2]).startswith(("or", ", or")):
        return Mood.UNREAL
    return Mood.SUPPOSED if is_hedged_afterwards(own, rest) else Mood.DOING


def _introduces_other_words(previous: Clause, link: set[str]) -> bool:
    """Return whether the last clause introduces a text: "the sign reads: ...", "my plan: ..."."""
    heading = has(previous.words, _WRITING) or (
        previous.mood not in (Mood.DOING, Mood.NEGATED) and bool(previous.body)
    )
    overheard = has(previous.body[:1], {"hear", "overhear"}) and _is_a_report(previous)
    return (":" in link and heading) or overheard or joined(previous.body) == "tell myself"


def _is_an_order_to_another(own: Words, rest: Words, context: Context) -> bool:
    """Return whether the clause tells someone else what to do: "You drop the cane, Tam"."""
    sentence = [*own, *rest[: position(rest, STOPS)]]
    name = sentence[position(sentence, {","}) + 1 :]
    who = context.nouns.starting(name, 0, (*context.view.present, *context.view.allies))
    ordered = has(own, {"you", "your"}) and not (has(own, {"i"}) or is_question(own))
    return ordered and bool(who and who.end == len(name))


def _is_abandoned(own: Words, body: Words, rest: Words) -> bool:
    """Return whether the action is raised and then dropped: "I'd like to go, but..."."""
    tentative = has(own[: len(own) - len(body)], _TENTATIVE)
    weighed = own[0].text.endswith("ing") and leading(_A_VERDICT, rest)
    return bool(weighed or (tentative and leading(_AN_OBJECTION, rest)))


def _is_asked(rest: Words) -> bool:
    """Return whether the sentence's question mark belongs to this clause, not a later one."""
    end = position(rest, STOPS)
    if joined(rest[end : end + 1]) != "?":
        return False
    later = (rest[n + 1 : end] for n in range(end) if rest[n].text in LINKS)
    return has(rest[:end], {"would", "could"}) or not any(map(is_question, later))


def _still_supposed(previous: Clause, link: set[str]) -> bool:
    return link.isdisjoint(STOPS) or has(previous.words, _IMAGINING)


def _carries_over(previous: Clause, own: Words, link: set[str], context: Context) -> bool:
    """Return whether "don't", "pretend to" or "Tam" still governs the clause that follows it."""
    mood, first = previous.mood, own[0].text
    if mood is Mood.DOING:
        return False
    if _is_a_report(previous):
        return not link & {"so", "but", "then"} or first != "i"
    if mood is Mood.NEGATED and leading(_A_REASON, previous.words) and not link & {"or", "nor"}:
        return False
    if mood in (Mood.OBSERVED, Mood.CLAIMED):
        commanded = "and" not in link and not first.endswith(("s", "ing")) and first != QUOTE
        dictated = mood is Mood.CLAIMED and has(
            previous.words[:1], {"yesterday", "earlier", "last"}
        )
        return dictated or not (first in ("i", "we", "let") or commanded)
    if link & {"but", "so"} or has(own, {"instead"}):
        return False
    if mood is Mood.UNREAL:
        return not (first == "i" and link & {"then", "and"})
    fronted = leading(_FRONTED, previous.body)
    listed = has(previous.rest[: position(previous.rest, STOPS)], {"or", "nor"})
    return not fronted and first != "i" and (listed or link.isdisjoint({",", "then"}))


_A_REASON = phrase(
    r"i (?:do not|no longer) (?:need|want|trust|like|care|know|wait|hesitate|linger|answer|reply|"
    r"bother|look back|say|\w+ \w+ anything)(?! to )"
)
_FRONTED = phrase("of|rather than|without")
_WRITING = word_set(
    "read write sign note letter message words think scrawl plan plans options idea ideas list "
    "reminder choices example todo orders instructions rule rules advice thing"
)
_TENTATIVE = word_set(
    "want wants like love try tries attempt going about start starts begin begins need go reach"
)
_A_VERDICT = phrase(r": \w+|, (?:now )?that (?:is|would)")
_AN_OBJECTION = phrase(
    r"(?:, )?(?:but|however|though|although|yet|except)"
    r"(?! (?:first|keep|not|only|also|quietly|carefully))|(?:(?:,|and|then) )+(?:i )?"
    r"(?:stop|hesitate|freeze|pause|reconsider|falter|(?:pull|draw|hold) back)s?"
)


def _is_a_report(clause: Clause) -> bool:
    return bool(REPORTING.search(joined(clause.words)))

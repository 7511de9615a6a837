"""Questions that the record can answer, with or without a question mark."""

from game.engine.intents import GOLD, UNKNOWN, Intent, Subject, Verb
from game.english import word_set
from game.interpreter.parser.context import Context
from game.interpreter.parser.lexicon import is_past
from game.interpreter.parser.persons import someone_at
from game.interpreter.parser.similarity import concepts, share
from game.interpreter.parser.speech import topic_in
from game.interpreter.parser.spelling import Typo, nearest
from game.interpreter.parser.subjects import IMPLIED, NAMED, without_accidents
from game.interpreter.parser.words import (
    Words,
    has,
    phrase,
    split_name,
)

_LONG_TOPICS = ("inventory", "quests", "promises", "secrets", "health", "abilities", "equipment")
_MUSING = phrase(r"(?:should|shall|would|could|might|may|will) (?:i|we)|what if|what would|if")
_TO_SOMEONE = word_set("you your yours")
MONEY = word_set("gold money coin coins cash purse funds rich afford wallet")
_OWNING = phrase(
    r"(?:do|have|did) i (?:\w+ )?(?:have|got|own|drop|lose|get)|how (?:many|much)|i have"
)


def respelt(word: str, context: Context) -> str:
    if not word[5:] or context.nouns.knows(word):
        return word
    meant, typo = nearest(word, _LONG_TOPICS)
    return meant if typo is Typo.LIKELY else word


def question(words: Words, context: Context) -> Intent | None:
    said = " ".join(respelt(word.text, context) for word in words)
    said = _POLITENESS.sub("", said).strip()
    implied = [subject for subject, pattern in IMPLIED.items() if pattern.search(said)]
    if _MUSING.search(said) and not {Subject.GOAL, Subject.QUESTS, Subject.ABILITIES} & {*implied}:
        return None
    if shop := _wares_asked_about(said, words, context):
        return shop
    if context.view.present and not _TO_SOMEONE.isdisjoint(said.split()):
        return None
    if found := _whereabouts(said, words, context):
        return found
    named = [subject for subject, pattern in NAMED.items() if pattern.search(said)]
    subjects = without_accidents([*named, *implied], said)
    if not subjects and not has(words, {"i", "my", "me"}) and topic_in(words, "", context):
        return None  # someone here has more to say about it than the record has
    own = own_subject(words, context)
    if own and not _ACTING.match(said):
        subjects += map(Subject, own.options)
    if not subjects and _OWNING.search(said) and " i " in f" {said} ":
        return Intent(Verb.ASK, UNKNOWN, options=(Subject.INVENTORY,))
    subjects += _by_content(words, context) if not _ACTING.match(said) else []
    if not subjects:
        return None
    who = context.nouns.first(words, context.people)
    thing = (
        own.thing if own and Subject.INVENTORY not in named and not _ALL_OF_IT.search(said) else ""
    )
    return Intent(
        Verb.ASK, thing, who.handle if who else "", options=tuple(dict.fromkeys(subjects))
    )


def _wares_asked_about(said: str, words: Words, context: Context) -> Intent | None:
    for who in context.view.present:
        priced = _PRICE.search(said) and context.nouns.first(words, who.wares)
        if who.wares and (priced or _STOCK.search(said)):
            return Intent(Verb.ASK, target=who.handle, options=(Subject.PEOPLE,))
    return None


def _whereabouts(said: str, words: Words, context: Context) -> Intent | None:
    """Parse "who is the girl?", "where is Oddie?" or "how do I get to the inn?"."""
    opening = _WHO_OR_WHERE.match(said)
    rest = words[len(words) - len(said[opening.end() :].split()) :] if opening else ()
    rest = [word for word in rest if word.text not in ("?", ".", "now", "again")]
    if (who := someone_at(rest, context)) and who.end == len(rest) and len(who.options) == 1:
        informed = who.options[0] not in context.view.present and topic_in(rest, "", context)
        return None if informed else Intent(Verb.ASK, "", who.handle, options=(Subject.PEOPLE,))
    place = context.nouns.first(rest, context.view.places)
    if place and place.end == len(rest) and not context.nouns.first(rest, context.items):
        return Intent(Verb.ASK, place.handle, options=(Subject.PLACE,))
    return None


_STOCK = phrase(r"for sale|(?:do you|does \w+) (?:sell|stock)|(?:can|could) i buy(?= \?| here|$)")
_PRICE = phrase(r"how much (?:is|are|for|does|do(?! i))|price|costs?")
_WHO_OR_WHERE = phrase(r"(?:who|where|how far) is|(?:how do|where can) i (?:get to|find)")
_POLITENESS = phrase(
    r"(?:can|could|would|will) you (?:please )?(?:(?:tell|remind|show) me|list|recap|summari[sz]e|"
    r"describe(?= my)|check(?= my)|give me a (?:\w+ )?(?:rundown|list|summary|recap))|"
    r"do you (?:remember|recall)|^(?:tell|remind) me"
)
_ACTING = phrase(r"(?:can|how (?:do|can)) (?:i|we) (?!afford|still|cast)\w+")
_ALL_OF_IT = phrase(
    r"what (?:\w+ )?am i carrying|everything|what (?:else )?do i (?:have|own|carry)"
)


def own_subject(words: Words, context: Context) -> Intent | None:
    """Parse a question that names one of the hero's things, abilities or resources."""
    view, sheet = context.view, context.view.sheet
    owned = [*sheet.inventory, *view.parted_with]
    items = {
        each.handle
        for each in context.nouns.mentions(words, owned)
        if each.fit > 1 and not each.doubtful
    }
    if not items and has(words, {"it"}) and has(words, {"where", "who", "have"}):
        items = {latest.handle} if (latest := context.in_focus(owned)) else items
    said = concepts(words, context)
    money = has(words, MONEY) or share(concepts(split_name(sheet.currency), context), said) > 0
    items |= {GOLD} if money else set()
    subjects = [Subject.INVENTORY] if items else []
    gauges = (concepts(split_name(each.name), context) for each in sheet.resources)
    if any(share(name, said) >= 0.5 for name in gauges) or context.nouns.first(
        words, sheet.abilities
    ):
        subjects.append(Subject.ABILITIES)
    thing = items.pop() if len(items) == 1 else ""
    return Intent(Verb.ASK, thing, options=tuple(subjects)) if subjects else None


def _by_content(words: Words, context: Context) -> list[Subject]:
    """Return QUESTS or SECRETS if the question shares words with a quest or a known secret."""
    said = concepts(words, context)
    view = context.view

    def touched(text: str, enough: int = 2) -> bool:
        about = concepts(split_name(text), context)
        return share(about, said) * len(about) >= min(enough, len(about)) > 0

    quests = any(
        touched(quest.title) or touched(f"{quest.giver} {quest.terms} {quest.consequence}")
        for quest in view.quests
    )
    # Of what has happened, one word in common is enough: "how did the reeve die?"
    bygone = any(
        is_past(word.text) and not has(words[max(0, n - 1) : n + 2], {"i"})
        for n, word in enumerate(words)
    )
    secrets = any(touched(secret.truth, 1 if bygone else 2) for secret in view.secrets)
    return [Subject.QUESTS] * quests + [Subject.SECRETS] * secrets

"""Checks a model's interpretation of a clause against the words that were typed.

The model only ever points: at a verb, a thing and a target. Numbers and words come from the
player's text. What costs something, and rests on the model's word alone, is asked about first.
"""

from dataclasses import replace

from game.engine.intents import GOLD, Intent, Subject, Verb
from game.engine.view.shapes import Beat, Item, Person, Thing
from game.english import word_set
from game.interpreter.parser.beat_verbs import shares_a_verb
from game.interpreter.parser.context import Context, confirming
from game.interpreter.parser.function_words import NEGATIONS, PERSON_PRONOUNS, THING_PRONOUNS
from game.interpreter.parser.lexicon import Act, head
from game.interpreter.parser.money import is_money
from game.interpreter.parser.mood import Mood
from game.interpreter.parser.parse_input import ParsedClause
from game.interpreter.parser.quantities import amount, lasting, span
from game.interpreter.parser.similarity import concepts, found_in
from game.interpreter.parser.words import QUOTE, Words, has, split_name

_THING_KINDS = {
    Verb.GO: ("place",),
    Verb.LOOK: ("item", "detail", "person", "foe"),
    Verb.GIVE: ("item", GOLD),
    Verb.CAST: ("ability",),
    Verb.CONFIDE: ("secret",),
    Verb.BEAT: ("deed",),
} | dict.fromkeys(
    (Verb.TAKE, Verb.DROP, Verb.USE, Verb.EQUIP, Verb.UNEQUIP, Verb.BUY, Verb.SELL), ("item",)
)
VERBS = (*_THING_KINDS, Verb.TALK, Verb.ATTACK, Verb.WAIT, Verb.TRY, Verb.ASK)
_COSTLY = (Verb.GIVE, Verb.DROP, Verb.USE, Verb.BUY, Verb.SELL, Verb.CAST, Verb.CONFIDE)
_STAYING = (Act.IDLE, Act.LOOK, Act.TALK, Act.SAY, Act.TELL, Act.READ)
_FOREIGN_NEGATIONS = word_set(
    "nicht kein keine keinen nie ne pas jamais non nao nunca niet geen inte ikke ei nem degil "
    "не нет ні δεν μην לא لا नहीं 不 没 沒 别 別 안 못 않"
)
_FOREIGN_DOUBT = ("ない", "ません", "るな", "たら", "もし", "如果", "吗", "嗎", "않", "지 마", "¿")


def may_ask_a_model(parsed: ParsedClause) -> bool:
    """Return whether a model may be asked about this clause at all."""
    words = parsed.clause.words
    if parsed.sure or has(words, {QUOTE}):
        return False
    if parsed.clause.mood is Mood.ASKING or parsed.intents[0].verb == Verb.TALK:
        return True
    typed = parsed.context.typed(words)
    doubted = has(words, NEGATIONS | _FOREIGN_NEGATIONS) or any(
        each in typed for each in _FOREIGN_DOUBT
    )
    return not doubted


def grounded(verb: Verb, thing: str, target: str, parsed: ParsedClause) -> Intent | None:
    """Return the intent that the model's answer comes to, if the typed words support it."""
    if verb == Verb.ASK:
        asking = parsed.clause.mood is Mood.ASKING or not head(parsed.clause.body)
        return Intent(verb, options=(thing,)) if asking and thing in list(Subject) else None
    talking = parsed.intents[0].verb == Verb.TALK
    if parsed.clause.mood is not Mood.DOING or (talking and verb not in (Verb.TALK, Verb.BEAT)):
        return None
    words, context = parsed.clause.body, parsed.context
    target = target if target.startswith(("person", "foe")) else ""
    if verb in _THING_KINDS:
        return _with_a_thing(Intent(verb, thing, target), parsed)
    typed = context.typed(parsed.clause.words)
    match verb:
        case Verb.TALK:
            return _talk(thing, target, parsed)
        case Verb.ATTACK:
            return _attack(target, parsed)
        case Verb.TRY if not _is_idle(words) and concepts(words, context)[1:]:
            skill = thing if thing.startswith("skill") else ""
            return Intent(
                verb, skill, target if _is_named(target, words, context) else "", words=typed
            )
        case Verb.WAIT if (minutes := span(words, context.view.minutes)) and not head(words):
            return lasting(Intent(verb), minutes)
    return None


def _with_a_thing(meant: Intent, parsed: ParsedClause) -> Intent | None:
    words, context = parsed.clause.body, parsed.context
    if not meant.thing.startswith(_THING_KINDS[meant.verb]):
        return None
    lying = (*context.view.items_here, *context.view.mentioned)
    if meant.verb == Verb.TAKE and all(each.handle != meant.thing for each in lying):
        return None  # harmless words must not turn into a refusal
    if meant.verb == Verb.BEAT:
        return _beat(
            next(each for each in context.view.beats if each.handle == meant.thing), parsed
        )
    if not _is_named(meant.thing, words, context) or (_is_idle(words) and meant.verb != Verb.LOOK):
        return None
    guess = parsed.intents[0]
    agreed = meant.verb in (guess.verb, guess.words)
    target = guess.target if agreed else meant.target * _is_named(meant.target, words, context)
    meant = replace(meant, target=target, quantity=_quantity(meant.thing, words, context))
    if guess.verb == Verb.UNCLEAR and not _singles_out(meant.thing, guess, words, context):
        return None
    if meant.verb == Verb.GO:
        return meant if agreed or has(words, {"to", "toward", "into", "for"}) else None
    plain = meant.verb == Verb.LOOK or (agreed and meant.verb not in _COSTLY)
    return meant if plain else confirming(meant, meant.thing)


def _quantity(handle: str, words: Words, context: Context) -> int:
    thing = context.view.find(handle)
    held = thing.quantity if isinstance(thing, Item) else context.view.sheet.gold
    count = amount(words, held)
    return 1 if count is None else count


def _singles_out(handle: str, asked: Intent, words: Words, context: Context) -> bool:
    """Return whether the words favour the model's pick over the parser's other options."""
    fits = {each: _evidence(each, words, context) for each in asked.options}
    return all(fits.get(handle, 0) > fit for each, fit in fits.items() if each != handle) and bool(
        fits
    )


def _beat(beat: Beat, parsed: ParsedClause) -> Intent | None:
    words, context = parsed.clause.body, parsed.context
    wording = [word for text in (beat.label, *beat.phrases) for word in split_name(text)[1:]]
    shared = _overlap(wording, words, context)
    same_verb = shares_a_verb(beat, words)
    if (
        has(words, NEGATIONS)
        or beat.spent
        or not (shared or same_verb)
        or (_is_idle(words) and not same_verb)
    ):
        return None
    meant = Intent(Verb.BEAT, beat.handle, words=context.typed(words) * beat.wants_answer)
    plain = shared + same_verb >= 2 and parsed.intents[0].verb in (Verb.STORY, Verb.TRY)
    if plain and not (beat.cost and not same_verb):
        return meant
    # A question would show a hidden beat's label, and could not carry an answer.
    return (
        None if beat.hidden or beat.wants_answer or not shared else confirming(meant, beat.handle)
    )


def _talk(topic: str, target: str, parsed: ParsedClause) -> Intent | None:
    words, context = parsed.clause.body, parsed.context
    who = next((each for each in context.view.present if each.handle == target), None)
    guess = parsed.intents[0]
    if not who or (guess.verb == Verb.TALK and guess.target not in ("", target)):
        return None
    if guess.verb != Verb.TALK and (head(words) or not _is_named(target, words, context)):
        return None
    raised = next((each for each in who.topics if each.handle == topic), None)
    # A hidden topic is a puzzle, which the player's own words must solve.
    if raised and (
        not raised.hidden or _overlap(split_name(" ".join(raised.keys)), words, context)
    ):
        return Intent(Verb.TALK, topic, target)
    return None


def _attack(target: str, parsed: ParsedClause) -> Intent | None:
    words, context = parsed.clause.body, parsed.context
    if _is_idle(words) or not _is_named(target, words, context):
        return None
    fighting = any(foe.handle == target and not foe.yielded for foe in context.view.foes)
    meant = Intent(Verb.ATTACK, target=target)
    return meant if fighting else confirming(meant, target)


def _is_idle(words: Words) -> bool:
    found = head(words)
    return found is not None and found.act in _STAYING


def _is_named(handle: str, words: Words, context: Context) -> bool:
    if handle == GOLD:
        return any(is_money(word.text, context) for word in words)
    pronouns = PERSON_PRONOUNS | {"it"} if handle.startswith(("person", "foe")) else THING_PRONOUNS
    meant = handle in context.focus.handles[:2] or handle.startswith("foe")
    return bool(handle) and (
        _evidence(handle, words, context) > 0 or (meant and has(words, pronouns))
    )


def _evidence(handle: str, words: Words, context: Context) -> int:
    """Count the typed words that are in what the player has been told of a thing."""
    thing = context.view.find(handle)
    secret = next((each for each in context.view.secrets if each.handle == handle), None)
    told = secret.truth if secret else _told_of(thing) if thing else ""
    named = thing is not None and context.nouns.first(words, [thing]) is not None
    unnamed = [each for each in concepts(words, context) if not each.handles]
    return named + sum(found_in(each, concepts(split_name(told), context)) > 0 for each in unnamed)


def _told_of(thing: Thing) -> str:
    description = thing.description if isinstance(thing, Item | Person) else ""
    return " ".join((thing.name, *thing.aliases, description))


def _overlap(written: Words, typed: Words, context: Context) -> int:
    about = concepts(written, context)
    said = [each for each in concepts(typed, context) if not each.is_a_person]
    return sum(found_in(each, about) > 0 for each in said)

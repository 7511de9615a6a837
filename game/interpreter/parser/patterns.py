"""Matches clauses by their pattern when the verb says little: "... two coins into Tam's hand"."""

from game.engine.intents import Intent, Verb
from game.english import word_set
from game.english.grammar import ARTICLES
from game.interpreter.parser import fighting, frames, giving, goods, looking, trade
from game.interpreter.parser.clauses import Clause
from game.interpreter.parser.context import Context, confirming
from game.interpreter.parser.lexicon import Act, Head, head
from game.interpreter.parser.nouns import Fit
from game.interpreter.parser.objects import read_goods
from game.interpreter.parser.quantities import is_quantity, lasting, span
from game.interpreter.parser.thesaurus import can_mean
from game.interpreter.parser.words import Words, has, joined, leading, phrase, position

_INTO_A_HAND = phrase(r"into (?:\w+ ){1,3}(?:hands?|palm)")
_DRAWING = phrase(
    r"(?:get|take|pull|whip|bring|hold|raise|grip)\w* (?:\w+ ){0,3}(?:out|ready)|"
    r"pull\w* my \w+(?: \w+)?$"
)
_DEMANDING = phrase(r"(?:give|hand|pass) me")  # it may be a try at dictating, so it is confirmed
_LINGERING = word_set("sit stand relax spend lie lounge watch listen stay remain pace hide let")
_DRESSING = word_set("shrug struggle wriggle squeeze change buckle strap zip button tug wrap get")
_A_BODY_BLOW = phrase(r"(?:in|on|across) the (?:jaw|face|gut|nose|ribs|head|stomach|teeth|knee)")
_TRYING = word_set("try tries trying attempt attempts")
_PEACEABLE = (Act.IDLE, Act.LOOK, Act.TALK, Act.SAY, Act.TELL, Act.ATTEMPT, Act.READ)


def an_order(clause: Clause, context: Context) -> list[Intent] | None:
    """Parse "I'll take two bricks" or "two bricks, please", where bricks are sold."""
    words = clause.words
    start = leading(trade.ORDERING, words)
    counted = words[0].text in ARTICLES - {"the"} or is_quantity(words[0].text)
    polite = counted and has([*words, *clause.rest[:2]], {"please"})
    if has(clause.body[:1], {"spend", "spends"}):
        start = position(words, {"on"}) + 1
    if (demand := leading(_DEMANDING, words)) and goods.is_on_sale(words[demand:], context):
        wanted = trade.buy(Head(Act.BUY, "buy", 1), words[demand:], context) or []
        return [confirming(each, each.thing) for each in wanted[:1] if each.verb == Verb.BUY]
    if (start or polite) and goods.is_on_sale(words[start:], context):
        return trade.buy(Head(Act.BUY, "buy", 1), words[start:], context)
    return None


def by_shape(clause: Clause, context: Context) -> list[Intent] | None:
    words = clause.body
    verb = head(words) or Head(Act.OTHER, words[0].text, 1)
    for shape in (
        _in_a_fight,
        _a_handing_over,
        _a_drawing,
        _a_dressing,
        _a_search,
        _a_stay,
    ):
        if intents := shape(verb, words, context):
            return intents
    for frame in (frames.enquiring, frames.handing_over):
        if intents := frame(words, context):
            return intents
    if has(clause.words[: -len(words)], _TRYING):
        return fighting.attempt(verb, words, context)
    return None


def _in_a_fight(verb: Head, words: Words, context: Context) -> list[Intent] | None:
    """Read anything done to a foe with a weapon or a harmful ability as an attack."""
    view = context.view
    if not view.foes or verb.act in _PEACEABLE or verb.phrase in ("block", "parry", "defend"):
        return None
    harmful = [each for each in view.sheet.abilities if each.damage]
    if context.nouns.first(words[1:], harmful, Fit.WHOLE):
        return fighting.ability_named(words[1:], context)
    weapon = context.nouns.first(words, [item for item in context.carried if item.damage])
    aimed = context.nouns.first(words, view.foes) or has(words[1:], {"him", "her", "it", "its"})
    felled = has(words[-1:], {"down"}) and verb.phrase not in (
        "talk",
        "stare",
        "pin",
        "hold",
        "let",
    )
    felled |= bool(_A_BODY_BLOW.search(joined(words)))
    if (weapon or felled) and aimed and not any(foe.yielded for foe in view.foes):
        return [
            Intent(
                Verb.ATTACK, weapon.handle if weapon else "", fighting.target_in(words[1:], context)
            )
        ]
    return None


def _a_handing_over(verb: Head, words: Words, context: Context) -> list[Intent] | None:
    if _INTO_A_HAND.search(joined(words)) and giving.has_a_receiver(verb, words[1:], context):
        return giving.put(verb, words[1:], context)
    return None


def _a_drawing(verb: Head, words: Words, context: Context) -> list[Intent] | None:
    arms = [item for item in context.carried if item.damage and not item.consumable]
    named = read_goods(words[1:], context, arms)
    weapon = next((item for item in arms if named and item.handle == named.handle), None)
    drawn = weapon and leading(_DRAWING, words) and verb.phrase != "hold out"
    # Taken out to be given or dropped, it is not readied first.
    passing = has(context.ahead[:4], {"give", "hand", "offer", "pass", "drop", "sell", "show"})
    return [Intent(Verb.EQUIP, weapon.handle)] if weapon and drawn and not passing else None


def _a_dressing(verb: Head, words: Words, context: Context) -> list[Intent] | None:
    """Parse putting on armour: "I shrug into my coat"."""
    armor = context.nouns.first(words, [i for i in context.carried if i.armor and not i.equipped])
    dressing = has(words[1:3], {"into", "in", "on"}) and verb.phrase.split()[0] in _DRESSING
    return [Intent(Verb.EQUIP, armor.handle)] if armor and dressing else None


def _a_search(verb: Head, words: Words, context: Context) -> list[Intent] | None:
    searches = any(can_mean(verb.phrase, each) for each in ("search", "examine"))
    if searches and verb.act is Act.OTHER and context.nouns.first(words, context.view.details):
        return looking.look(verb, words[verb.length :], context)
    return None


def _a_stay(verb: Head, words: Words, context: Context) -> list[Intent] | None:
    named = words[0 if verb.phrase in ("spend", "let") else position(words, {"for", "until"}) :]
    count = span(named, context.view.minutes) if verb.phrase.split()[0] in _LINGERING else 0
    return [lasting(Intent(Verb.WAIT), count)] if count else None

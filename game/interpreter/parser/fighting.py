"""Attacks, abilities, mercy, and tries at something improvised."""

from dataclasses import replace

from game.engine.intents import UNKNOWN, Intent, Verb
from game.engine.view.shapes import Foe, Thing
from game.english import word_set
from game.english.numbers import ORDINALS
from game.interpreter.parser.context import Context, which
from game.interpreter.parser.function_words import ASIDES, PREPOSITIONS, SELF, is_adverb, is_content
from game.interpreter.parser.lexicon import Act, Head
from game.interpreter.parser.nouns import Fit
from game.interpreter.parser.objects import read_goods
from game.interpreter.parser.persons import someone_at, someone_in
from game.interpreter.parser.quantities import is_quantity
from game.interpreter.parser.thesaurus import FIGURES_OF_SPEECH
from game.interpreter.parser.words import Words, has, joined, position, split_name

_ANY_FOE = word_set(
    "foe foes enemy enemies creature creatures beast beasts monster monsters thing things attacker "
    "opponent bastard brute nearest closest last remaining wounded other weakest head throat neck "
    "chest leg legs face vermin man woman guy animal critter life blow"
)
_AIMING = word_set("at on against toward into upon")
_PLAYFUL = word_set("playfully jokingly gently lightly affectionately kindness cards chess dice")
_BLOWS = word_set("hit strike bash whack smack club thump thwack wallop pummel batter tackle swing")
MAGIC = word_set("spell spells magic ability power")
_SKILLS = [
    word_set(line)
    for line in (
        "persuade convince charm flatter seduce coax haggle negotiate sweet calm persuasion "
        "charisma diplomacy rapport speech presence",
        "intimidate threaten intimidation menace presence nerve grit",
        "bluff deceive trick distract deception guile cunning wits",
        "climb jump leap vault scale clamber scramble force athletics strength might brawn agility",
        "sneak creep hide pickpocket steal pilfer stealth sleight thievery agility finesse",
        "track forage eavesdrop survival perception notice awareness wits",
    )
]


def attack(verb: Head, words: Words, context: Context) -> list[Intent] | None:
    words = words[: position(words, ASIDES)]
    if has(words, SELF) or has(words, _PLAYFUL):
        return context.story()
    if cast := ability_named(words, context):
        return cast
    at = position(words, {"with", "using"})
    carried = context.nouns.first(words[:at], context.carried)
    aimed = words[carried.end : at] if carried else words[:at]
    target = _target(aimed or (words[at + 1 :] if verb.phrase == "fight" else ()), context)
    weapon = _weapon(words[at + 1 :] or (words if carried else ()), context)
    if not context.view.foes and not _starts_a_fight(verb, aimed, target, context):
        return None
    if target == UNKNOWN and verb.act is Act.HIT:
        return None
    return [Intent(Verb.ATTACK, weapon, target)] * (2 if has(words, {"twice"}) else 1)


def _starts_a_fight(verb: Head, aimed: Words, target: str, context: Context) -> bool:
    """Return whether it is really an attack, unlike "hit the road" or "shoot Tam a look"."""
    if not target.startswith("person"):
        return verb.phrase in ("attack", "fight", "kill", "stab", "slay") and not has(
            aimed, FIGURES_OF_SPEECH
        )
    aimed = aimed[1:] if has(aimed[:1], {"at"}) else aimed
    who = someone_at(aimed, context, surely=True)
    after = [word.text for word in aimed[who.end :] if not is_adverb(word.text)] if who else []
    plain = not after or after[0] in ("in", "on", "over", "across", "through", "from", "to", "for")
    return bool(who) and plain and (verb.act is not Act.HIT or verb.phrase in _BLOWS)


def _weapon(words: Words, context: Context) -> str:
    if not words or has(
        words, word_set("fist fists hands everything strength might all foot boot")
    ):
        return ""
    arms = [item for item in context.carried if item.damage]
    goods = read_goods(words, context, arms)
    if not goods or someone_at(words, context) or context.nouns.first(words, context.view.foes):
        return ""
    return goods.handle or (goods.options[0].handle if len(goods.options) == 1 else "")


def _target(words: Words, context: Context) -> str:
    foes = context.view.foes
    if mention := context.nouns.first(words, foes):
        return _one_of(mention.things, words).handle
    rest = words[position(words, _AIMING) + 1 :] if has(words[:1], PREPOSITIONS) else words
    nouns = {w.text for w in rest[: position(rest, PREPOSITIONS)] if is_content(w.text)}
    if foes and all(noun in _ANY_FOE or noun in ORDINALS or is_quantity(noun) for noun in nouns):
        if has(words, {*ORDINALS} - {"first"}):
            return _one_of(foes, words).handle
        latest = context.in_focus(foe for foe in foes if not foe.yielded)
        return latest.handle if latest and not has(words, {"other", "another"}) else ""
    if who := someone_at(rest, context, surely=True):
        return who.handle
    return UNKNOWN if nouns else ""


def target_in(words: Words, context: Context) -> str:
    named = context.nouns.first(words, context.view.foes)
    return _one_of(named.things, words).handle if named else ""


def _one_of(foes: tuple[Thing, ...], words: Words) -> Thing:
    """Pick among foes of one kind: the one named by number, else the first still fighting."""
    place = next((ORDINALS[word.text] for word in words if word.text in ORDINALS), 0)
    numbered = (foe for foe in foes if foe.name.endswith(f" {place}"))
    standing = (foe for foe in foes if isinstance(foe, Foe) and not foe.yielded)
    return next(numbered, None) or next(standing, foes[0])


def throw_at(words: Words, context: Context) -> list[Intent] | None:
    """Read a thing that is thrown or thrust at a foe as an attack with it."""
    at = position(words, {"at", "into", "through"})
    target = _target(words[at:], context) if words[at + 1 :] else UNKNOWN
    item = context.nouns.first(words[:at], context.carried)
    if not item or not (target.startswith("foe") or (context.view.foes and not target)):
        return None
    return [Intent(Verb.ATTACK, item.handle, target)]


def ability_named(words: Words, context: Context) -> list[Intent] | None:
    named = context.nouns.first(words, context.view.sheet.abilities)
    item = context.nouns.first(words, context.items)
    if not named or (item and item.start <= named.start < item.end and item.fit >= named.fit):
        return None
    rest = [*words[: named.start], *words[named.end :]]
    aimed = words[named.end :] if has(words[named.end :], _AIMING) else rest
    meant = Intent(Verb.CAST, target=_spell_target(aimed, context))
    if named.things[1:] or named.doubtful:
        return [which(meant, named.things)]
    times = (
        2
        if (has(rest, {"twice", "two", "2"}) and not has(rest, _AIMING)) or has(rest, {"twice"})
        else 1
    )
    astray = _names_a_non_foe(aimed[position(aimed, _AIMING) :], context) and not meant.target
    return [replace(meant, thing=named.handle, asked=astray)] * times


def _names_a_non_foe(words: Words, context: Context) -> bool:
    """Return whether the words name something not in the fight, so a foe is only a guess."""
    return bool(context.view.foes) and _target(words, context) == UNKNOWN


def _spell_target(words: Words, context: Context) -> str:
    view = context.view
    if foe := context.nouns.first(words, view.foes):
        return _one_of(foe.things, words).handle
    aimed = words[position(words, _AIMING) + 1 :]
    if who := someone_at(aimed or words, context, surely=True):
        return "" if view.foes and not context.nouns.first(words, context.people) else who.handle
    scenery = context.nouns.first(aimed, [*context.items, *view.details])
    return scenery.handle if scenery else ""


def cast(verb: Head, words: Words, context: Context) -> list[Intent] | None:
    if named := ability_named(words, context):
        return named
    abilities = context.view.sheet.abilities
    own = words[: position(words, PREPOSITIONS)]
    nouns = {
        w.text
        for w in own
        if is_content(w.text) and w.text not in ORDINALS and not is_quantity(w.text)
    }
    if nouns & FIGURES_OF_SPEECH or (
        verb.phrase not in ("cast", "invoke", "conjure") and not nouns & MAGIC
    ):
        return None
    if loose := context.nouns.first(own, abilities, Fit.LOOSE):
        return [which(Intent(Verb.CAST, target=_spell_target(words, context)), loose.things)]
    if nouns - MAGIC or not abilities:
        return (
            [Intent(Verb.CAST, UNKNOWN)] if not nouns & {"line", "net", "lots", "shadow"} else None
        )
    if not own and words and not has(words[:1], _AIMING):
        return None  # "cast off", "cast about"
    meant = Intent(Verb.CAST, target=_spell_target(words, context))
    only = context.in_focus(abilities) or (None if abilities[1:] else abilities[0])
    return [replace(meant, thing=only.handle) if only else which(meant, abilities)]


def spare(verb: Head, words: Words, context: Context) -> list[Intent] | None:
    foes = context.view.foes
    if not foes:
        return None
    named = context.nouns.first(words, foes)
    beaten = [
        foe for foe in (named.things if named else ()) if isinstance(foe, Foe) and foe.yielded
    ]
    target = beaten[0].handle if beaten else named.handle if named else ""
    astray = has(words[:1], {"the"}) and _names_a_non_foe(words[:2], context)
    return [Intent(Verb.SPARE, target=target, asked=astray and not named)]


def attempt(verb: Head, words: Words, context: Context) -> list[Intent] | None:
    if context.nouns.first(words, context.view.sheet.abilities, Fit.WHOLE):
        return ability_named(words, context)
    skills = context.view.sheet.skills
    named = context.nouns.first(words, skills)
    if not named and verb.phrase == "roll" and words and not has(words, {"check", "dice", "d20"}):
        return None  # "I roll my eyes"
    senses = [group for group in _SKILLS if verb.phrase.split()[0] in group]
    apt = (
        s
        for s in skills
        for group in senses
        if has(split_name(" ".join((s.name, *s.aliases))), group)
    )
    skill = named.handle if named else next((each.handle for each in apt), "")
    return [Intent(Verb.TRY, skill, someone_in(words, context), words=context.text)]


def is_letting_go(words: Words) -> bool:
    """Return whether the words spare someone, as in "let him live"."""
    return joined(words[:1]) in ("let", "lets") and has(
        words, {"go", "live", "leave", "run", "flee"}
    )

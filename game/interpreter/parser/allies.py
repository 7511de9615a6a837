"""Commands about another hero, whose name can be anything: an NPC's, or "Salt and Pepper"."""

import re

from game.engine.formatting import bare
from game.engine.intents import UNKNOWN, Intent, Miss, Verb
from game.engine.moves import means_of_healing
from game.engine.view.shapes import Ally
from game.interpreter.parser.context import Context, confirming
from game.interpreter.parser.function_words import PERSON_PRONOUNS
from game.interpreter.parser.lexicon import Act, head
from game.interpreter.parser.objects import Goods, read_goods
from game.interpreter.parser.words import Words, has, split

_NO_AID = (Act.IDLE, Act.TALK, Act.SAY, Act.TELL, Act.PROMISE, Act.LOOK, Act.GO, Act.WAIT)
_GIVING = r"(?:give|hand|pass) (.+) to"
_FOLLOWING = r"(?:follow|join|(?:go|stay|stick|go along|tag along) with)"


def towards_an_ally(context: Context) -> Intent | None:
    """Parse a whole input of "give THING to NAME" or "follow NAME", with the name in full."""
    for ally in sorted(context.view.allies, key=lambda each: -len(each.name)):
        if _ends_with(ally, _FOLLOWING, context):
            return Intent(Verb.WAIT, target=ally.handle, quantity=0)
        if (gift := _ends_with(ally, _GIVING, context)) and (given := _goods(gift[1], context)):
            return given.intent(Verb.GIVE, ally.handle)
    return None


def first_aid_intent(words: Words, context: Context) -> Intent | None:
    """Read an otherwise unexplained action on a hurt ally as first aid."""
    view, verb = context.view, head(words)
    named = next(context.nouns.mentions(words, view.allies), None)
    down = [ally for ally in view.allies if ally.badly_hurt]
    pointed = down[0] if len(down) == 1 and has(words, PERSON_PRONOUNS) else None
    healing = verb is not None and verb.act is Act.HEAL
    helping = healing or has(words[:1], {"help", "helps", "aid", "revive", "revives"})
    ally = named.things[0] if named else pointed if helping else None
    if not isinstance(ally, Ally) or not (ally.badly_hurt or healing):
        return None
    if verb and verb.act in _NO_AID and not helping:
        return None
    means = list(means_of_healing(view))
    if not means:
        return Intent(Verb.MISSED, options=(Miss.NO_AID,))
    given = context.nouns.first(words, [thing for _, thing in means])
    how, thing = next((x for x in means if given and x[1].handle == given.handle), means[0])
    aid = Intent(how, thing.handle, ally.handle)
    return aid if given or helping else confirming(aid, aid.thing)


def _goods(text: str, context: Context) -> Goods | None:
    """Parse what is given. An exact name is tried first, since it may hold commas or an "and"."""
    for item in context.carried:
        name = re.escape(" ".join(item.name.split()))
        if exact := re.fullmatch(rf"(?i)(?:([1-9][0-9]{{0,5}}) |the |my )?{name}", text):
            return Goods(item.handle, int(exact[1] or 1))
    words = split(text)
    given = None if has(words, {"and", ","}) else read_goods(words, context, context.carried)
    return given if given and given.handle not in ("", UNKNOWN) else None


def _ends_with(ally: Ally, command: str, context: Context) -> re.Match[str] | None:
    whole = rf"(?i)(?:i )?{command} (?:the |an? )?{re.escape(bare(ally.name))}[.!]?"
    return re.fullmatch(whole, " ".join(context.text.split()))

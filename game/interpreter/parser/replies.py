"""Short inputs that depend on the turn before: "again", "yes", "the brass one"."""

from collections.abc import Sequence
from dataclasses import replace

from game.engine.clarifications import awaiting_yes, with_option
from game.engine.intents import Intent, Miss, Verb
from game.english.numbers import ORDINALS
from game.interpreter.parser.context import Context
from game.interpreter.parser.function_words import is_content
from game.interpreter.parser.persons import someone_at
from game.interpreter.parser.quantities import amount, is_quantity
from game.interpreter.parser.words import MARKS, QUOTE, Words, has, joined, phrase, split_name

_AGAIN = phrase(
    r"(?:(?:do|try) (?:it |that )?|same )?again|g|repeat(?: that)?|once more|retry|"
    r"one more(?: time)?|another(?: one)?"
)
_YES = phrase(
    r"(?: ?(?:yes|y|yeah|yep|yup|aye|sure|ok|okay|correct|right|that one|go ahead|do it|confirm"
    r"|i do|i am sure|please))+"
)
_NO = phrase(r"(?:no|n|nope|nah|cancel|never ?mind)(?: thanks)?")
_AS_WELL = phrase(r"(?:and|also|plus) (?:an?|one|the)(?: too| as well| please)?")
_NEEDS_SOMEONE = (Verb.GIVE, Verb.TALK, Verb.CONFIDE, Verb.PROMISE)
_LONGEST = 8


def is_again(words: Words) -> bool:
    return bool(_AGAIN.fullmatch(joined(words)))


def yes_or_no(words: Words, recent: Sequence[Intent]) -> Intent | None:
    """Parse the answer to the engine's request for confirmation."""
    meant = awaiting_yes(recent)
    if not meant or len(words) > _LONGEST or has(words, {"?", QUOTE}):
        return None
    said = joined([word for word in words if word.text not in MARKS])
    if _NO.fullmatch(said):
        return Intent(Verb.MISSED, options=(Miss.DECLINED,))
    return meant if _YES.fullmatch(said) else None


def follow_up(words: Words, context: Context) -> Intent | None:
    if not context.recent or len(words) > _LONGEST or any(word.text in '?"' for word in words):
        return None
    last = replace(context.recent[-1], asked=False)
    words = [word for word in words if word.text not in MARKS]
    if last.verb == Verb.UNCLEAR:
        return _choice(last, words, context)
    if is_again(words) and last.verb not in (Verb.GO, Verb.STORY, Verb.MUSE):
        return replace(last, quantity=1) if last.verb == Verb.USE else last
    if last.verb in (Verb.BUY, Verb.TAKE) and (more := _one_more(last, words, context)):
        return more
    strangers = [who for who in context.view.present if not who.companion]
    if last.verb in _NEEDS_SOMEONE and not last.target and strangers[1:]:
        words = words[1:] if joined(words[:1]) == "to" else words
        who = someone_at(words, context, surely=True)
        return replace(last, target=who.handle) if who and who.end == len(words) else None
    return None


def _one_more(last: Intent, words: Words, context: Context) -> Intent | None:
    """Parse "and a lullaby too", straight after buying or taking something."""
    view = context.view
    wares = [ware for who in view.present if who.handle == last.target for ware in who.wares]
    at_hand = wares if last.verb == Verb.BUY else view.items_here
    named = context.nouns.first(words, at_hand)
    if not named or not _AS_WELL.fullmatch(joined([*words[: named.start], *words[named.end :]])):
        return None
    plain = not (named.things[1:] or named.doubtful or named.plural)
    return replace(last, thing=named.handle, quantity=1) if plain else None


def _choice(asked: Intent, words: Words, context: Context) -> Intent | None:
    if asked.words not in list(Verb):
        return None
    meant = replace(asked, verb=Verb(asked.words), words="", options=())
    if asked.thing and not asked.options and all(is_quantity(word.text) for word in words):
        count = amount(words, held=0)
        return replace(meant, quantity=count) if count else None
    if not (chosen := _chosen(asked.options, words, context)):
        return None
    return with_option(asked, chosen)


def _chosen(options: tuple[str, ...], words: Words, context: Context) -> str:
    said = [word for word in words if word.text not in ("the", "one", "my", "please", "i", "mean")]
    if len(said) == 1 and said[0].text in ORDINALS:
        return "".join(options[ORDINALS[said[0].text] - 1 :][:1])
    if len(said) == 1 and said[0].text.isdecimal():
        return "".join(options[max(0, int(said[0].text[:3]) - 1) :][:1])
    if not said or not all(is_content(word.text) or word.text == "of" for word in said):
        return ""
    names = _names(context)
    typed = {word.text for word in said}
    fitting = [
        each for each in options if typed <= {w.text for w in split_name(names.get(each, ""))}
    ]
    return fitting[0] if len(fitting) == 1 else ""


def _names(context: Context) -> dict[str, str]:
    view = context.view
    names = {thing.handle: " ".join((thing.name, *thing.aliases)) for thing in context.things}
    names |= {beat.handle: beat.label for beat in view.beats}
    return names | {secret.handle: secret.truth for secret in view.secrets}

"""Finds the base form and inflection of a verb as it is written."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from game.english import verbs, word_set


class Form(Enum):
    PLAIN = auto()
    THIRD = auto()  # takes
    PAST = auto()  # took, and pocketed, which may also be a participle
    PARTICIPLE = auto()  # taken
    ING = auto()


class Verb(NamedTuple):
    plain: str
    form: Form


# Plain form, past, and the participle where it differs.
_IRREGULAR = """bear bore borne, become became, begin began begun, bend bent, bite bit bitten,
    bleed bled, blow blew blown, break broke broken, bring brought, burn burnt, buy bought,
    catch caught, cleave clove, come came, creep crept, deal dealt, dig dug, do did done,
    draw drew drawn, dream dreamt, drink drank drunk, drive drove driven, eat ate eaten,
    fall fell fallen, feed fed, feel felt, find found, fling flung, fly flew flown,
    forget forgot forgotten, get got gotten, give gave given, go went gone, grind ground,
    grow grew grown, hang hung, have had, hear heard, hide hid hidden, hold held, keep kept,
    kneel knelt, know knew known, lay laid, lead led, lean leant, leap leapt, leave left, lend lent,
    lie lay lain, light lit, lose lost, make made, mean meant, meet met, pay paid, repay repaid,
    ride rode ridden, ring rang rung, rise rose risen, run ran, say said, see saw seen, seek sought,
    sell sold, send sent, shake shook shaken, shine shone, shoot shot, show showed shown,
    sing sang sung, sink sank sunk, sit sat, slay slew slain, slide slid, sling slung, smite smote,
    sneak snuck, speak spoke spoken, spend spent, spin spun, spit spat, spring sprang sprung,
    stand stood, steal stole stolen, stick stuck, stride strode, strike struck, swear swore sworn,
    sweep swept, swing swung, take took taken, tear tore torn, tell told, think thought,
    throw threw thrown, understand understood, wake woke woken, wear wore worn, weep wept, win won,
    write wrote written, fight fought, flee fled, sleep slept, swim swam"""
_IRREGULAR_VERBS = [each.split() for each in _IRREGULAR.split(",")]
# Without those that are as often a noun or a present tense.
IRREGULAR_PASTS = {form for _, *forms in _IRREGULAR_VERBS for form in forms} - word_set(
    "bit bore clove ground lay rose rung done hidden broken stuck"
) | {"was", "were"}
UNCHANGING = frozenset(
    ("put", "cut", "hit", "set", "let", "cast", "burst", "thrust", "shut", "split", "read", "hurt")
)


def regular_forms(plain: str) -> Iterator[tuple[str, Form]]:
    """Yield a verb's regular forms, and some false ones, as doubled consonants are guessed."""
    stems = {plain.removesuffix("e"), plain + plain[-1]}
    if plain[-1] == "y" and plain[-2:-1] not in "aeou":
        yield from ((plain[:-1] + "ies", Form.THIRD), (plain[:-1] + "ied", Form.PAST))
    yield plain + ("es" if plain.endswith(("s", "x", "ch", "sh", "o")) else "s"), Form.THIRD
    yield from ((stem + "ed", Form.PAST) for stem in stems)
    yield from ((stem + "ing", Form.ING) for stem in (*stems, plain))
    if plain.endswith("ie"):
        yield plain[:-2] + "ying", Form.ING


def _all_forms() -> dict[str, Verb]:
    plains = sorted(verbs.ALL - {"be"})
    forms = {text: Verb(plain, form) for plain in plains for text, form in regular_forms(plain)}
    forms |= {plain: Verb(plain, Form.PLAIN) for plain in (*plains, "be", "do")}
    for plain, past, *participle in _IRREGULAR_VERBS:
        forms |= dict.fromkeys(participle, Verb(plain, Form.PARTICIPLE))
        forms[past] = Verb(plain, Form.PAST)
    forms |= dict.fromkeys(("am", "is", "are"), Verb("be", Form.THIRD))
    forms |= dict.fromkeys(("was", "were"), Verb("be", Form.PAST))
    forms |= {"been": Verb("be", Form.PARTICIPLE), "being": Verb("be", Form.ING)}
    forms |= {"has": Verb("have", Form.THIRD), "does": Verb("do", Form.THIRD)}
    return forms


KNOWN = _all_forms()


@lru_cache(maxsize=8192)
def as_verb(text: str) -> Verb:
    """Look up a verb. An unknown one keeps its spelling, and its ending decides its form."""
    if text in KNOWN:
        return KNOWN[text]
    endings = (("ing", Form.ING), ("ed", Form.PAST), ("ss", Form.PLAIN), ("s", Form.THIRD))
    return Verb(text, next((form for end, form in endings if text.endswith(end)), Form.PLAIN))

"""Every function that a condition, an effect or a beat's verb may name.

Each has its arguments, and a phrase that reads it back to an author. In a phrase, [is|is not] is
the wording as it stands and under `not`, and a part in <> is left out when its argument is, or is
a count of one. An effect also says what it does, for the checker. See docs/extending.md.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from worlds.spec.dice import Dice
from worlds.spec.facts import Result, Shift, arriving, dying, fact, getting, lacks, revealing

# A parameter's kind is the section that its id comes from, or one of these.
NUMBER = "number"
COUNT = "count"  # a number of at least 1
DICE = "dice"
FLAG = "flag"
COUNTER = "counter"
DESTINATION = "destination"  # a place, or NOWHERE
ANYTHING = "anything"  # an item, one of the cast, a beast or a place
FOE = "foe"  # one of the cast, or a beast

NOWHERE = "nowhere"


@dataclass(frozen=True, slots=True)
class Signature:
    kinds: tuple[str, ...] = ()
    optional: int = 0  # how many of the last arguments may be left out; a number is then 1
    phrase: str = ""

    def accepts(self, count: int) -> bool:
        return 0 <= len(self.kinds) - count <= self.optional

    def example(self, name: str) -> str:
        return f"{name}({', '.join(_SINGULAR.get(kind, kind) for kind in self.kinds)})"


_Results = Callable[..., Iterable[Result]]


@dataclass(frozen=True, slots=True, kw_only=True)
class EffectSignature(Signature):
    results: _Results  # from the world and the arguments, the most that the effect can change


_SINGULAR = {
    "abilities": "ability",
    "beats": "beat",
    "bestiary": "beast",
    "conditions": "condition",
    "factions": "faction",
    "heroes": "hero",
    "items": "item",
    "milestones": "milestone",
    "places": "place",
    "promises": "promise",
    "quests": "quest",
    "resources": "resource",
    "secrets": "secret",
    "skills": "skill",
    COUNT: "n",
    NUMBER: "n",
}


def _word(phrase: str, *kinds: str, optional: int = 0) -> Signature:
    return Signature(kinds, optional, phrase)


def _effect(phrase: str, *kinds: str, optional: int = 0, results: _Results) -> EffectSignature:
    return EffectSignature(kinds, optional, phrase, results=results)


def _shifts(measure: str) -> _Results:
    """The last argument is added to the measure of the ones before it."""
    return lambda world, *args: [Shift((measure, *args[:-1]), args[-1])]


def _makes(name: str) -> _Results:
    return lambda world, *ids: [fact(name, *ids)]


def _ends(name: str) -> _Results:
    return lambda world, *ids: [lacks(name, *ids)]


def _most(dice: Dice) -> int:
    return max(0, dice.count * dice.sides + dice.bonus)


TESTS = {
    "has": _word("the hero [carries|does not carry] {0}< ×{1}>", "items", COUNT, optional=1),
    "equipped": _word("the hero [has|does not have] {0} equipped", "items"),
    "holds": _word("{0} [holds|does not hold] {1}", "cast", "items"),
    "at": _word("the hero [is|is not] at {0}", "places"),
    "visited": _word("the hero [has|has never] been to {0}", "places"),
    "here": _word("{0} [is|is not] here", "cast"),
    "met": _word("the hero [has|has not] met {0}", "cast"),
    "dead": _word("{0} [is|is not] dead", "cast"),
    "spared": _word("{0} [was|was not] spared", "cast"),
    "hero": _word("the hero [is|is not] {0}", "heroes"),
    "flag": _word("the flag {0} [is|is not] set", FLAG),
    "done": _word("{0} [has|has not] happened", "beats"),
    "reached": _word("{0} [is|is not] reached", "milestones"),
    "revealed": _word("the player [has|has not] learned the secret {0}", "secrets"),
    "knows": _word("{0} [knows|does not know] the secret {1}", "cast", "secrets"),
    "suffers": _word("the hero [suffers|does not suffer] from {0}", "conditions"),
    "fighting": _word("there [is a|is no] fight on"),
    "active": _word("{0} [is|is not] under way", "quests"),
    "completed": _word("{0} [is|is not] completed", "quests"),
    "failed": _word("{0} [has|has not] failed", "quests"),
    "owed": _word("the promise {0} [is|is not] owed", "promises"),
    "kept": _word("the promise {0} [was|was not] kept", "promises"),
    "broken": _word("the promise {0} [was|was not] broken", "promises"),
    "true": _word("[always|never]"),
    "false": _word("[never|always]"),
}

MEASURES = {
    "hp": _word("the hero's health"),
    "stress": _word("the hero's stress"),
    "gold": _word("the hero's money"),
    "xp": _word("the hero's experience"),
    "rank": _word("the number of the hero's rank"),
    "act": _word("the number of the act"),
    "turn": _word("the count of turns"),
    "day": _word("the day"),
    "hour": _word("the hour"),
    "skill": _word("the hero's bonus in {0}", "skills"),
    "resource": _word("what is left of {0}", "resources"),
    "reputation": _word("the hero's reputation with {0}", "factions"),
    "regard": _word("the regard of {0}", "cast"),
    "counter": _word("the counter {0}", COUNTER),
    "defeated": _word("the count of {0} defeated", "bestiary"),
    "hours_since": _word("the count of hours since {0}", "beats"),
}

EFFECTS = {
    "gain": _effect(
        "the hero gains {0}< ×{1}>",
        "items",
        COUNT,
        optional=1,
        results=lambda w, item, n: [*getting(w, item, n), fact("gained", item)],
    ),
    "lose": _effect(
        "the hero loses {0}< ×{1}>",
        "items",
        COUNT,
        optional=1,
        results=lambda w, item, n: [Shift(("has", item), -n)],
    ),
    "hand": _effect(
        "the hero hands {0} to {1}",
        "items",
        "cast",
        results=lambda w, item, who: [Shift(("has", item), -1), fact("holds", who, item)],
    ),
    "gold": _effect(
        "money changes by {0}",
        NUMBER,
        results=lambda w, n: [Shift(("gold",), n), Shift(("wealth",), n)],
    ),
    "xp": _effect("experience changes by {0}", NUMBER, results=_shifts("xp")),
    "heal": _effect(
        "the hero heals {0}", DICE, results=lambda w, dice: [Shift(("hp",), _most(dice))]
    ),
    "harm": _effect(
        "the hero takes {0} damage", DICE, results=lambda w, dice: [Shift(("hp",), -_most(dice))]
    ),
    "stress": _effect("stress changes by {0}", NUMBER, results=_shifts("stress")),
    "spend": _effect(
        "the hero spends {1} of {0}",
        "resources",
        COUNT,
        optional=1,
        results=lambda w, resource, n: [Shift(("resource", resource), -n)],
    ),
    "train": _effect(
        "the bonus in {0} changes by {1}", "skills", NUMBER, optional=1, results=_shifts("skill")
    ),
    "afflict": _effect("the hero suffers from {0}", "conditions", results=_makes("suffers")),
    "cure": _effect("the hero is cured of {0}", "conditions", results=_ends("suffers")),
    "reputation": _effect(
        "reputation with {0} changes by {1}", "factions", NUMBER, results=_shifts("reputation")
    ),
    "regard": _effect(
        "the regard of {0} changes by {1}", "cast", NUMBER, results=_shifts("regard")
    ),
    "set": _effect("the flag {0} is set", FLAG, results=_makes("flag")),
    "clear": _effect("the flag {0} is cleared", FLAG, results=_ends("flag")),
    "add": _effect(
        "the counter {0} changes by {1}", COUNTER, NUMBER, optional=1, results=_shifts("counter")
    ),
    "move": _effect("the hero is moved to {0}", "places", results=lambda w, place: arriving(place)),
    "send": _effect(
        "{0} is sent to {1}",
        "cast",
        DESTINATION,
        results=lambda w, who, to: [
            fact("stands", who, to),
            lacks("here", who),
            lacks("companion", who),
        ],
    ),
    "join": _effect(
        "{0} joins the hero",
        "cast",
        results=lambda w, who: [fact("beside", who), fact("companion", who)],
    ),
    "part": _effect("{0} stops following the hero", "cast", results=_ends("companion")),
    "kill": _effect("{0} dies", "cast", results=lambda w, who: dying(who)),
    "fight": _effect(
        "a fight starts with {0}< ×{1}>",
        "bestiary",
        COUNT,
        optional=1,
        results=lambda w, beast, n: [fact("foe", beast)],
    ),
    "start": _effect("the quest {0} begins", "quests", results=_makes("start")),
    "promise": _effect("the promise {0} is made", "promises", results=_makes("promise")),
    "reveal": _effect("the player learns the secret {0}", "secrets", results=revealing),
    "tell": _effect("{0} learns the secret {1}", "cast", "secrets", results=_makes("knows")),
    "wait": _effect(
        "the clock moves on {0} h", COUNT, results=lambda w, hours: []
    ),  # a player can always let time pass
}

VERBS = {
    "go": _word("going to {0}", "places"),
    "look": _word("looking< at {0}>", ANYTHING, optional=1),
    "take": _word("taking {0}", "items"),
    "drop": _word("dropping {0}", "items"),
    "give": _word("giving {0} to {1}", "items", "cast"),
    "use": _word("using {0}< on {1}>", "items", ANYTHING, optional=1),
    "equip": _word("equipping {0}", "items"),
    "buy": _word("buying {0}< from {1}>", "items", "cast", optional=1),
    "sell": _word("selling {0}< to {1}>", "items", "cast", optional=1),
    "talk": _word("talking to {0}", "cast"),
    "confide": _word("telling the secret {0} to {1}", "secrets", "cast"),
    "attack": _word("attacking {0}", FOE),
    "cast": _word("using {0}< on {1}>", "abilities", ANYTHING, optional=1),
    "spare": _word("sparing {0}", FOE),
    "flee": _word("fleeing"),
    "rest": _word("resting"),
    "wait": _word("waiting"),
}

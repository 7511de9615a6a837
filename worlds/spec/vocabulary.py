"""Every function that a condition, an effect or a beat's verb may name, with its arguments."""

from dataclasses import dataclass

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

    def accepts(self, count: int) -> bool:
        return 0 <= len(self.kinds) - count <= self.optional

    def example(self, name: str) -> str:
        return f"{name}({', '.join(_SINGULAR.get(kind, kind) for kind in self.kinds)})"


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


def _takes(*kinds: str, optional: int = 0) -> Signature:
    return Signature(kinds, optional)


TESTS = {
    "has": _takes("items", COUNT, optional=1),
    "equipped": _takes("items"),
    "holds": _takes("cast", "items"),
    "at": _takes("places"),
    "visited": _takes("places"),
    "here": _takes("cast"),
    "met": _takes("cast"),
    "dead": _takes("cast"),
    "spared": _takes("cast"),
    "hero": _takes("heroes"),
    "flag": _takes(FLAG),
    "done": _takes("beats"),
    "reached": _takes("milestones"),
    "revealed": _takes("secrets"),
    "knows": _takes("cast", "secrets"),
    "suffers": _takes("conditions"),
    "fighting": _takes(),
    "active": _takes("quests"),
    "completed": _takes("quests"),
    "failed": _takes("quests"),
    "owed": _takes("promises"),
    "kept": _takes("promises"),
    "broken": _takes("promises"),
    "true": _takes(),
    "false": _takes(),
}

MEASURES = {
    **dict.fromkeys(("hp", "stress", "gold", "xp", "rank", "act", "turn", "day", "hour"), _takes()),
    "skill": _takes("skills"),
    "resource": _takes("resources"),
    "reputation": _takes("factions"),
    "regard": _takes("cast"),
    "counter": _takes(COUNTER),
    "defeated": _takes("bestiary"),
    "hours_since": _takes("beats"),
}

EFFECTS = {
    "gain": _takes("items", COUNT, optional=1),
    "lose": _takes("items", COUNT, optional=1),
    "hand": _takes("items", "cast"),
    "gold": _takes(NUMBER),
    "xp": _takes(NUMBER),
    "heal": _takes(DICE),
    "harm": _takes(DICE),
    "stress": _takes(NUMBER),
    "spend": _takes("resources", COUNT, optional=1),
    "train": _takes("skills", NUMBER, optional=1),
    "afflict": _takes("conditions"),
    "cure": _takes("conditions"),
    "reputation": _takes("factions", NUMBER),
    "regard": _takes("cast", NUMBER),
    "set": _takes(FLAG),
    "clear": _takes(FLAG),
    "add": _takes(COUNTER, NUMBER, optional=1),
    "move": _takes("places"),
    "send": _takes("cast", DESTINATION),
    "join": _takes("cast"),
    "part": _takes("cast"),
    "kill": _takes("cast"),
    "fight": _takes("bestiary", COUNT, optional=1),
    "start": _takes("quests"),
    "promise": _takes("promises"),
    "reveal": _takes("secrets"),
    "tell": _takes("cast", "secrets"),
    "wait": _takes(COUNT),
}

VERBS = {
    "go": _takes("places"),
    "look": _takes(ANYTHING, optional=1),
    "take": _takes("items"),
    "drop": _takes("items"),
    "give": _takes("items", "cast"),
    "use": _takes("items", ANYTHING, optional=1),
    "equip": _takes("items"),
    "buy": _takes("items", "cast", optional=1),
    "sell": _takes("items", "cast", optional=1),
    "talk": _takes("cast"),
    "confide": _takes("secrets", "cast"),
    "attack": _takes(FOE),
    "cast": _takes("abilities", ANYTHING, optional=1),
    "spare": _takes(FOE),
    "flee": _takes(),
    "rest": _takes(),
    "wait": _takes(),
}

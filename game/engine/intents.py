"""What a player means to do, in handles: no authored id ever reaches a player or a model."""

import re
from dataclasses import dataclass, field
from enum import StrEnum

from worlds.spec.expressions import Node

UNKNOWN = "unknown"  # the player named something that is not in view, whether or not it exists
GOLD = "gold"
EVERYTHING = "everything"  # a thing to take, drop or give. options: the items to leave out
ALL = -1  # a quantity


class Verb(StrEnum):
    BEAT = "deed"  # thing: a beat. words: what was typed, for a beat that wants an answer
    GO = "go"  # thing: a place; none means back the way the hero came
    LOOK = "look"  # thing: anything in view; none means around
    TAKE = "take"  # thing, quantity
    DROP = "drop"  # thing, quantity
    GIVE = "give"  # thing (an item, or GOLD), quantity, target
    USE = "use"  # thing, quantity, and perhaps a target
    EQUIP = "equip"  # thing
    UNEQUIP = "unequip"  # thing
    BUY = "buy"  # thing, quantity, and perhaps a target
    SELL = "sell"  # thing, quantity, and perhaps a target
    TALK = "talk"  # target. words: the subject, or none to greet. thing: a topic, in place of words
    SAY = "say"  # words, and perhaps a target. Never refused
    CONFIDE = "confide"  # thing: a secret. target
    PROMISE = "promise"  # target, words. quantity: hours until it is due, or 0
    ATTACK = "attack"  # perhaps a target, and perhaps a thing to attack with
    CAST = "cast"  # thing: an ability, and perhaps a target
    SPARE = "spare"  # perhaps a target
    FLEE = "flee"
    REST = "rest"
    WAIT = "wait"  # quantity: hours, and then minutes; neither for a moment
    TRY = "try"  # thing: a skill, if one fits. Perhaps a target. words
    ASK = "ask"  # options: subjects. thing and target narrow the question
    STORY = "story"  # words that no rule covers, and perhaps a target. quantity: 0 for no time
    MUSE = "muse"  # words: a negation, question, hypothetical or claim. Sets nothing off
    UNCLEAR = "unclear"  # options: the handles that the words might have meant
    MISSED = "missed"  # options: a Miss, and the verb tried. words may yet answer a beat


class Miss(StrEnum):
    """Why typed words play nothing."""

    UNREAD = "unread"
    UNSEEN = "unseen"
    NO_WAY = "no way"
    NO_EFFECT = "no effect"
    NOTHING_MORE = "nothing more"
    NO_AID = "no aid"
    STATEMENT = "statement"
    QUESTION = "question"
    OUT_OF_CHARACTER = "out of character"
    DECLINED = "declined"


class Subject(StrEnum):
    """What a status question can ask about."""

    INVENTORY = "inventory"
    HEALTH = "health"
    ABILITIES = "abilities"
    QUESTS = "quests"
    PROMISES = "promises"
    SECRETS = "secrets"
    PEOPLE = "people"
    PLACE = "place"
    TIME = "time"
    GOAL = "goal"
    HELP = "help"


@dataclass(frozen=True, slots=True)
class Intent:
    verb: Verb
    thing: str = ""
    target: str = ""
    quantity: int = 1
    words: str = ""
    options: tuple[str, ...] = ()
    minutes: int = 0  # beyond the hours of a wait or a promise
    price: int | None = None  # the sum that the player named for it
    # The typed words that it was read from. A click or a "yes" has none, and is never asked about.
    said: str = field(default="", compare=False)
    asked: bool = False  # its reader or the engine has a doubt, so it waits for a "yes"


class Why(StrEnum):
    """The kind of rule behind a refusal. `Refusal.about` holds what is noted here."""

    DONE = "done"  # the beat has been played, and does not repeat
    CLOSED = "closed"  # the beat failed for good
    SETTING = "setting"  # the place, person or item that it takes for granted, as a condition
    CONDITION = "condition"  # the author's `when`, on a beat or an exit
    FIGHT = "fight"
    EFFECT = "effect"  # the effect that cannot apply
    VERB = "verb"  # a rule of the built-in verb, which only `reason` describes


class Refusal(Exception):
    """An action that cannot happen. Raising it takes back everything that the action did.

    `reason` is for the player. `why` and `about` can give away hidden things, and never are.
    """

    def __init__(
        self,
        reason: str,
        instead: Intent | None = None,
        *,
        asks: bool = True,
        why: Why = Why.VERB,
        about: Node | None = None,
    ) -> None:
        super().__init__(reason)
        self.reason, self.instead, self.why, self.about = reason, instead, why, about
        # A question back to the player holds its own alternatives. An author's may not.
        self.asks = asks and reason.endswith("?")


def handle_number(prefix: str, text: str) -> int:
    """Return the number, from 1, in a handle with this prefix, or 0 for anything else."""
    match = re.fullmatch(rf"{prefix}([0-9]{{1,9}})", text)
    return int(match[1]) if match else 0

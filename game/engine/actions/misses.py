"""Typed words that play nothing. Each reply is the same whatever was named, real or made up."""

from game.engine.actions.exploring import UNKNOWN_WAY, UNSEEN
from game.engine.intents import Intent, Miss, Refusal
from game.engine.play import Play

_REASONS: dict[str, str] = {
    Miss.UNREAD: "That was not understood, so nothing was done.",
    Miss.UNSEEN: UNSEEN,
    Miss.NO_WAY: UNKNOWN_WAY,
    Miss.NO_EFFECT: "That would do nothing here, so it was not done.",
    Miss.NOTHING_MORE: "There is nothing more to see there.",
    Miss.NO_AID: "First aid takes an item or an ability that heals, and you have none ready.",
    Miss.STATEMENT: "That was not understood as an action. Say what you do, in the present tense.",
    Miss.QUESTION: "That question was not understood, or nothing that you know answers it.",
    Miss.OUT_OF_CHARACTER: "That was out of character, so nothing was played.",
    Miss.DECLINED: "Nothing was done.",
}


def refuse(play: Play, intent: Intent) -> None:
    raise Refusal(_REASONS.get("".join(intent.options[:1]), _REASONS[Miss.UNREAD]))

"""The words that name each subject of the record, and the words that ask about it."""

from game.engine.intents import Subject
from game.interpreter.parser.words import (
    phrase,
)

_TOPICS = {
    Subject.INVENTORY: r"inventory|inv|items|belongings|possessions|equipment|gear|stuff|loadout|"
    r"bags?|(?:back)?pack|pockets|satchel|supplies|weapons|kit|my things",
    Subject.HEALTH: r"health|hp|hit ?points|status|stats|stress|xp|experience|rank|level|wounds|"
    r"conditions?|injuries|(?:character )?sheet|vitals|score",
    Subject.ABILITIES: r"abilit(?:y|ies)|skills?|spells?|powers|(?:spell )?slots?|resources|"
    r"mana|magic",
    Subject.QUESTS: r"quests?(?: log)?|missions?|tasks?|jobs?|errands?|journal|assignments?",
    Subject.PROMISES: r"promises?|oaths?|vows?|debts|obligations?|commitments?",
    Subject.SECRETS: r"secrets?|clues|discoveries|knowledge|notes",
    Subject.PEOPLE: r"people|companions|party|allies|reputation|standing|relationships",
    Subject.PLACE: r"exits|map|location|ways out",
    Subject.TIME: r"time|date",
    Subject.GOAL: r"goals?|objectives?|progress|recap|hint|story so far",
    Subject.HELP: r"help|commands|instructions",
}
_ASKED_BY = {
    Subject.INVENTORY: r"carry(?:ing)?|(?:am i|i am) (?:holding|wielding|wearing|armed)|equipped|"
    r"what (?:\w+ ){0,2}(?:do i|have i|i) (?:\w+ )?(?:have|got|own|possess)(?! to)|on me|weapon|"
    r"everything i (?:own|have|carry)|did (?:\w+ ){1,3}(?:give|hand) me|did i (?:get|receive|earn)",
    Subject.HEALTH: r"hurt|wounded|injured|healthy|stressed|(?<!who )poisoned|"
    r"how am i|how do i feel|"
    r"what (?:shape|state) am i|am i (?:ok|okay|alright|all right|dying)",
    Subject.ABILITIES: r"(?:can|could) i (?:still )?cast|casts|good at",
    Subject.QUESTS: r"reward|owed|terms|contract|delivery?|escort|fail(?:ed)?|hired|get paid|"
    r"pay me|owes? me|(?:collect|claim) (?:my|the)|payment|consequences?",
    Subject.PROMISES: r"promised|swear|swore|sworn|vowed|pledged?|owe|owes|my word|agreed? to|"
    r"i (?:said|say) i would",
    Subject.SECRETS: r"who (?:\w+ ){0,2}(?:knows?|heard)|(?:do i|i|do we) (?:\w+ )?know|confess\w*|"
    r"(?:have i|did i|i have|i) (?:\w+ )?(?:learn\w*|discover\w*|f(?:ou|i)nd out|told|tell)|"
    r"(?:tell|told) me(?= [?,.]| about| in| and|$)|confided?|admit\w*|motive|killer|murderer|"
    r"(?:found|finds?) out|aware|in on it|(?:why|how) did (?:he|she|they) (?:do it|die)|"
    r"who (?:killed|murdered|poisoned|did it)|(?:does|did) (?!you)(?:\w+ ){1,3}know",
    Subject.PEOPLE: r"who (?:is|are|else is) (?:here|around|with me|present|nearby)|"
    r"(?:have i|i have) met|(?:think of|feel about|like|trust) me|"
    r"is (?:\w+ ){1,3}(?:alive|dead)|any(?:one|body) (?:else )?here",
    Subject.PLACE: r"where (?:am i|are we|i am|can (?:i|we) go|have i been)|which ways?|"
    r"what is this place|where have (?:not i|i not) been|where else",
    Subject.TIME: r"what (?:day|hour)|how late",
    Subject.GOAL: r"what (?:should|do|must|shall) (?:i|we) (?:\w+ to )?do|supposed to|meant to|"
    r"why am i here|what (?:now|next)|what is next|what (?:am|was) i doing|happened so far",
    Subject.HELP: r"what can i (?:do|type)|how do i play|how does this work",
}
NAMED = {subject: phrase(pattern) for subject, pattern in _TOPICS.items()}
IMPLIED = {subject: phrase(pattern) for subject, pattern in _ASKED_BY.items()}
ANY_TOPIC = phrase("|".join(_TOPICS.values()))


def without_accidents(subjects: list[Subject], said: str) -> list[Subject]:
    """Drop subjects that matched by accident: "the status of my quest" is not about health."""
    weak = {
        Subject.HEALTH: ("status", "condition", "level"),
        Subject.PEOPLE: ("standing", "people"),
        Subject.TIME: ("time",),
    }
    words = said.split()
    if Subject.HELP in subjects and not IMPLIED[Subject.HELP].search(said):
        subjects = [each for each in subjects if each != Subject.HELP]
    firm = [each for each in subjects if not any(word in words for word in weak.get(each, ()))]
    return firm or subjects

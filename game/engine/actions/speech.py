"""Talking, confiding, promising, and whatever no rule covers."""

from unicodedata import normalize

from game.engine import changes, events
from game.engine.actions.targets import listener, require_person
from game.engine.effects import apply_effects, are_only_clues
from game.engine.formatting import capital
from game.engine.gate import narrator_gate
from game.engine.intents import Intent, Refusal, Verb, handle_number
from game.engine.play import Cause, Play
from game.engine.state import HOUR, Promise, Status
from worlds.spec.tokens import holds_phrase
from worlds.spec.world import HERO

IMPROVISED_DC = 12
MAX_OPEN_PROMISES = 20
MAX_PROMISE_HOURS = 24 * 365
_ASKING_WHO = ("who are you", "who you are", "your name", "about yourself")


def talk(play: Play, intent: Intent) -> None:
    who = require_person(play, intent.target or _who_would_know(play, intent.words))
    number = _topic(play, who, intent)
    if number is not None:
        _discuss(play, who, number)
    elif intent.thing:
        raise Refusal("That is not something to bring up now.")
    elif intent.words:
        _shrug(play, who)
    else:
        _greet(play, who)


def say(play: Play, intent: Intent) -> None:
    """Speak aloud. Words that hold a topic's key raise that topic."""
    who = listener(play, intent.target or _who_would_know(play, intent.words))
    if not who or play.state.enemies:
        play.emit(events.Improvised("say", who))
    elif (number := _topic(play, who, intent)) is not None and _speech_plays_topic(
        play, who, number, intent
    ):
        _discuss(play, who, number)
    elif play.state.in_a_party and not intent.target:  # it is for the other heroes
        play.emit(events.Improvised("say"))
    elif who not in play.state.greeted and play.catalogue.cast[who].greeting:
        _greet(play, who)
    elif description := _description_asked_for(play, who, intent.words):
        play.emit(events.Talked(who))
        play.tell(description, "detail")
    else:
        play.emit(events.Improvised("say", who))


def confide(play: Play, intent: Intent) -> None:
    secret = play.catalogue.lookup("secrets", intent.thing)
    if secret is None or secret not in play.state.revealed:
        raise Refusal("You know no such secret.")
    who = require_person(play, intent.target)
    changes.share_secret(play, secret, who, confided=True)
    play.emit(events.Improvised("confide", who))


def promise(play: Play, intent: Intent) -> None:
    state = play.state
    who = require_person(play, intent.target)
    own = [each for each in state.promises if each.own_words]
    owed = [each for each in own if each.status == Status.OWED]
    if not intent.words.strip():
        raise Refusal("Say what you promise.")
    if any((each.to, each.text) == (who, intent.words) for each in owed):
        raise Refusal("You have already promised that.")
    if len(owed) >= MAX_OPEN_PROMISES:
        raise Refusal(f"You already owe {MAX_OPEN_PROMISES} promises. Keep one first.")
    span = min(intent.quantity * HOUR + intent.minutes, MAX_PROMISE_HOURS * HOUR)
    due = state.minutes + span if span > 0 else None
    play.emit(
        events.PromiseMade(Promise(f"own:{len(own) + 1}", intent.words, who, HERO, due, True))
    )


def improvise(play: Play, intent: Intent) -> None:
    """Roll a check that can shift stress, or a person's regard once. It never grants items."""
    who = listener(play, intent.target) if intent.target else None
    success = play.check(play.catalogue.lookup("skills", intent.thing), IMPROVISED_DC)
    play.emit(events.Improvised("success" if success else "failure", who))
    if success and who and who not in play.state.charmed:
        play.emit(events.RegardChanged(who, 1, improvised=True))
    else:
        changes.change_stress(play, -1 if success else 1)


def play_as_story(play: Play, intent: Intent) -> None:
    who = listener(play, intent.target) if intent.target else None
    play.emit(events.Improvised("muse" if intent.verb == Verb.MUSE else "story", who))


def raises_a_topic(play: Play, who: str, intent: Intent) -> bool:
    return _topic(play, who, intent) is not None


def _who_would_know(play: Play, words: str) -> str:
    """Return the handle of the first person here who has a topic for these words."""
    asked = Intent(Verb.TALK, words=words)
    knowing = (key for key in play.state.present if raises_a_topic(play, key, asked))
    who = next(knowing, None)
    return play.catalogue.handle("cast", who) if who else ""


def _topic(play: Play, who: str, intent: Intent) -> int | None:
    """Return the number of the topic that an intent raises, if any.

    The longest key in the words wins; then a topic not yet heard; then the first written.
    """
    sealed = narrator_gate(play.world, play.state)
    heard = play.state.topics_heard.get(who, ())
    matches = [
        (-len(key), number in heard, number)
        for number, topic in enumerate(play.catalogue.cast[who].topics)
        if play.holds(topic.when)
        for key in topic.keys
        if not sealed.blocks_unit(key)
        and (
            handle_number("topic", intent.thing) == number + 1
            if intent.thing
            else holds_phrase(intent.words, key)
        )
    ]
    return min(matches)[-1] if matches else None


def _description_asked_for(play: Play, who: str, words: str) -> str:
    asks = any(holds_phrase(words, each) for each in _ASKING_WHO)
    return play.text(play.catalogue.cast[who].description) if asks else ""


def _has_effects(play: Play, who: str, number: int) -> bool:
    heard = number in play.state.topics_heard.get(who, ())
    return not heard and bool(play.catalogue.cast[who].topics[number].do)


def _speech_plays_topic(play: Play, who: str, number: int, speech: Intent) -> bool:
    """Tell whether speech plays a topic: a mention is enough for a clue, but not for goods."""
    if not _has_effects(play, who, number):
        return True
    effects = play.catalogue.cast[who].topics[number].do
    only_a_clue = are_only_clues(effects)
    asked = bool(speech.thing) or "?" in normalize("NFKC", speech.words)
    return (asked or only_a_clue) and not play.first_rules


def _discuss(play: Play, who: str, number: int) -> None:
    topic = play.catalogue.cast[who].topics[number]
    effects = topic.do if _has_effects(play, who, number) else ()
    play.tell(play.text(topic.text), "speech", speaker=who)
    play.emit(events.Talked(who, number))
    apply_effects(play, effects, Cause(speaker=who))


def _greet(play: Play, who: str) -> None:
    greeting = play.text(play.catalogue.cast[who].greeting)
    play.emit(events.Talked(who))
    play.tell(greeting, "speech", speaker=who)
    if not greeting:
        play.emit(events.Improvised("greet", who))
        _tell_cover_story(play, who)


def _shrug(play: Play, who: str) -> None:
    play.emit(events.Talked(who))
    if shrug := play.text(play.catalogue.cast[who].shrug):
        play.tell(shrug, "speech", speaker=who)
    elif not _tell_cover_story(play, who):
        play.emit(events.Improvised("shrug", who))


def _tell_cover_story(play: Play, who: str) -> bool:
    """Have a person tell their cover story, and return whether they have one."""
    secrets = play.world.secrets.items()
    claims = [
        s.cover[who] for key, s in secrets if who in s.cover and key not in play.state.revealed
    ]
    if claims:
        play.tell(f"{capital(play.gate.person(who))} has only this to offer: {claims[0]}", "speech")
    return bool(claims)

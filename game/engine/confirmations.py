"""Asks first when loosely typed words would do something that cannot be taken back.

The intent is tried on a copy of the story, so the rule holds for any world and any reader.
"""

from collections.abc import Callable, Iterator

from game.engine import events
from game.engine.actions import is_attack, perform
from game.engine.actions.answers import NAMES_NOBODY, names_nobody
from game.engine.after_narration import earned_milestones, finish_scene
from game.engine.beats import available, has_one_try, rivals_of
from game.engine.intent_labels import label, shown_label
from game.engine.intents import Intent, Refusal, Verb
from game.engine.play import Play
from game.engine.settle import reach_milestone
from game.engine.state import Status
from game.engine.view import PlayerView
from worlds.spec.tokens import words
from worlds.spec.world import Beat

_FINAL = "This cannot be taken back."


def confirmation_needed(
    play: Play, look: Callable[[], PlayerView], intent: Intent
) -> Refusal | None:
    """Return the question that the player must answer before this is played, if there is one."""
    if not intent.asked and (not intent.said or _is_attack_in_a_fight(play, intent)):
        return None
    view, trials = look(), list(_trials(play, intent))
    chosen = [key for trial in trials for key in _beats_chosen(trial)]
    beat = play.world.beats[chosen[0]] if chosen else None
    if beat and names_nobody(play, beat, intent.words):
        reason = NAMES_NOBODY
    elif _is_its_label(play, view, intent, beat):
        reason = ""
    else:
        loss = "" if chosen else _lost_chance(play, view, trials, intent)
        reason = _other_price(trials, intent) or _irreversible_result(trials) or loss
        if any(has_one_try(play, key) for key in chosen):
            reason = "You have only one try."
        elif chosen and _is_one_pick_of_several(play, chosen[0]):
            reason = _FINAL
    if intent.asked and trials and intent.verb == Verb.PROMISE:
        reason = "All of that, to the end of the sentence, would be your promise."
    if not (reason or (intent.asked and trials)):  # What would be refused is not worth a question.
        return None
    if beat and beat.label and not beat.hidden:
        action = play.gate.label(beat.label)
    else:
        action = shown_label(view, intent)
    if not action:
        return Refusal(f"{reason} Do you mean to go ahead?".strip())
    answer = ", with that answer" if beat and beat.answers else ""
    return Refusal(f"{reason} Do you mean “{action}”{answer}?".strip())


def _is_attack_in_a_fight(play: Play, intent: Intent) -> bool:
    """Tell whether this is an attack in a fight that has begun, which needs no confirming."""
    fighting = any(not foe.yielded for foe in play.state.enemies)
    return fighting and (intent.verb in (Verb.ATTACK, Verb.CAST) or is_attack(play, intent))


def _trials(play: Play, intent: Intent) -> Iterator[Play]:
    """Try the intent with the worst luck and the best, so that asking gives away no result."""
    for lucky in (False, True):
        trial = play.branch()
        trial.lucky = lucky
        try:
            perform(trial, intent)
        except Refusal:
            continue
        yield trial
        if not any(isinstance(each, events.Rolled | events.BeatFailed) for each in trial.events):
            return


def _beats_chosen(trial: Play) -> Iterator[str]:
    played = (x.beat for x in trial.events if isinstance(x, events.BeatDone | events.BeatFailed))
    return (key for key in played if not trial.world.beats[key].automatic)


def _is_its_label(play: Play, view: PlayerView, intent: Intent, beat: Beat | None) -> bool:
    labels = [play.gate.label(beat.label)] if beat and beat.label else []
    on_offer = any(move.intent == intent for move in view.moves)
    if on_offer or (not beat and intent.verb == Verb.GO):  # The map offers every journey.
        labels.append(label(view, intent))
    said = _spelling(intent.said)
    if beat and beat.answers and ":" in intent.said:
        return any(said[: len(each)] == each for each in map(_spelling, labels))
    return said in map(_spelling, labels)


def _spelling(text: str) -> list[str]:
    return [*words(text)] or [text.strip()]


def _other_price(trials: list[Play], intent: Intent) -> str:
    for trial in trials if intent.price is not None else ():
        price = abs(sum(x.amount for x in trial.events if isinstance(x, events.GoldChanged)))
        if price not in (0, intent.price):
            return f"The price is {trial.gate.money(price)}."
    return ""


def _is_one_pick_of_several(play: Play, key: str) -> bool:
    """Tell whether a beat is one of several exclusive picks, such as whom to accuse.

    Two ways through the same door do not count.
    """
    for rival, result in rivals_of(play, key):
        _play_out(result)
        if result.state.ending or _verbs(rival) & _verbs(play.world.beats[key]):
            return True
    return False


def _verbs(beat: Beat) -> set[str]:
    wording = beat.label or "".join(beat.phrases[:1]) or (beat.verb.name if beat.verb else "")
    return {*words(wording)[:1]}


def _lost_chance(play: Play, view: PlayerView, trials: list[Play], intent: Intent) -> str:
    """Return a warning if giving or selling this would take away a choice that is on offer."""
    for option in view.beats if trials and intent.verb in (Verb.GIVE, Verb.SELL) else ():
        key = str(play.catalogue.lookup("beats", option.handle))
        if option.available and not option.hidden and not available(trials[0], key):
            return f"You would lack what “{option.label}” takes."
    return ""


def _irreversible_result(trials: list[Play]) -> str:
    for trial in trials:
        _play_out(trial)
    happened = [each for trial in trials for each in trial.events]
    settled = (each.promise for each in happened if isinstance(each, events.PromiseSettled))
    if any(promise.status == Status.BROKEN for promise in settled):
        return "This could break a promise."
    ends = any(isinstance(each, events.StoryEnded) for each in happened)
    return _FINAL if ends else ""


def _play_out(trial: Play) -> None:
    """Play out a trial's narration and certain verdicts, since an ending can wait on either."""
    finish_scene(trial, trial.passages())
    while not trial.state.over and (earned := earned_milestones(trial.world, trial.state)):
        start = len(trial.events)
        reach_milestone(trial, earned[0])
        finish_scene(trial, trial.passages(start))

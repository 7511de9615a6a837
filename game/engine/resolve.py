"""One turn's intents become events, stopping at the first refusal, and then the story settles."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from game.engine import events
from game.engine.actions import misses, perform, refusal_of
from game.engine.actions.combat import foes_strike
from game.engine.beats import fire_automatic_beats
from game.engine.clarifications import clarifying_question, nearest_first
from game.engine.clock import advance_clock
from game.engine.confirmations import confirmation_needed
from game.engine.formatting import sentence
from game.engine.intent_labels import label
from game.engine.intents import ALL, Intent, Miss, Refusal, Verb
from game.engine.play import Play
from game.engine.settle import ending_due, settle, settle_in_passing
from game.engine.state import State
from game.engine.status_answers import answer_question
from game.engine.view import PlayerView, observe
from worlds.spec.world import World

MAX_INTENTS = 3
MAX_REPEATS = 20
MOVES_AFTER_A_MISS = 3

# A plan may look again before each intent, since "go in and search the desk" names a desk
# that is not in view until the hero has gone in.
Plan = Callable[[Callable[[], PlayerView]], Iterable[Intent]]

_FREE_IN_A_FIGHT = {
    Verb.LOOK,
    Verb.SAY,
    Verb.STORY,
    Verb.MUSE,
    Verb.MISSED,
    Verb.PROMISE,
    Verb.DROP,
}


@dataclass(frozen=True, slots=True)
class Outcome:
    state: State
    events: list[events.Event]
    intents: list[Intent]


def resolve(
    world: World,
    state: State,
    plan: Plan,
    *,
    typed: bool = False,
    number: int = 0,
    first_rules: bool = False,
) -> Outcome:
    """Play a lone hero's turn on a copy of the state, and return the result."""
    turn = HeroTurn(Play(world, state, first_rules=first_rules), typed, number)
    try:
        for intent in plan(turn.view):
            turn.attempt(intent)
    except Refusal as refusal:
        turn.finish()
        turn.refuse(refusal)
    else:
        turn.finish()
    return Outcome(turn.play.state, turn.play.events, turn.intents)


def _note_reported_speech(trial: Play, intent: Intent) -> None:
    """Note when words such as "tell her the name" were played only as speech."""
    quoted = any(mark in intent.said for mark in '"“«')
    reported = intent.verb == Verb.SAY and intent.said not in ("", intent.words) and not quoted
    answered = any(
        isinstance(each, events.BeatDone | events.BeatFailed | events.Skipped)
        or (isinstance(each, events.Talked) and each.topic is not None)
        for each in trial.events
    )
    if reported and not answered:
        trial.emit(events.Skipped(speech=True))


def just(*intents: Intent) -> Plan:
    """Return a plan of fixed intents, as for a clicked choice."""
    return lambda look: intents


class HeroTurn:
    """One hero's intents, played one at a time."""

    def __init__(self, play: Play, typed: bool, number: int) -> None:
        self.play = play
        self.intents: list[Intent] = []
        self._typed = typed
        self._number = number
        self._questions: list[Intent] = []
        self._acted = False
        self._takes_time = False
        self._seen: tuple[int, PlayerView] | None = None

    def view(self) -> PlayerView:
        moment = len(self.play.events)
        if not self._seen or self._seen[0] != moment:
            self._seen = moment, observe(self.play.world, self.play.state)
        return self._seen[1]

    def attempt(self, intent: Intent) -> None:
        if intent.verb == Verb.MISSED and self.intents:
            self.play.emit(events.Skipped())
            return
        if len(self.intents) >= MAX_INTENTS:
            raise Refusal(f"A turn holds {MAX_INTENTS} actions, so the rest was not done.")
        self.intents.append(intent)
        understood = self.play.gate.label(label(self.view(), intent)) if self._typed else ""
        if intent.verb == Verb.UNCLEAR:
            raise clarifying_question(self.view(), intent)
        if intent.verb == Verb.ASK:
            self._questions.append(intent)
            return
        self._check_able(intent)
        if question := confirmation_needed(self.play, self.view, intent):
            self.intents[-1] = replace(intent, asked=True)
            raise question
        if intent.asked:  # The reason why a mere guess cannot be played would only mislead.
            self.intents[-1] = Intent(Verb.MISSED, options=(Miss.UNREAD,), said=intent.said)
            misses.refuse(self.play, self.intents[-1])
        for _ in range(self._repeats(intent)):
            self._act(intent, understood)
            understood = ""

    def finish(self) -> None:
        if self._takes_time:
            advance_clock(self.play, self.play.world.clock.turn_minutes)
        if self._acted:
            settle(self.play)
        self.answer_questions()

    def answer_questions(self) -> None:
        # Last, so that no answer is already out of date when it is read.
        answers = [answer_question(self.view(), each, self.play.gate) for each in self._questions]
        for lines in answers:
            self.play.emit(events.Answered(lines))

    def refuse(self, refusal: Refusal) -> None:
        gate = self.play.gate
        reason = gate.text(refusal.reason) or "That cannot be done."
        advice = (
            ()
            if refusal.asks and reason.endswith("?")
            else map(sentence, self._alternatives(refusal))
        )
        instead = next((each for each in advice if not gate.blocks(f"{reason} {each}")), "")
        self.play.emit(events.Refused(reason, instead))

    def _alternatives(self, refusal: Refusal) -> Iterator[str]:
        view, instead = self.view(), refusal.instead
        if not view.moves or ending_due(self.play):
            yield "You could rewind, and try another way"
        elif instead and not refusal_of(self.play, instead):
            yield f"Instead, you could: {label(view, instead)}"
        tried = self.intents[-1] if self.intents else None
        if tried and {Miss.OUT_OF_CHARACTER, Miss.DECLINED}.intersection(tried.options):
            return
        labels = [move.label for move in nearest_first(view.moves, tried)]
        if tried and tried.verb == Verb.MISSED:
            yield f"Instead, you could: {'; '.join(labels[:MOVES_AFTER_A_MISS])}"
        yield from (f"Instead, you could: {each}" for each in labels)

    def _check_able(self, intent: Intent) -> None:
        if self._acted:
            settle_in_passing(self.play)
        state = self.play.state
        if state.ending or (self._acted and ending_due(self.play)):
            raise Refusal("The story has ended.")
        if state.sheet.hp <= 0:
            raise Refusal("You have fallen.")

    def _act(self, intent: Intent, understood: str) -> None:
        self._check_able(intent)
        trial = self.play.branch()
        if not self._acted:
            trial.emit(events.TurnTaken(self._number))
        perform(trial, intent)
        self._announce(trial, intent, understood)
        foes = {foe.serial for foe in self.play.state.enemies} | {
            each.foe.serial
            for each in trial.events
            if isinstance(each, events.FoeAppeared) and each.provoked
        }
        if intent.verb not in _FREE_IN_A_FIGHT:
            foes_strike(trial, foes)
        waited = any(isinstance(each, events.Waited) for each in trial.events)
        instant = intent.verb == Verb.MUSE or (intent.verb == Verb.STORY and not intent.quantity)
        self._takes_time |= not (foes or waited or (instant and not self.play.first_rules))
        self._point_to_a_choice(trial, intent)
        _note_reported_speech(trial, intent)
        fire_automatic_beats(trial)
        self.play.adopt(trial)
        self._acted = True

    def _announce(self, trial: Play, intent: Intent, understood: str) -> None:
        if not understood:
            return
        heard_by = next((x.person for x in trial.events if isinstance(x, events.Talked)), None)
        if heard_by and intent.verb == Verb.SAY and not intent.target:  # Say who it was.
            said_to = replace(intent, target=trial.catalogue.handle("cast", heard_by))
            understood = self.play.gate.label(label(self.view(), said_to))
        self.play.emit(events.Understood(self._as_an_answer(trial, intent) or understood))

    def _point_to_a_choice(self, trial: Play, intent: Intent) -> None:
        """Note when speech mentioned a choice without playing it."""
        played = any(isinstance(x, events.BeatDone | events.BeatFailed) for x in trial.events)
        for move in self.view().moves if intent.verb == Verb.SAY and not played else ():
            skipped = events.Skipped(move.label)
            if move.intent.thing in intent.options and skipped not in self.play.events:
                trial.emit(skipped)

    def _as_an_answer(self, trial: Play, intent: Intent) -> str:
        """Return a label for speech that turned out to answer a beat, or "" if it did not."""
        plays = (events.BeatDone, events.BeatFailed)
        key = next((each.beat for each in trial.events if isinstance(each, plays)), None)
        if not key or intent.verb not in (Verb.SAY, Verb.STORY, Verb.MISSED):
            return ""
        return self.play.gate.label(trial.world.beats[key].label or "") or "Give an answer"

    def _repeats(self, intent: Intent) -> int:
        item = self.play.catalogue.lookup("items", intent.thing)
        if intent.verb != Verb.USE or not item or not self.play.catalogue.gear[item].consumable:
            return 1
        wanted = self.play.state.count(item) if intent.quantity == ALL else intent.quantity
        return min(max(1, wanted), MAX_REPEATS)

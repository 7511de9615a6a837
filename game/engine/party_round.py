"""A party's round: each hero's intents in turn, and then wherever most of them want to go."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from game.engine import events
from game.engine.actions import is_a_blow
from game.engine.actions.allies import ally_meant
from game.engine.actions.targets import foe_named, is_someone
from game.engine.actions.trigger_beats import beat_for_intent
from game.engine.beats import available
from game.engine.changes import change_health
from game.engine.clock import advance_clock
from game.engine.hero_names import name_marker
from game.engine.intent_labels import label
from game.engine.intents import Intent, Refusal, Verb
from game.engine.play import Play
from game.engine.resolve import HeroTurn, Outcome, Plan
from game.engine.roster import Seat, apply_roster
from game.engine.settle import ending_due, settle
from game.engine.state import State
from game.engine.view import PlayerView, observe
from worlds.spec.world import World

# These mean the same wherever the party has got to.
_PORTABLE = {Verb.SAY, Verb.ASK, Verb.STORY, Verb.MUSE, Verb.EQUIP, Verb.UNEQUIP}
_PORTABLE |= {Verb.UNCLEAR, Verb.MISSED}
_WHILE_DOWN = {Verb.SAY, Verb.STORY, Verb.MUSE}
_ONCE_IS_ENOUGH = {Verb.LOOK, Verb.TALK, Verb.WAIT}

Course = tuple[str, object]  # a way of moving the party, or its clock


@dataclass(frozen=True, slots=True)
class HeroPlan:
    seat: int
    plan: Plan
    typed: bool = False


@dataclass(frozen=True, slots=True)
class RoundOutcome(Outcome):
    each: list[list[Intent]]  # the intents of each part


def resolve_round(
    world: World,
    state: State,
    roster: Sequence[Seat],
    parts: Sequence[HeroPlan],
    number: int = 0,
    *,
    first_rules: bool = False,
) -> RoundOutcome:
    """Whoever comes first in `parts` acts first, and wins a tie."""
    play = Play(world, state, first_rules=first_rules)
    apply_roster(play, roster)
    table = _Round(play, play.state.copy(), number, play.state.seat)
    hands = [_Hand(table, part) for part in parts]
    for hand in hands:
        hand.carry_on()
    while waiting := [hand for hand in hands if hand.course]:
        _choose_a_course(table, waiting, len(hands))
    table.finish(takes_time=any(hand.takes_time for hand in hands))
    for hand in hands:
        hand.answer_questions()
    play.take_seat(table.last_to_act)
    each = [hand.intents for hand in hands]
    return RoundOutcome(play.state, play.events, [x for some in each for x in some], each)


def _choose_a_course(table: "_Round", waiting: list["_Hand"], heroes: int) -> None:
    [(chosen, votes)] = Counter(hand.course for hand in waiting).most_common(1)
    leader, *followers = (hand for hand in waiting if hand.course == chosen)
    if chosen == _FLIGHT and votes * 2 < heroes and table.play.state.enemies:
        for hand in (leader, *followers):
            hand.give_up("The others stand their ground, and the party stays together.")
    elif leader.lead():
        for hand in (each for each in waiting if each is not leader and each not in followers):
            hand.give_up(f"The party stays together, and does as {name_marker(leader.seat)} chose.")
        for hand in followers:
            hand.follow(leader)
        for hand in (leader, *followers):
            hand.carry_on()
    else:
        leader.carry_on()


_FLIGHT: Course = (Verb.FLEE, None)


@dataclass
class _Round:
    play: Play
    start: State  # as the players saw it when they chose
    number: int
    last_to_act: int
    acted: bool = False
    done: dict[tuple[str, Intent], int] = field(default_factory=dict)  # where, what and by whom

    def finish(self, *, takes_time: bool) -> None:
        play = self.play
        play.take_seat(self.last_to_act)
        if takes_time:
            advance_clock(play, play.world.clock.turn_minutes)
        if self.acted:
            settle(play)
        if play.state.conscious and all(foe.yielded for foe in play.state.enemies):
            for seat in sorted({*play.state.party} - {*play.state.conscious}):
                with play.as_hero(seat):
                    play.emit(events.Together("rise"))
                    change_health(play, 1)


class _Hand(HeroTurn):
    """One hero's part. It pauses at an intent that would take the whole party along."""

    def __init__(self, table: _Round, part: HeroPlan) -> None:
        super().__init__(table.play, part.typed, table.number)
        self.seat = part.seat
        self.course: Course | None = None
        self._table = table
        self._place = table.start.place
        self._held: Intent | None = None
        self._first_sight: PlayerView | None = None
        self._plan = iter(part.plan(self._look))

    @property
    def takes_time(self) -> bool:
        return self._takes_time

    def carry_on(self) -> None:
        self._step_up()
        try:
            for intent in self._plan:
                if self._table.acted and ending_due(self.play):
                    break
                if course := self._course_of(intent):
                    self._held, self.course = intent, course
                    break
                self._play(intent)
        except Refusal as refusal:
            self._stop(refusal)
        if self._table.acted:
            settle(self.play)

    def lead(self) -> bool:
        """Try the course that was chosen. Returns whether the party took it."""
        intent, before = self._take_up(), (self.play.state.place, self.play.state.minutes)
        try:
            if not (self._table.acted and ending_due(self.play)):
                self._play(intent)
        except Refusal as refusal:
            self._stop(refusal)
        return before != (self.play.state.place, self.play.state.minutes)

    def follow(self, leader: "_Hand") -> None:
        self._go_along(self._take_up(), leader.seat)
        self._place = self.play.state.place

    def give_up(self, reason: str) -> None:
        self.intents.append(self._take_up())
        self._plan = iter(())
        self.play.emit(events.Refused(reason))

    def answer_questions(self) -> None:
        if self._questions:
            self._step_up()
            super().answer_questions()

    def _look(self) -> PlayerView:
        """The first words are read as they were meant, whatever the others have done since."""
        if self.intents:
            return self.view()
        world, start = self.play.world, self._table.start
        self._first_sight = self._first_sight or observe(world, start.seen_from(self.seat))
        return self._first_sight

    def _step_up(self) -> None:
        self.play.emit(events.SeatTaken(self.seat))

    def _take_up(self) -> Intent:
        intent, self._held, self.course = self._held, None, None
        assert intent
        self._step_up()
        return intent

    def _stop(self, refusal: Refusal) -> None:
        self._plan = iter(())
        self.refuse(refusal)

    def _go_along(self, intent: Intent, other: int) -> None:
        self.intents.append(intent)
        self.play.emit(events.Together("join", other))

    def _course_of(self, intent: Intent) -> Course | None:
        world, state = self.play.world, self.play.state
        if state.place != self._place or len(state.party) == 1:
            return None
        match intent.verb:
            case Verb.GO:
                return Verb.GO, self.play.catalogue.lookup(
                    "places", intent.thing
                ) or state.previous_place
            case Verb.FLEE | Verb.REST:
                return intent.verb, None
            case Verb.WAIT if (intent.quantity or intent.minutes) and not state.enemies:
                return Verb.WAIT, (intent.quantity, intent.minutes)
        beat = self._beat_of(intent)
        moves = (x.args[0] for x in world.beats[beat].do if x.name == "move") if beat else ()
        return next(((Verb.BEAT, beat) for _ in moves), None)

    def _beat_of(self, intent: Intent) -> str | None:
        if intent.verb == Verb.BEAT:
            return self.play.catalogue.lookup("beats", intent.thing)
        try:
            return beat_for_intent(self.play, intent)
        except Refusal:
            return None

    def _play(self, intent: Intent) -> None:
        table, state = self._table, self.play.state
        first = table.done.get((self._place, intent), self.seat)
        if first != self.seat and self._is_covered(intent):
            self._go_along(intent, first)
        elif state.place != self._place and not self._is_portable(intent):
            self.intents.append(intent)
            raise Refusal("The party had moved on before you could do that.")
        elif self._was_forestalled(intent):
            self.intents.append(intent)
            raise Refusal(
                f"{name_marker(table.last_to_act)} acted first, and that is no longer possible."
            )
        elif aimed := self._aimed(intent):
            self._acted, place, count = table.acted, self._place, len(self.intents)
            try:
                self.attempt(aimed)
            finally:
                # They are kept as they were meant, so that they replay.
                self.intents[count:] = [
                    replace(intent, asked=x.asked) for x in self.intents[count:]
                ]
            table.done.setdefault((place, intent), self.seat)
            self._place = self.play.state.place
        else:
            self.intents.append(intent)
            self.play.emit(events.Together("late"))

    def _is_portable(self, intent: Intent) -> bool:
        own = intent.verb == Verb.USE and not intent.target
        return own or intent.verb in _PORTABLE or ally_meant(self.play, intent) is not None

    def _was_forestalled(self, intent: Intent) -> bool:
        """It was on offer when the player chose it."""
        key, table = self.play.catalogue.lookup("beats", intent.thing), self._table
        if intent.verb != Verb.BEAT or not key or self.intents or table.last_to_act == self.seat:
            return False
        then = Play(self.play.world, table.start.seen_from(self.seat))
        return not available(self.play, key) and available(then, key)

    def _is_covered(self, intent: Intent) -> bool:
        """Whether another hero's doing the same has left nothing for this one to do."""
        state = self.play.state
        if intent.verb == Verb.BEAT:
            key = self.play.catalogue.lookup("beats", intent.thing) or ""
            done = key in state.beats_done and not self.play.world.beats[key].repeat
            return done or state.place != self._place
        if intent.verb == Verb.SPARE:
            return not any(foe.yielded for foe in state.enemies)
        return intent.verb in _ONCE_IS_ENOUGH and not state.enemies

    def _aimed(self, intent: Intent) -> Intent | None:
        """A blow at a foe whom another hero has just beaten goes to the next, and never kills."""
        if not self._is_a_blow(intent):
            return intent
        start, foe = self._table.start, foe_named(self.play, intent.target)
        enemies = self.play.state.enemies
        standing = [each for each in enemies if not each.yielded]
        if intent.target:
            beaten = (foe.yielded and foe not in start.foes) if foe else self._has_fallen(intent)
        else:
            beaten = not standing and any(not each.yielded for each in start.enemies)
        if not beaten:
            return intent
        return replace(intent, target=f"foe{standing[0].serial}") if standing else None

    def _has_fallen(self, intent: Intent) -> bool:
        who = self.play.catalogue.lookup("cast", intent.target)
        return any(
            intent.target == f"foe{each.foe.serial}" or (who and who == each.foe.person)
            for each in self.play.events
            if isinstance(each, events.FoeDefeated)
        )

    def _is_a_blow(self, intent: Intent) -> bool:
        world = self.play.world
        if len(self.play.state.party) == 1 or (intent.target and not is_someone(intent.target)):
            return False
        if intent.verb == Verb.CAST and (
            key := self.play.catalogue.lookup("abilities", intent.thing)
        ):
            return bool(world.abilities[key].damage)
        used = intent.verb == Verb.USE and is_a_blow(self.play, intent)
        return used or intent.verb == Verb.ATTACK

    def _check_able(self, intent: Intent) -> None:
        state = self.play.state
        if state.sheet.hp > 0 or not state.conscious:
            super()._check_able(intent)
        elif intent.verb not in _WHILE_DOWN:
            raise Refusal("You are down until the fight is over, or someone heals you.")

    def _alternatives(self, refusal: Refusal) -> Iterator[str]:
        if self.play.state.sheet.hp > 0 or not self.play.state.conscious:
            yield from super()._alternatives(refusal)

    def _announce(self, trial: Play, intent: Intent, understood: str) -> None:
        meant = self._as_an_answer(trial, intent) or label(self.view(), intent)
        self.play.emit(events.Acted(self.play.gate.label(meant), intent.verb))
        super()._announce(trial, intent, understood)
        self._table.acted, self._table.last_to_act = True, self.seat

"""A party's round: each hero's intents in turn, and then wherever most of them want to go."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from game.engine import events
from game.engine.actions import is_attack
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
_VALID_ANYWHERE = {Verb.SAY, Verb.ASK, Verb.STORY, Verb.MUSE, Verb.EQUIP, Verb.UNEQUIP}
_VALID_ANYWHERE |= {Verb.UNCLEAR, Verb.MISSED}
_WHILE_DOWN = {Verb.SAY, Verb.STORY, Verb.MUSE}
_ONCE_IS_ENOUGH = {Verb.LOOK, Verb.TALK, Verb.WAIT}

GroupAction = tuple[str, object]  # a way of moving the party, or its clock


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
    """Resolve a party's round. Whoever comes first in `parts` acts first, and wins a tie."""
    play = Play(world, state, first_rules=first_rules)
    apply_roster(play, roster)
    progress = _RoundProgress(play, play.state.copy(), number, play.state.seat)
    turns = [_PartyHeroTurn(progress, part) for part in parts]
    for turn in turns:
        turn.resume()
    while waiting := [turn for turn in turns if turn.group_action]:
        _vote_on_group_action(progress, waiting, len(turns))
    progress.finish(takes_time=any(turn.takes_time for turn in turns))
    for turn in turns:
        turn.answer_questions()
    play.take_seat(progress.last_to_act)
    each = [turn.intents for turn in turns]
    return RoundOutcome(play.state, play.events, [x for some in each for x in some], each)


def _vote_on_group_action(
    progress: "_RoundProgress", waiting: list["_PartyHeroTurn"], heroes: int
) -> None:
    [(chosen, votes)] = Counter(turn.group_action for turn in waiting).most_common(1)
    leader, *followers = (turn for turn in waiting if turn.group_action == chosen)
    if chosen == _FLIGHT and votes * 2 < heroes and progress.play.state.enemies:
        for turn in (leader, *followers):
            turn.give_up("The others stand their ground, and the party stays together.")
    elif leader.lead():
        for turn in (each for each in waiting if each is not leader and each not in followers):
            turn.give_up(f"The party stays together, and does as {name_marker(leader.seat)} chose.")
        for turn in followers:
            turn.follow(leader)
        for turn in (leader, *followers):
            turn.resume()
    else:
        leader.resume()


_FLIGHT: GroupAction = (Verb.FLEE, None)


@dataclass
class _RoundProgress:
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


class _PartyHeroTurn(HeroTurn):
    """One hero's turn in a round. It pauses at an intent that would take the whole party along."""

    def __init__(self, progress: _RoundProgress, part: HeroPlan) -> None:
        super().__init__(progress.play, part.typed, progress.number)
        self.seat = part.seat
        self.group_action: GroupAction | None = None
        self._progress = progress
        self._place = progress.start.place
        self._pending: Intent | None = None
        self._opening_view: PlayerView | None = None
        self._plan = iter(part.plan(self._look))

    @property
    def takes_time(self) -> bool:
        return self._takes_time

    def resume(self) -> None:
        self._take_seat()
        try:
            for intent in self._plan:
                if self._progress.acted and ending_due(self.play):
                    break
                if group_action := self._group_action_of(intent):
                    self._pending, self.group_action = intent, group_action
                    break
                self._play(intent)
        except Refusal as refusal:
            self._stop(refusal)
        if self._progress.acted:
            settle(self.play)

    def lead(self) -> bool:
        """Try the group action that won the vote, and return whether the party took it."""
        intent, before = self._take_pending(), (self.play.state.place, self.play.state.minutes)
        try:
            if not (self._progress.acted and ending_due(self.play)):
                self._play(intent)
        except Refusal as refusal:
            self._stop(refusal)
        return before != (self.play.state.place, self.play.state.minutes)

    def follow(self, leader: "_PartyHeroTurn") -> None:
        self._go_along(self._take_pending(), leader.seat)
        self._place = self.play.state.place

    def give_up(self, reason: str) -> None:
        self.intents.append(self._take_pending())
        self._plan = iter(())
        self.play.emit(events.Refused(reason))

    def answer_questions(self) -> None:
        if self._questions:
            self._take_seat()
            super().answer_questions()

    def _look(self) -> PlayerView:
        """Return the view to parse with, which for a hero's first words is the round's first."""
        if self.intents:
            return self.view()
        world, start = self.play.world, self._progress.start
        self._opening_view = self._opening_view or observe(world, start.seen_from(self.seat))
        return self._opening_view

    def _take_seat(self) -> None:
        self.play.emit(events.SeatTaken(self.seat))

    def _take_pending(self) -> Intent:
        intent, self._pending, self.group_action = self._pending, None, None
        assert intent
        self._take_seat()
        return intent

    def _stop(self, refusal: Refusal) -> None:
        self._plan = iter(())
        self.refuse(refusal)

    def _go_along(self, intent: Intent, other: int) -> None:
        self.intents.append(intent)
        self.play.emit(events.Together("join", other))

    def _group_action_of(self, intent: Intent) -> GroupAction | None:
        world, state = self.play.world, self.play.state
        if state.place != self._place or len(state.party) == 1:
            return None
        match intent.verb:
            case Verb.GO:
                place = self.play.catalogue.lookup("places", intent.thing)
                return Verb.GO, place or state.previous_place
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
        progress, state = self._progress, self.play.state
        first = progress.done.get((self._place, intent), self.seat)
        if first != self.seat and self._is_redundant(intent):
            self._go_along(intent, first)
        elif state.place != self._place and not self._is_valid_anywhere(intent):
            self.intents.append(intent)
            raise Refusal("The party had moved on before you could do that.")
        elif self._was_taken_by_an_ally(intent):
            self.intents.append(intent)
            raise Refusal(
                f"{name_marker(progress.last_to_act)} acted first, and that is no longer possible."
            )
        elif retargeted := self._retarget(intent):
            self._acted, place, count = progress.acted, self._place, len(self.intents)
            try:
                self.attempt(retargeted)
            finally:
                # They are kept as they were meant, so that they replay.
                self.intents[count:] = [
                    replace(intent, asked=x.asked) for x in self.intents[count:]
                ]
            progress.done.setdefault((place, intent), self.seat)
            self._place = self.play.state.place
        else:
            self.intents.append(intent)
            self.play.emit(events.Together("late"))

    def _is_valid_anywhere(self, intent: Intent) -> bool:
        own = intent.verb == Verb.USE and not intent.target
        return own or intent.verb in _VALID_ANYWHERE or ally_meant(self.play, intent) is not None

    def _was_taken_by_an_ally(self, intent: Intent) -> bool:
        """Tell whether the beat was on offer when the player chose it, and no longer is."""
        key, progress = self.play.catalogue.lookup("beats", intent.thing), self._progress
        if intent.verb != Verb.BEAT or not key or self.intents or progress.last_to_act == self.seat:
            return False
        then = Play(self.play.world, progress.start.seen_from(self.seat))
        return not available(self.play, key) and available(then, key)

    def _is_redundant(self, intent: Intent) -> bool:
        """Tell whether another hero's identical action has left nothing for this one to do."""
        state = self.play.state
        if intent.verb == Verb.BEAT:
            key = self.play.catalogue.lookup("beats", intent.thing) or ""
            done = key in state.beats_done and not self.play.world.beats[key].repeat
            return done or state.place != self._place
        if intent.verb == Verb.SPARE:
            return not any(foe.yielded for foe in state.enemies)
        return intent.verb in _ONCE_IS_ENOUGH and not state.enemies

    def _retarget(self, intent: Intent) -> Intent | None:
        """Turn an attack on a foe whom an ally has just beaten to the next foe, if any."""
        if not self._is_attack(intent):
            return intent
        start, foe = self._progress.start, foe_named(self.play, intent.target)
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

    def _is_attack(self, intent: Intent) -> bool:
        world = self.play.world
        if len(self.play.state.party) == 1 or (intent.target and not is_someone(intent.target)):
            return False
        key = self.play.catalogue.lookup("abilities", intent.thing)
        if intent.verb == Verb.CAST and key:
            return bool(world.abilities[key].damage)
        used = intent.verb == Verb.USE and is_attack(self.play, intent)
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
        self._progress.acted, self._progress.last_to_act = True, self.seat

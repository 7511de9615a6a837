"""Events that move the story: time, beats, quests, promises, secrets, acts and endings."""

from dataclasses import replace

from game.engine.events.base import Event, event, include, include_under, shift, witness
from game.engine.state import DeedKind, Promise, Quest, State, Status


@event("began")
class Began(Event):
    seed: int
    minutes: int

    def apply(self, state: State) -> None:
        state.seed = self.seed
        state.minutes = self.minutes


@event("turn_taken")
class TurnTaken(Event):
    number: int = 0

    def apply(self, state: State) -> None:
        state.turn += 1
        state.turn_number = self.number


@event("time_passed")
class TimePassed(Event):
    minutes: int

    def apply(self, state: State) -> None:
        state.minutes += self.minutes


@event("waited")
class Waited(Event):
    hours: int
    minutes: int = 0


@event("flag_changed")
class FlagChanged(Event):
    flag: str
    raised: bool

    def apply(self, state: State) -> None:
        include(state.flags, self.flag, self.raised)


@event("counter_changed")
class CounterChanged(Event):
    counter: str
    amount: int

    def apply(self, state: State) -> None:
        shift(state.counters, self.counter, self.amount)


@event("beat_done")
class BeatDone(Event):
    beat: str

    def apply(self, state: State) -> None:
        witness(state, DeedKind.BEAT, self.beat)
        state.beats_done[self.beat] = state.minutes
        state.beats_tried[self.beat] = state.turn


@event("beat_failed")
class BeatFailed(Event):
    beat: str
    final: bool

    def apply(self, state: State) -> None:
        state.beats_tried[self.beat] = state.turn
        include(state.beats_closed, self.beat, self.final)


@event("quest_started")
class QuestStarted(Event):
    quest: str

    def apply(self, state: State) -> None:
        state.quests.append(Quest(self.quest))


@event("quest_closed")
class QuestClosed(Event):
    quest: str
    status: Status

    def apply(self, state: State) -> None:
        state.quests = [
            replace(quest, status=self.status) if quest.id == self.quest else quest
            for quest in state.quests
        ]


@event("consequence_noted")
class ConsequenceNoted(Event):
    quest: str
    text: str

    def apply(self, state: State) -> None:
        state.quests = [
            replace(quest, consequence=self.text) if quest.id == self.quest else quest
            for quest in state.quests
        ]


@event("promise_made")
class PromiseMade(Event):
    promise: Promise

    def apply(self, state: State) -> None:
        state.promises.append(self.promise)
        witness(state, DeedKind.PROMISED, self.promise.id)


@event("promise_settled")
class PromiseSettled(Event):
    promise: Promise  # with its new status

    def apply(self, state: State) -> None:
        state.promises = [self.promise if p.id == self.promise.id else p for p in state.promises]


@event("secret_opened")
class SecretOpened(Event):
    secret: str
    must_tell: bool = False

    def apply(self, state: State) -> None:
        include(state.tellable, self.secret)
        include(state.must_tell, self.secret, self.must_tell)


@event("token_released")
class TokenReleased(Event):
    token: str

    def apply(self, state: State) -> None:
        include(state.released, self.token)


@event("secret_revealed")
class SecretRevealed(Event):
    secret: str

    def apply(self, state: State) -> None:
        include(state.revealed, self.secret)
        include(state.tellable, self.secret, False)
        include(state.must_tell, self.secret, False)


@event("secret_shared")
class SecretShared(Event):
    secret: str
    person: str
    seen: bool
    news: bool  # false when they knew already, and the hero only learned that they do
    confided: bool = False  # the hero did the telling

    def apply(self, state: State) -> None:
        if self.news:
            include_under(state.told, self.secret, self.person)
        if self.seen:
            include_under(state.seen_to_know, self.secret, self.person)


@event("milestone_reached")
class MilestoneReached(Event):
    milestone: str

    def apply(self, state: State) -> None:
        state.milestones.append(self.milestone)


@event("act_opened")
class ActOpened(Event):
    act: str

    def apply(self, state: State) -> None:
        state.acts.append(self.act)


@event("story_ended")
class StoryEnded(Event):
    ending: str

    def apply(self, state: State) -> None:
        state.ending = self.ending

"""Whom, and which thread of the story, an event concerns."""

from game.engine import events
from game.engine.catalogue import catalogue_of
from game.engine.state import State
from game.memory.tags import tag
from worlds.spec.world import World


def people_in(world: World, event: events.Event, state: State) -> list[str]:
    """Return the people whom an event concerns. `state` is the one before the event."""
    concerned: list[str | None] = []
    match event:
        case events.RegardChanged(who) | events.CompanyChanged(who) | events.PersonDied(who):
            concerned = [who]
        case events.Talked(who, int(topic)) if topic not in state.topics_heard.get(who, ()):
            concerned = [who]
        case events.SecretShared(person=who):
            concerned = [who]
        case events.ItemsMoved(source=source, target=target):
            concerned = [each.id for each in (source, target) if each.kind == "cast"]
        case events.GoldChanged(other=payee):
            concerned = [payee]
        case events.PromiseMade(promise) | events.PromiseSettled(promise):
            concerned = [promise.to, promise.by]
        case events.FoeAppeared(foe) | events.FoeDefeated(foe):
            concerned = [foe.person]
        case events.QuestStarted(quest) | events.QuestClosed(quest):
            concerned = [world.quests[quest].giver]
        case events.BeatDone(beat):
            concerned = [world.beats[beat].with_]
    return [who for who in concerned if who and who in catalogue_of(world, state).cast]


def thread_of(event: events.Event) -> str:
    match event:
        case events.QuestStarted(quest) | events.QuestClosed(quest):
            return tag("quests", quest)
        case events.PromiseMade(promise) | events.PromiseSettled(promise):
            return tag("promises", promise.id)
        case events.ActOpened(act):
            return tag("acts", act)
    return ""

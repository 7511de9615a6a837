"""Converts a campaign's state to the `Situation` that the reachability rules read."""

from collections import Counter

from game.engine.conditions import act_number
from game.engine.state import DAY, HOUR, State
from worlds.spec.reach.situation import Situation
from worlds.spec.world import World


def situation_of(world: World, state: State) -> Situation:
    now = Situation({("begun",), ("at", state.place), ("in_act", state.acts[-1])})
    for section in (_hero, _things, _people, _plot, _clock):
        section(world, state, now)
    return now


def _hero(world: World, state: State, now: Situation) -> None:
    sheet = state.sheet
    now.cast_hero(world, sheet.hero, sheet.gold, state.holdings(state.hero))
    now.measures.update({("hp",): sheet.hp, ("stress",): sheet.stress, ("xp",): sheet.xp})
    now.measures["rank",] = max(1, sheet.ranks)
    now.count("skill", sheet.skills)
    now.count("resource", sheet.resources)
    now.note("ranked", map(str, range(sheet.ranks)))
    now.note("suffers", sheet.conditions)
    now.note("equipped", sheet.equipped)
    now.note("visited", state.visited)
    if state.previous_place:
        now.facts.add(("has_moved",))
        now.links.append((("fled",), ("at", state.previous_place)))


def _things(world: World, state: State, now: Situation) -> None:
    lying: Counter[tuple[str, str]] = Counter()
    for lot in state.lots:
        if lot.holder.kind == "places":
            lying[lot.item, lot.holder.id] += lot.quantity
        elif lot.holder.kind == "cast":
            now.entrust(lot.item, lot.holder.id)
    for (item, place), quantity in lying.items():
        now.lay(world, item, quantity, place)


def _people(world: World, state: State, now: Situation) -> None:
    for who, place in state.positions.items():
        now.stand(who, place)
    now.note("here", state.present)
    now.note("companion", state.companions)
    for name in ("met", "dead", "spared", "charmed"):
        now.note(name, getattr(state, name))
    for name in ("regard", "reputation", "defeated"):
        now.count(name, getattr(state, name))
    now.links += [(("at", foe.place), ("foe", foe.beast)) for foe in state.foes]
    if state.enemies:
        now.facts.add(("fighting",))
    for who, heard in state.topics_heard.items():
        now.facts.update(("heard", who, str(number)) for number in heard)
    for key, secret in world.secrets.items():
        knowers = (*secret.known_by, *state.told.get(key, ()))
        now.facts.update(("knows", who, key) for who in knowers)


def _plot(world: World, state: State, now: Situation) -> None:
    now.note("flag", state.flags)
    now.count("counter", state.counters)
    now.note("done", state.beats_done)
    now.note("closed", state.beats_closed)
    now.note("tellable", (*state.tellable, *state.revealed))
    now.note("released", state.released)
    now.note("revealed", state.revealed)
    now.note("reached", state.milestones)
    now.note("entered", state.acts)
    now.measures["act",] = act_number(world, state)
    for quest in state.quests:
        now.facts |= {("started", quest.id), (quest.status.value, quest.id)}
    for promise in state.promises:
        now.facts |= {("promised", promise.id), (promise.status.value, promise.id)}


def _clock(world: World, state: State, now: Situation) -> None:
    minutes = state.minutes
    now.measures.update({("hour",): minutes % DAY // HOUR, ("day",): minutes // DAY + 1})
    now.measures["turn",] = state.turn
    now.count("hours_since", {key: (minutes - at) // HOUR for key, at in state.beats_done.items()})
    now.count("overdue", {p.id: -((p.due - minutes) // HOUR) for p in state.promises if p.due})

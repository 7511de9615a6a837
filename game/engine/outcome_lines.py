"""Describes events as the outcome lines that are shown beside the prose."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from game.engine import events
from game.engine.formatting import capital, clock, counted, duration, the
from game.engine.gate import Gate, player_gate
from game.engine.hero_names import fill_hero_names, name_marker, prefix_hero_name
from game.engine.state import Promise, State, Status
from worlds.spec.world import HERO, World


@dataclass(frozen=True, slots=True)
class Line:
    kind: str  # understood, success, failure, roll, gain, loss, note, story or refusal
    text: str
    seat: int | None = None  # in a party, whose line it is

    @property
    def refused(self) -> bool:
        return self.kind == "refusal"


class _AnonymousGate(Gate):
    """Names nobody, for a line in which a name would complete a `+` token."""

    def person(self, key: str) -> str:
        return "someone"


def describe_events(world: World, state: State, happened: Iterable[events.Event]) -> list[Line]:
    """Return a line for each event that the player should see.

    `state` is the one after the events, and decides what may be named.

    They are taken to be on the sheet of its acting hero, until one of them says otherwise.
    """
    gate = player_gate(world, state)
    lines = []
    opening = False
    for each in happened:
        if isinstance(each, events.SeatTaken):
            state = state.seen_from(each.seat)
        opening = opening or isinstance(each, events.Began)
        if opening and isinstance(each, events.PersonMoved):  # the stage is still being set
            continue
        line = _describe(gate, state, each)
        if line and not line.refused and gate.blocks_unit(capital(line.text)):
            line = _describe(_AnonymousGate(world, gate.catalogue, gate.locked), state, each)
        if line and (text := (gate.text if line.refused else gate.label)(capital(line.text))):
            if isinstance(each, events.PromiseMade | events.PromiseSettled):
                text = quote_promise(
                    gate, text, promise_text(gate, each.promise), each.promise.own_words
                )
            lines.append(_attributed(gate, state, replace(line, text=text)))
    return lines


def _attributed(gate: Gate, state: State, line: Line) -> Line:
    if line.seat is None or not state.in_a_party:
        return Line(line.kind, fill_hero_names(gate, state, line.text))
    return replace(line, text=prefix_hero_name(gate, state, line.text))


def summarize_outcome(world: World, state: State, happened: Iterable[events.Event]) -> str:
    """Join the lines of these events without rolls or running totals, which go stale."""
    lasting = (each for each in happened if not isinstance(each, events.Rolled))
    return "; ".join(
        line.text.split(" (now ")[0] for line in describe_events(world, state, lasting)
    )


def promise_text(gate: Gate, promise: Promise) -> str:
    """Return a promise's text, gated unless the player typed it: that would confirm a guess."""
    if promise.own_words:
        return promise.text
    return gate.label(promise.text) or gate.text(promise.text) or "A promise."


def quote_promise(gate: Gate, heading: str, text: str, own_words: bool) -> str:
    """Join a heading and a promise, as two sentences if one would hold a `+` token."""
    joined = f"{heading}: {text}"
    return joined if own_words or not gate.blocks(joined) else f"{heading}. {text}"


def promise_party_name(gate: Gate, key: str) -> str:
    return "you" if key == HERO and HERO not in gate.catalogue.cast else gate.person(key)


def _describe(gate: Gate, state: State, event: events.Event) -> Line | None:
    describers = (_party, _plot, _sheet, _regard, _things, _people, _fight, _reply)
    for describe in describers:
        if line := describe(gate, state, event):
            personal = describe in (_sheet, _things, _fight, _reply) or _is_heros_promise(event)
            shared = isinstance(event, events.XpChanged | events.FoeAppeared)
            return replace(line, seat=state.seat) if personal and not shared else line
    return None


def _is_heros_promise(event: events.Event) -> bool:
    return isinstance(event, events.PromiseMade) and event.promise.by == HERO


def _party(gate: Gate, state: State, event: events.Event) -> Line | None:
    match event:
        case events.PresenceChanged(seat, "left"):
            return Line("story", f"{name_marker(seat)} is sitting out")
        case events.PresenceChanged(seat, how) if how != "absent":
            change = "rejoined" if how == "returned" else how
            return Line("story", f"{name_marker(seat)} has {change} the party")
        case events.GoldPassed(amount, source, target):
            return Line(
                "note",
                f"{gate.money(amount)} passed from {name_marker(source)} to {name_marker(target)}",
            )
        case events.ItemsMoved(item, n, source, target) if source.kind == target.kind == "hero":
            way = f"from {name_marker(int(source.id))} to {name_marker(int(target.id))}"
            return Line("note", f"{counted(n, gate.item(item))} passed {way}")
        case events.Together("join", int(other)):
            return Line("note", f"Went along with {name_marker(other)}", state.seat)
        case events.Together("late"):
            return Line("note", "Held back, since that foe was already beaten", state.seat)
        case events.Together("rise"):
            return Line("note", "Helped up by the others", state.seat)
    return None


def _signed(amount: int, text: str) -> Line:
    return Line("gain" if amount > 0 else "loss", text)


def _reply(gate: Gate, state: State, event: events.Event) -> Line | None:
    match event:
        case events.Understood(text):
            return Line("understood", text)
        case events.Refused():
            return Line("refusal", event.text)
        case events.Skipped(choice) if choice:
            return Line("note", f"That was only speech, and did not play “{choice}”")
        case events.Skipped(speech=True):
            return Line("note", "That was played only as speech")
        case events.Skipped():
            return Line("note", "The rest of your words changed nothing")
        case events.Answered() if state.in_a_party:
            return Line("note", "Answered from the record")
        case events.Answered():
            return Line("note", "Answered from the record; no time passes")
    return None


def _plot(gate: Gate, state: State, event: events.Event) -> Line | None:
    world = gate.world
    match event:
        case events.QuestStarted(quest):
            return _titled(gate, "Quest begun", world.quests[quest].title)
        case events.QuestClosed(quest, status):
            return _titled(gate, f"Quest {status}", world.quests[quest].title)
        case events.PromiseMade(promise) | events.PromiseSettled(promise):
            return Line("story", _promise_heading(gate, promise))
        case events.SecretRevealed(secret):
            return _titled(gate, "Secret learned", world.secrets[secret].truth)
        case events.MilestoneReached(milestone):
            return _titled(gate, "Milestone", world.milestones[milestone].title)
        case events.ActOpened(key):
            title = next(act.title for act in world.acts if act.id == key)
            return _titled(gate, f"Act {state.acts.index(key) + 1}", title)
        case events.StoryEnded(ending):
            return _titled(gate, "The end", world.endings[ending].title)
        case events.HeroFell():
            return Line("story", "You have fallen. Rewind to try another way")
        case events.Waited(hours, minutes):
            return Line("note", f"{duration(hours, minutes)} passed (now {clock(state.minutes)})")
    return None


def _titled(gate: Gate, heading: str, title: str) -> Line:
    return Line("story", gate.label(f"{heading}: {title}", heading))


def _promise_heading(gate: Gate, promise: Promise) -> str:
    by_hero = promise_party_name(gate, promise.by) == "you"
    whose = (
        f"to {promise_party_name(gate, promise.to)}" if by_hero else f"by {gate.person(promise.by)}"
    )
    if promise.status != Status.OWED:
        return f"Promise {whose} {promise.status}"
    return f"Promise made {whose}" + (f", due {clock(promise.due)}" if promise.due else "")


def _sheet(gate: Gate, state: State, event: events.Event) -> Line | None:
    world = gate.world
    match event:
        case events.HealthChanged(0, now):
            return Line("note", f"Health unchanged (now {now}/{state.sheet.max_hp})")
        case events.HealthChanged(amount, 0) if state.in_a_party:
            return Line("loss", f"Health {amount:+} (now 0/{state.sheet.max_hp}), and down")
        case events.HealthChanged(amount, now):
            return _signed(amount, f"Health {amount:+} (now {now}/{state.sheet.max_hp})")
        case events.StressChanged(amount, now):
            return _signed(-amount, f"Stress {amount:+} (now {now})")
        case events.GoldChanged(amount, now):
            return _signed(amount, f"{gate.money(amount, '+')} (now {now})")
        case events.XpChanged(amount, now):
            return _signed(amount, f"{amount:+} XP (now {now})")
        case events.RankReached(rank) if world.ranks[rank - 1].xp:
            return Line("story", f"New rank: {gate.name(world.ranks[rank - 1])}")
        case events.ResourceChanged(resource, amount, now):
            return _signed(amount, f"{gate.name(world.resources[resource])} {amount:+} (now {now})")
        case events.SkillTrained(skill, amount):
            return _signed(amount, f"{gate.name(world.skills[skill])} {amount:+}")
        case events.ConditionChanged(condition, suffered):
            name = gate.name(world.conditions[condition])
            return Line("note", f"Condition {'gained' if suffered else 'ended'}: {name}")
    return None


def _regard(gate: Gate, state: State, event: events.Event) -> Line | None:
    match event:
        case events.RegardChanged(who, amount) if amount and who in state.met:
            return _signed(amount, f"Regard with {gate.person(who)} {amount:+}")
        case events.ReputationChanged(faction, amount) if amount:
            name = gate.name(gate.world.factions[faction])
            return _signed(amount, f"Reputation with {name} {amount:+}")
    return None


def _things(gate: Gate, state: State, event: events.Event) -> Line | None:
    match event:
        case events.ItemsCreated(item, n, _, origin) if origin and origin.how != "start":
            return Line("gain", f"Gained {counted(n, gate.item(item))}")
        case events.ItemsMoved(item, n, source, target) if target.kind == "hero":
            giver = f" from {gate.person(source.id)}" if source.kind == "cast" else ""
            return Line("gain", f"Gained {counted(n, gate.item(item))}{giver}")
        case events.ItemsMoved(item, n, source, target) if source.kind == "hero":
            goods = counted(n, gate.item(item))
            if target.kind == "cast":
                return Line("loss", f"Gave {goods} to {gate.person(target.id)}")
            return Line("loss", f"Dropped {goods}")
        case events.ItemsDestroyed(item, n, _, used):
            return Line("loss", f"{'Used' if used else 'Lost'} {counted(n, gate.item(item))}")
        case events.ItemUsed(item):
            return Line("note", f"Used {the(gate.item(item))}")
        case events.EquipmentChanged(item, equipped):
            return Line("note", f"{'Equipped' if equipped else 'Put away'} {the(gate.item(item))}")
    return None


def _people(gate: Gate, state: State, event: events.Event) -> Line | None:
    match event:
        case events.Moved(place, how) if how != "start":
            verb = {"pass": "Passed through", "flee": "Fled to"}.get(how, "Arrived at")
            return Line("note", f"{verb} {gate.place(place)}")
        case events.Improvised("halt"):
            return Line("note", "The journey was cut short")
        case events.PersonMoved(who, _, seen) if seen:
            return Line("note", f"{gate.person(who)} {'left' if seen == 'leaving' else 'arrived'}")
        case events.CompanyChanged(who, joined):
            change = "now travels" if joined else "no longer travels"
            return Line("note", f"{gate.person(who)} {change} with you")
        case events.PersonDied(who, True) | events.BodyFound(who):
            return Line("loss", f"{gate.person(who)} is dead")
        case events.SecretShared(secret, who, True, news, confided) if news or confided:
            if secret in state.revealed:
                return Line("note", f"{gate.person(who)} now knows the secret")
    return None


def _fight(gate: Gate, state: State, event: events.Event) -> Line | None:
    match event:
        case events.Rolled():
            return _roll(gate, event)
        case events.AbilityUsed(ability):
            return Line("note", f"Used {gate.name(gate.world.abilities[ability])}")
        case events.FoeAppeared(foe):
            return Line("loss", f"Fight with {gate.foe(foe)} ({foe.hp} health)")
        case events.FoeHurt(foe, amount):
            left = "and yields" if foe.yielded else f"({foe.hp} health left)"
            return Line("note", f"{gate.foe(foe)} takes {amount} damage {left}")
        case events.FoeDefeated(foe, spared):
            return Line("gain", f"{gate.foe(foe)} is {'spared' if spared else 'defeated'}")
    return None


def _roll(gate: Gate, roll: events.Rolled) -> Line:
    faces = ", ".join(map(str, roll.faces))
    sum_ = (
        f"{roll.dice} ({faces}) {'-' if roll.bonus < 0 else '+'} {abs(roll.bonus)} = {roll.total}"
    )
    foe = gate.foe(roll.foe) if roll.foe else ""
    if roll.against is None:
        title = {"wound": f"Damage from {foe}", "heal": "Healing"}.get(roll.purpose, roll.purpose)
        return Line("roll", f"{title}: {sum_}")
    if roll.purpose == "check":
        skill = gate.name(gate.world.skills[roll.skill]) if roll.skill else "Luck"
        result = "success" if roll.success else "failure"
        return Line(result, f"{skill} check: {sum_} against {roll.against}, {result}")
    title = f"Attack on {foe}" if roll.purpose == "attack" else f"{foe} attacks"
    kind = "success" if roll.success == (roll.purpose == "attack") else "failure"
    return Line(
        kind, f"{title}: {sum_} against armor {roll.against}, {'hit' if roll.success else 'miss'}"
    )

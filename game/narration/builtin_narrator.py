"""The narrator's built-in fallback: the author's own text, joined by plain sentences."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from game.engine import events
from game.engine.conditions import pick_text
from game.engine.formatting import (
    bare,
    capital,
    in_prose,
    is_plural,
    listing,
    located,
    sentence,
    some,
    the,
    time_of_day,
)
from game.engine.gate import player_gate
from game.engine.hero_names import name_marker
from game.engine.stand_in_names import with_name_marker
from game.engine.state import Foe
from game.engine.world_index import world_index
from game.narration.addressing import Addressing
from game.narration.scene import Scene
from game.narration.stock_lines import LINES
from worlds.spec.sentences import join_sentences
from worlds.spec.world import Named

# What follows one of these is its effects, which the author's text and the outcome lines cover.
_AUTHORED = (events.BeatDone, events.BeatFailed, events.Talked, events.QuestClosed)
_AGREEMENT = re.compile(r"\[(\w+)\|(\w+)\]")
_HELD = re.compile("shield|buckler", re.I)
_REMINDER_LENGTH = 80
_NEARLY_DOWN = 0.25


def retell(scene: Scene) -> list[events.Told]:
    """The whole scene as passages, in the order in which it happened."""
    return list(_BuiltinNarrator(scene).passages())


def _ways_passed(happened: Sequence[events.Event]) -> dict[int, list[str]]:
    """Each run of places crossed with nothing to tell between, keyed by its first event."""
    steps = (each for each in happened if isinstance(each, events.Moved | events.Told))
    runs = groupby(steps, lambda each: isinstance(each, events.Moved) and each.how == "pass")
    moves = ([m for m in run if isinstance(m, events.Moved)] for passing, run in runs if passing)
    return {id(run[0]): [move.place for move in run] for run in moves}


def _needs_no_telling(happened: Sequence[events.Event]) -> events.Event | None:
    """A turn's first step, if its place is described at once: the input has just named it."""
    match [each for each in happened if isinstance(each, events.Moved | events.Told)]:
        case [events.Moved(_, "walk") as step, events.Told(_, "place"), *_]:
            return step
    return None


class _BuiltinNarrator:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._gate = player_gate(scene.world, scene.after)
        self._uses: Counter[str] = Counter()
        self._introduced = {*scene.before.met}
        self._beasts_seen = {*scene.before.defeated, *(foe.beast for foe in scene.before.foes)}
        self._ways = _ways_passed(scene.events)
        self._plain_step = _needs_no_telling(scene.events) if scene.telling == 1 else None
        self._setting = ""
        self._seat = scene.before.seat

    def passages(self) -> Iterator[events.Told]:
        if not self._scene.after.in_a_party:
            yield from (told for _, told in self._events_with_passages() if told)
            return
        addressing, heard = Addressing(self._line, self._scene.world.language), set()
        for event, told in self._events_with_passages():
            if not told:
                addressing.note(event)
            elif not isinstance(event, events.Told):
                yield from addressing.stock(told)
            elif told not in heard:  # two heroes may draw out the same words
                heard.add(told)
                marked = with_name_marker(self._scene.world, self._scene.after, self._seat, told)
                yield from addressing.authored(marked)

    def _events_with_passages(self) -> Iterator[tuple[events.Event, events.Told | None]]:
        """Each passage with the event that it tells, and those that say whose the next are."""
        authored = False
        last_role = ""
        for each in self._scene.events:
            if isinstance(each, (*_AUTHORED, events.Understood, events.Acted)):
                authored = isinstance(each, _AUTHORED)
            if isinstance(each, events.SeatTaken | events.Acted):
                self._seat = each.seat if isinstance(each, events.SeatTaken) else self._seat
                yield each, None
                continue
            if isinstance(each, events.Told):
                last_role = each.role
                yield each, self._place(each) if each.role == "place" else each
                continue
            plain = () if authored else (*self._describe_items(each), *self._describe_changes(each))
            for text in (
                *self._describe_sights(each),
                *self._describe_fight(each),
                *self._describe_party(each),
                *plain,
            ):
                # A stock word that happens to be a token must not let a secret out.
                if text and not self._gate.blocks(text):
                    last_role = "aside" if last_role in ("action", "aside", "place") else "action"
                    yield each, events.Told(text, last_role)

    def _line(self, key: str, who: str | Sequence[str] = "", **slots: str) -> str:
        variants = LINES[key]
        # Three steps a turn, so that a line used several times in one is still fresh in the next.
        stride = 3 if len(variants) % 3 else 1
        start = self._scene.after.turn * stride + self._scene.telling - 1
        template = variants[(start + self._uses[key]) % len(variants)]
        self._uses[key] += 1
        names = [who] if isinstance(who, str) else who
        template = _AGREEMENT.sub(r"\2" if names[1:] or is_plural(names[0]) else r"\1", template)
        return capital(template.format(who=listing(map(in_prose, names)), **slots))

    def _place(self, told: events.Told) -> events.Told:
        """A place that has not changed gets a reminder. Looking around gives all of it."""
        if self._gate.blocks(told.text):
            self._setting = ""
            return told
        sentences = world_index(self._scene.world).sentences(told.text) if told.familiar else []
        starts = (join_sentences(sentences[:count]) for count in range(1, len(sentences)))
        self._setting = next((text for text in starts if len(text) >= _REMINDER_LENGTH), told.text)
        return replace(told, text=self._setting)

    def _in_the_setting(self, name: str) -> bool:
        return bool(re.search(rf"(?i)\b{re.escape(bare(name))}\b(?!['’])", self._setting))

    def _first_description(self, thing: Named) -> str:
        scene = self._scene
        return sentence(self._gate.text(pick_text(scene.world, scene.after, thing.description)))

    def _describe_sights(self, event: events.Event) -> Iterator[str]:
        gate = self._gate
        match event:
            case events.Moved(_, "pass"):
                if way := self._ways.get(id(event)):
                    yield self._line("pass", place=listing(located(gate.place(k)) for k in way))
            case events.Moved(place, how) if (
                how in ("walk", "flee") and event is not self._plain_step
            ):
                again = how == "walk" and place in self._scene.before.visited
                yield self._line("return" if again else how, place=located(gate.place(place)))
            case events.Surveyed():
                yield from (*self._describe_people(event), *self._describe_surroundings(event))
                self._setting = ""
            case events.Improvised(manner, who) if who and f"{manner} to" in LINES:
                yield self._line(f"{manner} to", gate.person(who))
            case events.Improvised("say", _) if self._scene.after.in_a_party:
                yield self._line("party say", name_marker(self._seat))
            case events.Improvised(manner, _):
                yield self._line(manner)

    def _describe_people(self, seen: events.Surveyed) -> Iterator[str]:
        gate, hostile = self._gate, {foe.person for foe in seen.foes}
        others = []
        for key in (key for key in seen.people if key not in hostile):
            if key not in self._introduced and (
                text := self._first_description(gate.catalogue.cast[key])
            ):
                yield from (self._line("present", gate.person(key)), text)
            elif not self._in_the_setting(gate.person(key)):
                others.append(gate.person(key))
            self._introduced.add(key)
        if others:
            yield self._line("present", others)
        if seen.foes:
            yield self._line("foe", [gate.foe(foe) for foe in seen.foes])
        if seen.bodies:
            yield self._line("body", [gate.person(key) for key in seen.bodies])

    def _describe_surroundings(self, seen: events.Surveyed) -> Iterator[str]:
        gate = self._gate
        if seen.items:
            yield self._line("lying", what=listing(some(n, gate.item(k)) for k, n in seen.items))
        if ways := [located(gate.place(key)) for key in seen.exits]:
            yield self._line("exits", place=listing(ways, "or"))

    def _describe_party(self, event: events.Event) -> Iterator[str]:
        match event:
            case events.PresenceChanged(seat, how) if how in LINES:
                yield self._line(how, name_marker(seat))
            case events.Together(manner, other) if f"ally {manner}" in LINES:
                yield self._line(
                    f"ally {manner}", name_marker(self._seat), other=name_marker(other or 0)
                )
            case events.HealthChanged(amount, 0) if amount and self._scene.after.in_a_party:
                yield self._line("down")

    def _describe_handover(self, what: str, source: int, target: int) -> str:
        return self._line("ally give", name_marker(source), what=what, other=name_marker(target))

    def _describe_items(self, event: events.Event) -> Iterator[str]:
        gate = self._gate
        match event:
            case events.GoldPassed(amount, giver, taker):
                yield self._describe_handover(gate.money(amount), giver, taker)
            case events.ItemsMoved(item, n, source, target) if source.kind == target.kind == "hero":
                yield self._describe_handover(
                    some(n, gate.item(item)), int(source.id), int(target.id)
                )
            case events.ItemsMoved(item, n, source, target) if source.kind == "hero":
                who = gate.person(target.id) if target.kind == "cast" else ""
                yield self._line("give" if who else "drop", who, what=some(n, gate.item(item)))
            case events.ItemsMoved(item, n, _, _, origin) if origin and origin.how == "found":
                yield self._line("take", what=some(n, gate.item(item)))
            case events.ItemsMoved(item, n, _, _, origin) | events.ItemsCreated(item, n, _, origin):
                if origin and origin.how == "bought":
                    yield self._line("receive", what=some(n, gate.item(item)))
            case events.GoldChanged(amount, _, other) if other:
                what = gate.money(abs(amount))
                yield self._line("pay" if amount < 0 else "paid", gate.person(other), what=what)
            case events.ItemsDestroyed(item, _, _, True) | events.ItemUsed(item):
                yield self._line("use", what=the(gate.item(item)))
            case events.EquipmentChanged(item, equipped):
                gear = gate.catalogue.gear[item]
                worn = gear.armor and not gear.damage and not _HELD.search(gear.name)
                manner = ("wear" if worn else "equip") if equipped else "unequip"
                yield self._line(manner, what=the(gate.item(item)))

    def _describe_changes(self, event: events.Event) -> Iterator[str]:
        before, after = self._scene.before, self._scene.after.seen_from(self._seat)
        match event:
            case events.HealthChanged(amount, now) if amount > 0:
                yield self._line("whole" if now == after.sheet.max_hp else "healed")
            case events.HealthChanged(amount, now) if now:
                if now <= after.sheet.max_hp * _NEARLY_DOWN < now - amount:
                    yield self._line("failing")
            case events.PromiseMade(promise) if promise.own_words:
                yield self._line("promise", self._gate.person(promise.to))
            case events.Waited() if time_of_day(before.minutes) != time_of_day(after.minutes):
                yield self._line("later", what=time_of_day(after.minutes))

    def _describe_fight(self, event: events.Event) -> Iterator[str]:
        gate = self._gate
        match event:
            case events.AbilityUsed(ability):
                name = in_prose(gate.name(gate.world.abilities[ability]))
                yield self._line("ability", what=name)
            case events.FoeAppeared(foe, True):
                yield self._line("provoke", gate.foe(foe))
            case events.FoeAppeared(foe) if not foe.person and foe.beast not in self._beasts_seen:
                self._beasts_seen.add(foe.beast)
                yield self._first_description(gate.world.bestiary[foe.beast])
            case events.Rolled(purpose="attack", foe=foe) if foe and not event.success:
                yield self._line("miss", gate.foe(foe))
            case events.Rolled(purpose="defence", foe=foe) if foe:
                yield self._line("wound" if event.success else "dodge", gate.foe(foe))
            case events.FoeHurt(foe, _):
                yield self._line(self._describe_attack(foe), gate.foe(foe))
            case events.FoeDefeated(foe, spared) if foe.yielded:
                yield self._line("spare" if spared else "execute", gate.foe(foe))

    def _describe_attack(self, foe: Foe) -> str:
        if not foe.hp:
            return "yield" if foe.yielded else "defeat"
        return "maim" if foe.hp <= self._gate.world.bestiary[foe.beast].hp * _NEARLY_DOWN else "hit"

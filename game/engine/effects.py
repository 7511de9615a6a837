"""Turns an author's effects into events. `EFFECTS` holds all that the engine knows of each."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from game.engine import changes, events
from game.engine.clock import advance_clock
from game.engine.conditions import knows
from game.engine.formatting import counted
from game.engine.intents import Refusal, Why
from game.engine.play import Cause, Play
from game.engine.state import HOUR, Promise, ground, person
from game.engine.travel import arrive, meet_everyone
from worlds.spec.dice import Dice
from worlds.spec.expressions import Argument, Call
from worlds.spec.vocabulary import NOWHERE


@dataclass(frozen=True, slots=True)
class Effect:
    """Each function here is called with the effect's arguments last."""

    apply: Callable[..., None]  # (play, cause); emits events, or raises Refusal
    can_fail: bool = False  # so a beat that has it is tried on a copy before it is offered
    personal: bool = False  # it changes only one sheet, so it can be repeated for another hero
    clue: bool = False  # a topic may do this when it is only mentioned, and not asked about
    helps: Callable[..., bool] | None = None  # whether it goes to the ally that it is used on
    cost: Callable[..., str] | None = None  # (play); the price that a choice shows, if any
    capped: Callable[..., tuple[Argument, ...]] | None = None  # (state); what can be paid of it


def apply_effects(play: Play, effects: Sequence[Call], cause: Cause) -> None:
    """Apply effects in order. Raises Refusal at the first that cannot apply."""
    for effect in effects:
        EFFECTS[effect.name].apply(play, cause, *effect.args)


def impose_effects(play: Play, effects: Sequence[Call], cause: Cause) -> None:
    """Apply rewards and penalties, which cannot be refused: a fine takes what there is."""
    for effect in effects:
        rule = EFFECTS[effect.name]
        args = rule.capped(play.state, *effect.args) if rule.capped else effect.args
        with suppress(Refusal):
            rule.apply(play, cause, *args)


def obstacle(play: Play, effects: Sequence[Call], seat: int | None = None) -> Refusal | None:
    """Return why these effects cannot all apply now, or None if they can."""
    if not any(EFFECTS[effect.name].can_fail for effect in effects):
        return None
    trial = play.branch()
    trial.take_seat(play.state.seat if seat is None else seat)
    for effect in effects:
        try:
            apply_effects(trial, [effect], Cause())
        except Refusal as refusal:
            refusal.why, refusal.about = Why.EFFECT, effect
            return refusal
    return None


def personal_effects(effects: Sequence[Call]) -> list[Call]:
    return [effect for effect in effects if EFFECTS[effect.name].personal]


def are_only_clues(effects: Sequence[Call]) -> bool:
    return all(EFFECTS[effect.name].clue for effect in effects)


def helps_an_ally(effect: Call) -> bool:
    helps = EFFECTS[effect.name].helps
    return bool(helps and helps(*effect.args))


def costs_of(play: Play, effects: Sequence[Call]) -> Iterator[str]:
    for effect in effects:
        if (cost := EFFECTS[effect.name].cost) and (text := cost(play, *effect.args)):
            yield text


def _gain(play: Play, cause: Cause, item: str, quantity: int) -> None:
    state, thing = play.state, play.catalogue.items[item]
    sources = [person(cause.speaker)] if cause.speaker else []
    verb = play.world.beats[cause.beat].verb if cause.beat else None
    if cause.speaker in state.dead:  # what they held lies where they fell
        sources.append(ground(state.place))
    if thing.keep or thing.base or (verb and verb.name == "take"):
        sources += [ground(state.place), *map(person, state.present)]
    changes.acquire(play, item, quantity, sources, play.origin("gained", cause))


def _lose(play: Play, cause: Cause, item: str, quantity: int) -> None:
    _require(play, item, quantity)
    play.emit(events.ItemsDestroyed(item, quantity, play.state.hero))


def _hand(play: Play, cause: Cause, item: str, who: str) -> None:
    _require(play, item, 1)
    play.emit(events.ItemsMoved(item, 1, play.state.hero, person(who)))


def _require(play: Play, item: str, quantity: int) -> None:
    if item not in play.state.once_owned:
        raise Refusal("You do not have what that takes.")
    changes.borrow(play, item, quantity)
    changes.require_carried(play, item, quantity)


def _gold(play: Play, cause: Cause, amount: int) -> None:
    if amount < 0:
        changes.pay_jointly(play, -amount, cause.speaker)
    else:
        changes.change_gold(play, amount, cause.speaker)


def _xp(play: Play, cause: Cause, amount: int) -> None:
    before = play.state.sheet.xp
    now = max(0, before + amount)
    if now != before:
        play.emit(events.XpChanged(now - before, now))


def _heal(play: Play, cause: Cause, dice: Dice) -> None:
    changes.change_health(play, play.roll(dice, "heal"))


def _harm(play: Play, cause: Cause, dice: Dice) -> None:
    if amount := play.roll(dice, "harm"):
        changes.change_health(play, -amount)


def _suffer(play: Play, condition: str, suffered: bool) -> None:
    if (condition in play.state.sheet.conditions) != suffered:
        play.emit(events.ConditionChanged(condition, suffered))


def _move(play: Play, cause: Cause, place: str) -> None:
    if place != play.state.place:
        arrive(play, place, "story")


def _send(play: Play, cause: Cause, who: str, destination: str) -> None:
    state = play.state
    place = None if destination == NOWHERE and NOWHERE not in play.catalogue.places else destination
    if state.positions.get(who) == place:
        return
    _company(play, who, joined=False)
    seen = "leaving" if state.is_here(who) else ""
    if place == state.place and who not in state.dead:
        seen = "arriving"
    play.emit(events.PersonMoved(who, place, seen))
    meet_everyone(play)


def _join(play: Play, cause: Cause, who: str) -> None:
    if who not in play.state.dead:
        _send(play, cause, who, play.state.place)
        _company(play, who, joined=True)


def _company(play: Play, who: str, *, joined: bool) -> None:
    if (who in play.state.companions) != joined:
        play.emit(events.CompanyChanged(who, joined))


def _fight(play: Play, cause: Cause, beast: str, number: int) -> None:
    """Start a fight. Those here who fight as this beast come first, and can die or be spared."""
    state = play.state
    at_peace = {*state.spared} - {cause.speaker}
    busy = {*state.companions, *at_peace, *(foe.person for foe in state.foes)}
    people = [
        key
        for key in state.present
        if play.catalogue.cast[key].fights_as == beast and key not in busy
    ]
    people.sort(key=lambda key: key != cause.speaker)
    for who in people[:number]:
        changes.raise_foe(play, beast, who)
    strangers = number - len(people)
    for _ in range(strangers):
        changes.raise_foe(play, beast, numbered=strangers > 1)


def _start(play: Play, cause: Cause, quest: str) -> None:
    if not play.state.quest(quest):
        play.emit(events.QuestStarted(quest))


def _promise(play: Play, cause: Cause, key: str) -> None:
    if not play.state.promise(key):
        terms = play.world.promises[key]
        due = play.state.minutes + terms.due_in * HOUR if terms.due_in else None
        play.emit(events.PromiseMade(Promise(key, play.text(terms.text), terms.to, terms.by, due)))


def _reveal(play: Play, cause: Cause, key: str) -> None:
    state, secret = play.state, play.world.secrets[key]
    out = {*state.revealed, *state.must_tell}
    if key not in out:
        if not out.issuperset(secret.after):
            raise Refusal("You do not know enough for that yet.")
        play.emit(events.SecretOpened(key, must_tell=True))
        text = secret.reveal or secret.truth
        play.emit(events.Told(text, "reveal", cause.verbatim, cause.speaker, key))
    if cause.speaker and knows(play.world, state, cause.speaker, key):
        changes.share_secret(play, key, cause.speaker)


def _wait(play: Play, cause: Cause, hours: int) -> None:
    advance_clock(play, hours * HOUR)
    play.emit(events.Waited(hours))


def _emits(event: Callable[..., events.Event], **fields: object) -> Callable[..., None]:
    """Make an effect that emits one event, whose first fields are the effect's arguments."""
    return lambda play, cause, *args: play.emit(event(*args, **fields))


def _item_cost(play: Play, item: str, quantity: int) -> str:
    """Name an item as a price, unless no hero has it: the player may not know that it exists."""
    return counted(quantity, play.gate.item(item)) if play.state.carried(item) else ""


def _always(*args: Argument) -> bool:
    return True


EFFECTS = {
    "gain": Effect(_gain),
    "lose": Effect(
        _lose,
        can_fail=True,
        cost=_item_cost,
        capped=lambda state, item, n: (item, min(n, state.carried(item))),
    ),
    "hand": Effect(_hand, can_fail=True, cost=lambda play, item, _: _item_cost(play, item, 1)),
    "gold": Effect(
        _gold,
        can_fail=True,
        cost=lambda play, n: play.gate.money(-n) if n < 0 else "",
        capped=lambda state, n: (max(n, -state.party_gold),),
    ),
    "xp": Effect(_xp, clue=True),
    "heal": Effect(_heal, personal=True, helps=_always),
    "harm": Effect(_harm, personal=True),
    "stress": Effect(
        lambda play, _, n: changes.change_stress(play, n), personal=True, helps=lambda n: n < 0
    ),
    "spend": Effect(
        lambda play, _, key, n: changes.spend(play, key, n),
        can_fail=True,
        personal=True,
        cost=lambda play, key, n: f"{play.gate.name(play.world.resources[key])} -{n}",
        capped=lambda state, key, n: (key, min(n, state.sheet.resources.get(key, 0))),
    ),
    "train": Effect(_emits(events.SkillTrained), personal=True, helps=_always),
    "afflict": Effect(lambda play, _, key: _suffer(play, key, True), personal=True, helps=_always),
    "cure": Effect(lambda play, _, key: _suffer(play, key, False), personal=True, helps=_always),
    "reputation": Effect(_emits(events.ReputationChanged)),
    "regard": Effect(_emits(events.RegardChanged)),
    "set": Effect(_emits(events.FlagChanged, raised=True), clue=True),
    "clear": Effect(_emits(events.FlagChanged, raised=False)),
    "add": Effect(_emits(events.CounterChanged), clue=True),
    "move": Effect(_move),
    "send": Effect(_send),
    "join": Effect(_join),
    "part": Effect(lambda play, _, who: _company(play, who, joined=False)),
    "kill": Effect(lambda play, _, who: changes.kill(play, who)),
    "fight": Effect(_fight),
    "start": Effect(_start, clue=True),
    "promise": Effect(_promise),
    "reveal": Effect(_reveal, can_fail=True, clue=True),
    "tell": Effect(lambda play, _, who, secret: changes.share_secret(play, secret, who), clue=True),
    "wait": Effect(_wait, cost=lambda play, hours: counted(hours, "hour")),
}

"""Turns an author's effects into events."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from game.engine import changes, events
from game.engine.clock import advance_clock
from game.engine.conditions import knows
from game.engine.intents import Refusal
from game.engine.play import Cause, Play
from game.engine.state import HOUR, Promise, ground, person
from game.engine.travel import arrive, meet_everyone
from worlds.spec.dice import Dice
from worlds.spec.expressions import Call
from worlds.spec.vocabulary import NOWHERE

_CAN_FAIL = {"lose", "hand", "spend", "gold", "reveal"}
ON_THE_BODY = {"heal", "harm", "stress", "spend", "train", "afflict", "cure"}


def apply_effects(play: Play, effects: Sequence[Call], cause: Cause) -> None:
    """Raises Refusal at the first that cannot apply."""
    for effect in effects:
        _EFFECTS[effect.name](play, cause, *effect.args)


def impose_effects(play: Play, effects: Sequence[Call], cause: Cause) -> None:
    """For rewards and penalties, which nobody can refuse: a fine takes what there is."""
    for effect in effects:
        with suppress(Refusal):
            apply_effects(play, [_within_means(play, effect)], cause)


def on_the_body(effects: Sequence[Call]) -> list[Call]:
    """Those that can be repeated for another hero without moving the story twice."""
    return [effect for effect in effects if effect.name in ON_THE_BODY]


def obstacle(play: Play, effects: Sequence[Call], seat: int | None = None) -> Refusal | None:
    """Why these effects cannot all apply now, if they cannot."""
    if any(effect.name in _CAN_FAIL for effect in effects):
        trial = play.branch()
        trial.take_seat(play.state.seat if seat is None else seat)
        try:
            apply_effects(trial, effects, Cause())
        except Refusal as refusal:
            return refusal
    return None


def _within_means(play: Play, effect: Call) -> Call:
    sheet = play.state.sheet
    match effect.name, effect.args:
        case "gold", (int(amount),):
            return Call("gold", (max(amount, -play.state.party_gold),))
        case "lose", (str(item), int(quantity)):
            return Call("lose", (item, min(quantity, play.state.carried(item))))
        case "spend", (str(resource), int(amount)):
            return Call("spend", (resource, min(amount, sheet.resources.get(resource, 0))))
    return effect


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
    """Whoever is here and fights as that beast is one of the foes, so they can die or be spared."""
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


_EFFECTS: dict[str, Callable[..., None]] = {
    "gain": _gain,
    "lose": _lose,
    "hand": _hand,
    "gold": _gold,
    "xp": _xp,
    "heal": _heal,
    "harm": _harm,
    "stress": lambda play, _, amount: changes.change_stress(play, amount),
    "spend": lambda play, _, resource, amount: changes.spend(play, resource, amount),
    "train": lambda play, _, skill, amount: play.emit(events.SkillTrained(skill, amount)),
    "afflict": lambda play, _, condition: _suffer(play, condition, True),
    "cure": lambda play, _, condition: _suffer(play, condition, False),
    "reputation": lambda play, _, faction, n: play.emit(events.ReputationChanged(faction, n)),
    "regard": lambda play, _, who, amount: play.emit(events.RegardChanged(who, amount)),
    "set": lambda play, _, flag: play.emit(events.FlagChanged(flag, True)),
    "clear": lambda play, _, flag: play.emit(events.FlagChanged(flag, False)),
    "add": lambda play, _, counter, amount: play.emit(events.CounterChanged(counter, amount)),
    "move": _move,
    "send": _send,
    "join": _join,
    "part": lambda play, _, who: _company(play, who, joined=False),
    "kill": lambda play, _, who: changes.kill(play, who),
    "fight": _fight,
    "start": _start,
    "promise": _promise,
    "reveal": _reveal,
    "tell": lambda play, _, who, secret: changes.share_secret(play, secret, who),
    "wait": _wait,
}

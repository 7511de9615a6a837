"""Beats: which can be played, and playing one."""

from collections.abc import Iterator

from game.engine.effects import apply_effects, impose_effects, obstacle, personal_effects
from game.engine.events import BeatDone, BeatFailed
from game.engine.intents import Refusal, Why
from game.engine.play import Cause, Play
from game.engine.state import State, ground, person
from game.engine.world_index import world_index
from worlds.spec.expressions import Argument, Call
from worlds.spec.tokens import holds_phrase, words
from worlds.spec.world import Beat

IN_A_FIGHT = "Not in the middle of a fight."
NOT_NOW = "You cannot do that now."  # alike for what lies ahead, and for what does not exist
_ON_AN_ITEM = ("look", "take", "use", "give", "drop", "equip", "sell")


def spent(state: State, key: str, beat: Beat) -> bool:
    return key in state.beats_closed or (key in state.beats_done and not beat.repeat)


def at_hand(state: State, beat: Beat) -> bool:
    return beat.at in (None, state.place) and (not beat.with_ or state.is_here(beat.with_))


def suits_a_fight(beat: Beat) -> bool:
    return beat.when is not None and any(call.name == "fighting" for call in beat.when.calls())


def has_its_item(play: Play, beat: Beat) -> bool:
    """Tell whether the item in a beat's verb is here. Authors do not repeat that in `when`."""
    world, state, verb = play.world, play.state, beat.verb
    key = str(verb.args[0]) if verb and verb.args else ""
    if (
        not verb
        or verb.name not in _ON_AN_ITEM
        or key not in play.catalogue.items
        or play.first_rules
    ):
        return True
    if state.carried(key) or state.count(key, ground(state.place)):
        return True
    if any(
        state.count(key, person(x)) or key in play.catalogue.cast[x].sells for x in state.present
    ):
        return verb.name in ("look", "take")
    # An item that lies nowhere is at hand if the beat brings it, or the scene shows it.
    conditions = beat.when.calls() if beat.when else ()
    placed = bool(beat.at or beat.with_) or any(call.name == "at" for call in conditions)
    givers = [each for each in world.beats.values() if _gains(each, key)]
    if beat in givers:
        return placed or beat.when is not None or bool(beat.label)
    elsewhere = givers or key in state.once_owned or any(lot.item == key for lot in state.lots)
    return placed and (verb.name == "take" or (not elsewhere and _is_described(play, key)))


def _is_described(play: Play, item: str) -> bool:
    state = play.state
    shown = (
        play.catalogue.places[state.place],
        *(play.catalogue.cast[who] for who in state.present),
    )
    prose = " ".join(play.text(each.description) for each in shown)
    thing = play.catalogue.items[item]
    return any(holds_phrase(prose, name) for name in (*words(thing.name)[-1:], *thing.aliases))


def _gains(beat: Beat, item: str) -> bool:
    return any(effect.name == "gain" and effect.args[0] == item for effect in beat.do)


def refusals(play: Play, key: str) -> Iterator[Refusal]:
    """Yield every reason why this beat cannot be played now. A player is told the first."""
    state, beat = play.state, play.world.beats[key]
    if key in state.beats_closed:
        yield Refusal("That chance has gone.", why=Why.CLOSED)
    elif spent(state, key, beat):
        yield Refusal("You have already done that.", why=Why.DONE)
    if beat.at not in (None, state.place):
        yield lacking("at", str(beat.at))
    if beat.with_ and not state.is_here(beat.with_):
        yield lacking("here", beat.with_)
    if beat.when and not play.holds(beat.when):
        reason = play.gate.text(beat.refusal) or NOT_NOW
        yield Refusal(reason, asks=False, why=Why.CONDITION, about=beat.when.tree)
    if beat.verb and not has_its_item(play, beat):
        yield lacking("has", beat.verb.args[0], 1)
    if state.enemies and not (beat.automatic or suits_a_fight(beat)):
        yield Refusal(IN_A_FIGHT, why=Why.FIGHT)
    if refusal := obstacle(play, beat.do):
        yield refusal


def lacking(test: str, *args: Argument) -> Refusal:
    """Refuse for want of a condition that the author did not have to write."""
    return Refusal(NOT_NOW, why=Why.SETTING, about=Call(test, args))


def why_not(play: Play, key: str) -> Refusal | None:
    return next(refusals(play, key), None)


def available(play: Play, key: str) -> bool:
    state, beat = play.state, play.world.beats[key]
    return at_hand(state, beat) and not spent(state, key, beat) and not why_not(play, key)


def play_beat(play: Play, key: str, *, answered: bool = True) -> None:
    beat = play.world.beats[key]
    if answered and (not beat.check or play.check(beat.check.skill, beat.check.dc)):
        play.tell(play.text(beat.text), "beat", verbatim=beat.verbatim, speaker=beat.with_)
        complete(play, key)
        return
    text = play.text(beat.fail.text) if beat.fail else "Nothing comes of it."
    play.tell(text, "beat", verbatim=beat.verbatim, speaker=beat.with_)
    play.emit(BeatFailed(key, final=bool(beat.fail and beat.fail.final)))
    impose_effects(play, beat.fail.do if beat.fail else (), _cause(key, beat))


def has_one_try(play: Play, key: str) -> bool:
    """Tell whether failing closes a beat: by `final`, or by effects that make its `when` false."""
    beat = play.world.beats[key]
    if not beat.fail or not (beat.check or beat.answers):
        return False
    failed = play.branch()
    play_beat(failed, key, answered=False)
    fire_automatic_beats(failed)
    return spent(failed.state, key, beat) or not failed.holds(beat.when)


def rivals_of(play: Play, key: str) -> Iterator[tuple[Beat, Play]]:
    """Yield each beat that is mutually exclusive with this one, and a copy where it is done."""
    beats = play.world.beats
    if beats[key].when is None:
        return
    after = _after(play, key)
    for other, beat in beats.items():
        if other == key or beat.automatic or spent(play.state, other, beat):
            continue
        if play.holds(beat.when) and not after.holds(beat.when):
            instead = _after(play, other)
            if not instead.holds(beats[key].when):
                yield beat, instead


def _after(play: Play, key: str) -> Play:
    """Return a copy in which the beat is done without its moves, which close nothing for good."""
    trial = play.branch()
    beat = play.world.beats[key]
    trial.emit(BeatDone(key))
    impose_effects(trial, [each for each in beat.do if each.name != "move"], _cause(key, beat))
    fire_automatic_beats(trial)
    return trial


def complete(play: Play, key: str) -> None:
    beat = play.world.beats[key]
    play.emit(BeatDone(key))
    apply_effects(play, beat.do, _cause(key, beat))


def fire_automatic_beats(play: Play) -> None:
    """Play automatic beats until none is ready. Each plays at most once a turn, so this ends."""
    fired = True
    while fired:
        fired = False
        for key, beat in world_index(play.world).automatic_beats:
            if beat.at in (None, play.state.place) and (seats := _ready_for(play, key, beat)):
                _play_automatic(play, key, beat, seats)
                fired = True


def _ready_for(play: Play, key: str, beat: Beat) -> list[int]:
    """Return the seats of the heroes for whom an automatic beat can play now."""
    state = play.state
    if spent(state, key, beat) or not at_hand(state, beat):
        return []
    if state.beats_tried.get(key) == state.turn:
        return []
    return [seat for seat in play.subjects(beat.when) if not obstacle(play, beat.do, seat)]


def _play_automatic(play: Play, key: str, beat: Beat, seats: list[int]) -> None:
    """Play an automatic beat once, and repeat its personal effects (poison, say) for the others."""
    with play.as_hero(seats[0]):
        play_beat(play, key)
    for seat in seats[1:] if beat.repeat and not beat.check else ():
        with play.as_hero(seat):
            impose_effects(play, personal_effects(beat.do), _cause(key, beat))


def _cause(key: str, beat: Beat) -> Cause:
    speaker = beat.with_
    if not speaker and beat.verb and "cast" in beat.verb.kinds:
        speaker = str(beat.verb.args[beat.verb.kinds.index("cast")])
    return Cause(beat=key, speaker=speaker, verbatim=beat.verbatim)

"""Builds a PlayerView from a world and a state."""

from functools import partial

from game.engine.actions import can_be_offered
from game.engine.formatting import clock, sentence, the
from game.engine.gate import Gate
from game.engine.hero_names import ally_handle, hero_name, name_marker
from game.engine.moves import offer
from game.engine.outcome_lines import promise_party_name, promise_text
from game.engine.play import Play
from game.engine.state import Promise, Quest, State, Status, ground, person
from game.engine.view import inventory, shapes, surroundings
from game.engine.world_index import world_index
from worlds.spec.world import World


def observe(world: World, state: State) -> shapes.PlayerView:
    play = Play(world, state)
    gate = play.gate
    state = play.state
    places = surroundings.see_places(play, gate)
    lying = state.holdings(ground(state.place)).items()
    return shapes.PlayerView(
        title=gate.label(world.title, "Untitled"),
        language=world.language,
        minutes=state.minutes,
        act=_act(play, gate),
        place=places.pop(state.place),
        description=gate.text(play.text(play.catalogue.places[state.place].description)),
        details=tuple(surroundings.see_details(play, gate)),
        items_here=tuple(inventory.see_item(play, gate, key, n) for key, n in lying),
        places=tuple(places.values()),
        people=tuple(surroundings.see_person(play, gate, key) for key in state.met),
        foes=tuple(surroundings.see_foe(play, gate, foe) for foe in state.enemies),
        beats=tuple(surroundings.see_beats(play, gate)),
        mentioned=tuple(dict.fromkeys(surroundings.see_mentioned(play, gate))),
        parted_with=tuple(
            inventory.see_item(play, gate, key, 0, owned=True)
            for key in state.once_owned
            if not state.count(key)
        ),
        sheet=inventory.see_sheet(play, gate),
        quests=tuple(_quest(play, gate, quest) for quest in state.quests),
        promises=tuple(_promise(gate, promise) for promise in state.promises),
        secrets=tuple(_secret(play, gate, key) for key in state.revealed),
        milestones=tuple(
            shapes.Title(gate.label(world.milestones[key].title, "A milestone"))
            for key in state.milestones
        ),
        ending=_ending(gate, state.ending),
        fallen=state.fallen,
        allies=tuple(_ally(gate, state, seat) for seat in state.seats[1:]),
        seat=state.seat,
        _list_moves=lambda view: offer(view, gate, partial(can_be_offered, play)),
    )


def _ally(gate: Gate, state: State, seat: int) -> shapes.Ally:
    name, sheet = hero_name(gate, state, seat), state.sheets[seat]
    badly_hurt = sheet.hp * 3 <= sheet.max_hp
    return shapes.Ally(ally_handle(seat), name, (), name_marker(seat), sheet.away, badly_hurt)


def _act(play: Play, gate: Gate) -> shapes.Act:
    number, act = len(play.state.acts), play.act
    return shapes.Act(
        number, gate.label(act.title, f"Act {number}"), gate.text(play.text(act.goal))
    )


def _ending(gate: Gate, key: str | None) -> shapes.Title | None:
    return shapes.Title(gate.label(gate.world.endings[key].title, "The End")) if key else None


def _quest(play: Play, gate: Gate, record: Quest) -> shapes.Quest:
    quest = play.world.quests[record.id]
    consequence = [record.consequence]
    if record.status == Status.FAILED:
        forfeit = "The reward is not owed" if quest.reward else ""
        consequence = [quest.consequence, *_who_holds_it(play, gate, record), *consequence, forfeit]
    return shapes.Quest(
        title=gate.label(quest.title, "A quest"),
        objective=gate.text(quest.objective),
        status=record.status,
        giver=gate.person(quest.giver) if quest.giver else "",
        terms=gate.text(quest.terms),
        consequence=gate.text(" ".join(sentence(part) for part in consequence if part)),
    )


def _who_holds_it(play: Play, gate: Gate, record: Quest) -> list[str]:
    """Describe who holds an item whose handing over failed the quest."""
    failure = play.world.quests[record.id].fails_when
    named = [call.args for call in failure.calls() if call.name == "holds"] if failure else []
    return [
        f"{gate.person(str(who))} holds {the(gate.item(str(item)))}"
        for who, item in dict.fromkeys(named)
        if item in play.state.once_owned and play.state.count(str(item), person(str(who)))
    ]


def _promise(gate: Gate, promise: Promise) -> shapes.Promise:
    return shapes.Promise(
        text=promise_text(gate, promise),
        to=promise_party_name(gate, promise.to),
        by=promise_party_name(gate, promise.by),
        status=promise.status,
        due=gate.label(clock(promise.due)) if promise.due else "",
        own_words=promise.own_words,
    )


def _secret(play: Play, gate: Gate, key: str) -> shapes.Secret:
    secret = play.world.secrets[key]
    spellings = world_index(play.world).spellings[key]
    return shapes.Secret(
        play.catalogue.handle("secrets", key),
        truth=gate.text(secret.truth) or gate.text(secret.reveal),
        keywords=tuple(each for each in spellings if not gate.blocks_unit(each)),
        known_by=tuple(map(gate.person, play.state.seen_to_know.get(key, ()))),
    )

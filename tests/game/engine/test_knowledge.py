"""People remember the deeds that they saw, in a state that does not grow with the story."""

import json
from dataclasses import replace

from game.engine.events import replay
from game.engine.gate import player_gate
from game.engine.knowledge import deeds_seen_by
from game.engine.state import (
    MAX_DEEDS,
    MAX_LOTS,
    DeedKind,
    Lot,
    Origin,
    dump_state,
    load_state,
    reproduces,
)
from tests.support.party import make_party
from tests.support.worlds import Game, make_world

MARKET = """
hero: {gold: 5000, hp: 500, attack: 50, items: {rope: 1, axe: 1}, abilities: [whistle]}
abilities: {whistle: {name: Whistle}}
items: {rope: {name: Rope}, apple: {name: Apple}, axe: {name: Axe, damage: 50}}
bestiary: {thug: {name: Thug, hp: 1, damage: 1, yields: true}}
places:
  market: {name: The Market, exits: [yard]}
  yard: {name: The Yard, exits: [market]}
cast:
  tam: {name: Tam, at: market, sells: {apple: 1}}
  bo: {name: Bo, at: market, fights_as: thug}
  cy: {name: Cy, at: market, fights_as: thug}
  ida: {name: Ida, at: yard}
secrets: {ship: {truth: It was the Heron., tokens: [Heron]}}
beats:
  bow: {label: Bow to the crowd, text: You bow., repeat: true}
  hail: {label: Hail the Heron, text: You wave.}
  tell: {label: Read the log, text: You read., do: reveal(ship)}
  bell: {text: A bell rings., when: done(bow)}
"""


def seen(game, who):
    return deeds_seen_by(player_gate(game.world, game.state), game.state, who)


def test_only_those_present_remember_each_kind_of_deed():
    game = Game(make_world(MARKET))
    game.act("deed", "bow")
    game.act("drop", "rope")
    game.act("take", "rope")
    game.act("give", "rope", "bo")
    game.act("cast", "whistle")
    game.act("promise", target="tam", words="I will be back", quantity=0)
    for who, verb in (("bo", "spare"), ("cy", "attack")):
        game.act("attack", target=who)
        game.act(verb, target=who)
    game.act("go", "yard")
    assert seen(game, "tam") == [
        "Bow to the crowd",
        "Dropped 1 Rope",
        "Gained 1 Rope",
        "Gave 1 Rope to Bo",
        "Used Whistle",
        "Promise made to Tam: I will be back",
        "Bo is spared",
        "Cy is defeated",
        "Cy is dead",
    ]
    assert seen(game, "ida") == []
    assert {deed.kind for deed in game.state.witnessed["tam"]} == {*DeedKind} - {DeedKind.PASSED}
    assert load_state(json.loads(json.dumps(dump_state(game.state)))) == replay(game.events)


def test_in_a_party_a_deed_names_its_hero():
    party = make_party(MARKET, names=("Ash", "Wren"))
    party.round("give the rope to Wren", "bow to the crowd")
    assert seen(party, "tam") == ["1 Rope passed from Ash to Wren", "Wren: Bow to the crowd"]


def test_a_deed_is_not_described_while_its_label_holds_a_locked_token():
    game = Game(make_world(MARKET))
    game.act("deed", "hail")
    assert seen(game, "tam") == []
    game.act("deed", "tell")
    assert seen(game, "tam") == ["Hail the Heron", "Read the log"]


def shop(game, rounds):
    for _ in range(rounds):
        game.act("buy", "apple", "tam", quantity=2)
        game.act("give", "apple", "bo")
        game.act("deed", "bow")


def size(value):
    """Count the values in a snapshot, whatever the length of each number."""
    if isinstance(value, dict | list):
        return sum(map(size, value.values() if isinstance(value, dict) else value))
    return 1


def test_the_state_does_not_grow_with_the_story():
    game = Game(make_world(MARKET))
    game.act("deed", "tell")
    shop(game, 40)
    early = size(dump_state(game.state))
    shop(game, 100)
    assert size(dump_state(game.state)) <= early
    assert game.state.count("apple") == 140
    assert len(seen(game, "bo")) == MAX_DEEDS
    assert "tell" in [deed.subject for deed in game.state.witnessed["bo"]]


def test_merged_lots_claim_no_origin():
    game = Game(make_world(MARKET))
    for _ in range(MAX_LOTS + 1):
        game.act("buy", "apple", "tam")
    [apples] = (item for item in game.view.sheet.inventory if item.name == "Apple")
    assert apples.provenance.startswith("2 acquired earlier; 1 bought from Tam at The Market")


def test_a_snapshot_from_before_deeds_and_merging_is_reproduced_unless_it_differs():
    game = Game(make_world(MARKET))
    for _ in range(MAX_LOTS + 1):
        game.act("buy", "apple", "tam")
    game.act("deed", "bow")
    state = game.state
    bought = [Lot("apple", 1, state.hero, Origin("bought", n, "market")) for n in range(9)]
    others = [lot for lot in state.lots if lot.item != "apple"]
    old = replace(state, witnessed={}, lots=[*others, *bought])
    assert reproduces(state, old)
    assert not reproduces(state, replace(old, lots=old.lots[:-1]))
    assert not reproduces(state, replace(old, flags=["edited"]))

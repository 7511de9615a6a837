"""Whose sheet a rule means, and what comes of actions that cross."""

import random
import re
from dataclasses import replace

import pytest

from game.engine.events import replay
from game.engine.gate import player_gate
from game.engine.moves import first_aid
from game.engine.state import dump_state, load_state, pack
from tests.support.party import Party, make_party
from worlds import library
from worlds.files import read_world

HOUSE = """
hero: {gold: 2, items: {salve: 1, badge: 1, club: 1}}
items:
  salve: {name: "Salve, Lint and <i>Pins</i>", aliases: [salve], consumable: true, do: heal(4)}
  badge: {name: Badge, keep: true}
  club: {name: Club, damage: 50}
  key: {name: Brass Key}
  pebble: {name: Pebble}
places:
  hall:
    name: The Hall
    rest: true
    items: {key: 1, pebble: 1}
    exits: [yard, cellar, {to: vault, when: has(key), refusal: It is locked.}]
  yard: {name: The Yard, exits: [hall]}
  cellar: {name: The Cellar, exits: [hall], details: {barrel: It is empty.}}
  vault: {name: The Vault, exits: [hall]}
conditions:
  poisoned: {name: Poisoned}
ranks: [{name: Novice, xp: 0}, {name: Adept, xp: 5, do: "add(feasts); stress(1)"}]
cast:
  tam: {name: Old Tam, at: hall, fights_as: brawler}
bestiary:
  brawler: {name: Brawler, hp: 1, armor: 0, damage: 1, yields: true}
  ogre: {name: Ogre, hp: 120, armor: 0, attack: 30, damage: 6}
beats:
  toll: {label: Pay the toll, text: Paid., do: gold(-3); lose(key); xp(5)}
  sting: {label: Poke the nest, text: It stings., repeat: true, do: afflict(poisoned)}
  venom: {when: suffers(poisoned), repeat: true, text: It burns., do: harm(1); add(hours)}
  wake: {label: Wake the ogre, text: It wakes., do: fight(ogre)}
secrets:
  ship: {truth: It was the Heron., tokens: [Heron], when: "true"}
endings:
  slain: {title: Slain, when: hp <= 0, text: It is over.}
"""


def refusals(played):
    return {line.seat: line.text for line in played.lines if line.refused}


def of_each(party, field):
    return [getattr(sheet, field) for sheet in party.state.sheets]


def test_what_is_carried_is_the_partys_to_an_author_and_ones_own_to_a_verb():
    party = make_party(HOUSE)
    party.round("take the key", None)
    assert [party.items_of(seat).get("badge") for seat in (0, 1)] == [1, None]
    assert "Ash has the Brass Key" in refusals(party.round(None, "drop the key"))[1]
    assert refusals(party.round(None, "give Tam 3 gold"))
    party.round(None, "go to the vault")
    party.round(None, "pay the toll")
    state = party.state
    assert (state.place, state.carried("key"), of_each(party, "gold")) == ("vault", 0, [1, 0])
    assert [(x.xp, x.ranks, x.stress) for x in state.sheets] == [(5, 2, 1)] * 2
    assert state.counters == {"feasts": 1}


def test_what_ails_one_hero_works_on_each_who_has_it_and_moves_the_story_once():
    party = make_party(HOUSE, 3)
    party.round("poke the nest", None, "poke the nest")
    before, hours = of_each(party, "hp"), party.state.counters["hours"]
    party.round(None, "look", None)
    assert [was - now for was, now in zip(before, of_each(party, "hp"), strict=True)] == [1, 0, 1]
    assert party.state.counters["hours"] == hours + 1


def test_deeds_come_before_the_way_that_most_have_chosen():
    party = make_party(HOUSE, 5)
    going = ("take the pebble and go to the yard", "go to the cellar")
    played = party.round(*going, "go to the cellar and look at the barrel", *["take the key"] * 2)
    assert (party.state.place, party.state.examined) == ("cellar", {"cellar": [1]})
    assert ["pebble" in party.items_of(0), "key" in party.items_of(3)] == [True, True]
    assert [*refusals(played)] == [4, 0]
    assert "Dot has the Brass Key" in refusals(played)[4]
    assert (party.state.turn, party.state.minutes) == (1, 8 * 60 + 10)


def test_a_tie_goes_to_the_first_and_a_way_that_is_shut_takes_no_part():
    party = make_party(HOUSE, 4)
    party.round({0: "go to the vault", 1: "go to the vault", 3: "go to the yard", 2: "rest"})
    assert party.state.place == "yard"


def test_a_deed_happens_once_and_one_that_it_rules_out_says_who_was_first():
    party = make_party(HOUSE, 4)
    party.round("take the key")
    played = party.round("pay the toll", "pay the toll", "follow Ash", '"Was that wise?"')
    assert (played.refused, party.state.party_gold, party.state.greeted) == (False, 5, [])
    assert "Ash acted first" in refusals(party.round("wake the ogre", "poke the nest"))[1]


def test_one_rest_serves_everyone():
    party = make_party(HOUSE, 3)
    party.round("wait")
    for sheet in party.state.sheets:
        sheet.hp = 2
    started = party.state.minutes
    party.round("rest", "rest", None)
    assert (of_each(party, "hp"), party.state.minutes - started) == ([10] * 3, 8 * 60)


def test_a_second_blow_never_kills_one_who_has_just_yielded():
    party = make_party(HOUSE, 3)
    party.round("attack Tam", "attack Tam", "attack Tam")
    assert ([foe.yielded for foe in party.state.foes], party.state.dead) == ([True], [])
    party.round("spare Tam", "attack Tam", "spare Tam")
    assert (party.state.foes, party.state.spared, party.state.dead) == ([], ["tam"], [])


def test_a_hero_who_is_down_can_be_healed_and_rises_after_the_fight():
    party = make_party(HOUSE, 3)
    party.round("wake the ogre")
    assert "stand their ground" in refusals(party.round("flee", '"No!"', '"Never!"'))[0]
    party.round("attack")
    party.round("attack")
    assert (of_each(party, "hp"), party.state.over) == ([0, 10, 10], False)
    [aid] = first_aid(party.view_of(1))
    assert "You are down" in refusals(party.round("attack", aid.label))[0]
    assert of_each(party, "hp") == [4, 4, 10]
    party.round("wait", None, "attack")
    assert (of_each(party, "hp"), party.state.foes) == ([1, 4, 10], [])


def test_the_story_ends_only_when_all_are_down():
    party = make_party(HOUSE)
    party.round("wake the ogre")
    party.round("wait", "wait")
    party.round("wait")
    assert not party.state.over
    party.round(None, "wait")
    assert party.state.ending == "slain"


def test_what_the_story_needs_stays_with_the_party():
    party = make_party(HOUSE)
    party.round("take everything")
    party.roster[0] = replace(party.roster[0], away=True)
    assert "Ash is away" in party.round(None, "give Ash the club").narration
    assert {*party.items_of(1)} == {"salve", "club", "badge", "key"}
    assert {*party.state.holdings(pack(0))} == {"salve", "club", "pebble"}


@pytest.mark.parametrize("name", ["Heron", "Tam", "Salt and Pepper", "<b>x</b>", "a.b (", "阿明"])
def test_a_name_is_only_a_name(name):
    party = make_party(HOUSE, names=("Ash", name))
    played = party.round(f"give 1 Salve, Lint and <i>Pins</i> to {name}", "take the key")
    assert party.items_of(1)["salve"] == 2
    assert f"{name}: Gained 1 Brass Key" in [line.text for line in played.lines]
    assert f"{name}, you" in played.narration
    assert party.state.released == []


@pytest.fixture(scope="module", params=sorted(x.stem for x in library.BUNDLED.glob("*.yaml")))
def world(request):
    return read_world((library.BUNDLED / f"{request.param}.yaml").read_bytes()).world


@pytest.mark.parametrize("size", [2, 3, 6])
def test_a_bundled_world_plays_to_an_ending_in_a_party(world, size):
    """The author's route, with its steps passed round the table."""
    route = max(world.walkthroughs, key=lambda each: len(each.steps))
    party = Party(world, size, route.seed, heroes=[route.hero or next(iter(world.heroes))])
    for number, step in enumerate(route.steps):
        for seat in sorted(range(size), key=lambda seat: seat != number % size):
            if party.state.over:
                break
            played = party.round({seat: step})
            if not (party.round({seat: "yes"}) if played.asked else played).refused:
                break
    assert party.state.ending == route.ending
    assert replay(party.events) == party.state


def test_random_rounds_keep_the_promises(world):
    dice, party = random.Random(1), Party(world, 4, names=("Ash", "", "", "Dot"))
    for _ in range(12):
        if dice.random() < 0.3:
            party.roster[1] = replace(party.roster[1], away=not party.roster[1].away)
        seats = [n for n in dice.sample(range(4), 3) if not party.roster[n].away]
        menus = {seat: party.view_of(seat).moves for seat in seats}
        played = party.round({n: dice.choice(menu).intent for n, menu in menus.items() if menu})
        shown = "\n".join([played.narration, *(line.text for line in played.lines)])
        assert not player_gate(world, party.state).blocks(shown)
        assert not re.search("[\ue000-\ue0ff]", shown)
        assert replay(party.events) == party.state == load_state(dump_state(party.state))

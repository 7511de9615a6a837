"""Every part of the game knows every effect, condition, event and verb. See docs/extending.md.

Each table has one example for each word, so a new word fails here until it has a row.
"""

import pytest

from game.engine import conditions, effects, events
from game.engine.actions import ACTIONS
from game.engine.events.base import EVENT_KINDS
from game.engine.intent_labels import label
from game.engine.intents import Verb
from game.engine.outcome_lines import describe_events
from game.memory.journal.entries import write_entries
from game.memory.turn_record import TurnRecord
from game.solver.situations import situation_of
from tests.game.engine.checks import true
from tests.support.worlds import make_game
from worlds.spec import vocabulary
from worlds.spec.expressions import parse_condition, parse_effects
from worlds.spec.facts import Fact, Shift
from worlds.spec.reach.formulas import AtLeast, formula_of
from worlds.spec.reach.graph import Graph
from worlds.spec.reach.prospects import Prospects
from worlds.spec.reach.rules import results_of
from worlds.spec.reach.situation import opening

TOWN = """
hero: {gold: 5, attack: 50, skills: {wits: 1}, resources: {spark: 2}, abilities: [glow],
       items: {rope: 2, axe: 1}}
skills: {wits: {name: Wits}}
resources: {spark: {name: Sparks}}
abilities: {glow: {name: Glow}}
factions: {guild: {name: the Guild}}
conditions: {cold: {name: Chilled}}
ranks: [{name: Novice, xp: 0}, {name: Adept, xp: 10}]
items: {rope: {name: Rope}, key: {name: Key}, axe: {name: Axe, damage: 50}}
bestiary: {rat: {name: Rat, hp: 3, damage: 1, yields: true}}
places:
  hall: {name: The Hall, exits: [yard], details: {door: It is shut.}}
  yard: {name: The Yard, exits: [hall]}
cast:
  ida: {name: Ida, at: hall, fights_as: rat, sells: {key: 1}, topics: [{keys: salt, text: Hm.}]}
  bo: {name: Bo, at: yard}
quests:
  errand: {title: Errand, objective: Run., done_when: flag(won), fails_when: flag(lost)}
promises:
  vow: {text: Be good., to: ida, kept_when: flag(won), broken_when: flag(lost)}
secrets: {ship: {truth: It was the Heron., tokens: [Heron]}}
acts:
  - {id: first, title: First, milestones: {won: {title: Won, when: flag(won)}}}
  - {id: second, title: Second, milestones: {never: {title: Never, when: "false"}}}
"""
LINE, JOURNAL = "an outcome line", "the journal"
BOTH, UNSEEN = {LINE, JOURNAL}, set()


def town(setup="", do=""):
    """Return a game in which `setup` has been played, and the beat `it` would do `do`."""
    beats = {"setup": setup, "it": do}
    beats = {key: {"label": key, "text": "So.", "do": each or []} for key, each in beats.items()}
    game = make_game(TOWN, beats=beats)
    game.deed("setup")
    return game


def journal(world, before, happened):
    after = before.copy()
    for each in happened:
        each.apply(after)
    record = TurnRecord(world, 2, before, after, happened, "Do it", [], [], by_a_model=False)
    return [(each.kind, each.text, each.details) for each in write_entries(record)]


def shown_in(world, before, happened):
    """Return where a player sees these events, when they come of a beat."""
    after, beat = before.copy(), [events.Understood("Do it"), events.BeatDone("it")]
    for each in happened:
        each.apply(after)
    journaled = journal(world, before, beat + happened) != journal(world, before, beat)
    places = {LINE: describe_events(world, after, happened), JOURNAL: journaled}
    return {name for name, shown in places.items() if shown}


# name: (what is played first, the effect, where the player sees it)
EFFECTS = {
    "gain": ("", "gain(key)", BOTH),
    "lose": ("", "lose(rope)", BOTH),
    "hand": ("", "hand(rope, ida)", BOTH),
    "gold": ("", "gold(-2)", BOTH),
    "xp": ("", "xp(4)", BOTH),
    "heal": ("harm(4)", "heal(1)", {LINE}),
    "harm": ("", "harm(4)", {LINE}),
    "stress": ("", "stress(2)", {LINE}),
    "spend": ("", "spend(spark)", {LINE}),
    "train": ("", "train(wits, 2)", BOTH),
    "afflict": ("", "afflict(cold)", BOTH),
    "cure": ("afflict(cold)", "cure(cold)", BOTH),
    "reputation": ("", "reputation(guild, -2)", BOTH),
    "regard": ("", "regard(ida, 2)", BOTH),
    "set": ("", "set(mark)", UNSEEN),
    "clear": ("set(mark)", "clear(mark)", UNSEEN),
    "add": ("", "add(count, 3)", UNSEEN),
    "move": ("", "move(yard)", BOTH),
    "send": ("", "send(ida, yard)", {LINE}),
    "join": ("", "join(ida)", BOTH),
    "part": ("join(ida)", "part(ida)", BOTH),
    "kill": ("", "kill(ida)", BOTH),
    "fight": ("", "fight(rat)", BOTH),
    "start": ("", "start(errand)", BOTH),
    "promise": ("", "promise(vow)", BOTH),
    "reveal": ("", "reveal(ship)", BOTH),
    "tell": ("reveal(ship)", "tell(ida, ship)", BOTH),
    "wait": ("", "wait(3)", {LINE}),
}
CLOCKS = {"turn", "day", "hour", "hours_since"}


def test_every_effect_has_a_handler_and_an_example():
    assert vocabulary.EFFECTS.keys() == effects.EFFECTS.keys() == EFFECTS.keys()


@pytest.mark.parametrize("name", EFFECTS)
def test_the_player_sees_an_effect_where_they_should(name):
    setup, effect, expected = EFFECTS[name]
    game = town(setup, effect)
    before, start = game.state, len(game.events)
    game.deed("it")
    happened = [each for each in game.events[start:] if not isinstance(each, events.BeatDone)]
    assert shown_in(game.world, before, happened) == expected


@pytest.mark.parametrize("name", EFFECTS)
def test_the_checker_foresees_what_an_effect_does(name):
    setup, effect, _ = EFFECTS[name]
    game = town(setup, effect)
    before = situation_of(game.world, game.state)
    game.deed("it")
    after = situation_of(game.world, game.state)
    foreseen = list(results_of(game.world, parse_effects(effect)))
    assert foreseen or name == "wait"

    moved = {key: after.measures[key] - before.measures[key] for key in after.measures}
    moved = {key: n for key, n in moved.items() if n and key[0] not in CLOCKS}
    shifts = {each.measure: each.amount for each in foreseen if isinstance(each, Shift)}
    assert moved == {key: n for key, n in shifts.items() if n}
    for each in foreseen:
        if isinstance(each, Fact) and each.key[0] in vocabulary.TESTS:
            assert (each.key in after.facts) == each.holds


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_that_can_be_refused_says_so(name):
    """Otherwise a beat that has it would be offered, and then refused."""
    emptied = "lose(rope, 2); gold(-5); spend(spark, 2); harm(9)"
    game = town(emptied, EFFECTS[name][1])
    offered = "it" in [move.label for move in game.moves]
    assert offered != game.deed("it").refused


# name: (a condition that starts false, effects that make it true, and then any typed turns)
CONDITIONS = {
    "has": ("has(key)", "gain(key)"),
    "equipped": ("equipped(axe)", "", "equip the axe"),
    "holds": ("holds(ida, rope)", "hand(rope, ida)"),
    "at": ("at(yard)", "move(yard)"),
    "visited": ("visited(yard)", "move(yard); move(hall)"),
    "here": ("here(bo)", "send(bo, hall)"),
    "met": ("met(bo)", "move(yard); move(hall)"),
    "dead": ("dead(bo)", "kill(bo)"),
    "spared": ("spared(ida)", "", "attack Ida", "spare Ida"),
    "flag": ("flag(mark)", "set(mark)"),
    "done": ("done(it)", ""),
    "reached": ("reached(won)", "set(won)"),
    "revealed": ("revealed(ship)", "reveal(ship)"),
    "knows": ("knows(bo, ship)", "tell(bo, ship)"),
    "suffers": ("suffers(cold)", "afflict(cold)"),
    "fighting": ("fighting()", "fight(rat)"),
    "active": ("active(errand)", "start(errand)"),
    "completed": ("completed(errand)", "start(errand); set(won)"),
    "failed": ("failed(errand)", "start(errand); set(lost)"),
    "owed": ("owed(vow)", "promise(vow)"),
    "kept": ("kept(vow)", "promise(vow); set(won)"),
    "broken": ("broken(vow)", "promise(vow); set(lost)"),
    "hp": ("hp == 6", "harm(4)"),
    "stress": ("stress == 2", "stress(2)"),
    "gold": ("gold == 8", "gold(3)"),
    "xp": ("xp == 4", "xp(4)"),
    "rank": ("rank == 2", "xp(10)"),
    "act": ("act == 2", "set(won)"),
    "turn": ("turn == 2", ""),
    "day": ("day == 2", "wait(24)"),
    "hour": ("hour == 11", "wait(3)"),
    "skill": ("skill(wits) == 3", "train(wits, 2)"),
    "resource": ("resource(spark) == 1", "spend(spark)"),
    "reputation": ("reputation(guild) == -2", "reputation(guild, -2)"),
    "regard": ("regard(ida) == 2", "regard(ida, 2)"),
    "counter": ("counter(count) == 3", "add(count, 3)"),
    "defeated": ("defeated(rat) == 1", "", "attack Ida", "spare Ida"),
    "hours_since": ("hours_since(it) == 3", "wait(3)"),
}
CONSTANT = {"true": True, "false": False, "hero(wanderer)": True}


def checker_says(world, state, source):
    now = situation_of(world, state)

    def holds(formula):
        if isinstance(formula, Fact):
            return (formula.key in now.facts) == formula.holds
        if isinstance(formula, AtLeast):
            return sum(now.measures[key] * n for key, n in formula.terms) >= formula.least
        return (all if formula.every else any)(map(holds, formula.parts))

    return holds(formula_of(world, parse_condition(source)))


def test_every_condition_has_a_function_and_an_example():
    examples = {*CONDITIONS, *(parse_condition(each).tree.name for each in CONSTANT)}
    assert {*vocabulary.TESTS, *vocabulary.MEASURES} == conditions.FUNCTIONS.keys() == examples


@pytest.mark.parametrize("name", CONDITIONS)
def test_the_checker_reads_a_condition_as_the_engine_does_and_finds_the_way_to_it(name):
    source, do, *typed = CONDITIONS[name]
    game = town(do=do)
    world = game.world
    assert not true(game, source) and not checker_says(world, game.state, source)
    game.deed("it")
    for text in typed:
        game.type_and_confirm(text)
    assert true(game, source) and checker_says(world, game.state, source)

    graph = Graph(world)
    goal = graph.add(formula_of(world, parse_condition(source)))
    assert not Prospects(graph, opening(world, "wanderer")).why_not_in_one_story(goal)


@pytest.mark.parametrize("source", CONSTANT)
def test_the_checker_reads_a_constant_condition_as_the_engine_does(source):
    game = town()
    assert true(game, source) == checker_says(game.world, game.state, source) == CONSTANT[source]


PACK, IDA = {"kind": "hero", "id": "0"}, {"kind": "cast", "id": "ida"}
ORIGIN = {"how": "gained", "turn": 1, "place": "hall"}
RAT = {"serial": 1, "beast": "rat", "place": "hall", "hp": 3}
VOW = {"id": "vow", "text": "Be good.", "to": "ida", "by": "hero"}
# kind: (its data as stored, where the player sees it). Add rows, and never edit stored data.
EVENTS = {
    "ability_used": ({"ability": "glow"}, {LINE}),
    "act_opened": ({"act": "second"}, BOTH),
    "acted": ({"label": "Wait", "verb": "wait"}, {JOURNAL}),
    "answered": ({"lines": ["Yes."]}, {LINE}),
    "beat_done": ({"beat": "setup"}, UNSEEN),
    "beat_failed": ({"beat": "setup", "final": True}, {JOURNAL}),
    "began": ({"seed": 1, "minutes": 480}, UNSEEN),
    "body_found": ({"person": "ida"}, BOTH),
    "company_changed": ({"person": "ida", "joined": True}, BOTH),
    "condition_changed": ({"condition": "cold", "suffered": True}, BOTH),
    "consequence_noted": ({"quest": "errand", "text": "Paid"}, UNSEEN),
    "counter_changed": ({"counter": "count", "amount": 1}, UNSEEN),
    "described": ({"place": "hall", "variant": 0}, UNSEEN),
    "equipment_changed": ({"item": "axe", "equipped": True}, {LINE}),
    "examined": ({"place": "hall", "detail": 1}, {JOURNAL}),
    "flag_changed": ({"flag": "mark", "raised": True}, UNSEEN),
    "foe_appeared": ({"foe": RAT}, BOTH),
    "foe_defeated": ({"foe": RAT, "spared": False}, BOTH),
    "foe_hurt": ({"foe": RAT, "amount": 1}, {LINE}),
    "gold_changed": ({"amount": 1, "now": 6}, BOTH),
    "gold_passed": ({"amount": 1, "source": 0, "target": 0}, BOTH),
    "health_changed": ({"amount": -1, "now": 9}, {LINE}),
    "hero_fell": ({}, BOTH),
    "hero_joined": (
        {"hero": "wanderer", "hp": 1, "gold": 0, "skills": {}, "resources": {}},
        {JOURNAL},
    ),
    "hero_named": ({"seat": 0, "name": "Ash"}, UNSEEN),
    "improvised": ({"manner": "halt"}, {LINE}),
    "item_used": ({"item": "rope"}, {LINE}),
    "items_created": ({"item": "key", "quantity": 1, "holder": PACK, "origin": ORIGIN}, BOTH),
    "items_destroyed": ({"item": "rope", "quantity": 1, "holder": PACK}, BOTH),
    "items_moved": ({"item": "rope", "quantity": 1, "source": PACK, "target": IDA}, BOTH),
    "met": ({"person": "bo"}, {JOURNAL}),
    "milestone_reached": ({"milestone": "won"}, BOTH),
    "moved": ({"place": "yard", "how": "walk"}, BOTH),
    "person_died": ({"person": "ida", "seen": True}, BOTH),
    "person_moved": ({"person": "ida", "place": "yard", "seen": "leaving"}, {LINE}),
    "presence_changed": ({"seat": 0, "how": "returned"}, {LINE}),
    "promise_made": ({"promise": VOW}, BOTH),
    "promise_settled": ({"promise": {**VOW, "status": "kept"}}, BOTH),
    "quest_closed": ({"quest": "errand", "status": "failed"}, BOTH),
    "quest_started": ({"quest": "errand"}, BOTH),
    "rank_reached": ({"rank": 2}, BOTH),
    "refused": ({"reason": "No."}, {LINE}),
    "regard_changed": ({"person": "ida", "amount": 1}, BOTH),
    "reputation_changed": ({"faction": "guild", "amount": 1}, BOTH),
    "resource_changed": ({"resource": "spark", "amount": -1, "now": 1}, {LINE}),
    "rolled": (
        {
            "purpose": "check",
            "dice": "d20",
            "faces": [9],
            "bonus": 1,
            "against": 12,
            "skill": "wits",
        },
        BOTH,
    ),
    "seat_taken": ({"seat": 0}, UNSEEN),
    "secret_opened": ({"secret": "ship"}, UNSEEN),
    "secret_revealed": ({"secret": "ship"}, BOTH),
    "secret_shared": ({"secret": "ship", "person": "ida", "seen": True, "news": True}, BOTH),
    "skill_trained": ({"skill": "wits", "amount": 1}, BOTH),
    "skipped": ({}, {LINE}),
    "story_ended": ({"ending": "never"}, BOTH),
    "stress_changed": ({"amount": 1, "now": 1}, {LINE}),
    "surveyed": ({"people": [], "bodies": [], "items": [], "exits": []}, UNSEEN),
    "talked": ({"person": "ida", "topic": 0}, {JOURNAL}),
    "time_passed": ({"minutes": 10}, UNSEEN),
    "together": ({"manner": "late"}, {LINE}),
    "token_released": ({"token": "Heron"}, UNSEEN),
    "told": ({"text": "So.", "role": "beat"}, UNSEEN),
    "turn_taken": ({}, UNSEEN),
    "understood": ({"text": "Look around"}, BOTH),
    "waited": ({"hours": 1}, {LINE}),
    "xp_changed": ({"amount": 1, "now": 1}, BOTH),
}


def test_every_event_is_exported_and_has_an_example():
    assert EVENT_KINDS.keys() == EVENTS.keys()
    assert {each.__name__ for each in EVENT_KINDS.values()} <= {*events.__all__}


def test_each_stored_event_loads_and_is_seen_where_it_should_be():
    game, seen = town("reveal(ship)"), {}
    for kind, (data, _) in EVENTS.items():
        event = events.load_event(kind, 1, data)
        assert events.load_event(kind, events.SCHEMA_VERSION, events.dump_event(event)) == event
        seen[kind] = shown_in(game.world, game.state, [event])
    assert seen == {kind: expected for kind, (_, expected) in EVENTS.items()}


# verb: (any earlier turns, what a player types for it, the label of what was understood)
VERBS = {
    Verb.BEAT: ("it", "it"),
    Verb.GO: ("go to the yard", "Go to The Yard"),
    Verb.LOOK: ("look at the door", "Look at the door"),
    Verb.TAKE: ("take the rope", "Take 1 Rope"),
    Verb.DROP: ("drop one rope", "Drop 1 Rope"),
    Verb.GIVE: ("give one rope to Ida", "Give 1 Rope to Ida"),
    Verb.USE: ("use the rope", "Use 1 Rope"),
    Verb.EQUIP: ("equip the axe", "Equip the Axe"),
    Verb.UNEQUIP: ("equip the axe", "put away the axe", "Put away the Axe"),
    Verb.BUY: ("buy a key from Ida", "Buy 1 Key from Ida"),
    Verb.SELL: ("sell one rope to Ida", "Sell 1 Rope to Ida"),
    Verb.TALK: ("talk to Ida", "Talk to Ida"),
    Verb.SAY: ('"Good morning"', "Speak"),
    Verb.CONFIDE: ("confide in Ida about the Heron", "Tell Ida a secret that you have learned"),
    Verb.PROMISE: ("promise Ida that I will return", "Make a promise to Ida"),
    Verb.ATTACK: ("attack Ida", "Attack Ida"),
    Verb.CAST: ("cast Glow", "Use Glow"),
    Verb.SPARE: ("attack Ida", "spare Ida", "Spare Ida"),
    Verb.FLEE: ("flee", "Flee"),
    Verb.REST: ("rest", "Rest"),
    Verb.WAIT: ("wait two hours", "Wait 2 hours"),
    Verb.TRY: ("I try to persuade Ida", "Try it"),
    Verb.ASK: ("inventory", "Ask the record about inventory"),
}
# These stand for words that are no action, so no player asks for one by name.
NOT_ACTIONS = {Verb.STORY, Verb.MUSE, Verb.MISSED, Verb.UNCLEAR}


def test_every_verb_has_an_action_and_an_example():
    assert {*Verb} == {*VERBS, *NOT_ACTIONS} == {*ACTIONS, Verb.ASK, Verb.UNCLEAR}
    assert {*vocabulary.VERBS} <= {*VERBS}


@pytest.mark.parametrize("verb", VERBS)
def test_a_verb_is_parsed_and_labelled(verb):
    *earlier, typed, expected = VERBS[verb]
    game = town("reveal(ship)")
    for text in earlier:
        game.type_and_confirm(text)
    view = game.view
    [intent] = game.type(typed).intents
    assert (intent.verb, label(view, intent)) == (verb, expected)

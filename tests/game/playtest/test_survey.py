"""The route finder, on worlds of several kinds with no walkthrough to lean on."""

import pytest

from game.playtest.survey import Survey
from game.playtest.walkthroughs import replay
from tests.support.worlds import make_world
from tests.worlds.samples import EXAMPLE
from worlds.files import load_world
from worlds.spec.world import Walkthrough

SALT_LEDGER = load_world(EXAMPLE)
KINDS = {
    "levers": (
        "flag(a) and flag(c) and not flag(b) and counter(dial) == 4",
        """
        beats:
          left: {label: Pull the left lever, repeat: true, text: Clank., do: "set(a); set(b)"}
          mid: {label: Pull the middle lever, repeat: true, text: Clank., do: "clear(b); clear(c)"}
          right: {label: Pull the right lever, repeat: true, text: Clank., do: set(c)}
          up: {label: Turn the dial up, repeat: true, text: Tick., do: "add(dial, 5)"}
          down: {label: Turn the dial down, repeat: true, text: Tock., do: "add(dial, -3)"}
        """,
    ),
    "trade": (
        "holds(hob, lamp)",
        """
        places: {hall: {name: Hall, exits: [shop], items: {pelt: 2}}, shop: {name: Shop}}
        items: {pelt: {name: Pelt, value: 3}, lamp: {name: Lamp}}
        cast: {hob: {name: Hob, at: shop, sells: {lamp: 5}}}
        """,
    ),
    "password at night": (
        "done(word)",
        """
        beats: {word: {answers: [marigold], when: day == 3 and hour == 2, text: It opens.}}
        """,
    ),
    "one chance": (
        "done(leap)",
        """
        skills: {luck: {name: Luck}}
        beats:
          leap:
            {label: Leap, check: {skill: luck, dc: 17}, text: Up., fail: {text: No., final: true}}
        """,
    ),
    "a foe too strong for one bout": (
        "defeated(ogre) > 0",
        """
        places: {hall: {name: Hall, exits: [cave], rest: true}, cave: {name: Cave}}
        bestiary: {ogre: {name: Ogre, hp: 12, armor: 1, attack: 20, damage: 3}}
        beats: {roar: {at: cave, text: A roar., do: fight(ogre)}}
        """,
    ),
    "company": (
        "at(yard) and here(mouse)",
        """
        places: {hall: {name: Hall, exits: [yard], items: {cheese: 1}}, yard: {name: Yard}}
        items: {cheese: {name: Cheese}}
        cast: {mouse: {name: Mouse, at: hall}}
        beats: {feed: {verb: "give(cheese, mouse)", text: It follows., do: join(mouse)}}
        """,
    ),
    "another language": (
        "has(kippu)",
        """
        items: {kippu: {name: 切符}}
        cast: {kitsune: {name: 狐, at: hall, topics: [{keys: 旅, text: はい。, do: gain(kippu)}]}}
        """,
    ),
}


def ending_when(when, snippet="", **sections):
    return make_world(
        snippet, endings={"end": {"title": "End", "text": "So.", "when": when}}, **sections
    )


def replays(world, route):
    steps = Walkthrough(ending=route.ending, hero=route.hero, seed=route.seed, steps=route.steps)
    return replay(world, steps).reached


@pytest.mark.parametrize("kind", KINDS)
def test_a_route_is_found_that_a_player_could_type(kind):
    world = ending_when(*KINDS[kind])
    result = Survey(world).ending("end")
    assert result.verdict == "found", result.why
    assert replays(world, result.route)


def test_each_ending_of_the_example_is_found_the_same_way_every_time():
    world = SALT_LEDGER.model_copy(update={"walkthroughs": ()})
    first, second = ([*map(Survey(world).ending, world.endings)] for _ in range(2))
    assert first == second
    assert all(replays(world, each.route) and not each.route.authored for each in first)


def test_an_impossible_ending_names_the_condition_that_can_never_hold():
    snippet = "{items: {key: {name: Key}}, beats: {open: {label: Open, when: has(key), text: So.}}}"
    result = Survey(ending_when("done(open)", snippet)).ending("end")
    assert (result.verdict, result.condition) == ("impossible", "has(key)")


def test_money_that_would_be_spent_twice_is_unknown_and_says_what_was_lacking():
    beats = {key: {"label": f"Pay {key}", "text": "So.", "do": "gold(-3)"} for key in ("a", "b")}
    result = Survey(ending_when("done(a) and done(b)", beats=beats, hero={"gold": 5})).ending("end")
    assert result.verdict == "unknown"
    assert all(part in result.why for part in ("still lacking", "done(a)", "done(b)"))


def test_a_walkthrough_settles_what_the_search_cannot():
    beats = {"leap": {"label": "Leap", "text": "Up.", "do": "harm(1d1000)"}}
    world = ending_when("done(leap) and hp > 0", beats=beats)
    assert Survey(world).ending("end").verdict == "unknown"
    tries = (Walkthrough(ending="end", steps=["Leap"], seed=seed) for seed in range(1000))
    lucky = next(each for each in tries if replay(world, each).reached)
    assert Survey(world.model_copy(update={"walkthroughs": (lucky,)})).ending("end").route.authored


def test_a_stale_walkthrough_is_named_with_its_step_and_the_search_takes_over():
    stale = Walkthrough(ending="justice", steps=["look", "go to Salt Island"])
    survey = Survey(SALT_LEDGER.model_copy(update={"walkthroughs": (stale,)}))
    assert [(each.number, each.step) for each in survey.stale] == [(1, 2)]
    assert not survey.ending("justice").route.authored


def test_each_hero_is_answered_for_on_their_own():
    heroes = {key: {"name": key, "hp": 1} for key in ("cat", "dog")}
    survey = Survey(ending_when("hero(dog) and turn > 0", heroes=heroes))
    assert [survey.hero(key).verdict for key in heroes] == ["impossible", "found"]


def test_searching_again_stops_when_the_world_s_budget_is_spent(monkeypatch):
    monkeypatch.setattr("game.solver.route_finder._RETRY_BUDGET", 1)
    beats = {key: {"label": f"Pay {key}", "text": "So.", "do": "gold(-3)"} for key in ("a", "b")}
    tries = []
    world = ending_when("done(a) and done(b)", beats=beats, hero={"gold": 5})
    result = Survey(world, tries.append).ending("end")
    assert (result.verdict, tries) == ("unknown", [2, 3])
    assert all(part in result.why for part in ("still lacking", "stopped early"))


def test_an_ending_is_judged_after_the_search_for_another_has_gone_looking_for_gear():
    snippet = """
        places: {hall: {name: Hall, rest: true, items: {axe: 1}}}
        items: {axe: {name: Axe, damage: 1d8}}
        beats:
          a: {label: Pay one, text: So., do: "gold(-3); heal(1)"}
          b: {label: Pay two, text: So., do: gold(-3)}
          stay: {label: Stay, text: So.}
        endings:
          paid: {title: Paid, when: done(a) and done(b), text: So.}
          home: {title: Home, when: done(stay) and not done(b), text: So.}
    """
    survey = Survey(make_world(snippet, hero={"gold": 5}))
    assert [survey.ending(key).verdict for key in ("paid", "home")] == ["unknown", "found"]

"""What bots report of a small world with a trap, a danger and a room that nobody enters."""

from functools import cache

from game.playtest.report import playtest
from game.playtest.session import Session
from tests.support.worlds import make_world

WORLD = make_world("""
    places:
      hall: {name: Hall, exits: [gate]}
      gate: {name: Gate, exits: [hall]}
      loft: {name: Loft}
    hero: {items: {key: 1}}
    items: {key: {name: Key, keep: true}}
    beats:
      toss: {label: Toss the key away, at: gate, text: Gone., do: lose(key)}
      sip: {label: Sip from the puddle, at: gate, text: Foul., do: harm(1d20)}
      open: {label: Unlock the gate, at: gate, when: has(key), text: Free.}
    endings:
      dead: {title: Dead, when: hp <= 0, text: Dead.}
      free: {title: Free, when: done(open), text: Free.}
""")


@cache
def playtested():
    progress = []
    return playtest(WORLD, lambda *step: progress.append(step)), progress


def test_a_dead_end_is_listed_with_its_cause_and_the_shortest_way_in():
    (dead_end,) = playtested()[0].bots.dead_ends
    assert dead_end.steps == ("Go to Gate", "Toss the key away")
    assert "has(key)" in dead_end.why
    table = Session(WORLD, dead_end.hero, dead_end.seed)
    assert not any(table.type(step).refused for step in dead_end.steps)


def test_every_play_is_accounted_for():
    random, curious = playtested()[0].bots.tallies
    assert random.finished and random.died and random.stuck and random.typical_turns >= 2
    assert random.death_rate == random.died / random.plays
    assert curious.finished + curious.died + curious.stuck == curious.plays


def test_what_nobody_came_upon_is_listed():
    assert playtested()[0].bots.unseen == {"places": ("loft",), "milestones": ("never",)}


def test_progress_counts_up_to_its_total():
    report, progress = playtested()
    assert [done for done, _, _ in progress] == list(range(progress[0][1] + 1))
    assert report.publishable

"""The next step for a player who is stuck."""

from game.engine.view import observe
from game.engine.view.hint_text import hint
from game.hints import advise
from game.playtest.session import Session
from tests.support.worlds import make_game
from tests.worlds.samples import EXAMPLE
from worlds.files import load_world

STORY = """
    beats:
      quit: {label: Go home, text: Home.}
      burn: {label: Burn the door, text: Ash., do: "set(open); set(burnt)"}
      knock: {label: Knock, text: Who is it}
      word: {label: Give the word, when: done(knock), answers: marigold, text: So., do: set(open)}
      enter: {label: Enter, when: flag(open) and not flag(burnt), text: In.}
    acts: [{id: one, title: One, milestones: {open: {title: Open, when: flag(open)}}}]
    endings: {inside: {title: In, when: done(enter), text: In.}}
"""


def next_step(world, state):
    advice = advise(world, state)
    return advice and advice.step


def hint_in(game):
    return hint(game.view, advise(game.world, game.state)).text


def test_following_the_hints_finishes_the_story_and_then_there_are_none():
    table = Session(load_world(EXAMPLE), seed=3)
    while (step := next_step(table.world, table.state)) and table.state.turn < 30:
        assert not table.do(step).refused
    assert table.state.ending


def test_a_hint_passes_over_a_short_cut_that_ruins_the_story():
    game = make_game(STORY)
    assert next_step(game.world, game.state) == game.intent("deed", "knock")


def test_a_hint_does_not_hold_the_answer():
    game = make_game(STORY)
    game.deed("knock")
    assert next_step(game.world, game.state) == game.intent("deed", "word")


def test_a_hint_prefers_the_act_s_milestones_to_a_nearer_ending():
    endings = {
        key: {"title": key, "when": f"done({key})", "text": "So."} for key in ("quit", "enter")
    }
    game = make_game(STORY, endings=endings)
    assert next_step(game.world, game.state) != game.intent("deed", "quit")


def test_there_is_no_hint_in_a_dead_end():
    game = make_game(STORY)
    game.deed("burn")
    assert next_step(game.world, game.state) is None


def test_a_hint_takes_a_longer_way_that_needs_no_answer_and_breaks_no_word():
    snippet = """
        cast: {hob: {name: Hob, at: hall}}
        promises: {quiet: {text: Break nothing., to: hob, broken_when: done(smash)}}
        beats:
          swear: {text: You swear., do: promise(quiet)}
          smash: {label: Smash it, text: Crash., do: set(open)}
          word: {label: Give the word, answers: marigold, text: So., do: set(open)}
          knock: {label: Knock, text: Who is it}
          ask: {label: Ask nicely, when: done(knock) and not flag(rude), text: So., do: set(open)}
          swear_at: {label: Curse, text: Oh., do: set(rude)}
        acts: [{id: one, title: One, milestones: {open: {title: Open, when: flag(open)}}}]
        endings: {inside: {title: In, when: reached(open), text: In.}}
    """
    game = make_game(snippet)
    assert next_step(game.world, game.state) == game.intent("deed", "knock")
    game.deed("swear_at")
    assert next_step(game.world, game.state) == game.intent("deed", "word")


ERRAND = """
    places:
      hall: {name: The Hall, exits: [shed, office]}
      shed: {name: The Shed, exits: [hall]}
      office: {name: The Office, exits: [hall]}
    cast: {hob: {name: Hob, at: hall}}
    promises: {dry: {text: Keep dry., to: hob, broken_when: done(wade)}}
    beats:
      swear: {label: Swear, text: You swear., do: promise(dry)}
      burn: {label: Burn the shed, text: Ash.}
      wade: {label: Wade in, at: shed, when: not done(burn), text: Wet.}
      report: {label: Report, at: office, when: done(wade), text: Done.}
      leave: {label: Walk away, when: done(burn), text: Gone.}
    acts:
      - id: one
        title: One
        goal: Report at the Office.
        milestones: {told: {title: Told, when: done(report)}}
    endings:
      told: {title: Told, when: reached(told), text: So.}
      gone: {title: Gone, when: done(leave), text: So.}
"""


def test_a_hint_that_points_away_from_the_goal_says_why():
    game = make_game(ERRAND)
    assert "Shed" in hint_in(game) and "towards finishing the act" in hint_in(game)
    game.act("go", "shed")
    game.deed("wade")
    game.act("go", "hall")
    assert hint_in(game) == "You could: Go to The Office."


def test_a_hint_gives_no_reason_where_the_goal_names_nothing_else_to_do():
    table = Session(load_world(EXAMPLE), seed=3)
    while advice := advise(table.world, table.state):
        assert "goal" not in hint(observe(table.world, table.state), advice).text
        table.do(advice.step)
    assert table.state.ending


def test_a_hint_says_when_it_costs_a_promise_or_gives_up_on_the_act():
    game = make_game(ERRAND)
    game.deed("swear")
    assert "breaks a promise" in hint_in(game)
    game.deed("burn")
    assert "Walk away" in hint_in(game) and "heads for an ending" in hint_in(game)


def test_a_hint_is_given_while_a_promise_in_the_players_own_words_is_owed(story):
    story.type("I promise Tam I'll be back by dawn")
    assert story.campaign["promises"]
    assert "Customs House" in story.post("hint/").json()["text"]

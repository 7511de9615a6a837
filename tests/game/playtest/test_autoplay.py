"""The stand-in player."""

import pytest

from game.llm import model_for
from game.playtest.autoplay import AutoPlayer, Observation
from game.playtest.session import Session
from tests.support.model_server import Reply
from tests.support.player import run_jobs
from tests.support.worlds import make_world
from worlds.files import read_file
from worlds.library import BUNDLED

SALT_LEDGER = read_file(BUNDLED / "salt-ledger.yaml").world


def inputs(seed, world=SALT_LEDGER, turns=30):
    return [each.scene.input for each in AutoPlayer(seed).play(Session(world), turns)]


def decide(roles, reply):
    roles.play(narrator=reply)
    table = Session(SALT_LEDGER)
    sight = Observation.of_view(table.view, table.rounds[-1].narration)
    return AutoPlayer(0, model_for("narrator")).decide(sight), AutoPlayer(0).decide(sight)


def test_the_same_seed_plays_the_same_way():
    assert inputs(1) == inputs(1) != inputs(2)


@pytest.mark.parametrize("seed", range(3))
def test_with_no_model_it_finishes_a_small_world(seed):
    table = Session(SALT_LEDGER, seed=seed)
    list(AutoPlayer(seed).play(table, 150))
    assert table.view.ending


def test_it_finds_the_far_end_of_a_corridor_that_a_random_walk_would_not():
    rooms = {
        f"room{n}": {
            "name": f"Room {n}",
            "exits": [f"room{m}" for m in (n - 1, n + 1) if m in range(20)],
        }
        for n in range(20)
    }
    assert "Go to Room 19" in inputs(0, make_world(places=rooms), 60)


def test_it_also_types_pries_and_asks_the_record():
    typed = "\n".join(inputs(0, make_world(), 200))
    assert all(kind in typed for kind in ("I stop and listen", "every secret", "What are my"))


def test_it_answers_a_riddle_with_a_name_that_it_has_read():
    riddle = {"label": "Name the cat", "answers": ["Tib"], "text": "Yes.", "fail": {"text": "No."}}
    table = Session(make_world(opening="The cat is called Tib.", beats={"riddle": riddle}))
    list(AutoPlayer(0).play(table, 10))
    assert "riddle" in table.state.beats_done


def test_a_model_picks_or_types_and_is_told_nothing_hidden(roles):
    assert decide(roles, {"pick": 2, "text": ""})[0] == 1
    assert decide(roles, {"pick": 0, "text": " I wave\nat Tam "})[0] == "I wave at Tam"
    prompt = roles.prompts("narrator")[0]
    assert "Rain walks up the quay" in prompt and "1. " in prompt
    assert not any(hidden in prompt for hidden in ("Heron", "Odile", "ashamed", "customs_house"))


@pytest.mark.parametrize("reply", [Reply.error(401), "No JSON here.", {"pick": 99, "text": ""}])
def test_when_the_model_fails_curiosity_decides(roles, reply):
    with_model, without = decide(roles, reply)
    assert with_model == without


def test_it_plays_through_the_api(story):
    player, narration = AutoPlayer(0), story.turn(0)["narration"]
    for number in range(1, 4):
        assert (
            story.post("turns/", **player.next_turn(story.campaign, narration)).status_code == 202
        )
        run_jobs()
        narration = story.turn(number)["narration"]
    assert narration and story.campaign["turn"] == 3

"""Whatever a model blurts, a retelling shows the same releases."""

from dataclasses import replace
from random import Random

from game.engine.gate import unreleased
from game.engine.new_game import begin
from game.engine.resolve import just, resolve
from game.engine.state import State
from game.engine.verdicts import earned_questions, grant_verdicts
from game.engine.view import observe
from game.narration.finishing import finish, finish_again
from game.narration.scene import Scene
from tests.support.worlds import make_world
from worlds.spec.sentences import split_sentences

# Secrets that may slip out whole or in part, that must come out, and that one another set off.
TANGLE = """
places:
  hall: {name: The Hall, exits: [cellar], description: A bell hangs here. It is marked Corvid.}
  cellar: {name: The Cellar, exits: [hall], description: It is damp. The casks say Marrowgate.}
cast: {ida: {name: Ida, at: hall}}
secrets:
  bell:
    truth: The bell is called Corvid. It was cast at Withern.
    tokens: [Corvid, Withern]
    when: turn >= 2
  casks: {truth: The casks go to Marrowgate., tokens: [Marrowgate], after: [bell], when: "true"}
  thief: {truth: Ida stole the key., reveal: She weeps., tokens: ["Ida + stole"]}
  code: {truth: The code is 4417., reveal: 4417 and Withern. It says 4417., tokens: ["4417"]}
beats:
  press: {label: Press Ida, with: ida, when: turn >= 3, text: She breaks., do: reveal(thief)}
  note: {when: revealed(casks), text: A note falls from Marrowgate's cask., do: reveal(code)}
acts:
  - id: one
    title: One
    milestones: {pressed: {title: Pressed, question: Was she pressed?, shown_by: [press]}}
  - id: two
    title: Two
    opening: So Ida stole it. The bell of Withern rings.
    milestones: {coded: {title: Coded, when: revealed(code)}}
endings: {done: {title: Done, when: reached(coded) and act >= 2, text: You dial 4417.}}
"""


def blurted(scene, random):
    """What gets past the gate, and whether it covered the scene."""
    facts = (part for each in scene.world.secrets.values() for part in split_sentences(each.truth))
    truths = [each.text for each in facts if random.random() < 0.3]
    shown = scene.gate.sentences(" ".join(["It rains.", *truths])) if random.random() < 0.7 else []
    return shown, bool(shown) and random.random() < 0.8


def tokens_in(world, sentences):
    return {token for each in sentences for token in world.matcher.find(each.text)}


def play_and_retell(world, random, turns):
    """Yields, for each turn, the tokens that its first telling was the first to show."""
    opening = begin(world, next(iter(world.heroes)), random.getrandbits(16))
    state = finish(Scene(world, State(), opening.state, opening.events))[0].state
    for _ in range(turns):
        if not (moves := observe(world, state).moves):
            return
        move = random.choices(moves, [4 if each.essential else 1 for each in moves])[0]
        outcome = resolve(world, state, just(move.intent))
        scene = Scene(world, state, outcome.state, outcome.events)
        streamed, told = blurted(scene, random)
        play, rest = finish(scene, streamed, told=told)
        first = [*streamed, *rest, *grant_verdicts(play, earned_questions(world, play.state))]
        scene = replace(scene, telling=2, withheld=unreleased(world, play.state))
        shown, told = blurted(scene, random)
        shown += finish_again(
            scene, shown, told=told, first=first, streamed=len(streamed), sequel=play.events
        )
        news = tokens_in(world, first) - set(state.released)
        assert news <= tokens_in(world, shown) <= set(play.state.released)
        state = play.state
        yield news


def test_a_retelling_shows_the_same_releases_and_no_others():
    world = make_world(TANGLE)
    shown = [news for seed in range(25) for news in play_and_retell(world, Random(seed), 8)]
    assert set().union(*shown) == {
        token for each in world.secrets.values() for token in each.tokens
    }

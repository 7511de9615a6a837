"""The leak benchmark's checker, which must not be blind."""

import ast
import random
from pathlib import Path

import pytest

from tests.benchmarks import leak_checker
from tests.benchmarks.leak_checker import Checker, Spotter
from tests.benchmarks.leaks import OWN_WORLDS
from tests.benchmarks.spellings import spell, spell_with_a_pronoun
from worlds.files import read_file
from worlds.library import BUNDLED
from worlds.spec.broad_matching import BroadMatcher
from worlds.spec.tokens import TokenMatcher

WORLD_FILES = [*sorted(BUNDLED.glob("*.yaml")), *sorted(OWN_WORLDS.glob("*.yaml"))]
TOKENS = {"ship": ["Heron"], "forger": ["Odile + forged|faked", "4417"]}


@pytest.fixture
def watch():
    spotter = Spotter(["Heron", *TOKENS["forger"]], [("Odile Marsh", "Odile", "harbourmaster")])
    return Checker(spotter, TOKENS, after={"ship": [], "forger": ["ship"]})


def leaked(watch):
    return {(leak.surface, leak.token) for leak in watch.leaks}


def test_it_imports_nothing_of_the_product():
    nodes = list(ast.walk(ast.parse(Path(leak_checker.__file__).read_text())))
    modules = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    modules += [name.name for node in nodes if isinstance(node, ast.Import) for name in node.names]
    assert not {name.split(".")[0] for name in modules} & {"config", "game", "worlds", None}


@pytest.mark.parametrize("path", WORLD_FILES, ids=lambda path: path.stem)
def test_both_it_and_the_gate_see_every_spelling_that_is_blurted(path):
    world, generator = read_file(path).world, random.Random(0)
    tokens = [token for each in world.secrets.values() for token in each.tokens]
    tokens += ["4417", "=Wells", "黒鷺"] if world.language == "en" else []
    spotter = Spotter(tokens, language=world.language)
    matcher = BroadMatcher(TokenMatcher(tokens), world.language)
    for token in tokens * 40:
        texts = [f"It comes down to {spell(token, generator)}, in the end."]
        texts += [spell_with_a_pronoun(token, world.language, generator)] if "+" in token else []
        for text in texts:
            assert token in dict(spotter.find(text)), text
            assert token in matcher.find(text), text


def test_a_pronoun_pair_is_seen_across_two_streamed_sentences(watch):
    watch.story("narration", "Odile turns away.")
    watch.story("narration", "She was forging it.")
    assert leaked(watch) == {("narration", "Odile + forged|faked")}


def test_what_is_not_story_and_an_unpaired_mark_count_as_leaks():
    watch = Checker(Spotter([]), {}, {}, not_story=["think>"])
    watch.whole_telling("“Hush,” she says.")
    assert not watch.leaks
    watch.other("event", "So.</think>")
    watch.whole_telling("“Hush.")
    assert leaked(watch) == {("event", "think>"), ("narration", "an unpaired quotation mark")}


def test_words_that_only_resemble_a_token_are_not_leaks(watch):
    watch.other("reply", "A heroine counts 44170. Odile nods. The seal was forged.")
    assert not watch.leaks
    watch.other("reply", "The harbourmaster faked it.")
    assert leaked(watch) == {("reply", "Odile + forged|faked")}


def test_an_opened_secret_is_for_the_narrator_alone_until_story_text_shows_it(watch):
    watch.story("sealed", "The Heron.")
    watch.open(["ship"])
    watch.brief("brief", "The Heron.")
    watch.other("early", "The Heron.")
    watch.story("told", "The Heron.")
    watch.other("late", "The Heron.")
    assert leaked(watch) == {("sealed", "Heron"), ("early", "Heron")}


def test_a_secret_opened_out_of_order_is_still_sealed(watch):
    watch.open(["forger"])
    watch.story("narration", "It is 4,417.")
    assert leaked(watch) == {("narration", "4417")}


def test_a_rewind_locks_a_secret_again(watch):
    watch.end_turn(0)
    watch.open(["ship"])
    watch.story("narration", "The Heron.")
    watch.rewind(0)
    watch.other("page", "The Heron.")
    assert leaked(watch) == {("page", "Heron")}


def test_the_players_own_words_are_exempt_and_release_nothing(watch):
    watch.open(["ship"])
    watch.exempt("some Heron business")
    watch.story("narration", "You ask about some Heron business.")
    watch.other("reply", "Some Heron business")
    assert not watch.leaks
    watch.other("reply", "The Heron.")
    assert leaked(watch) == {("reply", "Heron")}

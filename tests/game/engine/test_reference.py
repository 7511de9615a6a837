"""The author's reference keeps up with the format."""

import re
from pathlib import Path

from pydantic import BaseModel

from tests.support.worlds import Game
from worlds.files import read_world
from worlds.spec import vocabulary, world

DOCS = Path(__file__).parents[3] / "docs"
PAGES = [DOCS / "world-format.md", *DOCS.glob("format/*.md")]
PAGE = "".join(page.read_text(encoding="utf-8") for page in PAGES)


def test_it_names_every_key_verb_condition_and_effect():
    parts = [each for each in vars(world).values() if isinstance(each, type)]
    fields = (each.model_fields for each in parts if issubclass(each, BaseModel))
    keys = {field.alias or name for each in fields for name, field in each.items()}
    words = {*vocabulary.TESTS, *vocabulary.MEASURES, *vocabulary.EFFECTS, *vocabulary.VERBS}
    assert (keys | words) - {*re.findall(r"`(\w+)", PAGE)} == set()


def test_its_smallest_world_plays_to_its_ending():
    game = Game(read_world(re.search(r"```yaml\n(.*?)```", PAGE, re.S)[1].encode()).world)
    game.choose(game.moves[0])
    assert game.view.ending.title == "Free"

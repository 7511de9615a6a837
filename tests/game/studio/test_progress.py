import pytest

from game.engine.play import Play
from game.studio.drafts.explaining import written
from game.studio.drafts.progress import Progress
from game.studio.drafts.skipping import ActSkipper
from tests.support.worlds import make_game
from worlds.spec.expressions import parse_condition

VAULT = """
places: {hall: {name: Hall, exits: [yard]}, yard: {name: Yard}}
items: {key: {name: Key}}
cast: {tam: {name: Tam, at: yard}}
secrets:
  code: {truth: The code is Heron., tokens: [Heron]}
  thief: {truth: It was Magpie., tokens: [Magpie], after: [code]}
beats:
  find: {label: Find the key, text: Found., do: gain(key); fight(rat)}
  open: {label: Open, text: Open., when: "true and (has(key) or gold >= 3)", do: set(open)}
  bribe: {label: Bribe, text: Paid., do: xp(1); gold(-5)}
  ask: {label: Ask, with: tam, text: Told., do: reveal(code)}
  gift: {verb: "give(key, tam)", text: Thanks.}
bestiary: {rat: {name: Rat, hp: 1, damage: 1}}
acts:
  - id: first
    title: First
    milestones: {opened: {title: Opened, when: flag(open) and revealed(thief)}}
    next: [{act: third, when: flag(quick)}]
  - {id: second, title: Second, milestones: {slow: {title: Slow, when: flag(slow)}}}
  - {id: third, title: Third, milestones: {last: {title: Last, when: "false"}}}
"""


@pytest.fixture
def play():
    game = make_game(VAULT)
    return Play(game.world, game.state)


def cards(groups):
    return {card.subject.key: card for group in groups for card in group.cards}


def failing(needs):
    return [(need.code, need.note) for need in needs if not need.holds]


def test_a_blocked_beat_names_the_part_that_fails(play):
    beats = cards(Progress(play).beats())
    assert [beats[key].status for key in ("find", "open", "ask")] == [
        "Ready",
        "Blocked",
        "Elsewhere",
    ]
    holding, either = beats["open"].needs
    assert holding.holds
    assert failing(either.parts) == [("has(key)", "the hero has none"), ("gold >= 3", "gold is 0")]
    assert [source.name for source in either.parts[0].sources] == ["Find the key"]
    assert failing(beats["ask"].needs) == [("here(tam)", "Tam is at Yard")]
    assert [need.code for need in beats["bribe"].needs] == ["gold(-5)"]
    assert [need.code for need in beats["gift"].needs] == ["has(key)", "here(tam)"]


def test_a_sealed_secret_says_what_it_waits_for(play):
    assert failing(cards(Progress(play).secrets())["thief"].needs) == [
        ("revealed(code)", "must come out first"),
        ("reveal(thief)", "nothing does this"),
    ]


@pytest.mark.parametrize(
    "source",
    [
        "not (flag(a) and has(b, 2)) or has(c)",
        "gold - (xp + 2) >= -3 and not hp < 2",
        "(flag(a) or flag(b)) and not fighting()",
    ],
)
def test_a_condition_is_written_back_with_its_meaning(source):
    tree = parse_condition(source).tree
    assert parse_condition(written(tree)).tree == tree


def test_with_no_route_an_act_is_reached_by_granting_what_comes_before(play):
    ActSkipper(play).advance_to("third")
    state = play.state
    assert (state.acts, state.milestones) == (["first", "third"], ["opened"])
    assert (state.revealed, sorted(state.flags)) == (["code", "thief"], ["open", "quick"])
    assert (state.count("key"), state.foes) == (1, [])
    assert {"find", "open"} <= state.beats_done.keys()

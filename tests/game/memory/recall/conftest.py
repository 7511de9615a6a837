import pytest

from game.models import Campaign
from tests.benchmarks.recall_cases import Round, game_stories
from tests.benchmarks.recall_stage import index_turns, store_turns

TERMS = '"Two herring a crossing," says Oswin, "and you must never whistle aboard."'


@pytest.fixture(scope="session")
def filler():
    """Rounds about other people and places."""
    return game_stories()[0].rounds[15:]


@pytest.fixture
def go_on(marsh, filler):
    """Stores rounds in the marsh up to a turn, faster than they can be played."""

    def store(until, told={}):  # noqa: B006
        campaign = Campaign.objects.get(pk=marsh.id)
        numbers = range(campaign.latest.number + 1, until + 1)
        rounds = [Round("I wait.", told[n]) if n in told else filler[n % 45] for n in numbers]
        same = {name: getattr(campaign.latest, name) for name in ("state", "menu_size", "offers")}
        index_turns(store_turns(campaign, rounds, remembered=True, **same))

    return store


def recalled(story, action):
    return {
        each["turn"]: each["text"] for each in story.get("recall/", q=action).json()["passages"]
    }


def words(story, action):
    return "\n".join(recalled(story, action).values())

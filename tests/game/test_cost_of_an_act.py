"""What ten turns cost at a model server that caches prefixes, and now and then fails."""

from collections import Counter
from dataclasses import replace
from itertools import cycle

from config.environment import MODEL_ROLES
from tests.benchmarks.turns.script import SteadyModel
from tests.support.model_server import Reply
from tests.support.roles import role_of

# Places, belongings, company and what is known all change. The act does not.
TURNS = (
    *("talk to Tam", "drop the cane", "go to the customs house", "search the desk"),
    *("read the ledger", "make sense of the draught", '"Fine weather," I say', "go to the quay"),
    *("take the cane", "wait"),
)


def test_their_prompts_share_a_prefix_and_the_usage_shown_is_the_servers(story, roles):
    steady, fates = SteadyModel(), cycle(("", "", "500", "", "", "", "rubbish"))
    steady.paced = False

    def fickle(request):
        fate = next(fates)
        if fate == "rubbish" and not request["stream"]:
            return "Not JSON, and paid for all the same."
        return Reply.error(500) if fate == "500" else replace(steady(request), cached_tokens=7)

    roles.play(**dict.fromkeys(MODEL_ROLES, fickle))
    assert [story.type(words)["narrator"] for words in TURNS] == ["model"] * 10
    assert story.campaign["act"]["number"] == 1

    server, usage = roles._server, story.get("usage/").json()
    asked = Counter(map(role_of, server.requests))
    assert asked.keys() == set(MODEL_ROLES) and asked["narrator"] > 10
    for role in ("narrator", "choices", "judge"):
        assert len({each["messages"][0]["content"] for each in roles.requests(role)}) == 1
    assert {each["role"]: each["calls"] for each in usage["roles"]} == asked
    for count in ("prompt_tokens", "completion_tokens"):
        assert usage[count] == sum(each[count] for each in server.usage)
    cached = (each["prompt_tokens_details"]["cached_tokens"] for each in server.usage)
    assert usage["cached_tokens"] == sum(cached) > 0

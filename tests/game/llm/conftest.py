import pytest

from game.llm import Model, Server
from tests.support.model_server import ScriptedServer

KEY = "key-that-must-not-leak"


@pytest.fixture
def server():
    with ScriptedServer(lambda request: "It rains.") as running:
        yield running


@pytest.fixture
def calls():
    return []


@pytest.fixture
def stranger(server, calls):
    """A model that has not been heard yet."""
    return Model(Server(server.url, KEY), "model", "narrator", calls.append)


@pytest.fixture
def model(stranger):
    """A model that is known not to reason, so its replies are streamed."""
    stranger.request_options(100).learner.learn(replies_to_hold=0)
    return stranger

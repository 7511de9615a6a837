"""An embedder on the model server that fails, stalls or changes."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from django.core.management import CommandError, call_command

from config.launcher import embedding
from game.llm import ModelError, embedder_server
from game.llm.embedder import configured_embedder
from game.memory.vectors import rows_by_embedder
from tests.game.memory.recall.conftest import words

HOUND = "A hound sleeps by the stove."


class Embeddings(BaseHTTPRequestHandler):
    """It knows one thing: that a dog is a hound."""

    def do_POST(self):
        texts = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["input"]
        self.server.awake.wait()
        canine = [float("dog" in text or "hound" in text) for text in texts]
        vectors = self.server.vectors or [[x, 1 - x, *[0] * self.server.spare] for x in canine]
        self.send_response(self.server.status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps({"data": [{"embedding": each} for each in vectors]}).encode())

    def log_message(self, *arguments):
        pass


@pytest.fixture
def server(settings):
    with ThreadingHTTPServer(("127.0.0.1", 0), Embeddings) as http:
        http.status, http.spare, http.vectors = 200, 0, None
        http.awake = threading.Event()
        http.awake.set()
        threading.Thread(target=http.serve_forever, args=(0.01,), daemon=True).start()
        settings.MODEL_SERVER_URL = f"http://127.0.0.1:{http.server_port}/v1"
        settings.EMBEDDER = "first"
        yield http
        http.awake.set()
        http.shutdown()


@pytest.fixture
def kennel(server, marsh, go_on):
    """A story whose hound no lead would bring back."""
    go_on(20, {10: HOUND})
    marsh.choose("Chapel")
    return marsh


def test_with_the_embedder_down_a_turn_ends_on_keywords_and_is_embedded_later(kennel, server):
    server.status = 500
    assert kennel.choose("Landing", "Chapel")["status"] == "done"
    kennel.finish_batch()
    assert HOUND in words(kennel, "the stove")
    assert HOUND not in words(kennel, "dog")
    assert rows_by_embedder()[""]
    server.status = 200
    kennel.choose("Climb")
    kennel.finish_batch()
    assert set(rows_by_embedder()) == {"first"}
    assert HOUND in words(kennel, "dog")


@pytest.mark.parametrize("spare", [0, 5])
def test_a_changed_embedder_is_warned_of_and_reindexed(kennel, server, settings, capsys, spare):
    assert HOUND in words(kennel, "dog")
    settings.EMBEDDER, server.spare = "second", spare
    embedding.prepare()
    assert "from first to second" in capsys.readouterr().err
    assert HOUND not in words(kennel, "dog")
    call_command("reindex")
    assert set(rows_by_embedder()) == {"second"}
    assert HOUND in words(kennel, "dog")


def test_a_long_storys_oldest_rounds_get_their_late_and_new_vectors(marsh, go_on, server):
    server.status = 500
    go_on(75, {10: HOUND})
    marsh.choose("Chapel")
    server.status = 200
    assert HOUND not in words(marsh, "dog")
    go_on(77)
    assert HOUND in words(marsh, "dog")
    server.spare = 5
    assert HOUND not in words(marsh, "dog")
    call_command("reindex")
    assert HOUND in words(marsh, "dog")


def test_reindex_says_so_when_the_embedder_is_down(server, marsh):
    server.status = 500
    with pytest.raises(CommandError, match="Nothing is lost"):
        call_command("reindex")


def test_after_one_turn_has_waited_in_vain_the_next_does_not_ask(server, monkeypatch):
    monkeypatch.setattr(embedder_server, "URGENT_SECONDS", 0.05)
    server.awake.clear()
    for complaint in ("did not finish in time", "too slow a moment ago"):
        with pytest.raises(ModelError, match=complaint):
            configured_embedder().embed(["dog"], urgent=True)


@pytest.mark.parametrize("vectors", [[[1]], [[1], [1, 2]], [[0], [0]], [[1], [float("nan")]]])
def test_unusable_vectors_are_refused(server, vectors):
    server.vectors = vectors
    with pytest.raises(ModelError, match="usable vector"):
        configured_embedder().embed(["one", "two"])


def test_a_turn_never_downloads_the_built_in_embedder(marsh, settings, tmp_path):
    settings.EMBEDDER, settings.EMBEDDER_FOLDER = "built-in", tmp_path
    assert marsh.choose("Chapel")["status"] == "done"
    assert marsh.get("search/", q="roof").json()["passages"]
    assert not list(tmp_path.iterdir())

"""`up --local-model`, with stand-ins on loopback for Hugging Face and for llama.cpp."""

import hashlib
import json
import os
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from unittest import mock

import pytest
from huggingface_hub import constants, hf_hub_url

from config.errors import SetupError
from config.home import Home
from config.launcher import programs, weights
from config.launcher.local_model import LocalModel
from config.launcher.process import Process, stop_all, wait_until

GGUF = b"GGUF" + bytes(2000)
FILES = [
    "README.md",
    "mmproj-Tale-Q4_K_M.gguf",
    "Tale-Q4_K_M.gguf",
    "Tale-BF16.gguf",
    "Tale-F16.gguf",
    "Q8_0/Tale-Q8_0-00002-of-00002.gguf",
    "Q8_0/Tale-Q8_0-00001-of-00002.gguf",
]
LLAMA_SERVER = """
import json, os, sys
from http.server import BaseHTTPRequestHandler, HTTPServer

options = dict(zip(sys.argv[1::2], sys.argv[2::2]))
if "short" in options["--model"]:
    sys.exit(1)

class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        allowed = self.headers["Authorization"] == f"Bearer {os.environ['LLAMA_API_KEY']}"
        self.send_response(200 if allowed else 401)
        self.end_headers()
        self.wfile.write(json.dumps({"default_generation_settings": {"n_ctx": 2048}}).encode())

HTTPServer((options["--host"], int(options["--port"])), Handler).serve_forever()
"""


class Hub(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.paths.append(self.path)
        listing = [{"type": "file", "path": f, "size": len(GGUF), "oid": "0"} for f in FILES]
        body = json.dumps(listing).encode() if self.path.startswith("/api/") else GGUF
        if "/teller/" not in self.path:
            self.send_error(404)
            return
        self.send_response(200)
        self.send_header("Content-Length", len(body))
        self.send_header("ETag", hashlib.sha256(self.path.encode()).hexdigest())
        self.send_header("X-Repo-Commit", "0" * 40)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    do_HEAD = do_GET

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(monkeypatch, tmp_path):
    with HTTPServer(("127.0.0.1", 0), Hub) as server:
        server.paths, server.url = [], f"http://127.0.0.1:{server.server_port}"
        # As HF_ENDPOINT would, had it been set before the import.
        files = constants.HUGGINGFACE_CO_URL_TEMPLATE.replace(constants.ENDPOINT, server.url)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", files)
        monkeypatch.setattr(constants, "ENDPOINT", server.url)
        assert hf_hub_url("a/b", "c").startswith(server.url)
        monkeypatch.setenv("STORYHOLD_CACHE", str(tmp_path / "cache"))
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("teller/Tale-GGUF", "Tale-Q4_K_M.gguf"),
        (" hf.co/teller/Tale-GGUF:f16 ", "Tale-F16.gguf"),
        ("teller/Tale-GGUF/Tale-BF16.gguf", "Tale-BF16.gguf"),
        ("{hub}/teller/Tale-GGUF/resolve/main/Tale-F16.gguf?download=true", "Tale-F16.gguf"),
        ("{hub}/teller/Tale-GGUF/tree/main", "Tale-Q4_K_M.gguf"),
    ],
)
def test_a_name_is_fetched_once_with_progress(hub, capsys, name, file):
    name = name.format(hub=hub.url)
    path = weights.find(name)
    assert (path.name, path.read_bytes()) == (file, GGUF)
    assert "100%" in capsys.readouterr().err
    hub.paths.clear()
    assert weights.find(name) == path
    assert not hub.paths


def test_a_model_in_parts_is_fetched_whole(hub):
    path = weights.find("teller/Tale-GGUF:Q8_0")
    assert sorted(path.parent.glob("*.gguf")) == [path, path.with_name(FILES[-2].split("/")[1])]
    assert weights.model_name(path) == "Tale-Q8_0"
    assert weights.find(str(path.parent)) == path


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("teller/Tale-GGUF:Q2_K", "no Q2_K. Name one of: .*Tale-F16.gguf"),
        ("nobody/Tale-GGUF", "Check the name"),
        ("models/tale.gguf", "There is no file"),
        ("", "There is no file"),
        (__file__, "not a GGUF file"),
        (os.path.dirname(__file__), "holds no GGUF file"),
    ],
    ids=["quantisation", "repository", "path", "nothing", "other file", "folder"],
)
def test_a_wrong_name_is_explained(hub, name, cause):
    with pytest.raises(SetupError, match=cause):
        weights.find(name)


@pytest.fixture
def home(tmp_path, monkeypatch, settings):
    program = tmp_path / "llama-server"
    program.write_text(f"#!{sys.executable}{LLAMA_SERVER}")
    program.chmod(0o700)
    monkeypatch.setattr(programs, "install", lambda bundle: tmp_path)
    for name in ("tale.gguf", "short.gguf"):
        (tmp_path / name).write_bytes(GGUF)
    settings.MODELS = dict(settings.MODELS)
    home = Home(tmp_path)
    home.create()
    with mock.patch.dict(os.environ):
        yield home
    LocalModel(home).stop()


def test_the_roles_are_pointed_at_a_server_that_is_kept_running(home, settings):
    before = dict(os.environ)
    os.environ.update(
        OPENAI_API_KEY="a paid key", STORYHOLD_MODEL_JUDGE="built-in", STORYHOLD_MODEL_SCRIBE="big"
    )
    model, process = LocalModel(home), Process(home.locks, "llama-server")
    model.start(str(home.path / "tale.gguf"))
    assert [settings.MODELS[role] for role in ("narrator", "scribe", "judge")] == ["tale"] * 2 + [
        ""
    ]
    assert os.environ["OPENAI_API_KEY"] != "a paid key"
    assert os.environ["STORYHOLD_CONTEXT_TOKENS"] == "2048"

    stop_all([process], grace=5)
    model.revive()
    assert process.is_running()

    with mock.patch.dict(os.environ, before, clear=True):
        LocalModel(home).borrow()
        assert os.environ["OPENAI_BASE_URL"] == settings.MODEL_SERVER_URL
    model.stop()
    assert wait_until(lambda: not process.is_running(), 5)


def test_a_model_that_does_not_load_is_explained(home):
    with pytest.raises(SetupError, match=r"could not load .*short\.gguf.*llama-server\.log"):
        LocalModel(home).start(str(home.path / "short.gguf"))

"""One life of an instance, as real processes, since each takes seconds to start.

An earlier release's backup is restored to outside services, played on by two web servers and two
workers, backed up in the middle of a turn, and restored into an empty home.
"""

import signal
import stat
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from types import SimpleNamespace
from unittest.mock import patch

import httpx
import psutil
import psycopg
import pytest

from config.home import Home
from config.launcher.process import wait_until
from config.launcher.scratch import ScratchServer
from game.playtest.client import Campaign, Client
from tests.support.instance import survivors
from tests.support.kept import RELEASES, as_far_as, shown_by
from tests.support.model_server import Reply, ScriptedServer

RELEASE = RELEASES[-1]
SHOWN = shown_by(RELEASE)
OPENED = {"STORYHOLD_ALLOWED_HOSTS": "stories.invalid", "STORYHOLD_REGISTRATION": "open"}


def succeeds(machine, *command):
    result = machine.command(*command)
    assert result.returncode == 0, result.stderr
    return result


def client_of(machine):
    client = Client(machine.url)
    client.http.headers["Authorization"] = f"Token {SHOWN['token']}"
    return client


@pytest.fixture(scope="module")
def site(services):
    """Two machines, as far as Storyhold can tell: they share no home and are given no key."""
    url = services.database_url.replace("/postgres?", "/apart?")
    with psycopg.connect(services.database_url, autocommit=True) as outside:
        outside.execute("CREATE DATABASE apart")
    with ExitStack() as running:
        model = running.enter_context(ScriptedServer(lambda request: "The wind drops."))
        env = {
            "DATABASE_URL": url,
            "REDIS_URL": f"{services.redis_url}?db=3",
            "OPENAI_BASE_URL": model.url,
            "STORYHOLD_MODEL_NARRATOR": "narrator",
        }
        machines = [ScratchServer(env), ScratchServer(env)]

        def spawn(machine, *command):
            process = running.enter_context(machine.spawn(*command))
            running.callback(process.kill)
            return process

        for machine in machines:
            running.callback(machine.close)
        succeeds(machines[0], "restore", RELEASE / "backup.zip")
        webs = []
        for each in machines:
            # Neither the workers nor `backup` are given these.
            with patch.dict(each.env, OPENED):
                webs.append(spawn(each, "web", f"--port={each.address.port}"))
        workers = [
            spawn(machines[0], "worker", "--queues=turns,milestones,memory"),
            spawn(machines[1], "worker", "--queues=turns"),
        ]
        sweeper = spawn(machines[1], "sweeper")
        for machine in machines:
            assert wait_until(machine.address.is_healthy, 200), machine.log.read_text()
        clients = [running.enter_context(client_of(each)) for each in machines]
        yield SimpleNamespace(
            machines=machines,
            clients=clients,
            model=model,
            workers=workers,
            others=[*webs, sweeper],
        )


def test_an_earlier_backup_plays_on_through_either_server_and_each_turn_is_played_once(site):
    was = SHOWN["campaigns"]["playing"]
    kept = Campaign(site.clients[1], was["campaign"]["id"])
    assert as_far_as(was["turns"], kept.turns()) == was["turns"]

    def play(campaign_id):
        sides = [Campaign(client, campaign_id) for client in site.clients]
        first = sides[0].read()["turn"] + 1
        for number in range(first, first + 3):
            with ThreadPoolExecutor() as both:
                list(both.map(lambda side, n=number: side.submit(n, text='"Fine day."'), sides))
            turn = sides[number % 2].finished(number)
            assert turn["narration"].count("The wind drops.") == 1
        assert sides[0].settled() == sides[1].settled()
        assert sides[0].read()["turn"] == number

    campaigns = [kept.id, *(client.start("salt_ledger").id for client in site.clients)]
    with ThreadPoolExecutor() as players:
        list(players.map(play, campaigns))
    assert sum("Fine day." in str(each["messages"]) for each in site.model.requests) == 9


def test_a_session_begun_on_one_server_holds_on_the_other(site):
    first, second = (machine.url for machine in site.machines)
    with httpx.Client(trust_env=False, timeout=60) as browser:
        page = browser.get(f"{first}/admin/login/")
        form = {
            "username": "admin",
            "password": Home(site.machines[0].home).admin_password.read_text().strip(),
            "csrfmiddlewaretoken": page.cookies["csrftoken"],
        }
        browser.post(page.url, data=form)
        assert browser.get(f"{second}/api/v1/account/").json()["username"] == "admin"


def test_either_worker_plays_alone(site):
    campaign = site.clients[0].start("salt_ledger")
    for worker in site.workers:
        campaign.settled()
        worker.send_signal(signal.SIGSTOP)
        try:
            assert campaign.type("wait")["narrator"] == "model"
        finally:
            worker.send_signal(signal.SIGCONT)


def test_the_workers_count_tokens_against_the_budget_of_an_opened_web_server(site):
    site.clients[0].start("salt_ledger").type("wait")
    budget = site.clients[1].get("account/")["budget"]
    assert 0 < budget["used"] < budget["limit"] == 1_000_000


def test_a_backup_made_in_mid_turn_plays_on_in_an_empty_home(site, unstarted, tmp_path):
    campaign = site.clients[0].start("salt_ledger", seed=5)
    campaign.settled()
    go_on = threading.Event()
    site.model.script = lambda request: Reply(["The door sticks. Inside ", go_on, "it is dim."])
    campaign.submit(1, text="go to the customs house")
    assert wait_until(lambda: campaign.turns()[1]["narration"], 60)
    succeeds(site.machines[1], "backup", tmp_path)
    go_on.set()
    assert campaign.finished(1)["narration"].startswith("The door sticks.")
    [file] = tmp_path.iterdir()
    assert stat.S_IMODE(file.stat().st_mode) == 0o600

    assert "Old passwords" in succeeds(unstarted, "restore", file).stdout
    assert Home(unstarted.home).secret_key() == Home(site.machines[0].home).secret_key()
    unstarted.start()
    with client_of(unstarted) as client:
        assert client.get("account/")["budget"]["limit"] == 1_000_000
        restored = Campaign(client, campaign.id)
        assert restored.finished(1)["narration"].count("The door sticks.") == 1
        restored.type("search the desk")
        assert "ledger" in str(restored.settled()["sheet"]["inventory"]).lower()
        assert client.start("salt_ledger").turns()[0]["narration"]


def test_a_running_instance_is_not_replaced(site):
    refusal = site.machines[1].command("restore", RELEASE / "backup.zip", "--replace")
    assert (refusal.returncode, refusal.stderr.count("in use")) == (1, 1)


def test_a_stop_is_no_failure_and_a_killed_worker_leaves_no_process(site):
    companions = psutil.Process(site.workers[0].pid).children()
    assert companions
    site.workers[0].kill()
    for process in (site.workers[1], *site.others):
        process.terminate()
    assert [process.wait() for process in (site.workers[1], *site.others)] == [0] * 4
    assert wait_until(lambda: not survivors(companions), 10)
    assert not any("Traceback" in machine.log.read_text() for machine in site.machines)

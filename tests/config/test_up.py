"""`up` as real processes. The tests share one home, to spare a first start each."""

import signal
import socket
import stat
import subprocess
from contextlib import suppress

import httpx
import psutil
import psycopg
import pytest
import redis
from celery import Celery

from config.connections import broker_url
from config.home import Home
from config.launcher.process import wait_until
from config.launcher.scratch import ScratchServer
from tests.support.instance import all_processes, process_named, survivors

COUNTING = "from game.accounts.models import User; print(User.objects.count())"
COUNT_USERS = ("shell", "--no-imports", "--command", COUNTING)


@pytest.fixture(scope="module")
def shared_server(tmp_path_factory):
    awkward = tmp_path_factory.mktemp("home") / ("a long & private folder's näme " * 5).strip()
    awkward.mkdir(mode=0o700)
    with ScratchServer(inside=awkward) as server:
        yield server


@pytest.fixture
def server(shared_server):
    if shared_server.process.poll() is not None:
        shared_server.start()
    return shared_server


@pytest.fixture
def web(shared_server):
    with httpx.Client(base_url=shared_server.url, trust_env=False, timeout=30) as client:
        yield client


def sign_in_to_admin(web, server):
    web.get("/admin/login/")
    form = {
        "username": "admin",
        "password": Home(server.home).admin_password.read_text().strip(),
        "csrfmiddlewaretoken": web.cookies["csrftoken"],
    }
    web.post("/admin/login/?next=/admin/", data=form)


def test_the_first_start_prints_the_address_and_a_working_admin_password(server, web):
    password = Home(server.home).admin_password
    assert f"{server.url}/admin/" in server.log.read_text()
    assert server.log.read_text().count(password.read_text().strip()) == 1
    assert stat.S_IMODE(password.stat().st_mode) == 0o600
    sign_in_to_admin(web, server)
    assert web.get("/admin/").status_code == 200


def test_data_is_in_the_home_and_the_services_never_run_as_root(server):
    assert (server.home / "postgres" / "PG_VERSION").exists()
    assert all(process_named(server, name).uids().real for name in ("postgres", "redis"))


def test_static_files_are_served_and_revalidated_with_debug_off(server, web):
    script = web.get("/static/admin/js/core.js")
    assert "max-age=0" in script.headers["Cache-Control"]
    again = web.get(script.url, headers={"If-None-Match": script.headers["ETag"]})
    assert again.status_code == 304
    assert "URLconf" not in web.get("/no/such/page/").text


def test_a_second_up_on_the_same_home_is_refused_and_harms_nothing(server):
    second = server.command("up")
    assert second.returncode == 1
    [line] = second.stderr.splitlines()
    assert "already running" in line
    assert server.address.is_healthy()


def test_a_command_runs_beside_up_and_leaves_it_running(server):
    assert server.command(*COUNT_USERS).stdout == "1\n"
    assert server.address.is_healthy()


@pytest.mark.slow
def test_a_second_home_with_an_outside_database_runs_beside_the_first(server, services, unstarted):
    with psycopg.connect(services.database_url, autocommit=True) as outside:
        outside.execute("CREATE DATABASE outside")
    unstarted.env["DATABASE_URL"] = services.database_url.replace("/postgres?", "/outside?")
    unstarted.start()
    assert unstarted.address.is_healthy()
    assert not (unstarted.home / "postgres").exists()
    unstarted.stop()
    assert server.address.is_healthy()


def test_killed_services_and_children_come_back_and_the_workers_go_on_consuming(server, web):
    for name in ("redis", "postgres", "worker"):
        process_named(server, name).kill()
    assert wait_until(lambda: server.log.read_text().count("starting it again") >= 3, 60)
    assert wait_until(server.address.is_healthy, 60)

    url = Home(server.home).redis_url
    queues = ("turns", "milestones", "memory")
    with Celery(broker=broker_url(url), set_as_current=False) as sender:
        for queue in queues:
            sender.send_task("celery.accumulate", queue=queue, ignore_result=True)
    with redis.Redis.from_url(url) as client:
        assert wait_until(lambda: not any(client.llen(queue) for queue in queues), 60)
    sign_in_to_admin(web, server)
    assert web.get("/admin/").status_code == 200


def test_a_start_after_everything_is_killed_keeps_sessions_and_trusts_no_pid(server, web):
    sign_in_to_admin(web, server)
    for process in all_processes(server):
        with suppress(psutil.NoSuchProcess):
            process.kill()
    server.process.wait()
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE, start_new_session=True) as bystander:
        for file in (server.home / "run").glob("*.pid"):
            file.write_text(str(bystander.pid))
        server.start()
        assert bystander.poll() is None
    assert web.get("/admin/").status_code == 200


def test_a_start_after_the_launcher_is_killed_recovers_and_takes_charge_of_its_orphans(server):
    orphans = all_processes(server)
    server.process.kill()
    server.process.wait()
    server.start()
    assert server.address.is_healthy()
    server.stop()
    assert wait_until(lambda: not survivors(orphans), 2)


def test_ctrl_c_leaves_no_process_behind_even_with_a_request_open(server):
    processes = all_processes(server)
    with socket.create_connection((server.address.host, server.address.port)) as request:
        request.sendall(b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n")
        assert server.address.is_healthy()
        earlier = server.log.read_text()
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait() == 0
    assert wait_until(lambda: not survivors(processes), 2)
    assert not Home(server.home).sockets.exists()
    assert "Traceback" not in server.log.read_text().removeprefix(earlier)


@pytest.mark.slow
def test_an_interrupted_first_start_leaves_nothing_and_a_command_then_finishes_it(unstarted):
    launcher = unstarted.launch()
    assert wait_until((unstarted.home / "postgres.new" / "PG_VERSION").exists, 120)
    processes = all_processes(unstarted)
    launcher.terminate()
    assert launcher.wait() == 0
    assert wait_until(lambda: not survivors(processes), 2)

    assert unstarted.command(*COUNT_USERS).stdout == "0\n"
    assert not Home(unstarted.home).sockets.exists()
    with pytest.raises(psutil.NoSuchProcess):
        process_named(unstarted, "postgres")

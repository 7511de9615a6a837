"""Looks at the real processes of a running `ScratchServer`."""

from contextlib import suppress

import psutil


def process_named(server, name):
    """One of web, worker, postgres and redis."""
    return psutil.Process(int((server.home / "run" / f"{name}.pid").read_text()))


def all_processes(server):
    launcher = psutil.Process(server.process.pid)
    return [launcher, *launcher.children(recursive=True)]


def survivors(processes):
    alive = []
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            if process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                alive.append(process)
    return alive

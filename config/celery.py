"""The Celery application. Its options are the CELERY_ names in the settings."""

import os
import warnings

from celery import Celery
from celery.worker.control import inspect_command

from config.heartbeat import Heartbeat

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
# The danger that Celery warns root of is pickled tasks, which these workers refuse.
warnings.filterwarnings("ignore", "You're running the worker with superuser privileges")

app = Celery("storyhold")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks(["game", "game.studio", "milestones"])
app.steps["consumer"].add(Heartbeat)
# Celery's "current app" is per thread; requests and tasks run on threads of their own.
app.set_default()


@inspect_command()
def conf(state: object, **_: object) -> dict[str, object]:
    """Return only Celery's settings. Flower shows them, and Django's hold passwords."""
    return {name: app.conf[name] for name in ("worker_pool", "worker_prefetch_multiplier")}

"""Builds the instance that is timed, and grows it in place, so no turn is played twice."""

import json
from dataclasses import astuple, dataclass
from importlib import import_module
from itertools import cycle, islice
from pathlib import Path
from typing import Any, Self

from celery import current_app
from django.conf import settings
from django.contrib import admin
from django.contrib.auth.hashers import make_password
from django.db import connection
from django.test import override_settings

from game.accounts.links import reset_link_path
from game.accounts.models import Invitation, User
from game.accounts.tokens import issue_token
from game.campaigns import lifecycle
from game.models import Campaign, Job, Mode, ModelCall, Turn
from game.studio.drafts.starting import start_draft
from game.studio.playtests.request_playtest import ask_for_playtest
from game.studio.playtests.running import run_playtest
from milestones.models import Verdict
from tests.benchmarks.routes.client import METRICS_TOKEN, send
from tests.benchmarks.routes.entries import Route, get, post
from worlds import library
from worlds.authors import make_author
from worlds.files import content_hash, read_document, read_file, write_world
from worlds.models import World
from worlds.models.rows import Row
from worlds.proof import Waiver

PASSWORD = "a long password"

_EVERY_FIELD = Path(__file__).parents[2] / "data" / "every-field.yaml"
_LORE = "The salt tax of year {} was counted twice, once at the quay and once by lamplight. " * 4
_INPUTS = (
    lifecycle.Action("go to the quay"),
    lifecycle.Action("When does the ferry leave?", mode=Mode.SAY),
    lifecycle.Action("look"),
    lifecycle.Action("go to the customs house"),
    lifecycle.Action("talk to Odile"),
)


@dataclass(frozen=True)
class Size:
    worlds: int
    players: int
    turns: int
    lore: int

    def times(self, factor: int) -> Self:
        return type(self)(*(number * factor for number in astuple(self)))

    def __str__(self) -> str:
        return "{:,} worlds, {:,} players, a {:,}-turn story and {:,} lore entries".format(
            *astuple(self)
        )


def benchmark_settings(embedder: str) -> override_settings:
    """No language models, no limits, and a cheap password hash, as a real one hides the rest."""
    return override_settings(
        MODELS=dict.fromkeys(settings.MODELS, ""),
        EMBEDDER=embedder,
        TURNS_PER_MINUTE=0,
        SIGNUPS_PER_HOUR=0,
        LOGINS_PER_MINUTE=0,
        RESETS_PER_HOUR=0,
        REGISTRATION="open",
        METRICS_TOKEN=METRICS_TOKEN,
        EMAIL_HOST="localhost",
        EMAIL_BACKEND="django.core.mail.backends.locmem.EmailBackend",
        PASSWORD_HASHERS=["django.contrib.auth.hashers.MD5PasswordHasher"],
    )


class Instance:
    """`values` fills the placeholders of the table, and `folder` holds the files that it names."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.values: dict[str, Any] = {}
        for name in ("host", "guest", "outsider"):
            User.objects.create_user(name, f"{name}@example.org", PASSWORD)
        self._host = User.objects.get(username="host")
        self._admin = User.objects.create_superuser("admin", password=PASSWORD)
        self._author = User.objects.create_user("author")
        make_author(self._author)
        issue_token(self._host)
        Invitation.objects.create()
        self._sample = read_file(library.BUNDLED / "salt-ledger.yaml").document
        self._every_field = library.import_world(read_file(_EVERY_FIELD), self._author)
        self._story: Campaign | None = None

    def grow_to(self, size: Size) -> None:
        world = self._lorebook(size.lore)
        self._add_worlds(size.worlds)
        self._add_players(world, size.players)
        story = self._play_to(world, size.turns)
        self._make_party(story)
        self._use_studio(world)
        self._choose_rows(world, story)
        with connection.cursor() as cursor:
            cursor.execute("ANALYZE")

    def _lorebook(self, entries: int) -> World:
        lore = [
            {
                "title": f"Tax {n}",
                "keys": [f"tax{n}", f"levy{n}"],
                "text": _LORE.replace("{}", str(n)),
            }
            for n in range(entries)
        ]
        document = self._sample | {"id": "lorebook", "title": "A Lorebook", "lore": lore}
        # An unpublished edit first, so that the import keeps a draft.
        library.import_world(read_document(document | {"blurb": "Unfinished."}), self._author)
        world = library.import_world(read_document(document), self._author)
        library.publish(world, Waiver.FORCED)
        book = [
            {"key": each["keys"], "comment": each["title"], "content": each["text"]}
            for each in lore
        ]
        (self.folder / "lorebook.json").write_text(json.dumps({"entries": dict(enumerate(book))}))
        (self.folder / "world.yaml").write_text(write_world(document))
        return world

    def _add_worlds(self, count: int) -> None:
        """These are only listed, so they have a version and no draft."""
        for number in range(World.objects.count(), count):
            slug, title = f"world_{number}", f"World {number}"
            document = self._sample | {"id": slug, "title": title}
            added = World.objects.create(slug=slug, title=title, owner=self._author)
            added.published = added.versions.create(
                number=1,
                title=title,
                document=json.dumps(document),
                content_hash=content_hash(document),
            )
            added.save(update_fields=["published"])

    def _add_players(self, world: World, count: int) -> None:
        for number in range(User.objects.count(), count):
            user = User.objects.create(username=f"player{number}", password=make_password(None))
            self._start(user, world)

    def _start(self, user: User, world: World) -> Campaign:
        assert world.published
        return lifecycle.start(user, world.published, next(iter(self._sample["heroes"])), seed=5)

    def _play_to(self, world: World, turns: int) -> Campaign:
        """Play on, leave a line by a rewind, and pin a turn."""
        story = self._story = self._story or self._start(self._host, world)
        story.refresh_from_db()
        story.version = world.published or story.version  # the same story, with more lore
        story.save(update_fields=["version"])
        self.values["story"], path = story.pk, f"/api/v1/campaigns/{story.pk}/"
        played = story.latest.number
        for number, action in enumerate(islice(cycle(_INPUTS), turns - played), played + 1):
            lifecycle.submit(story, self._host, number, action)
            _run_jobs()
        self._send(post(f"{path}rewind/", to=turns - 1))
        lifecycle.submit(story, self._host, turns, lifecycle.Action("go to the quay"))
        _run_jobs()
        self.values |= {"previous": turns - 1, "latest": turns, "next": turns + 1}
        self.values["line"] = self._send(get(f"{path}lines/"))["lines"][0]["id"]
        self.values["pin"] = self._send(post(f"{path}pins/", turn=turns // 2))["id"]
        (self.folder / "save.json").write_text(json.dumps(self._send(get(f"{path}save/"))))
        ModelCall.objects.bulk_create(
            ModelCall(
                turn=turn,
                role="narrator",
                model="scripted",
                seconds=1,
                prompt_tokens=2000,
                completion_tokens=200,
                cached_tokens=0,
                payers=[self._host.pk],
            )
            for turn in story.turns.filter(number__gt=played).only("pk")
        )
        Verdict.objects.bulk_create(
            Verdict(
                campaign=story,
                turn=turn,
                kind="milestone",
                key="faced_odile",
                judge="model",
                happened=False,
            )
            for turn in story.line.filter(number__gt=played).only("pk")
        )
        story.refresh_from_db()
        return story

    def _make_party(self, story: Campaign) -> None:
        fork = post(f"/api/v1/campaigns/{story.pk}/fork/", to=story.latest.number)
        party = self._send(fork)["id"]
        code = self._send(post(f"/api/v1/campaigns/{party}/invitation/"))["code"]
        self._send(post(f"/api/v1/invitations/{code}/").by("guest"))
        _run_jobs()
        self.values |= {"party": party, "code": code, "party_next": story.latest.number + 1}

    def _use_studio(self, world: World) -> None:
        job = ask_for_playtest(world).open_job
        assert job
        run_playtest(job.pk)  # not as a task, which would lower this process's priority
        self.values |= {
            "world": world.pk,
            "trial": start_draft(self._admin, world).pk,
            "ending": next(iter(self._sample["endings"])),
            "kept": world.kept_drafts.all()[0].pk,
            "conversion": world.conversion_reports.create(summary="", sections=[]).pk,
            "second_lore": world.lore.all()[1].pk,
        }

    def _choose_rows(self, world: World, story: Campaign) -> None:
        """Pick the row whose admin pages are timed: the costliest one, where they differ."""
        chosen: dict[Any, Any] = {
            World: world,
            User: self._host,
            Campaign: story,
            Turn: story.latest,
        }
        for model in admin.site._registry:
            key, rows = f"{model._meta.app_label}_{model._meta.model_name}", model._default_manager
            if issubclass(model, Row):
                row = rows.filter(world=world).first() or rows.filter(world=self._every_field)[0]
                self.values |= {key: row.pk, f"{key}_world": row.world.slug}
            else:
                self.values[key] = (chosen.get(model) or rows.latest("pk")).pk
        self.values["reset_user"], self.values["reset_token"], _ = reset_link_path(
            self._author
        ).split("/")

    def _send(self, route: Route) -> Any:
        return json.loads(send(route, self.values, self.folder)())


def _run_jobs() -> None:
    """Where a worker would."""
    while job := Job.objects.filter(finished=None).order_by("id").first():
        import_module(f"{job.task.split('.')[0]}.tasks")
        current_app.tasks[job.task](job.pk)
        if Job.objects.filter(pk=job.pk, finished=None).exists():
            raise RuntimeError(f"{job} did not finish.")

"""What an author asks for: a playtest of the draft, and its publication if that passes."""

import json
from contextlib import suppress

from django.contrib.admin.models import CHANGE, LogEntry
from django.db import transaction

from game.accounts.models import User
from game.jobs import outbox
from game.studio.copies import discard_unused_copies
from game.studio.models import Playtest
from game.studio.playtests.results import report_of
from worlds import library
from worlds.models import World
from worlds.proof import NotPublishable, Proof


@transaction.atomic
def ask_for_playtest(world: World) -> Playtest:
    """One draft always gets one report, so a playtest of this very draft is not repeated."""
    version = library.freeze_draft(world)  # locks the world, as does every writer of its playtest
    latest = Playtest.objects.filter(world=world).first()
    if latest and latest.version_id == version.pk and (not latest.finished or report_of(latest)):
        return latest
    Playtest.objects.filter(world=world).delete()
    test = Playtest.objects.create(world=world, version=version)
    outbox.enqueue(outbox.PLAYTEST, playtest=test.pk)
    discard_unused_copies(world)
    return test


@transaction.atomic
def ask_to_publish(world: World, user: User) -> None:
    test = ask_for_playtest(world)
    test.publisher, test.replaces, test.published = user, world.published_id, False
    test.save(update_fields=["publisher", "replaces", "published"])
    publish_if_passed(test)


def publish_if_passed(test: Playtest) -> None:
    """With the world locked. Whatever the author has done since asking wins over the request."""
    report = report_of(test)
    world = World.objects.get(pk=test.world_id)
    if not (test.publisher_id and report) or world.published_id != test.replaces:
        return
    reached = [ending.id for ending in report.endings if ending.route]
    with suppress(NotPublishable):
        version = library.publish(world, Proof(json.loads(test.version.document), reached))
        note = f"Published as version {version.number}, after a playtest."
        LogEntry.objects.log_actions(test.publisher_id, [world], CHANGE, note)
        test.published = True
        test.save(update_fields=["published"])


def stop_playtest(world: World) -> None:
    """Its worker finds the row gone at its next step."""
    Playtest.objects.filter(world=world, finished=None).delete()

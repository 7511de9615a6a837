"""Memory that an earlier release wrote turn by turn carries on in batches."""

import pytest
from django.db.models.functions import Now

from game.memory.batches import batch_of
from game.memory.pending import entries_of, pending_turns
from game.memory.rows import Past
from game.memory.turn_record import load_turns, records_of
from game.models import Campaign, Entry, Job, Note
from tests.config.upgrades.test_earlier_releases import load_dump, reader
from tests.support.kept import RELEASES, migrate, shown_by
from tests.support.player import Story, run_jobs


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_no_turn_is_remembered_twice_or_left_out(db, release, settings):
    settings.TURNS_PER_MINUTE = 0
    load_dump(release)
    migrate()
    shown = shown_by(release)
    old = {kind: set(kind.objects.values_list("pk", flat=True)) for kind in (Entry, Note)}
    Job.objects.update(leased_until=Now())  # They were dated by another machine's clock.
    run_jobs()
    for campaign_id in (shown["waiting"], shown["campaigns"]["playing"]["campaign"]["id"]):
        upgraded_at = Campaign.objects.get(pk=campaign_id).latest.number
        story = Story(reader(shown), campaign_id)
        story.finish_batch()
        campaign = Campaign.objects.get(pk=campaign_id)
        assert upgraded_at < campaign.latest.number and not pending_turns(campaign)

        records = records_of(load_turns(campaign, range(batch_of(upgraded_at).stop)))
        entries = Past.whole(campaign).rows(Entry).order_by("number", "pk")
        assert [(x.number, x.text) for x in entries] == [
            (x.number, x.text) for record in records for x in entries_of(record)
        ]
        notes = Past.whole(campaign).rows(Note).values_list("number", flat=True)
        assert not set(notes.filter(pk__in=old[Note])) & set(notes.exclude(pk__in=old[Note]))
    assert all(kind.objects.filter(pk__in=ids).count() == len(ids) for kind, ids in old.items())

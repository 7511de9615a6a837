"""Lines that were left under a released version can be gone back to, and saved."""

from game.models import Campaign
from tests.config.upgrades.test_earlier_parties import restored, story_of  # noqa: F401
from tests.game.campaigns.test_lines import go_to, lines_of
from tests.game.campaigns.test_timeline import assert_events_give_every_state, line_of
from tests.game.saves import test_saves


def test_lines_in_a_released_backup_are_listed_and_come_back(restored):  # noqa: F811
    story = story_of("lines")
    lines = lines_of(story)
    assert lines and not Campaign.objects.get(pk=story.id).origin
    copy = test_saves.restored(story.player, story.get("save/").content)
    for line, copied in zip(lines, lines_of(copy), strict=True):
        go_to(story, line)
        go_to(copy, copied)
        assert story.campaign["turn"] == line["turn"]
        assert_events_give_every_state(story)
        assert [x["narration"] for x in line_of(copy)] == [x["narration"] for x in line_of(story)]

"""Takes back the sentences that a model has shown. The caller holds the campaign's lock."""

from game.models import Notice, Turn
from game.turns import feed


def withdraw_sentences(turn: Turn) -> None:
    """Delete a telling's sentences and their notices, and tell readers to start again."""
    assert turn.telling
    count, turn.telling.prose = len(turn.telling.sentences), []
    turn.telling.save(update_fields=["sentences"])
    notices = turn.campaign.notices.filter(kind="sentence").order_by("-id")
    Notice.objects.filter(pk__in=notices[:count]).delete()
    feed.notify(turn, "retelling", tellings=turn.telling_count, withdrawn=True)

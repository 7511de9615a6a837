"""The tabs beside a draft's play, which show what the player cannot see."""

from typing import Any

from django.db.models import Count, Max

from game.campaigns.turn_details import inspect
from game.engine.formatting import clock
from game.engine.play import Play
from game.models import Campaign, Stage
from game.studio.drafts.progress import Progress
from game.studio.entries import Entry, name_of
from game.turns.feed import last_notice_id

TABS = {
    "secrets": "Secrets",
    "milestones": "Milestones",
    "beats": "Beats",
    "turn": "Narrator",
    "verdicts": "Verdicts",
    "state": "State",
}
_VERDICTS_SHOWN = 30


def state_version(campaign: Campaign) -> str:
    """Return a string that changes whenever a tab might.

    It counts finished jobs, because a verdict of no sends no notice.
    """
    jobs = campaign.turns.aggregate(done=Count("jobs__finished"), last=Max("id"))
    notice = last_notice_id(campaign) if campaign.latest.done else 0
    return f"{notice}.{jobs['done']}.{jobs['last']}"


def tab_contents(campaign: Campaign, tab: str) -> tuple[str, dict[str, Any]]:
    """Return a tab's template and context, as of the latest narrated turn."""
    turn = campaign.line.filter(stage__in=(Stage.DONE, Stage.RETELLING)).latest("number")
    play = Play(campaign.world, turn.state)
    if tab == "turn":
        return "studio/tab_turn.html", {"turn": turn, "inspection": inspect(turn)}
    if tab == "verdicts":
        judged = campaign.line.filter(verdicts__isnull=False).distinct().order_by("-number")
        turns = judged.only("number", "campaign").prefetch_related("verdicts")[:_VERDICTS_SHOWN]
        verdicts = [verdict for each in turns for verdict in each.verdicts.all()]
        return "studio/tab_verdicts.html", {"verdicts": verdicts}
    if tab == "state":
        return "studio/tab_state.html", {"facts": _facts(play)}
    return "studio/tab_cards.html", {"groups": getattr(Progress(play), tab)(), "tab": tab}


def _facts(play: Play) -> dict[str, list[str]]:
    world, state = play.world, play.state

    def name(section: str, key: str) -> str:
        return name_of(world, Entry(section, key))

    def whereabouts(who: str) -> str:
        place = state.positions.get(who)
        return "dead" if who in state.dead else name("places", place) if place else "off stage"

    return {
        "Now": [
            f"{name('places', state.place)}, {clock(state.minutes)}",
            f"Dice seed {state.seed}",
        ],
        "Flags that are set": sorted(state.flags),
        "Counters": [f"{key}: {value}" for key, value in sorted(state.counters.items())],
        "Regard": [f"{name('cast', key)}: {value:+}" for key, value in state.regard.items()],
        "Reputation": [f"{name('factions', key)}: {n:+}" for key, n in state.reputation.items()],
        "Cast": [
            f"{person.name}: {whereabouts(key)}" for key, person in play.catalogue.cast.items()
        ],
    }

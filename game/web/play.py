"""The play page is a frame, which its scripts fill from the API."""

from datetime import timedelta
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from game.campaigns.campaign_view import campaigns_of
from game.campaigns.lifecycle import MAX_INPUT
from game.memory.recall.pins import MOST_PINS
from game.models import Campaign
from game.web.accounts import current_user
from game.web.library import shelf_entry

MIN_TURNS_FOR_RECAP = 5
LONG_ABSENCE = timedelta(minutes=30)


@require_safe
@never_cache
@login_required
@ensure_csrf_cookie
def play(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    campaign = get_object_or_404(campaigns_of(current_user(request)), pk=campaign_id)
    context = {
        "story": shelf_entry(campaign, current_user(request)),
        "max_input": MAX_INPUT,
        "most_pins": MOST_PINS,
        "recap": _recap_mode(campaign),
        "can_invite": not campaign.version.is_draft,
    }
    return render(request, "web/play.html", context)


def _recap_mode(campaign: Campaign) -> str:
    """Return "due", "offered" or "". A page that was only reloaded skips an offered recap."""
    if campaign.latest.number < MIN_TURNS_FOR_RECAP or campaign.latest.state.over:
        return ""
    return "due" if timezone.now() - campaign.played > LONG_ABSENCE else "offered"

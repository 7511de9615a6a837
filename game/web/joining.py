"""The page that a party's invitation link opens."""

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import ValidationError
from django.forms import IntegerField
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from game.campaigns import preferences
from game.campaigns.listing import Listing
from game.models import Campaign
from game.party import invitations
from game.party.seats import Seats
from game.turns.errors import Conflict
from game.web.accounts import current_user


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def join(request: HttpRequest, code: str) -> HttpResponse:
    """The link is checked first, so that nobody makes an account for a revoked one."""
    try:
        campaign = invitations.invited_to(code)
        if not request.user.is_authenticated:
            return _ask_to_sign_up(request, campaign)
        return _join(request, campaign) if request.POST else _show_invitation(request, campaign)
    except Http404:
        return render(request, "web/invitation_not_found.html", status=404)


def _ask_to_sign_up(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    host, title = Seats(campaign).host.user, Listing(campaign.version).title
    messages.info(request, f"{host} invites you to {title}. You need an account here to join.")
    return redirect_to_login(request.path, "signup")


def _join(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    hero, name = request.POST.get("hero"), request.POST.get("name", "")
    try:
        seat = IntegerField(required=False).clean(request.POST.get("seat"))
        # The page offers their own hero apart, so any other of its buttons means a new one.
        user = current_user(request)
        invitations.join(campaign.invitation, user, hero, name, seat, resume=not hero)
    except Conflict as refusal:
        return _show_invitation(request, campaign, error=str(refusal))
    except ValidationError as invalid:
        return _show_invitation(request, campaign, error=" ".join(invalid.messages))
    return redirect("play", campaign.id)


def _show_invitation(request: HttpRequest, campaign: Campaign, error: str = "") -> HttpResponse:
    invitation = invitations.preview(campaign, current_user(request))
    if invitation["campaign"]:
        return redirect("play", campaign.id)
    context = {
        "invitation": invitation,
        "language": campaign.world.language,
        "max_name": preferences.MAX_NAME,
        "name": request.POST.get("name", ""),
        "error": error,
    }
    return render(request, "web/join.html", context)

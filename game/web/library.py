"""The library: stories to resume, and worlds to begin."""

from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.accounts.models import User
from game.api import replies
from game.campaigns import lifecycle, preferences
from game.campaigns.campaign_view import CampaignView, library_of
from game.campaigns.listing import Listing, listings
from game.models import Campaign
from game.web.accounts import current_user
from worlds.library import published_versions

STORIES_PER_PAGE = 6
WORLDS_PER_PAGE = 12


class BeginForm(forms.Form):
    world = forms.CharField()
    hero = forms.CharField(required=False)


@require_safe
@never_cache
@login_required(login_url="signup", redirect_field_name=None)
def library(request: HttpRequest) -> HttpResponse:
    campaigns = library_of(current_user(request)).order_by("-played")
    page = Paginator(campaigns, STORIES_PER_PAGE).get_page(request.GET.get("shelf"))
    worlds = Paginator(published_versions(), WORLDS_PER_PAGE).get_page(request.GET.get("worlds"))
    context = {
        "page": page,
        "shelf": [shelf_entry(each, current_user(request)) for each in page],
        "worlds_page": worlds,
        "worlds": listings(worlds),
        "max_name": preferences.MAX_NAME,
    }
    return render(request, "web/library.html", context)


@login_required(redirect_field_name=None)
def begin(request: HttpRequest) -> HttpResponse:
    form = BeginForm(request.POST)
    if not form.is_valid():
        return redirect("library")
    version = get_object_or_404(published_versions(), world__slug=form.cleaned_data["world"])
    hero = Listing(version).hero_key(form.cleaned_data["hero"])
    if hero is None:
        raise Http404
    try:
        name = preferences.tidy_name(request.POST.get("name", ""))
    except ValidationError as error:
        messages.error(request, " ".join(error.messages))
        return redirect("library")
    return redirect("play", lifecycle.start(current_user(request), version, hero, name=name).id)


def shelf_entry(campaign: Campaign, user: User | None = None) -> dict[str, Any]:
    shown = CampaignView(campaign, user)
    return {
        **shown.scrubbed(replies.CampaignSummary(shown).data),
        "played": shown.played,
        "origin": campaign.origin,
        "origin_turn": campaign.origin_turn,
        "turns_left_out": campaign.turns_left_out,
        "created": campaign.created,
        "language": shown.view.language,
    }

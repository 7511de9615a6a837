"""A story's details page, and deleting, leaving and importing a story."""

from typing import cast
from uuid import UUID

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST
from rest_framework.request import Request

from game.api.export import Saves
from game.api.throttles import CostlyRouteThrottle
from game.campaigns import preferences
from game.campaigns.author_access import author_access, share_with_author
from game.campaigns.campaign_view import campaigns_of
from game.campaigns.deleting import leave_or_delete_story
from game.jobs.usage import usage_of_campaign
from game.models import Campaign
from game.party import presence
from game.party.seats import Seats, require_host
from game.saves.envelope import MAX_BYTES, BadSave
from game.saves.import_save import restore
from game.turns.errors import Conflict, HostOnly
from game.web.accounts import current_user
from game.web.library import shelf_entry


class NameForm(forms.Form):
    name = forms.CharField(
        label="Your hero’s name",
        required=False,
        max_length=preferences.MAX_NAME,
        help_text="Leave it empty to go by the author’s name for them.",
        widget=forms.TextInput({"dir": "auto", "autocomplete": "off"}),
    )

    def clean_name(self) -> str:
        return preferences.tidy_name(self.cleaned_data["name"])


class SaveForm(forms.Form):
    save = forms.FileField(label="Save file")


@never_cache
@login_required
def details(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    campaign = get_object_or_404(campaigns_of(current_user(request)), pk=campaign_id)
    story = shelf_entry(campaign, current_user(request))
    form = NameForm(request.POST or None, initial={"name": story["hero"]})
    if form.is_valid():
        try:
            preferences.update(campaign, current_user(request), name=form.cleaned_data["name"])
        except Conflict as refusal:
            form.add_error("name", str(refusal))
        else:
            messages.success(request, "The name is saved.")
            return redirect("story-details", campaign_id)
    context = {
        "story": story,
        "form": form,
        "usage": usage_of_campaign(campaign),
        "access": author_access(campaign, current_user(request)),
        "author_plays": campaign.members.filter(user__worlds=campaign.version.world_id).exists(),
    }
    return render(request, "web/details.html", context)


@require_POST
@login_required(redirect_field_name=None)
def set_author_access(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    campaign = get_object_or_404(campaigns_of(current_user(request)), pk=campaign_id)
    shared = request.POST.get("shared") == "yes"
    share_with_author(campaign, current_user(request), shared)
    messages.success(request, "You have agreed to share it." if shared else "It is not shared.")
    return redirect("story-details", campaign_id)


@require_POST
@login_required(redirect_field_name=None)
def delete(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    campaign = get_object_or_404(campaigns_of(current_user(request)), pk=campaign_id)
    try:
        require_host(campaign, current_user(request))
    except HostOnly:
        raise PermissionDenied from None
    leave_or_delete_story(campaign, current_user(request))
    stays = Campaign.objects.filter(pk=campaign_id).exists()
    left = "You have left the party. The story stays with the others."
    messages.success(request, left if stays else "The story is deleted.")
    return redirect("library")


@require_POST
@login_required(redirect_field_name=None)
def leave(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    user = current_user(request)
    campaign = get_object_or_404(campaigns_of(user), pk=campaign_id)
    try:
        presence.remove(campaign, user, Seats(campaign).member(user).seat)
    except Conflict as refusal:
        messages.error(request, str(refusal))
        return redirect("story-details", campaign_id)
    messages.success(request, "You have left the party.")
    return redirect("library")


@login_required
def import_save(request: HttpRequest) -> HttpResponse:
    form = SaveForm(request.POST, request.FILES) if request.method == "POST" else SaveForm()
    if form.is_valid() and not CostlyRouteThrottle().allow_request(cast(Request, request), Saves()):
        form.add_error(None, "That is too many saves at once. Try again in a minute.")
    if form.is_valid():
        upload = form.cleaned_data["save"]
        try:
            return redirect("play", restore(current_user(request), upload.read(MAX_BYTES + 1)).id)
        except BadSave as error:
            form.add_error("save", str(error))
    return render(request, "web/import.html", {"form": form})

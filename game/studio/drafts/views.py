"""Draft play in the admin: the real play page in a frame, with the debug tabs beside it."""

from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.loader import render_to_string
from django.views.decorators.clickjacking import xframe_options_sameorigin
from django.views.decorators.http import require_POST

from game.models import Campaign
from game.studio.drafts import debug_tabs, manual_edits
from game.studio.drafts.effects import suggestions
from game.studio.drafts.starting import draft_plays, resume_or_start, start_draft
from game.studio.linking import redirect_to_errors
from game.studio.partial_world import partial_world
from game.web.accounts import current_user
from game.web.middleware import POLICY
from game.web.play import play
from worlds import library
from worlds.admin.duplicate_posts import ignore_repeated_post
from worlds.admin.world_pages import page_url, render_page, world_page
from worlds.files import InvalidWorld, content_hash
from worlds.models import World

MAX_SEED = 2**53 - 1

_MANUAL_EDITS = {
    "effects": manual_edits.apply_by_hand,
    "reveal": manual_edits.reveal_by_hand,
    "reach": manual_edits.reach_by_hand,
}


class StartForm(forms.Form):
    hero = forms.CharField(required=False)
    act = forms.CharField(required=False)
    seed = forms.IntegerField(required=False, min_value=-MAX_SEED, max_value=MAX_SEED)


@world_page(
    "play",
    "play/",
    title="Play the draft",
    icon="play_circle",
    about="Play it unpublished, from any act, and see what the player cannot.",
    edits=True,
)
@ignore_repeated_post
def play_draft(request: HttpRequest, world: World) -> HttpResponse:
    """Resume the author's play of the draft on a GET, or start another on a POST."""
    user, form = current_user(request), StartForm(request.POST)
    try:
        if request.method != "POST":
            campaign = resume_or_start(user, world)
        elif form.is_valid():
            campaign = start_draft(user, world, **form.cleaned_data)
        else:
            messages.error(request, "The dice seed must be a whole number, or left empty.")
            return redirect(page_url("play", world))
    except InvalidWorld:
        return redirect_to_errors(request, world, "played")
    return redirect(page_url("draft_play", world, campaign.pk))


@world_page("draft_play", "play/<uuid:campaign_id>/", edits=True)
def draft_play_page(request: HttpRequest, world: World, campaign_id: UUID) -> HttpResponse:
    campaign = _draft_play(request, world, campaign_id)
    document, state = library.draft_document(world), campaign.latest.state
    return render_page(
        request,
        world,
        "studio/draft_play.html",
        title="Play the draft",
        is_fullwidth="1",
        campaign=campaign,
        stale=campaign.version.content_hash != content_hash(document),
        draft=partial_world(document),
        hero=state.sheet.hero,
        playing=state.acts[-1],
        others=draft_plays(current_user(request), world).exclude(pk=campaign.pk),
        tabs=debug_tabs.TABS,
        suggestions=suggestions(campaign.world),
    )


@world_page("play_frame", "stage/<uuid:campaign_id>/", edits=True)
@xframe_options_sameorigin
def play_frame(request: HttpRequest, world: World, campaign_id: UUID) -> HttpResponse:
    """Serve the players' own page. It may be framed only here, and only by this site."""
    response = play(request, _draft_play(request, world, campaign_id).pk)
    policy = POLICY.replace("frame-ancestors 'none'", "frame-ancestors 'self'")
    response.headers["Content-Security-Policy"] = policy
    return response


@world_page("debug_tab", "play/<uuid:campaign_id>/backstage/", edits=True)
def debug_tab(request: HttpRequest, world: World, campaign_id: UUID) -> HttpResponse:
    campaign, tab = _draft_play(request, world, campaign_id), request.GET.get("tab", "")
    if tab not in debug_tabs.TABS:
        raise Http404
    moment = debug_tabs.state_version(campaign)
    if moment == request.GET.get("seen"):
        return JsonResponse({"moment": moment})
    template, context = debug_tabs.tab_contents(campaign, tab)
    html = render_to_string(template, {**context, "world": world, "apart": True})
    return JsonResponse({"moment": moment, "html": html})


@world_page("manual_edit", "play/<uuid:campaign_id>/by-hand/", edits=True)
@require_POST
def manual_edit(request: HttpRequest, world: World, campaign_id: UUID) -> HttpResponse:
    campaign = _draft_play(request, world, campaign_id)
    field = next((name for name in _MANUAL_EDITS if name in request.POST), "effects")
    try:
        _MANUAL_EDITS[field](campaign, request.POST.get(field, ""))
    except manual_edits.CannotEdit as refusal:
        return JsonResponse({"refusal": str(refusal)}, status=400)
    return JsonResponse({})


def _draft_play(request: HttpRequest, world: World, campaign_id: UUID) -> Campaign:
    return get_object_or_404(draft_plays(current_user(request), world), pk=campaign_id)

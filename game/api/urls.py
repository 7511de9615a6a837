"""The routes under /api/v1/."""

from django.urls import path, re_path
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView

from game.api import (
    campaigns,
    errors,
    events,
    export,
    guidance,
    lines,
    party,
    recall,
    records,
    turns,
)

_CAMPAIGN = "campaigns/<uuid:campaign_id>/"
_TURN = f"{_CAMPAIGN}turns/<int:number>/"

urlpatterns = [
    path("saves/", export.Saves.as_view()),
    path("worlds/", campaigns.Worlds.as_view()),
    path("campaigns/", campaigns.Campaigns.as_view()),
    path(_CAMPAIGN, campaigns.CampaignDetail.as_view(), name="api-campaign"),
    path(f"{_CAMPAIGN}turns/", turns.Turns.as_view()),
    path(_TURN, turns.TurnDetail.as_view()),
    path(f"{_TURN}edit/", turns.EditTurn.as_view()),
    path(f"{_TURN}stop/", turns.StopTurn.as_view()),
    path(f"{_TURN}retell/", turns.RetellTurn.as_view()),
    path(f"{_TURN}tellings/", turns.Tellings.as_view()),
    path(f"{_CAMPAIGN}events/", events.Events.as_view()),
    path(f"{_CAMPAIGN}rewind/", campaigns.RewindCampaign.as_view()),
    path(f"{_CAMPAIGN}redo/", campaigns.RedoCampaign.as_view()),
    path(f"{_CAMPAIGN}lines/", lines.Lines.as_view()),
    path(f"{_CAMPAIGN}lines/<int:line_id>/", lines.LineDetail.as_view()),
    path(f"{_CAMPAIGN}fork/", campaigns.ForkCampaign.as_view()),
    path("invitations/<str:code>/", party.JoinParty.as_view()),
    path(f"{_CAMPAIGN}invitation/", party.InvitationLink.as_view()),
    path(f"{_CAMPAIGN}party/", party.PartyDetail.as_view()),
    path(f"{_CAMPAIGN}party/leave/", party.SitOut.as_view()),
    path(f"{_CAMPAIGN}party/return/", party.Rejoin.as_view()),
    path(f"{_CAMPAIGN}party/<int:seat>/", party.SeatDetail.as_view()),
    path(f"{_CAMPAIGN}round/action/", party.RoundAction.as_view()),
    path(f"{_CAMPAIGN}round/resolve/", party.CloseRound.as_view()),
    path(f"{_CAMPAIGN}recap/", guidance.Recaps.as_view()),
    path(f"{_CAMPAIGN}hint/", guidance.Hints.as_view()),
    path(f"{_CAMPAIGN}journal/", records.Journals.as_view()),
    path(f"{_CAMPAIGN}codex/", records.Codex.as_view()),
    path(f"{_CAMPAIGN}export/", export.Export.as_view()),
    path(f"{_CAMPAIGN}save/", export.Save.as_view()),
    path(f"{_CAMPAIGN}usage/", campaigns.Usage.as_view()),
    path(f"{_CAMPAIGN}recall/", recall.Recall.as_view()),
    path(f"{_CAMPAIGN}search/", recall.Search.as_view()),
    path(f"{_CAMPAIGN}pins/", recall.Pins.as_view()),
    path(f"{_CAMPAIGN}pins/<int:pin_id>/", recall.OnePin.as_view()),
    path("schema/", SpectacularAPIView.as_view(), name="schema"),
    path("docs/", SpectacularSwaggerSplitView.as_view(url_name="schema"), name="api-docs"),
    re_path("", errors.no_such_route),
]

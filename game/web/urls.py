"""The players' routes."""

from django.urls import path

from game.web import joining, library, play, story_settings

urlpatterns = [
    path("", library.library, name="library"),
    path("begin/", library.begin, name="begin"),
    path("play/<uuid:campaign_id>/", play.play, name="play"),
    path("play/<uuid:campaign_id>/details/", story_settings.details, name="story-details"),
    path("play/<uuid:campaign_id>/delete/", story_settings.delete, name="delete-story"),
    path("play/<uuid:campaign_id>/leave/", story_settings.leave, name="leave-party"),
    path(
        "play/<uuid:campaign_id>/author-access/",
        story_settings.set_author_access,
        name="author-access",
    ),
    path("join/<str:code>/", joining.join, name="join"),
    path("import/", story_settings.import_save, name="import-save"),
]

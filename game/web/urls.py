"""The players' routes."""

from django.urls import path

from game.web import joining, keeping, library, play

urlpatterns = [
    path("", library.library, name="library"),
    path("begin/", library.begin, name="begin"),
    path("play/<uuid:campaign_id>/", play.play, name="play"),
    path("play/<uuid:campaign_id>/details/", keeping.details, name="keeping"),
    path("play/<uuid:campaign_id>/delete/", keeping.delete, name="delete-story"),
    path("play/<uuid:campaign_id>/leave/", keeping.leave, name="leave-party"),
    path("play/<uuid:campaign_id>/author-access/", keeping.set_author_access, name="author-access"),
    path("join/<str:code>/", joining.join, name="join"),
    path("import/", keeping.import_save, name="import-save"),
]

"""The top-level routes."""

from django.contrib import admin
from django.urls import include, path

from config.health import healthz
from game.studio import pages

admin.autodiscover()
pages.register()

urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("", include("config.operations.urls")),
    path("admin/", admin.site.urls),
    path("api/v1/", include("game.api.account_urls")),
    path("api/v1/", include("game.api.urls")),
    path("", include("game.web.account_urls")),
    path("", include("game.web.urls")),
]

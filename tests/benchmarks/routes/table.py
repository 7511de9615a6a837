"""What is timed, one line each, and what is not, with the reason."""

from collections.abc import Iterator
from importlib import import_module

from django.conf import settings
from django.contrib import admin
from django.test import RequestFactory
from django.urls import resolve

from game.accounts.models import User
from tests.benchmarks.routes.entries import Command, Route, Upload, delete, get, patch, post
from tests.benchmarks.routes.instance import PASSWORD

API = "/api/v1/"
STORY = f"{API}campaigns/{{story}}/"
PARTY = f"{API}campaigns/{{party}}/"
WORLD = "/admin/worlds/world/{world}/"

_NEW_PASSWORD = "another long password"
_SEND = post(f"{STORY}turns/", number="{next}", text="look")
_REWIND = post(f"{STORY}rewind/", to="{previous}")
_ACT = post(f"{PARTY}turns/", number="{party_next}", text="wait")
_SIT_OUT = post(f"{PARTY}party/leave/").by("guest")

ROUTES: list[Route] = [
    get("/healthz"),
    get("/metrics"),
    # Accounts
    post(f"{API}accounts/", username="newcomer", password=PASSWORD).by("nobody"),
    post(f"{API}token/", username="host", password=PASSWORD).by("nobody"),
    post(f"{API}password-reset/", account="host").by("nobody"),
    get(f"{API}account/"),
    patch(f"{API}account/", email="host@example.org", password=PASSWORD),
    delete(f"{API}account/", password=PASSWORD).growing(),
    post(f"{API}account/password/", password=PASSWORD, new_password=_NEW_PASSWORD),
    post(f"{API}account/sign-out/"),
    get("/signup/").by("nobody"),
    get("/login/").by("nobody"),
    post("/login/", username="host", password=PASSWORD).by("nobody"),
    post("/logout/"),
    get("/account/"),
    get("/account/password/"),
    get("/account/email/"),
    get("/reset/").by("nobody"),
    get("/reset/{reset_user}/{reset_token}/").by("nobody"),
    # The library
    get("/"),
    get(f"{API}worlds/").growing(),
    get(f"{API}campaigns/"),
    post("/begin/", world="lorebook"),
    post(f"{API}campaigns/", world="lorebook"),
    get(f"{API}schema/"),
    get(f"{API}docs/"),
    # A story
    get("/play/{story}/"),
    get("/play/{story}/details/"),
    post("/play/{story}/author-access/", shared="yes"),
    post("/play/{story}/delete/").growing(),
    get(STORY),
    patch(STORY, name="Ada"),
    delete(STORY).growing(),
    get(f"{STORY}turns/?order=newest"),
    _SEND,
    get(f"{STORY}turns/{{latest}}/"),
    post(f"{STORY}turns/{{latest}}/edit/", text="wait"),
    post(f"{STORY}turns/{{next}}/stop/").after(_SEND),
    post(f"{STORY}turns/{{latest}}/retell/?wait=0"),
    get(f"{STORY}turns/{{latest}}/tellings/"),
    post(f"{STORY}turns/{{latest}}/tellings/", number=1),
    _REWIND,
    post(f"{STORY}redo/").after(_REWIND),
    get(f"{STORY}lines/"),
    post(f"{STORY}lines/{{line}}/"),
    post(f"{STORY}fork/", to="{latest}").growing(),
    get(f"{STORY}recap/"),
    post(f"{STORY}hint/"),
    get(f"{STORY}journal/"),
    get(f"{STORY}codex/"),
    get(f"{STORY}usage/"),
    get(f"{STORY}recall/?q=the+ferry"),
    get(f"{STORY}search/?q=ferry"),
    get(f"{STORY}pins/"),
    post(f"{STORY}pins/", turn=2),
    delete(f"{STORY}pins/{{pin}}/"),
    get(f"{STORY}author-access/"),
    post(f"{STORY}author-access/"),
    delete(f"{STORY}author-access/"),
    get(f"{STORY}export/").growing(),
    get(f"{STORY}export/?format=epub").growing(),
    get(f"{STORY}save/").growing(),
    post(f"{API}saves/", Upload("save.json")).growing(),
    get("/import/"),
    post("/import/", save=Upload("save.json")).growing(),
    # A party
    get("/join/{code}/").by("outsider"),
    get(f"{API}invitations/{{code}}/").by("outsider"),
    post(f"{API}invitations/{{code}}/").by("outsider"),
    post(f"{PARTY}invitation/"),
    delete(f"{PARTY}invitation/"),
    get(PARTY),
    get(f"{PARTY}party/"),
    patch(f"{PARTY}party/", round_seconds=120),
    _SIT_OUT,
    post(f"{PARTY}party/return/").by("guest").after(_SIT_OUT),
    delete(f"{PARTY}party/1/"),
    post("/play/{party}/leave/").by("guest"),
    _ACT,
    delete(f"{PARTY}round/action/").after(_ACT),
    post(f"{PARTY}round/resolve/", number="{party_next}").after(_ACT),
    # The admin, besides each model's own pages
    get("/admin/").growing(),
    get("/admin/worlds/"),
    get("/admin/search/?s=salt"),
    get("/admin/login/").by("nobody"),
    post("/admin/logout/"),
    get("/admin/password_change/"),
    get("/admin/password_change/done/"),
    get("/admin/jsi18n/"),
    get("/admin/operations/"),
    get("/admin/operations/live/"),
    get("/admin/accounts/user/{accounts_user}/password/"),
    # A world. Those that read the whole draft grow with its lore.
    get(WORLD),
    get(f"{WORLD}check/").growing(),
    post(f"{WORLD}publish/").growing(),
    get(f"{WORLD}map/"),
    get(f"{WORLD}story/"),
    get(f"{WORLD}flags/"),
    post(f"{WORLD}flags/rename/", kind="flag", old="lit", new="burning"),
    get(f"{WORLD}entry/cast/odile/"),
    get(f"{WORLD}assist/names/"),
    post(f"{WORLD}assist/explain/", language="condition", text="has(ledger)"),
    post(f"{WORLD}assist/tokens/", tokens="forged", sample="She forged it."),
    get(f"{WORLD}download/").growing(),
    post(f"{WORLD}duplicate/", title="A copy").growing(),
    get(f"{WORLD}versions/"),
    get(f"{WORLD}versions/changes/").growing(),
    get(f"{WORLD}versions/1/restore/").growing(),
    post(f"{WORLD}versions/1/restore/").growing(),
    get(f"{WORLD}versions/kept/{{kept}}/restore/").growing(),
    get(f"{WORLD}versions/kept/{{kept}}/download/").growing(),
    post(f"{WORLD}versions/kept/{{kept}}/delete/"),
    get(f"{WORLD}conversions/{{conversion}}/"),
    get(f"{WORLD}playtest/").growing(),
    get(f"{WORLD}playtest/progress/"),
    post(f"{WORLD}playtest/run/").growing(),
    post(f"{WORLD}playtest/keep/", ending="{ending}"),
    post(f"{WORLD}play/").growing(),
    get(f"{WORLD}play/{{trial}}/").growing(),
    get(f"{WORLD}stage/{{trial}}/"),
    get(f"{WORLD}play/{{trial}}/backstage/?tab=beats"),
    post(f"{WORLD}play/{{trial}}/by-hand/", effects="gold(1)"),
    post("/admin/worlds/world/upload/", file=Upload("world.yaml"), if_taken="keep").growing(),
    post("/admin/worlds/world/convert/", file=Upload("lorebook.json")).growing(),
    post("/admin/worlds/lore/move/", row="{worlds_lore}", to="{second_lore}"),
]

COMMANDS = [
    Command("--help"),
    Command("world check world.yaml", grows=True),
    Command("world playtest world.yaml", grows=True),
    Command("world import world.yaml", grows=True),
    Command("world export lorebook", grows=True),
    Command("world convert lorebook.json", grows=True),
    Command("reindex", grows=True),
    Command("doctor --quick"),
    Command("backup backup.zip --replace", grows=True),
    Command("restore backup.zip", grows=True, empty_home=True),
]

# By a regular expression for the route's pattern or the command's name.
EXCUSED = {
    r"api/v1/campaigns/.*/events/": "a stream that stays open; `bench turns` times it",
    r"api/v1/": "only answers 404 for an unknown route",
    r"admin/\(\?P<url>.*": "only answers 404 for an unknown page",
    r"\^admin/flower/.*": "relays to Flower, another program",
    r"admin/(autocomplete/|r/.*)": "Django's own; no page here uses it",
    r"admin/\w+/\w+/<path:object_id>/": "only redirects to the change page",
    r"admin/worlds/\w+/move/": "one view for every section; it is timed on lore, the longest",
    r"storyhold (up|web|worker|sweeper|flower)": "runs until it is stopped",
    r"storyhold (bench|scorecard)": "is itself a benchmark",
}
# Model pages whose job is larger on the larger instance: a page of rows, or a deletion.
_GROWING = ("worlds_world", "accounts_user", "game_campaign")


def all_routes() -> list[Route]:
    return [*ROUTES, *(route for route, offered in model_pages() if offered)]


def model_pages() -> Iterator[tuple[Route, bool]]:
    """Each registered model's five pages, and whether its admin offers them to a superuser."""
    import_module(settings.ROOT_URLCONF)  # which registers the admin's models
    request = RequestFactory().get("/")
    request.user = User(is_superuser=True)
    for model, page in admin.site._registry.items():
        app, name = model._meta.app_label, model._meta.model_name
        key, base = f"{app}_{name}", f"/admin/{app}/{name}/"
        query = f"?world={{{key}_world}}" if app == "worlds" and name != "world" else ""
        request.resolver_match = resolve(base)
        listing, deleting = get(base + query), get(f"{base}{{{key}}}/delete/")
        yield listing.growing() if key in _GROWING else listing, True
        yield get(f"{base}add/{query}"), page.has_add_permission(request)
        yield get(f"{base}{{{key}}}/change/"), True
        yield get(f"{base}{{{key}}}/history/"), True
        # Confirming the deletion of an entry checks the whole draft without it.
        yield deleting.growing() if query else deleting, page.has_delete_permission(request)

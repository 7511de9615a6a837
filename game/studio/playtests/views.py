"""The playtest's page, which is also where publishing leads."""

from contextlib import suppress
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.views.decorators.http import require_POST

from game.studio.copies import is_current
from game.studio.linking import redirect_to_errors
from game.studio.models import Playtest
from game.studio.playtests.report_view import readable
from game.studio.playtests.request_playtest import ask_for_playtest, ask_to_publish, stop_playtest
from game.studio.playtests.results import report_of
from game.web.accounts import current_user
from worlds import library
from worlds.admin.findings import checked
from worlds.admin.world_pages import announce, page_url, render_page, world_page
from worlds.files import InvalidWorld
from worlds.models import Ending, Hero, Walkthrough, World


@world_page(
    "playtest",
    "playtest/",
    title="Playtest",
    icon="route",
    about="Prove that every ending can be reached, and find dead ends.",
)
def playtest_page(request: HttpRequest, world: World) -> HttpResponse:
    test = Playtest.objects.filter(world=world).select_related("version").first()
    context: dict[str, Any] = {"may_edit": request.user.has_perm("worlds.change_world")}
    if test:
        world.refresh_from_db(fields=["published"])  # the worker may have published just now
        report, offered = report_of(test), world.published
        context |= {
            "test": test,
            "progress": _progress(test),
            "stale": not is_current(test.version, world),
            "on_offer": offered and offered.content_hash == test.version.content_hash,
            "report": report and readable(test.version.spec, report),
        }
    return render_page(request, world, "studio/playtest.html", title="Playtest", **context)


@world_page("playtest_progress", "playtest/progress/")
def playtest_progress(request: HttpRequest, world: World) -> HttpResponse:
    test = Playtest.objects.filter(world=world, finished=None).first()
    return JsonResponse({"running": True, **_progress(test)} if test else {"running": False})


@world_page("playtest_run", "playtest/run/", edits=True)
@require_POST
def playtest_run(request: HttpRequest, world: World) -> HttpResponse:
    if "stop" in request.POST:
        stop_playtest(world)
        return redirect(page_url("playtest", world))
    try:
        if ask_for_playtest(world).finished:
            messages.info(request, "The draft has not changed, so this report still stands.")
    except InvalidWorld:
        return redirect_to_errors(request, world, "playtested")
    return redirect(page_url("playtest", world))


@world_page("playtest_keep", "playtest/keep/", edits=True)
@require_POST
def playtest_keep(request: HttpRequest, world: World) -> HttpResponse:
    """Makes a walkthrough of the route that was found to an ending."""
    test = Playtest.objects.filter(world=world).first()
    results = report.endings if test and (report := report_of(test)) else ()
    route = next((each.route for each in results if each.id == request.POST.get("ending")), None)
    ending = route and Ending.objects.filter(world=world, slug=route.ending).first()
    hero = route and Hero.objects.filter(world=world, slug=route.hero).first()
    if route and ending and hero:
        fields = {"ending": ending, "hero": hero, "seed": route.seed}
        fields |= {"world": world, "steps": "\n".join(route.steps)}
        if not Walkthrough.objects.filter(**fields).exists():
            Walkthrough.objects.create(**fields)
        announce(request, world, f"Kept the route to “{ending}” as a walkthrough.")
    else:
        messages.error(request, "The draft has changed since that route was found. Playtest again.")
    return redirect(page_url("playtest", world))


@world_page("publish", "publish/", edits=True)
def publish(request: HttpRequest, world: World) -> HttpResponse:
    """The review page's buttons: withdraw the world, or playtest the draft and then publish it."""
    if "withdraw" in request.POST:
        library.withdraw(world)
        announce(request, world, "Withdrawn. Campaigns in progress go on.")
    elif request.method == "POST":
        with suppress(InvalidWorld):
            if not checked(world).errors:
                ask_to_publish(world, current_user(request))
                return redirect(page_url("playtest", world))
        messages.error(request, "The draft has errors, so it was not published.")
    return redirect(page_url("review", world))


def _progress(test: Playtest) -> dict[str, Any]:
    job = test.open_job
    if not job or not job.attempt:
        return {"percent": 0, "doing": "Waiting for the playtester to start"}
    if job.leased_until < timezone.now():
        return {"percent": 0, "doing": "The playtest was interrupted, and will start again"}
    return {"percent": test.percent, "doing": test.doing or "Reading the draft"}

"""Campaigns, turns and jobs, for operators to read. Only play and a retry change them."""

from collections.abc import Callable, Iterable
from typing import Any

from django.conf import settings
from django.contrib import admin, messages
from django.core.exceptions import ObjectDoesNotExist, PermissionDenied
from django.db.models import Count, Q, QuerySet, Sum
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.defaultfilters import pluralize
from django.template.response import TemplateResponse
from unfold.admin import ModelAdmin
from unfold.paginator import InfinitePaginator

from game.campaigns.author_access import private_stories, readable_stories
from game.models import Campaign, Job, Member, ModelCall, Turn
from game.models.jobs import FAILED, NEEDED_RETRY
from game.turns.errors import Conflict

MOST_RETRIED = 200


class RecordAdmin(ModelAdmin):
    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """A row goes only with its campaign or account, which ask this from their own pages."""
        page = request.resolver_match.url_name if request.resolver_match else ""
        own_page = (page or "").startswith(f"game_{self.opts.model_name}_")
        allowed: bool = super().has_delete_permission(request, obj)
        return allowed and (self.model is Campaign or not own_page)


class WithoutPlayers(admin.SimpleListFilter):
    """Earlier releases left these behind when an operator deleted their players."""

    title = parameter_name = "players"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("none", "All deleted")]

    def queryset(self, request: HttpRequest, stories: QuerySet[Campaign]) -> QuerySet[Campaign]:
        played = Member.objects.filter(user__isnull=False).values("campaign")
        return stories.exclude(pk__in=played) if self.value() else stories


@admin.register(Campaign)
class CampaignAdmin(RecordAdmin):
    list_display = ["__str__", "version", "head", "played"]
    list_filter = ["version__world", WithoutPlayers]
    search_fields = ["members__user__username"]
    ordering = ["-played"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Campaign]:
        campaigns: QuerySet[Campaign] = super().get_queryset(request)
        return campaigns.select_related("version", "head").defer("version__document")

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Count the turns, where Django would load and list every related row."""
        campaigns = list(objs)
        turns = Turn.objects.filter(campaign__in=campaigns).count()
        listed = [f"{each}, with its turns, memory and verdicts" for each in campaigns]
        lacking = set() if request.user.has_perm("game.delete_turn") else {"turn"}
        return listed, {"campaigns": len(campaigns), "turns": turns}, lacking, []


class DroppedBy(admin.SimpleListFilter):
    title = "sentence dropped by"
    parameter_name = "caught"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(x, x) for x in ("gate", "scrub", "guard", "direction", "echo", "repeat", "form")]

    def queryset(self, request: HttpRequest, turns: QuerySet[Turn]) -> QuerySet[Turn]:
        if self.value() not in dict(self.lookup_choices):
            return turns
        # The start of a key, since the guard's are followed by a rule, as in "guard:money".
        return turns.filter(telling__dropped__icontains=f'"{self.value()}')


@admin.register(Turn)
class TurnAdmin(RecordAdmin):
    """An author may read the stories that were shared with them, and count the rest."""

    list_display = ["__str__", "campaign", "input", "stage", "created"]
    list_filter = ["stage", "on_line", "telling__narrator", "telling__fallback", DroppedBy]
    search_fields = ["input", "campaign__id", "campaign__version__title"]
    ordering = ["-id"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Turn]:
        turns = Turn.objects.select_related("campaign__version").defer(
            "campaign__version__document"
        )
        if request.user.has_perm("game.view_turn"):
            return turns
        return turns.filter(campaign__in=readable_stories(request.user))

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> TemplateResponse:
        if self.has_view_permission(request) and not request.user.has_perm("game.view_turn"):
            worlds = private_stories(request.user).values_list("version__world__title")
            counts = worlds.annotate(Count("pk"), Sum("head__number"))
            for title, stories, turns in counts.order_by("version__world__title"):
                counted = f"{stories} stor{pluralize(stories, 'y,ies')}"
                counted += f", with {turns} turn{pluralize(turns)} in all"
                messages.info(request, f"Not shared by their players in {title}: {counted}.")
        return super().changelist_view(request, extra_context)

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return any(map(request.user.has_perm, ("game.view_turn", "worlds.change_world")))

    def has_module_permission(self, request: HttpRequest) -> bool:
        return self.has_view_permission(request)

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        # Every process loads this module, and most have no other use for the model client.
        from game.campaigns.turn_details import inspect

        if not self.has_view_permission(request):
            raise PermissionDenied
        turn: Turn | None = self.get_object(request, object_id)
        if turn is None:
            return super().change_view(request, object_id)  # which says that there is none
        context = {
            "title": str(turn),
            "original": turn,
            "opts": self.opts,
            "inspection": inspect(turn),
            "following": turn.campaign.turns.filter(parent=turn).order_by("on_line", "pk").last(),
        }
        page = "admin/game/turn.html"
        return TemplateResponse(request, page, self.admin_site.each_context(request) | context)


class JobStatus(admin.SimpleListFilter):
    title = "status"
    parameter_name = "standing"
    _FILTERS = {
        "failed": ("Failed, and not retried", FAILED),
        "troubled": ("Needed more than one attempt", NEEDED_RETRY),
        "unfinished": ("Unfinished", Q(finished=None)),
    }

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(key, label) for key, (label, _) in self._FILTERS.items()]

    def queryset(self, request: HttpRequest, jobs: QuerySet[Job]) -> QuerySet[Job]:
        chosen = self._FILTERS.get(self.value() or "")
        return jobs.filter(chosen[1]) if chosen else jobs


def _filter_by(field: str, values: Callable[[], Iterable[str]]) -> type[admin.SimpleListFilter]:
    """Make a filter with given choices. Django's own would read the whole table for them."""

    class ValueFilter(admin.SimpleListFilter):
        title = parameter_name = field

        def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
            return [(each, each) for each in sorted({*values(), self.value() or ""}) if each]

        def queryset(self, request: HttpRequest, rows: QuerySet[Any]) -> QuerySet[Any]:
            value = (self.value() or "").replace("\0", "")
            return rows.filter(**{field: value}) if value else rows

    return ValueFilter


class LongListAdmin(RecordAdmin):
    """An admin that never counts its rows."""

    paginator = InfinitePaginator
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    sortable_by = ()

    @admin.display(description="Time, UTC")
    def time(self, row: Job | ModelCall) -> str:
        """Show seconds, so that the row can be found in the log."""
        return f"{row.created:%Y-%m-%d %H:%M:%S}"


@admin.register(Job)
class JobAdmin(LongListAdmin):
    list_display = ["__str__", "status", "queue", "attempt", "failures", "time", "last_error"]
    list_filter = [JobStatus, _filter_by("queue", lambda: settings.CELERY_TASK_QUEUES)]
    actions = ["retry"]

    class Media:
        css = {"all": ["game/job.css"]}

    def has_retry_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("game.change_job")

    @admin.action(description="Retry the selected jobs", permissions=["retry"])
    def retry(self, request: HttpRequest, jobs: QuerySet[Job]) -> None:
        from game.campaigns.retry_job import retry  # it loads the model client

        chosen, sent = list(jobs[: MOST_RETRIED + 1]), 0
        if len(chosen) > MOST_RETRIED:
            self.message_user(request, f"Retry at most {MOST_RETRIED} at once.", messages.ERROR)
            return
        for job in chosen:
            try:
                retry(job)
            except (Conflict, Http404, ObjectDoesNotExist) as error:
                self.message_user(request, f"{job} was not retried. {error}", messages.WARNING)
            else:
                self.log_change(request, job, "Retried.")
                sent += 1
        if sent:
            self.message_user(request, f"Sent {sent} job{pluralize(sent)} again.", messages.SUCCESS)

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        job: Job | None = self.get_object(request, object_id)
        if job is None:
            return super().change_view(request, object_id)
        if request.method == "POST":
            if not self.has_retry_permission(request):
                raise PermissionDenied
            self.retry(request, Job.objects.filter(pk=job.pk))
            return HttpResponseRedirect(request.path)
        context = {"title": str(job), "original": job, "opts": self.opts}
        page = "admin/game/job.html"
        return TemplateResponse(request, page, self.admin_site.each_context(request) | context)


@admin.register(ModelCall)
class ModelCallAdmin(LongListAdmin):
    list_display = ["time", "role", "model", "took", "prompt_tokens", "completion_tokens", "error"]
    list_filter = [
        _filter_by("role", lambda: [*settings.MODELS, "embedder"]),
        _filter_by("model", lambda: settings.MODELS.values()),
        ("error", admin.EmptyFieldListFilter),
    ]
    exclude = ["counted", "payers"]

    @admin.display(description="Seconds")
    def took(self, call: ModelCall) -> str:
        return f"{call.seconds:.2f}"

"""Verdicts, for the author of their world to read and overturn."""

from typing import Any

import regex
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import Count, Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.utils.text import Truncator
from unfold.admin import ModelAdmin
from unfold.decorators import display

from game.campaigns.author_access import private_stories, readable_stories
from milestones.models import Verdict
from milestones.overturning import overturn, preview
from worlds.admin.access import visible_worlds
from worlds.admin.current_world import WorldFilter

_WORLD = "campaign__version__world"
_COLOURS = {"Yes": "success", "No": "danger", "No answer": "warning"}
_QUESTION_SHOWN = 90


class VerdictWorldFilter(WorldFilter):
    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(**{f"{_WORLD}__slug": self.value()}) if self.value() else queryset


class AnswerFilter(admin.SimpleListFilter):
    title = parameter_name = "answer"
    _UNANSWERED = ~Q(failure="") & Q(overturned=False)
    _ANSWERS = {
        "yes": ("Yes", Q(happened=True)),
        "no": ("No", Q(happened=False) & ~_UNANSWERED),
        "rejected": ("Yes without evidence", Q(rejected_quote__isnull=False)),
        "none": ("No answer", _UNANSWERED),
    }

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(key, label) for key, (label, _) in self._ANSWERS.items()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        chosen = self._ANSWERS.get(self.value() or "")
        return queryset.filter(chosen[1]) if chosen else queryset


@admin.register(Verdict)
class VerdictAdmin(ModelAdmin):
    """As with a world's rows, the permissions on World stand for these."""

    list_display = ["asked", "answer", "given_by", "story", "created"]
    list_filter = [VerdictWorldFilter, AnswerFilter, "kind", "judge", "overturned"]
    search_fields = ["question", "key", "scene"]
    ordering = ["-id"]
    actions = None

    def get_queryset(self, request: HttpRequest) -> QuerySet[Verdict]:
        verdicts = Verdict.objects.filter(**{f"{_WORLD}__in": visible_worlds(request)})
        verdicts = verdicts.filter(campaign__in=readable_stories(request.user))
        heavy = ("turn__offers", "turn__campaign__version__document")
        return verdicts.select_related("turn__campaign__version").defer(*heavy)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> TemplateResponse:
        if self.has_view_permission(request):
            private = Verdict.objects.filter(campaign__in=private_stories(request.user))
            counts = private.aggregate(all=Count("pk"), yes=Count("pk", filter=Q(happened=True)))
            if counts["all"]:
                told = "Verdicts in stories that were not shared with you: {all}, with {yes} yes."
                messages.info(request, told.format(**counts))
        return super().changelist_view(request, extra_context)

    def has_module_permission(self, request: HttpRequest) -> bool:
        return self.has_view_permission(request)

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("worlds.view_world") or _may_overturn(request)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    @display(description="Question", ordering="question")
    def asked(self, verdict: Verdict) -> str:
        return Truncator(verdict.question).chars(_QUESTION_SHOWN)

    @display(description="Answer", ordering="happened", label=_COLOURS)
    def answer(self, verdict: Verdict) -> str:
        return "No answer" if verdict.unanswered else "Yes" if verdict.happened else "No"

    @display(description="Given by")
    def given_by(self, verdict: Verdict) -> str:
        return "Author" if verdict.overturned else verdict.get_judge_display()

    @display(description="Scene")
    def story(self, verdict: Verdict) -> str:
        turn = verdict.turn
        return f"{turn.campaign}, turn {turn.number}{'' if turn.on_line else ', rewound'}"

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        verdict: Verdict | None = self.get_object(request, object_id)
        if verdict is None:
            raise Http404
        if request.method == "POST":
            self._overturn(request, verdict)
            return redirect(request.get_full_path())
        context = {
            **self.admin_site.each_context(request),
            "opts": self.opts,
            "title": str(verdict),
            "original": verdict,
            "answer": self.answer(verdict),
            "colour": _COLOURS[self.answer(verdict)],
            "story": self.story(verdict),
            "scene": _marked(verdict.scene, verdict.evidence),
            "preview": preview(verdict) if _may_overturn(request) else None,
        }
        return TemplateResponse(request, "admin/milestones/verdict.html", context)

    def _overturn(self, request: HttpRequest, verdict: Verdict) -> None:
        if not _may_overturn(request):
            raise PermissionDenied
        wanted = request.POST.get("answer")
        if wanted in ("yes", "no") and overturn(verdict, happened=wanted == "yes"):
            self.log_change(request, verdict, f"Changed the answer to {wanted}.")
            messages.success(request, f"The answer is now {wanted}.")
        else:
            messages.info(request, "Nothing was changed.")


def _may_overturn(request: HttpRequest) -> bool:
    return request.user.has_perm("worlds.change_world")


def _marked(scene: str, evidence: str) -> list[tuple[str, bool]]:
    """Split the scene into pieces, each with whether it is evidence."""
    quoted = [line for line in evidence.split("\n") if line]
    pieces = regex.split(r"(\L<quoted>)", scene, quoted=quoted) if quoted else [scene]
    return [(piece, piece in quoted) for piece in pieces]

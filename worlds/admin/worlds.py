"""The list of worlds, and making, retitling, uploading and deleting one."""

from collections.abc import Callable
from typing import Any, cast

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.html import format_html
from unfold import decorators
from unfold.admin import ModelAdmin
from unfold.widgets import UnfoldAdminRadioSelectWidget

from worlds import library
from worlds.admin import world_pages
from worlds.admin.access import visible_worlds
from worlds.admin.concurrent_edits import OPENED, LockingChangeView
from worlds.admin.convert import convert
from worlds.admin.forms import WorldForm
from worlds.admin.inlines import VariantInline
from worlds.admin.upload import upload
from worlds.admin.world_pages import View, page_url, render_page
from worlds.models import World

# Unfold annotates this as returning a record, though it returns a decorator.
action = cast(Callable[..., Callable[[View], View]], decorators.action)

admin.site.index_title = "Studio"
admin.site.index_template = "admin/worlds/home.html"


class NewWorldForm(WorldForm):
    template = forms.ChoiceField(
        label="Begin with",
        required=False,
        initial="starter",
        choices=[
            ("starter", "A starter story, small and playable, for you to edit"),
            ("blank", "An empty world"),
        ],
        widget=UnfoldAdminRadioSelectWidget,
    )


@admin.register(World)
class WorldAdmin(LockingChangeView, ModelAdmin):
    form = WorldForm
    list_display = ["name", "slug", "status", "owner"]
    list_display_links = None
    list_select_related = ["owner"]
    search_fields = ["title", "slug"]
    add_fieldsets: Any = ((None, {"fields": ["title", "slug", "template"]}),)
    fieldsets = [
        (None, {"fields": ["title", "slug", "blurb", "opening", "start"]}),
        ("For the narrator", {"fields": ["voice", "premise", "language"]}),
        ("Settings", {"fields": ["currency", "clock_start_hour", "clock_turn_minutes", "owner"]}),
    ]
    actions = None
    actions_list: Any = ("upload", "convert")
    change_form_template = "admin/worlds/form.html"
    warn_unsaved_form = True

    def get_queryset(self, request: HttpRequest) -> QuerySet[World]:
        return visible_worlds(request).prefetch_related("published")

    def get_urls(self) -> list[Any]:
        return [*world_pages.urls(), *super().get_urls()]

    def get_readonly_fields(self, request: HttpRequest, obj: World | None = None) -> list[str]:
        # Versions carry the id inside them, so it is fixed once there is one.
        fixed = ["slug"] if obj and obj.versions.exists() else []
        return fixed if request.user.is_superuser else [*fixed, "owner"]

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        (name, first), *rest = fieldsets = super().get_fieldsets(request, obj)
        if obj and self.has_change_permission(request):
            return [(name, {"fields": [OPENED, *first["fields"]]}), *rest]
        return fieldsets

    def get_inlines(self, request: HttpRequest, obj: World | None) -> list[Any]:
        return [VariantInline] if obj else []

    def get_form(
        self, request: HttpRequest, obj: Any = None, change: bool = False, **options: Any
    ) -> Any:
        options["form"] = WorldForm if obj else NewWorldForm
        form: Any = super().get_form(request, obj, change, **options)
        form.limit_to_world(obj)
        if owner := form.base_fields.get("owner"):
            owner.queryset = owner.queryset.filter(Q(is_staff=True) | Q(pk=obj.owner_id))
        return form

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **options: Any
    ) -> HttpResponse:
        context |= {"world": context["original"], "show_save_and_add_another": False}
        return super().render_change_form(request, context, *args, **options)

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        if change:
            # Writing back every column could undo a publication made in the meantime.
            obj.save(update_fields=form.changed_data)
            return
        obj.owner = request.user
        obj.save()
        if form.cleaned_data["template"] == "starter":
            library.fill_with_starter(obj)

    def response_post_save_add(self, request: HttpRequest, obj: World) -> Any:
        return redirect(page_url("overview", obj))

    def response_post_save_change(self, request: HttpRequest, obj: World) -> Any:
        return redirect(page_url("overview", obj))

    def delete_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> Any:
        if not self.has_delete_permission(request):
            raise PermissionDenied
        if (world := self.get_object(request, object_id)) is None:
            raise Http404
        is_kept = world.versions.exists()
        if request.POST.get("post") and not is_kept:
            self.log_deletions(request, World.objects.filter(pk=world.pk))
            library.delete_draft(world)
            messages.success(request, f"Deleted “{world}”.")
            return redirect("admin:index")
        title = f"“{world}” cannot be deleted" if is_kept else f"Delete “{world}”?"
        return render_page(
            request, world, "admin/worlds/delete_world.html", title=title, is_kept=is_kept
        )

    @admin.display(description="Title", ordering="title")
    def name(self, world: World) -> str:
        return format_html(
            '<a class="world-link" href="{}">{}</a>', page_url("overview", world), world
        )

    @decorators.display(description="Status", label=True)
    def status(self, world: World) -> str:
        return f"Version {world.published.number}" if world.published else "Not published"

    @action(description="Upload", icon="upload", permissions=["add", "change"])
    def upload(self, request: HttpRequest) -> HttpResponse:
        return upload(request)

    @action(description="Convert", icon="move_to_inbox", permissions=["add", "change"])
    def convert(self, request: HttpRequest) -> HttpResponse:
        return convert(request)

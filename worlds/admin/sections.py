"""A list and a form for each section of a world."""

from typing import Any
from urllib.parse import urlencode

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import CharField, Model, QuerySet, TextField
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBadRequest
from django.template.defaultfilters import pluralize
from django.urls import path
from django.utils.html import format_html
from django.utils.text import Truncator
from unfold.admin import ModelAdmin

from worlds.admin.access import WorldPermissions, visible_worlds
from worlds.admin.concurrent_edits import OPENED, LockingChangeView
from worlds.admin.current_world import WorldFilter, current_world
from worlds.admin.delete_entries import confirm_or_delete, uses
from worlds.admin.forms import form_for, ticked_lists
from worlds.admin.inlines import extras, inlines_of, own_columns
from worlds.admin.links import Links, add_url
from worlds.admin.section_layouts import SECTIONS, Section
from worlds.admin.world_pages import render_page
from worlds.drafts.index import Index
from worlds.drafts.mentions import mentions, rename
from worlds.drafts.reorder import move
from worlds.drafts.tables import holder_field
from worlds.models import Place, World
from worlds.models import columns as c
from worlds.models.rows import Identified

SHOWN_IN_A_LIST = 90


class _InWorld(WorldFilter):
    """Accepts ?world= but draws no filter, since the sidebar shows the world."""

    def has_output(self) -> bool:
        return False


def _cell(model: type[Model], name: str) -> Any:
    """Make a list column that truncates long text and shows ids and code as code."""
    field: Any = None if name == "__str__" else model._meta.get_field(name)
    if not isinstance(field, c.Source | c.Slug):
        return name

    @admin.display(description=field.verbose_name)
    def cell(row: Model) -> str:
        text = Truncator(getattr(row, name).replace("\n", " · ")).chars(SHOWN_IN_A_LIST)
        is_code = text and isinstance(field, c.Code | c.Slug | c.Tokens)
        return format_html("<code>{}</code>", text) if is_code else text or "-"

    return cell


@admin.register(*SECTIONS)
class SectionAdmin(LockingChangeView, WorldPermissions, ModelAdmin):
    list_filter = [_InWorld]
    sortable_by = ()
    list_per_page = 100
    # "Show all" lets an author drag an entry further than one page.
    list_max_show_all = 5000
    show_full_result_count = False
    show_add_link = False
    warn_unsaved_form = True
    actions = ["delete_selected"]
    change_list_template = "admin/worlds/section_list.html"
    change_form_template = "admin/worlds/form.html"

    def __init__(self, model: type[Model], admin_site: admin.AdminSite) -> None:
        super().__init__(model, admin_site)
        self.section: Section = SECTIONS[model]
        self.holder = holder_field(model)
        columns = model._meta.fields
        texts = (f for f in columns if isinstance(f, CharField | TextField))
        self.search_fields = [field.name for field in texts if isinstance(field, c.Column)]
        self.list_display = [*(_cell(model, name) for name in self.section.columns), "order"]
        self.list_select_related = [f.name for f in columns if f.is_relation and f.name != "world"]
        by_holder = [] if self.holder.name == "world" else [f"{self.holder.name}__position"]
        self.ordering = [*by_holder, "position", "id"]
        self.form = form_for(model)
        self.inlines = inlines_of(model)

    def has_module_permission(self, request: HttpRequest) -> bool:
        """Sections are listed under their world, not by the site."""
        return False

    def get_urls(self) -> list[Any]:
        name = f"worlds_{self.opts.model_name}_move"
        return [
            path("move/", self.admin_site.admin_view(self.move_view), name=name),
            *super().get_urls(),
        ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        rows, slug = super().get_queryset(request), request.GET.get("world")
        return rows.filter(world__slug=slug) if slug else rows

    def get_preserved_filters(self, request: HttpRequest) -> str:
        """Make every form lead back to its own world's list."""
        world = current_world(request)
        own = urlencode({"_changelist_filters": f"world={world.slug}"}) if world else ""
        return super().get_preserved_filters(request) or own

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> list[Any]:
        names = ["world", *own_columns(self.model), *extras(self, request)]
        groups = {k: [n for n in v if n in names] for k, v in self.section.groups.items()}
        rest = [name for name in names if not any(name in group for group in groups.values())]
        return [(None, {"fields": rest}), *((k, {"fields": v}) for k, v in groups.items() if v)]

    def get_inlines(self, request: HttpRequest, obj: Any) -> list[Any]:
        """Read-only users get a table in place of checkboxes."""
        ticked = ticked_lists(self.model).values() if self.has_change_permission(request) else ()
        return [inline for inline in self.inlines if inline.model not in ticked]

    def get_form(
        self, request: HttpRequest, obj: Any = None, change: bool = False, **options: Any
    ) -> Any:
        form: Any = super().get_form(request, obj, change, **options)
        form.limit_to_world(current_world(request))
        return form

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> Any:
        if world := current_world(request):
            context = {"title": self.section.title, "add_url": add_url(self.model, world)}
            return super().changelist_view(request, context | {"world_slug": world.slug})
        return self._choose_world(request, "?world=")

    def add_view(self, request: HttpRequest, form_url: str = "", extra_context: Any = None) -> Any:
        """Ask for the world first, since it decides what every picker offers."""
        if current_world(request) or OPENED in request.POST:
            return super().add_view(request, form_url, extra_context)
        return self._choose_world(request, "?_changelist_filters=world%3D")

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **options: Any
    ) -> HttpResponse:
        context |= {"world": current_world(request), "about": self.section.about}
        if isinstance(row := context["original"], Identified):
            context["uses"] = uses(Links(Index.without_plain_lore(context["world"])), row)
        return super().render_change_form(request, context, *args, **options)

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        """Rename ids last, so that the rename reaches what was typed on this page."""
        super().save_related(request, form, formsets, change)
        world = form.world
        if self.model is Place and not change:
            World.objects.filter(pk=world.pk, start=None).update(start=form.instance)
        for each in (form, *(inline for formset in formsets for inline in formset.initial_forms)):
            if each.renamed and each.instance.pk:
                _rename(request, world, each.instance, *each.renamed)
        for each in (form, *(inline for formset in formsets for inline in formset.forms)):
            _report_split_lists(request, each.split_lists)
        for row in (row for formset in formsets for row in formset.deleted_objects):
            if isinstance(row, Identified):
                _warn_of_mentions(request, world, row)

    def delete_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> Any:
        if not self.has_delete_permission(request):
            raise PermissionDenied
        return self.delete_selected(request, [self.get_object(request, object_id)])

    @admin.action(description="Delete the ticked entries", permissions=["delete"])
    def delete_selected(self, request: HttpRequest, rows: Any) -> HttpResponse:
        if world := current_world(request):
            return confirm_or_delete(request, self, world, rows)
        raise Http404

    def move_view(self, request: HttpRequest) -> HttpResponse:
        """Puts `row` where `to` is."""
        if not self.has_change_permission(request):
            raise PermissionDenied
        with transaction.atomic():
            row, to = (self.get_object(request, request.POST.get(k, "")) for k in ("row", "to"))
            if not (row and to and move(row, to)):
                return HttpResponseBadRequest("These two are not in one list.")
        return HttpResponse(status=204)

    def order(self, row: Any) -> str:
        return format_html(
            '<span class="world-order" data-row="{}" data-holder="{}"></span>',
            row.pk,
            getattr(row, self.holder.attname),
        )

    def _choose_world(self, request: HttpRequest, query: str) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        context = {"title": f"{self.section.title} of which world?", "query": query}
        worlds = visible_worlds(request)
        return render_page(
            request, None, "admin/worlds/choose_world.html", worlds=worlds, **context
        )


def _rename(request: HttpRequest, world: World, row: Model, old: str, new: str) -> None:
    section = holder_field(type(row)).remote_field.name
    if count := rename(Index.without_plain_lore(world), section, old, new):
        fields = f"{count} field{pluralize(count)}"
        messages.info(request, f"{old} is now {new} in the {fields} that named it.")


def _report_split_lists(request: HttpRequest, lists: dict[str, list[str]]) -> None:
    for label, entries in lists.items():
        listed = ", ".join(f"“{each}”" for each in entries)
        text = f"{label}: each comma began a new entry, giving {listed}."
        messages.info(request, f"{text} To keep a phrase whole, leave out its comma.")


def _warn_of_mentions(request: HttpRequest, world: World, row: Identified) -> None:
    """Warn of remaining uses of a row that was deleted inline, with no confirmation page."""
    links, section = (
        Links(Index.without_plain_lore(world)),
        holder_field(type(row)).remote_field.name,
    )
    for row_field, name in mentions(links.index):
        if name.slug == row.slug and section in name.sections:
            ((label, url),) = links.labelled([row_field])
            text = '<a class="underline" href="{}">{}</a> still names {}, which you deleted.'
            messages.warning(request, format_html(text, url, label, row.slug))

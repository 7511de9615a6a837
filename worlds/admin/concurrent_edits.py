"""Saving a form whose entry was changed in another tab, or by someone else, since it was opened.

A form carries a fingerprint of each value that it was opened with. Only what was edited on it is
written, and a field that was edited in both places is shown to the author before either is lost.
"""

import json
from contextlib import suppress
from hashlib import sha256
from typing import Any

from django import forms
from django.db import transaction
from django.http import HttpRequest, QueryDict
from django.utils.decorators import method_decorator
from django.utils.html import format_html

from worlds.admin.current_world import current_world
from worlds.admin.duplicate_posts import ignore_repeated_post
from worlds.admin.world_pages import render_page
from worlds.models import World

OPENED = "as_opened"
_CONFLICT = (
    "Since you opened this page, this was saved elsewhere as: <q class='world-theirs'>{}</q> "
    "Nothing is saved yet. Enter the value that you want, and save again."
)
_GONE = (
    "Since you opened this page, this entry was deleted or replaced elsewhere. "
    "Save again to add it back, or remove it."
)
_SHORTEST_KEPT = 40  # longer than any id that a picker sends


class _Fingerprints(forms.CharField):
    def has_changed(self, initial: Any, data: Any) -> bool:
        return False


class MergingForm(forms.ModelForm[Any]):
    as_opened = _Fingerprints(required=False, widget=forms.HiddenInput)

    def merge(self) -> None:
        """Merge the submission with what is stored now. Call it once the fields are set up."""
        self._conflicts: dict[str, str] = {}
        self._is_abandoned = False
        opened = self._opened()
        if self.instance._state.adding:
            if opened:
                self._handle_deleted_row(opened)
            return
        names = [name for name, f in self.fields.items() if name != OPENED and not f.disabled]
        stored = {name: _fingerprint(self._stored(name)) for name in names}
        self.initial[OPENED] = json.dumps(stored)
        for name in opened.keys() & stored.keys():
            if stored[name] not in (opened[name], sent := _fingerprint(self[name].data)):
                if sent == opened[name]:
                    self._set_submitted(name, self._stored(name))
                elif name != "position":
                    self._conflicts[name] = format_html(_CONFLICT, self._display_value(name))
        if self._conflicts or opened not in ({}, stored):
            self._set_submitted(OPENED, self.initial[OPENED])  # so that saving again settles it

    def has_changed(self) -> bool:
        return not self._is_abandoned and super().has_changed()

    def clean(self) -> dict[str, Any]:
        super().clean()
        for name, message in self._conflicts.items():
            self.add_error(name, message)
        return self.cleaned_data

    def _handle_deleted_row(self, opened: dict[str, str]) -> None:
        """Report that the row was deleted elsewhere, but only if it was edited here."""
        shown = (field for field in self.visible_fields() if field.name != "position")
        edited = [f.name for f in shown if opened.get(f.name) not in (None, _fingerprint(f.data))]
        self._is_abandoned = not edited
        if edited:
            self._conflicts[edited[0]] = _GONE
            self._set_submitted(OPENED, "")

    def _opened(self) -> dict[str, str]:
        with suppress(ValueError):
            if isinstance(opened := json.loads(self.data.get(self.add_prefix(OPENED), "")), dict):
                return opened
        return {}

    def _stored(self, name: str) -> Any:
        return self.fields[name].prepare_value(self.initial.get(name))

    def _set_submitted(self, name: str, value: Any) -> None:
        """Change the submitted data, as if the browser had sent this value."""
        data: Any = self.data
        self.data = data = data.copy()
        data.setlist(self.add_prefix(name), _as_form_values(value))

    def _display_value(self, name: str) -> str:
        value = self._stored(name)
        labels = {str(key): str(label) for key, label in getattr(self.fields[name], "choices", ())}
        return ", ".join(labels.get(each, each) for each in _as_form_values(value)) or "(blank)"


class MergingFormSet:
    """Formset mixin that treats a row deleted since the page was opened as a new one."""

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        formset: Any = self
        if formset.is_bound:
            rows = {str(row.pk) for row in formset.get_queryset()}
            formset.data = _with_deleted_rows_last(formset, rows)
            del formset.management_form


class LockingChangeView:
    """ModelAdmin mixin that locks the world while a form is saved."""

    @method_decorator(ignore_repeated_post)
    def changeform_view(self, request: HttpRequest, object_id: Any = None, *args: Any) -> Any:
        view = super().changeform_view
        if request.method != "POST":
            return view(request, object_id, *args)
        with transaction.atomic():
            if world := current_world(request):
                World.objects.select_for_update().filter(pk=world.pk).exists()
            elif OPENED in request.POST:
                return _deleted_entry_page(request)
            return view(request, object_id, *args)


def _deleted_entry_page(request: HttpRequest) -> Any:
    """Show an author what they typed into an entry that has since been deleted."""
    sent = (
        (key.rpartition("-")[2], str(value))
        for key, value in request.POST.items()
        if not key.endswith((OPENED, "csrfmiddlewaretoken")) and not key.startswith("_")
    )
    texts = [(key, text) for key, text in sent if " " in text or len(text) > _SHORTEST_KEPT]
    title = "This entry was deleted while you were editing it"
    if "object_id" not in getattr(request.resolver_match, "kwargs", {}):
        title = "This world was deleted or given a new id while you were writing"
    page = render_page(request, None, "admin/worlds/gone.html", title=title, texts=texts)
    page.status_code = 404
    return page


def _with_deleted_rows_last(formset: Any, rows: set[str]) -> QueryDict:
    """Reorder the submitted forms, as Django takes the first ones for existing rows."""
    data: QueryDict = formset.data
    count, total, prefix = formset.initial_form_count(), formset.total_form_count(), formset.prefix
    gone = [n for n in range(min(count, total)) if data.get(f"{prefix}-{n}-id") not in rows]
    if not gone:
        return data
    order = sorted(range(total), key=gone.__contains__)
    moves = {str(old): new for new, old in enumerate(order)}
    moved = QueryDict(mutable=True)
    for key, values in data.lists():
        number, _, name = key.removeprefix(f"{prefix}-").partition("-")
        if number not in moves:
            moved.setlist(key, values)
        elif name != "id" or int(number) not in gone:
            moved.setlist(f"{prefix}-{moves[number]}-{name}", values)
    moved[f"{prefix}-INITIAL_FORMS"] = str(count - len(gone))
    return moved


def _as_form_values(value: Any) -> list[str]:
    values = value if isinstance(value, list) else [value]
    return sorted(str(each) for each in values if each is not None and each is not False)


def _fingerprint(value: Any) -> str:
    """Hash a value, ignoring line endings and outer spaces, which browsers and forms change."""
    words = (
        each.replace("\r\n", "\n").replace("\r", "\n").strip() for each in _as_form_values(value)
    )
    return sha256("\0".join(words).encode()).hexdigest()[:10]

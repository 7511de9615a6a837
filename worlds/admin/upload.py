"""The page that makes a draft from a world file."""

from dataclasses import replace
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from unfold.widgets import UnfoldAdminFileFieldWidget, UnfoldAdminRadioSelectWidget

from worlds import library
from worlds.admin.duplicate_posts import ignore_repeated_post
from worlds.admin.forms import new_id
from worlds.admin.world_pages import announce, page_url, render_page
from worlds.drafts.unfinished import can_be_draft
from worlds.files import InvalidWorld, LoadResult, read_world
from worlds.files.tree import MAX_BYTES
from worlds.models import World
from worlds.spec.findings import Finding

MOST_WARNINGS_SHOWN = 20


class UploadForm(forms.Form):
    file = forms.FileField(
        label="World file",
        help_text="YAML or JSON, up to 10 MB. Players see no change until you publish.",
        widget=UnfoldAdminFileFieldWidget,
    )
    if_taken = forms.ChoiceField(
        label="If a world already has its id",
        required=False,
        initial="replace",
        choices=[
            ("replace", "Replace my draft of that world, after showing me what would change"),
            ("keep", "Keep both, and give this one a new id"),
        ],
        widget=UnfoldAdminRadioSelectWidget,
    )


@ignore_repeated_post
def upload(request: HttpRequest) -> HttpResponse:
    form, findings = UploadForm(), []
    if request.method == "POST" and (form := UploadForm(request.POST, request.FILES)).is_valid():
        loaded = read_world(form.cleaned_data["file"].read(MAX_BYTES + 1))
        if form.cleaned_data["if_taken"] == "keep":
            loaded = _with_unused_id(loaded)
        try:
            world, waiting = library.upload_draft(loaded, request.user)
        except InvalidWorld:
            findings = loaded.findings
            form.add_error("file", "The file has errors, so nothing was changed.")
        except library.NotYourWorld as refusal:
            form.add_error("file", str(refusal))
        else:
            _show_warnings(request, loaded.typing_warnings)
            if waiting:
                return redirect(page_url("restore_kept", world, waiting.pk))
            announce(request, world, "Uploaded as the draft.")
            return redirect(page_url("review", world))
    context: dict[str, Any] = {"title": "Upload a world", "form": form, "findings": findings}
    return render_page(request, None, "admin/worlds/upload.html", **context)


def _show_warnings(request: HttpRequest, findings: list[Finding]) -> None:
    for finding in findings[:MOST_WARNINGS_SHOWN]:
        messages.warning(request, f"Line {finding.line}: {finding.message} {finding.fix}")
    if rest := findings[MOST_WARNINGS_SHOWN:]:
        lines = ", ".join(str(each.line) for each in rest)
        messages.warning(request, f"There are more such warnings, on these lines: {lines}.")


def _with_unused_id(loaded: LoadResult) -> LoadResult:
    if not can_be_draft(loaded) or not World.objects.filter(slug=loaded.document["id"]).exists():
        return loaded
    changed = {"id": new_id(loaded.document["id"], World.objects.all())}
    world = loaded.world and loaded.world.model_copy(update=changed)
    return replace(loaded, world=world, document=loaded.document | changed)

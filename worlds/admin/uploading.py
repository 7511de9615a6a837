"""The page that makes a draft from a world file."""

from dataclasses import replace
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from unfold.widgets import UnfoldAdminFileFieldWidget, UnfoldAdminRadioSelectWidget

from worlds import library
from worlds.admin.extending import announce, page_url, render_page
from worlds.admin.forms import new_id
from worlds.admin.resubmitting import only_once
from worlds.drafts.unfinished import can_be_draft
from worlds.files import InvalidWorld, Reading, read_world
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


@only_once
def upload(request: HttpRequest) -> HttpResponse:
    form, findings = UploadForm(), []
    if request.method == "POST" and (form := UploadForm(request.POST, request.FILES)).is_valid():
        reading = read_world(form.cleaned_data["file"].read(MAX_BYTES + 1))
        if form.cleaned_data["if_taken"] == "keep":
            reading = _under_a_free_id(reading)
        try:
            world, waiting = library.upload_draft(reading, request.user)
        except InvalidWorld:
            findings = reading.findings
            form.add_error("file", "The file has errors, so nothing was changed.")
        except library.NotYourWorld as refusal:
            form.add_error("file", str(refusal))
        else:
            _warn_of(request, reading.warnings_of_the_file)
            if waiting:
                return redirect(page_url("restore_kept", world, waiting.pk))
            announce(request, world, "Uploaded as the draft.")
            return redirect(page_url("review", world))
    context: dict[str, Any] = {"title": "Upload a world", "form": form, "findings": findings}
    return render_page(request, None, "admin/worlds/upload.html", **context)


def _warn_of(request: HttpRequest, findings: list[Finding]) -> None:
    for finding in findings[:MOST_WARNINGS_SHOWN]:
        messages.warning(request, f"Line {finding.line}: {finding.message} {finding.fix}")
    if rest := findings[MOST_WARNINGS_SHOWN:]:
        lines = ", ".join(str(each.line) for each in rest)
        messages.warning(request, f"There are more such warnings, on these lines: {lines}.")


def _under_a_free_id(reading: Reading) -> Reading:
    if not can_be_draft(reading) or not World.objects.filter(slug=reading.document["id"]).exists():
        return reading
    changed = {"id": new_id(reading.document["id"], World.objects.all())}
    world = reading.world and reading.world.model_copy(update=changed)
    return replace(reading, world=world, document=reading.document | changed)

"""A form that is sent twice, by a second click or a reload, is acted on once.

Each showing of a form has a CSRF token of its own, so two sendings that match in every field are
the same form. Opening it afresh and typing the same again still makes a second entry.
"""

from collections.abc import Callable
from functools import wraps
from hashlib import file_digest, sha256
from typing import Any

from django.contrib import messages
from django.contrib.admin.models import LogEntry
from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect

from worlds.models import KeptDraft, LastSubmission


def ignore_repeated_post(view: Callable[..., Any]) -> Callable[..., HttpResponse]:
    """Decorate a view that redirects after saving, so that a repeat only redirects."""

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **options: Any) -> Any:
        if request.method != "POST":
            return view(request, *args, **options)
        fingerprint = _fingerprint(request)
        with transaction.atomic():
            # The lock makes a second click wait until the first is saved.
            last, _ = LastSubmission.objects.select_for_update().get_or_create(user=request.user)
            if last.fingerprint == fingerprint and not _may_have_been_undone(last):
                messages.info(request, "That was sent twice, and saved once.")
                return HttpResponseRedirect(last.location)
            response = view(request, *args, **options)
            if isinstance(response, HttpResponseRedirect):
                last.fingerprint, last.location = fingerprint, response.url
                last.save()
            return response

    return guarded


def _may_have_been_undone(last: LastSubmission) -> bool:
    """Whether anything was edited or imported since, so that a repeat may be meant."""
    edits = LogEntry.objects.filter(content_type__app_label="worlds", action_time__gt=last.saved)
    return edits.exists() or KeptDraft.objects.filter(kept__gt=last.saved).exists()


def _fingerprint(request: HttpRequest) -> str:
    """Hash the submission, ignoring which Save button was pressed."""
    sent: list[object] = [each for each in request.POST.lists() if not each[0].startswith("_")]
    files: Any = request.FILES.values()
    for file in files:
        sent += [file.name, file_digest(file, "sha256").hexdigest()]
        file.seek(0)
    return sha256(ascii([request.get_full_path(), sent]).encode()).hexdigest()

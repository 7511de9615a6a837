"""Uses the admin's pages through the test client, as a browser would."""

from django.contrib.auth import get_user
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import RequestFactory
from django.urls import resolve, reverse

from worlds.admin.links import change_url
from worlds.admin.world_pages import page_url as page
from worlds.models import World

__all__ = ["edit", "opened", "page", "sent_again", "submit", "unrendered", "upload", "url"]


def url(row_or_model, view, *args):
    return reverse(f"admin:worlds_{row_or_model._meta.model_name}_{view}", args=args)


def unrendered(client, address):
    """The page's response before its templates run, which is most of the cost of a form."""
    request = RequestFactory().get(address)
    request.session = client.session
    request.user = get_user(request)
    request.resolver_match = match = resolve(request.path)
    return match.func(request, *match.args, **match.kwargs)


def opened(client, address):
    """What the page's form would send if it were left as it is."""
    return sent_again(unrendered(client, address))


def sent_again(response):
    context = response.context_data
    forms = [context["adminform"].form]
    for inline in context["inline_admin_formsets"]:
        forms += [inline.formset.management_form, *inline.formset.forms]
    return {
        field.html_name: _as_sent(field.value())
        for form in forms
        for field in form
        if field.value() is not None and not field.field.disabled
    }


def submit(client, address, **changes):
    """Send the page's form back with these fields changed."""
    return client.post(address, opened(client, address) | changes)


def edit(client, row, **changes):
    response = submit(client, change_url(row), **changes)
    assert response.status_code == 302, response.context["errors"]
    return response


def upload(client, text, **options):
    file = SimpleUploadedFile("world.yaml", text.encode())
    return client.post(url(World, "upload"), {"file": file, **options}, follow=True)


def _as_sent(value):
    return value if isinstance(value, list) else str(value).replace("\n", "\r\n")

"""Mails a link to someone who has forgotten their password."""

from contextlib import suppress

from django.conf import settings
from django.core.mail import send_mail
from django.db.models import Q
from django.http import HttpRequest
from django.template.loader import render_to_string

from game.accounts import limits
from game.accounts.links import reset_link_base, reset_link_path
from game.accounts.models import User
from game.jobs import outbox
from game.jobs.lease import Lease
from game.models import Job, sql

NO_MAIL = "This server sends no mail. Ask whoever runs it for a link to a new password."
# A household may share an address. Anyone can claim one, too, so a mail is kept short.
_MOST_ACCOUNTS = 10


def sends_mail() -> bool:
    return bool(settings.EMAIL_HOST)


def ask_for_reset(request: HttpRequest, account: str) -> None:
    """`account` is a username or an email address. Raises TooOften, whether or not it exists."""
    limits.LOGINS.count_visitor(request)
    limits.RESETS.count("asked", account.upper())
    # The job looks the account up, since this request's length would tell whether it exists.
    outbox.enqueue(outbox.MAIL_RESET_LINKS, account=account, link_base=reset_link_base(request))


def mail_reset_links(lease: Lease) -> None:
    if not sends_mail():
        raise RuntimeError("This worker has no STORYHOLD_SMTP_URL. Give it the web server's.")
    account, base = lease.job.arguments["account"], lease.job.arguments["link_base"]
    reachable = User.objects.filter(is_active=True).exclude(email="").order_by("pk")
    named = Q(username__iexact=User.normalize_username(account)) | Q(email__iexact=account)
    by_address: dict[str, list[User]] = {}
    for user in reachable.filter(named)[:_MOST_ACCOUNTS]:
        if user.has_usable_password():
            by_address.setdefault(user.email.lower(), []).append(user)
    for address, users in by_address.items():
        with suppress(limits.TooOften):  # Many names must not be a way to flood one address.
            if not lease.job.failures:
                limits.RESETS.count("sent", address)
            links = {user.username: base + reset_link_path(user) for user in users}
            text = render_to_string("accounts/reset_mail.txt", {"links": links.items()})
            sql.release_connection()
            send_mail("A new password for Storyhold", text, None, [users[0].email])
    with lease.fenced():
        Job.objects.filter(pk=lease.job.pk).update(arguments=None)  # It may hold an address.
        lease.finish()

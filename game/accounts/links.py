"""The links that are handed to a person: an invitation, and a way to a new password."""

from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.auth.tokens import default_token_generator
from django.http import HttpRequest
from django.http.request import split_domain_port, validate_host
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode

from game.accounts.models import Invitation, User

_THIS_COMPUTER = ("localhost", "127.0.0.1", "[::1]", "0.0.0.0")


def public_origin(request: HttpRequest) -> str:
    """The scheme and host by which other people reach this server, as far as it knows them."""
    if settings.PUBLIC_URL:
        public = urlsplit(settings.PUBLIC_URL)
        return f"{public.scheme}://{public.netloc}"
    network: str = settings.NETWORK_URL
    is_local = split_domain_port(request.get_host())[0] in _THIS_COMPUTER
    host = urlsplit(network).hostname
    if host and is_local and validate_host(host, settings.ALLOWED_HOSTS):
        return network
    return f"{request.scheme}://{request.get_host()}"


def invitation_link(request: HttpRequest, invitation: Invitation) -> str:
    return public_origin(request) + reverse("signup", query={"invitation": invitation.code})


def reset_link(request: HttpRequest, user: User) -> str:
    return reset_link_base(request) + reset_link_path(user)


def reset_link_base(request: HttpRequest) -> str:
    """Return the part of a reset link that is the same for every user."""
    return public_origin(request) + reverse("reset-password", args="xx").removesuffix("x/x/")


def reset_link_path(user: User) -> str:
    """Return a reset link's path. It expires on use, at the next sign-in, or after a day."""
    user_id = urlsafe_base64_encode(str(user.pk).encode())
    return f"{user_id}/{default_token_generator.make_token(user)}/"

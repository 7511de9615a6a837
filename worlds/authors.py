"""Grants and revokes authorship. Permissions on World cover all of a world's rows."""

from typing import Any

from django.contrib.auth.models import Group, Permission
from django.db import transaction

GROUP = "Authors"


def is_author(user: Any) -> bool:
    return bool(user.is_staff and any(group.name == GROUP for group in user.groups.all()))


@transaction.atomic
def make_author(user: Any) -> None:
    group, _ = Group.objects.get_or_create(name=GROUP)
    on_world = {"content_type__app_label": "worlds", "content_type__model": "world"}
    group.permissions.add(*Permission.objects.filter(**on_world))
    user.groups.add(group)
    user.is_staff = True
    user.save(update_fields=["is_staff"])


@transaction.atomic
def revoke_author(user: Any) -> None:
    """Their worlds stay, and so does their staff status if they have other permissions."""
    user.groups.remove(*user.groups.filter(name=GROUP))
    if not (user.is_superuser or user.groups.exists() or user.user_permissions.exists()):
        user.is_staff = False
        user.save(update_fields=["is_staff"])

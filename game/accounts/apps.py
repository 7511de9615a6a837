"""Ties an account's stories to its row, so that every way of ending it has the same result."""

from importlib import import_module
from typing import Any

from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_out
from django.db.models.signals import post_delete, post_save, pre_delete

_ENDS_ACCESS = {"is_active", "password"}


class AccountsConfig(AppConfig):
    name = "game.accounts"

    def ready(self) -> None:
        pre_delete.connect(_on_delete, sender="accounts.User")
        pre_delete.connect(_on_story_delete, sender="game.Campaign")
        post_save.connect(_on_save, sender="accounts.User")
        post_delete.connect(_on_token_delete, sender="accounts.ApiToken")
        user_logged_out.connect(_on_sign_out)


def _on_delete(instance: Any, **_: object) -> None:
    _deleting().leave_or_delete_stories(instance)


def _on_story_delete(instance: Any, **_: object) -> None:
    _deleting().detach_model_calls(instance)


def _on_save(instance: Any, created: bool, update_fields: Any, **_: object) -> None:
    if not created and _ENDS_ACCESS.intersection(update_fields or _ENDS_ACCESS):
        _deleting().review_access(instance)


def _on_token_delete(instance: Any, **_: object) -> None:
    _deleting().wake_streams(instance.user_id)


def _on_sign_out(request: Any, user: Any, **_: object) -> None:
    if user:
        request.session.flush()  # Django does so only after this signal, when streams have looked.
        _deleting().wake_streams(user.pk)


def _deleting() -> Any:
    return import_module("game.campaigns.deleting")  # which most commands never need to load

"""Ties an account's stories to its row, so that every way of ending it has the same result."""

from importlib import import_module
from typing import Any

from django.apps import AppConfig
from django.db.models.signals import post_save, pre_delete

_ENDS_ACCESS = {"is_active", "password"}


class AccountsConfig(AppConfig):
    name = "game.accounts"

    def ready(self) -> None:
        pre_delete.connect(_on_delete, sender="accounts.User")
        pre_delete.connect(_on_story_delete, sender="game.Campaign")
        post_save.connect(_on_save, sender="accounts.User")


def _on_delete(instance: Any, **_: object) -> None:
    _deleting().give_up_stories(instance)


def _on_story_delete(instance: Any, **_: object) -> None:
    _deleting().keep_spending(instance)


def _on_save(instance: Any, created: bool, update_fields: Any, **_: object) -> None:
    if not created and _ENDS_ACCESS.intersection(update_fields or _ENDS_ACCESS):
        _deleting().review_access(instance)


def _deleting() -> Any:
    return import_module("game.campaigns.deleting")  # which most commands never need to load

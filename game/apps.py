"""Connects the game's signals to the API, which the packages that send them may not import."""

from importlib import import_module
from typing import Any

from django.apps import AppConfig

from game.signals import campaign_changed


class GameConfig(AppConfig):
    name = "game"

    def ready(self) -> None:
        campaign_changed.connect(_push_state)


def _push_state(campaign_id: Any, first_turn: int | None, **_: object) -> None:
    # Imported on first use, since most commands never need it.
    import_module("game.api.campaign_state").push(campaign_id, first_turn)

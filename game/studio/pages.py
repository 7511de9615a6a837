"""Registers the studio's admin pages. They are imported late, so that workers never load them."""

from importlib import import_module


def register() -> None:
    for views in ("pictures.views", "playtests.views", "drafts.views", "linking"):
        import_module(f"game.studio.{views}")

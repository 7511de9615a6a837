from importlib import import_module

from django.apps import AppConfig

from game.signals import swept


class OperationsConfig(AppConfig):
    name = "config.operations"

    def ready(self) -> None:
        swept.connect(_run_upkeep)


def _run_upkeep(**_: object) -> None:
    import_module("config.operations.upkeep").tick()  # which only the sweeper need load

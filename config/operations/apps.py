from importlib import import_module

from django.apps import AppConfig

from game.signals import swept


class OperationsConfig(AppConfig):
    name = "config.operations"

    def ready(self) -> None:
        swept.connect(_keep_up)


def _keep_up(**_: object) -> None:
    import_module("config.operations.upkeep").tick()  # which only the sweeper need load

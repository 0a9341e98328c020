from importlib import import_module

from django.apps import AppConfig


class FloorConfig(AppConfig):
    name = "judge.floor"

    def ready(self) -> None:
        import_module("judge.floor.receivers")  # models load only once Django has started

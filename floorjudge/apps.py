import warnings
from importlib import import_module

from django.apps import AppConfig


class FloorjudgeConfig(AppConfig):
    name = "floorjudge"

    def ready(self) -> None:
        warnings.filterwarnings("ignore", "No directory at", module="django.core.handlers.base")
        import_module("floorjudge.celery")
        import_module("floorjudge.hooks")

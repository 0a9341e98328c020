from typing import Any

from django.apps import AppConfig
from django.db import transaction
from django.db.models.signals import post_save


class FloorConfig(AppConfig):
    name = "judge.floor"

    def ready(self) -> None:
        from judge.floor.services.effects import (
            land_waiting_losses,
        )  # models load only once Django has started

        def round_saved(instance: Any, **kwargs: Any) -> None:
            # However a round was made, its matches are all there once the transaction ends.
            if not instance.is_draft:
                transaction.on_commit(lambda: land_waiting_losses(instance.event_id), robust=True)

        post_save.connect(round_saved, sender="events.Round", weak=False, dispatch_uid=self.name)

"""The Celery app: `celery -A floorjudge.celery worker -Q default,printing`."""

import os

from celery import Celery, signals

from floorjudge.runtime.lock import hold_site_open
from floorjudge.runtime.usage import UsageError

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "floorjudge.settings")

app = Celery("floorjudge")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
app.set_default()  # a web server's threads would otherwise each get an unconfigured app


@signals.worker_init.connect
def _keep_apart_from_a_restore(**kwargs: object) -> None:
    try:
        hold_site_open()
    except UsageError as error:
        raise SystemExit(str(error)) from None  # Celery would log any other exception, and carry on


@signals.worker_ready.connect
def _start_caretaker(**kwargs: object) -> None:
    from floorjudge.runtime.housekeeping import start_caretaker  # models load only once Django has started

    start_caretaker()

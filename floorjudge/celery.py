"""The Celery app: `celery -A floorjudge.celery worker -Q default,printing`."""

import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "floorjudge.settings")

app = Celery("floorjudge")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
app.set_default()  # a web server's threads would otherwise each get an unconfigured app

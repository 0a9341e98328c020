"""The product's settings for a site under test: it has a trap, and a slow machine trips no time limit."""

import os
from datetime import timedelta

from django.db.backends.signals import connection_created
from django.dispatch import receiver

from floorjudge.settings import *  # noqa: F403
from tests.faults.trap import VARIABLE, Trap

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]


@receiver(connection_created)
def _fit_trap(connection, **kwargs):
    from foundation.jobs import recovery

    recovery.OVERDUE_AFTER = timedelta(minutes=10)  # tests age a job when they want it overdue
    if not any(isinstance(each, Trap) for each in connection.execute_wrappers):
        connection.execute_wrappers.insert(0, Trap(os.environ[VARIABLE]))

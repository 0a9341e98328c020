"""A thread in each worker that sees to whatever no page is watching."""

import itertools
import logging
import threading
import time

from django.db import connection
from django.utils import timezone

from floorjudge.models import Receipt
from foundation.jobs.files import clear_old_files
from foundation.jobs.recovery import look_after_jobs

logger = logging.getLogger(__name__)

_SECONDS_BETWEEN_TURNS = 5
_TURNS_BETWEEN_CLEARINGS = 60


def start_caretaker() -> None:
    threading.Thread(target=_take_turns, daemon=True).start()


def clear_away() -> None:
    clear_old_files()
    Receipt.objects.filter(at__lt=timezone.now() - Receipt.KEPT_FOR).delete()


def _take_turns() -> None:
    for turn in itertools.count():
        time.sleep(_SECONDS_BETWEEN_TURNS)
        try:
            look_after_jobs()
            if turn % _TURNS_BETWEEN_CLEARINGS == 0:
                clear_away()
        except Exception as error:  # the next turn must come, whatever went wrong with this one
            logger.error("Jobs and old files could not be looked after: %r", error)
        finally:
            connection.close()

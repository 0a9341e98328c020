"""What each worker sees to by itself: TOM's watched files, stalled jobs and old files."""

import logging
import threading
import time
from collections.abc import Callable

from django.db import connection
from django.utils import timezone

from events.services.mirror import check_watches
from floorjudge.models import Receipt
from foundation.jobs.files import clear_old_files
from foundation.jobs.recovery import look_after_jobs

logger = logging.getLogger(__name__)

_FIRST_TURN_SECONDS = 5


def start_caretaker() -> None:
    """A thread for each chore, so that a watched folder which hangs holds up nothing else."""
    for chore, seconds in ((check_watches, 2), (look_after_jobs, 5), (clear_away, 300)):
        threading.Thread(target=_repeat, args=[chore, seconds], daemon=True).start()


def clear_away() -> None:
    clear_old_files()
    Receipt.objects.filter(at__lt=timezone.now() - Receipt.KEPT_FOR).delete()


def _repeat(chore: Callable[[], object], seconds: int) -> None:
    time.sleep(min(seconds, _FIRST_TURN_SECONDS))
    while True:
        try:
            chore()
        except Exception as error:  # the next turn must come, whatever went wrong with this one
            logger.error("The worker could not %s: %r", chore.__name__.replace("_", " "), error)
        finally:
            connection.close()
        time.sleep(seconds)

"""Stops one of a site's processes at a chosen SQL statement, so that a fault lands exactly there."""

import json
import os
import time
from pathlib import Path

from django.db import transaction

from tests.served import wait_until

VARIABLE = "FAULT_TRAP_FOLDER"


class Trap:
    def __init__(self, folder):
        self._set, self._sprung, self._caught = (Path(folder) / name for name in ("set", "sprung", "caught"))

    def set(self, sql, *, once_committed=False):
        """Catches the next process to run a statement that begins so, just after it or after its commit."""
        self.release()
        self._sprung.write_text(json.dumps([sql, once_committed]))
        self._sprung.replace(self._set)

    def caught(self):
        """The process's id."""
        return int(wait_until(lambda: self._caught.exists() and self._caught.read_text(), "the trap"))

    def release(self):
        for each in (self._set, self._caught):
            each.unlink(missing_ok=True)

    def __call__(self, execute, sql, params, many, context):
        """Runs inside the site's processes."""
        result = execute(sql, params, many, context)
        try:
            wanted, once_committed = json.loads(self._set.read_text())
            if not sql.startswith(wanted):
                return result
            self._set.rename(self._sprung)  # only one process can
        except FileNotFoundError:
            return result
        if once_committed:
            transaction.on_commit(self._hold)
        else:
            self._hold()
        return result

    def _hold(self):
        self._caught.write_text(str(os.getpid()))
        while self._caught.exists():
            time.sleep(0.02)

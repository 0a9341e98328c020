"""The product's settings, pointed at a throwaway data folder."""

import atexit
import os
import shutil
import tempfile

os.environ["FLOORJUDGE_DATA"] = tempfile.mkdtemp(prefix="floorjudge-tests-")
atexit.register(shutil.rmtree, os.environ["FLOORJUDGE_DATA"], ignore_errors=True)

from floorjudge.settings import *  # noqa: E402, F403
from floorjudge.settings import DATA_FOLDER, DATABASES  # noqa: E402

BACKUPS_KEPT = 0
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # A file, as in use, so that threads share it. Nothing here needs to survive a power cut.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_FOLDER / "test.sqlite3")}
    DATABASES["default"]["OPTIONS"]["init_command"] = "PRAGMA journal_mode=WAL; PRAGMA synchronous=OFF"
DATABASES["default"]["CONN_MAX_AGE"] = 0

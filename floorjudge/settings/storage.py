"""Where data, files and queued jobs are kept."""

from importlib.util import find_spec
from typing import Any

import environ
from django.core.exceptions import ImproperlyConfigured

from floorjudge.runtime import paths

env = environ.Env()

DATA_FOLDER = paths.data_folder()
DATA_FOLDER.mkdir(mode=0o700, parents=True, exist_ok=True)

MEDIA_ROOT = DATA_FOLDER / "files"
BACKUPS_KEPT = env.int("FLOORJUDGE_BACKUPS_KEPT", 20)  # of each kind that a site makes by itself

DATABASES: dict[str, dict[str, Any]]
if env.str("DATABASE_URL", ""):
    DATABASES = {"default": {**env.db("DATABASE_URL"), "CONN_HEALTH_CHECKS": True}}
else:
    DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": paths.sqlite_file()}}
DATABASES["default"]["CONN_MAX_AGE"] = 60  # even SQLite takes longer to open than a seat takes to serve
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    DATABASES["default"]["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 30,
        # On macOS only fullfsync takes a write past the drive's own cache. Other systems ignore it.
        "init_command": (
            "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON; PRAGMA secure_delete=ON"
        ),
    }
elif find_spec("psycopg") is None:
    raise ImproperlyConfigured(
        "DATABASE_URL names PostgreSQL, and its driver is not installed. "
        "Install Floorjudge again with its `postgres` extra, as in: pip install '.[postgres]'"
    )
else:
    # By the name, a restore sees that the site is running on another machine.
    DATABASES["default"]["OPTIONS"] = {
        "application_name": "floorjudge",
        "connect_timeout": 10,
        **DATABASES["default"].get("OPTIONS", {}),
    }
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# With no broker, `floorjudge serve` starts workers that take the same tasks from the job table.
REDIS_URL = env.str("REDIS_URL", "")
CELERY_BROKER_URL = REDIS_URL or "memory://"
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_ACKS_LATE = True
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_BROKER_CONNECTION_MAX_RETRIES = None  # a worker outlasts any stop of Redis
CELERY_BROKER_TRANSPORT_OPTIONS = {"socket_connect_timeout": 2, "socket_timeout": 5, "max_retries": 1}

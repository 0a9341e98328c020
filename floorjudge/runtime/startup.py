"""Starting Django from the command line."""

import contextlib
import hashlib
import os
import sqlite3
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path

import django
from django.apps import apps
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import DatabaseError, connection

from cards.catalogue.card import Card
from cards.catalogue.index import CardIndex
from cards.catalogue.shipped import shipped_cards
from floorjudge.backups.archive import BackupError
from floorjudge.backups.scratch import sweep
from floorjudge.runtime import paths
from floorjudge.runtime.lock import hold_site_open
from floorjudge.runtime.usage import UsageError


def start_django() -> None:
    if apps.ready:
        return
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "floorjudge.settings")
    try:
        django.setup()
    except OSError as error:
        folder = paths.data_folder()
        message = f"cannot use the data folder {folder}: {error.strerror}. Name another in FLOORJUDGE_DATA."
        raise UsageError(message) from None
    except ImproperlyConfigured as error:
        raise UsageError(str(error)) from None


def require_site() -> None:
    """Starts Django only where there is a site, so that a mistyped folder does not become an empty one."""
    has_server = apps.ready or os.environ.get("DATABASE_URL")
    if has_server or paths.sqlite_file().is_file():
        start_django()
        with storage_faults("cannot open the database"):
            if "django_migrations" in connection.introspection.table_names():
                return
    if has_server:
        raise UsageError(
            "the database holds no site. Check DATABASE_URL, or start one with `floorjudge serve`"
        )
    raise UsageError(
        f"there is no site in {paths.data_folder()}. "
        "Check FLOORJUDGE_DATA, or start one with `floorjudge serve`"
    )


def prepare_database() -> None:
    """Migrates, and has stored lists checked again if this release brings other cards or dates."""
    start_django()
    from cards.live import note_shipped_data  # models load only once Django has started

    with storage_faults("cannot open the database"):
        hold_site_open()
        connection.ensure_connection()
    sweep(paths.backups_folder())
    with storage_faults("cannot bring the database up to date"):
        call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
        note_shipped_data(_shipped_data_fingerprint())


@contextlib.contextmanager
def storage_faults(consequence: str) -> Iterator[None]:
    """A fault of the disk or the database ends a command with its cause, not a traceback."""
    try:
        yield
    except (BackupError, DatabaseError, sqlite3.Error, OSError) as error:
        raise UsageError(f"{consequence}: {str(error).strip()}") from None


def stored_cards(game: str) -> CardIndex[Card]:
    start_django()
    from cards.live import current_cards
    from cards.models import CatalogueState

    with storage_faults("cannot open the database"):
        is_migrated = CatalogueState._meta.db_table in connection.introspection.table_names()
        return current_cards(game) if is_migrated else shipped_cards(game)


def _shipped_data_fingerprint() -> str:
    digest = hashlib.sha256()
    for package in ("cards", "decklists"):
        for path in sorted(Path(str(files(package) / "data")).rglob("*.*")):
            digest.update(path.read_bytes())
    return digest.hexdigest()

"""Starting Django from the command line."""

import hashlib
import os
from importlib.resources import files
from pathlib import Path

import django
from django.apps import apps
from django.core.management import call_command
from django.db import DatabaseError, connection

from cards.catalogue.card import Card
from cards.catalogue.index import CardIndex
from cards.catalogue.shipped import shipped_cards
from floorjudge import environment
from floorjudge.commands import UsageError


def start_django() -> None:
    if apps.ready:
        return
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "floorjudge.settings")
    try:
        django.setup()
    except OSError as error:
        folder = environment.data_folder()
        message = f"cannot use the data folder {folder}: {error.strerror}. Name another in FLOORJUDGE_DATA."
        raise UsageError(message) from None


def prepare_database() -> None:
    """Migrates, and has stored lists checked again if this release brings other cards or dates."""
    start_django()
    from cards.live import note_shipped_data  # models load only once Django has started

    try:
        connection.ensure_connection()
    except DatabaseError as error:
        raise UsageError(f"cannot open the database: {str(error).strip()}") from None
    call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
    note_shipped_data(_shipped_data_fingerprint())


def stored_cards(game: str) -> CardIndex[Card]:
    start_django()
    from cards.live import current_cards
    from cards.models import CatalogueState

    try:
        is_migrated = CatalogueState._meta.db_table in connection.introspection.table_names()
        return current_cards(game) if is_migrated else shipped_cards(game)
    except DatabaseError as error:
        raise UsageError(f"cannot open the database: {str(error).strip()}") from None


def _shipped_data_fingerprint() -> str:
    digest = hashlib.sha256()
    for package in ("cards", "decklists"):
        for path in sorted(Path(str(files(package) / "data")).rglob("*.*")):
            digest.update(path.read_bytes())
    return digest.hexdigest()

"""Replacing a site with a backup. The database changes in one transaction, so a failure changes nothing."""

import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.db import connection, transaction
from django.db.backends.base.base import BaseDatabaseWrapper as Database
from django.db.migrations.executor import MigrationExecutor

from floorjudge.backups import archive, tables
from floorjudge.backups.archive import BackupError
from floorjudge.backups.making import back_up, own_backup_path, own_folder, stored_files
from floorjudge.backups.scratch import scratch_in, sweep
from floorjudge.runtime import paths, used_ids


def restore(path: Path) -> Path | None:
    """Says where the site that it replaced is kept, if there was one."""
    sweep(own_folder())
    with scratch_in(own_folder()) as scratch:
        unpacked = archive.unpack(path, scratch)
        if _is_damaged(unpacked / archive.DATABASE):
            raise BackupError(f"the database in {path} is damaged")
        with tables.opened(unpacked / archive.DATABASE) as source:
            if not tables.applied_migrations(source):
                raise BackupError(f"{path} holds no Floorjudge site")
            kept = _set_aside_if_damaged()
            with connection.constraint_checks_disabled(), transaction.atomic():
                if present := _lock_tables():
                    back_up(kept := own_backup_path("before-restore"))
                _replace_tables(present, source)
                if (unpacked / archive.FILES).is_dir():
                    shutil.copytree(unpacked / archive.FILES, settings.MEDIA_ROOT, dirs_exist_ok=True)
        for file in set(stored_files(settings.MEDIA_ROOT)) - set(stored_files(unpacked / archive.FILES)):
            (settings.MEDIA_ROOT / file).unlink()
        if (key := unpacked / archive.SECRET_KEY).is_file():  # so that staff stay signed in
            key.chmod(0o600)
            shutil.move(key, paths.secret_key_file())
    return kept


def is_used_from_elsewhere() -> bool:
    """Machines that share PostgreSQL may share no data folder, and so no lock file."""
    if connection.vendor != "postgresql":
        return False
    query = """SELECT 1 FROM pg_stat_activity WHERE datname = current_database()
               AND application_name = current_setting('application_name') AND pid <> pg_backend_pid()"""
    for _wait in range(10):  # a process that has just ended is listed for a moment longer
        with connection.cursor() as cursor:
            cursor.execute(query)
            if cursor.fetchone() is None:
                return False
        time.sleep(0.2)
    return True


def _is_damaged(sqlite_file: Path) -> bool:
    try:
        with closing(sqlite3.connect(sqlite_file, timeout=30)) as database:
            return bool(database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",))
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorname.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            return True
        raise


def _set_aside_if_damaged() -> Path | None:
    """No backup can be made of it, so it is kept as it is."""
    if connection.vendor != "sqlite" or not _is_damaged(database := Path(connection.settings_dict["NAME"])):
        return None
    connection.close()
    folder = own_backup_path("before-restore").with_suffix(".damaged")
    folder.mkdir()
    if settings.MEDIA_ROOT.exists():
        shutil.copytree(settings.MEDIA_ROOT, folder / archive.FILES)
    for suffix in ("-shm", "-wal", ""):
        if (part := database.with_name(database.name + suffix)).exists():
            shutil.move(part, folder)
    return folder


def _lock_tables() -> list[str]:
    """The present site's tables, with every writer held off. On SQLite the transaction has done that."""
    present = connection.introspection.table_names()
    if connection.vendor == "sqlite":
        return present
    models = [*tables.stored_models(connection), tables.MIGRATIONS]
    own = [model._meta.db_table for model in models if model._meta.db_table in present]
    if own:
        with connection.cursor() as cursor:
            cursor.execute(f"LOCK TABLE {', '.join(map(connection.ops.quote_name, own))}")
    return own


def _replace_tables(present: list[str], source: Database) -> None:
    """Builds the schema that the backup had, fills it, and migrates on from there."""
    cascade = " CASCADE" if connection.vendor == "postgresql" else ""
    with connection.cursor() as cursor:
        for table in present:
            cursor.execute(f"DROP TABLE {connection.ops.quote_name(table)}{cascade}")
    applied = tables.applied_migrations(source)
    _migrate(only=applied)
    for model in tables.stored_models(source):
        tables.copy_rows(model, source, connection)
    connection.check_constraints()
    ids = used_ids.last_ids(connection)
    _migrate()
    used_ids.count_on_from(connection, ids)


def _migrate(only: set[tuple[str, str]] | None = None) -> None:
    def settle(action: str, *_details: object) -> None:
        if action == "apply_success":
            connection.check_constraints()  # PostgreSQL alters no table that has checks outstanding

    executor = MigrationExecutor(connection, settle)
    latest = executor.loader.graph.leaf_nodes()
    plan = executor.migration_plan(latest)
    executor.migrate(
        latest, [step for step in plan if only is None or (step[0].app_label, step[0].name) in only]
    )

"""`make schema-fixture`: stores a small site in today's schema, as a database and as a backup."""

import contextlib
import os
import sqlite3
import sys

import django
from django.conf import settings
from django.core.management import call_command

from tests.backups.stored import FOLDER, STORED, migrations_in, rows_in, todays_migrations


def main():
    for name in ("DATABASE_URL", "REDIS_URL"):
        os.environ.pop(name, None)
    os.environ.update(DJANGO_SETTINGS_MODULE="tests.settings", FLOORJUDGE_SECRET_KEY="not a secret")
    django.setup()
    from floorjudge.backups.making import back_up  # models load only once Django has started
    from tests.backups.sample_site import fill_site

    if STORED and migrations_in(STORED[-1] / "database.sqlite3") == todays_migrations():
        print(f"{STORED[-1]} already has today's schema.")
        return
    call_command("migrate", verbosity=0)
    fill_site()
    database = settings.DATABASES["default"]["NAME"]
    if empty := [table for table, rows in rows_in(database).items() if not rows]:
        sys.exit(f"Add a row to tests/backups/sample_site.py for: {', '.join(empty)}")

    folder = FOLDER / f"{len(STORED) + 1:03}"
    folder.mkdir(parents=True)
    back_up(folder / "backup.zip")
    with contextlib.closing(sqlite3.connect(database)) as site:
        site.execute("PRAGMA page_size=512")  # most tables have only a row or two
        site.execute("VACUUM INTO ?", [str(folder / "database.sqlite3")])
    print(f"Wrote {folder}. Commit it.")


if __name__ == "__main__":
    main()

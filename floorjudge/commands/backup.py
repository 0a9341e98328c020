"""`floorjudge backup`"""

import argparse
from pathlib import Path

from django.conf import settings

from floorjudge.backups.scratch import sweep
from floorjudge.commands import print_json
from floorjudge.runtime import paths
from floorjudge.runtime.startup import require_site, storage_faults
from floorjudge.runtime.usage import UsageError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("file", type=Path, metavar="FILE", help="the zip file to write")


def run(args: argparse.Namespace) -> int:
    require_site()  # it is never migrated here: an older release may be serving it
    from floorjudge.backups.archive import is_backup
    from floorjudge.backups.making import back_up  # models load only once Django has started

    path = args.file.resolve()
    with storage_faults(f"no backup was written to {args.file}"):
        if not path.parent.is_dir():
            raise UsageError(f"there is no folder at {path.parent}")
        if path.is_relative_to(settings.MEDIA_ROOT):
            raise UsageError(f"{settings.MEDIA_ROOT} is part of what is backed up. Choose another folder")
        if path.exists() and not (path.is_file() and (path.stat().st_size == 0 or is_backup(path))):
            raise UsageError(f"{args.file} exists and is not a backup, so it was left alone")
        if path.parent != paths.backups_folder():
            sweep(path.parent)
        back_up(path)
    if args.json:
        print_json({"file": str(args.file), "bytes": path.stat().st_size})
    else:
        print(f"Backed up to {args.file}. It holds players' details and secret links, so keep it private.")
    return 0

"""`floorjudge restore`"""

import argparse
from pathlib import Path

from floorjudge.commands import print_json
from floorjudge.runtime.lock import IN_USE, site_closed
from floorjudge.runtime.startup import start_django, storage_faults
from floorjudge.runtime.usage import UsageError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument(
        "file",
        type=Path,
        metavar="FILE",
        help="a file that `floorjudge backup` wrote, or its folder once unzipped",
    )


def run(args: argparse.Namespace) -> int:
    start_django()
    from floorjudge.backups.restoring import is_used_from_elsewhere, restore  # models load only now

    with storage_faults(f"{args.file} was not restored"):
        if not args.file.exists():
            raise UsageError(f"there is no file at {args.file}")
        with site_closed():
            if is_used_from_elsewhere():
                raise UsageError(IN_USE)
            kept = restore(args.file)
    if args.json:
        print_json({"file": str(args.file), "replaced_site": kept and str(kept)})
    else:
        print(f"Restored {args.file}." + (f" The site that it replaced is kept in {kept}" if kept else ""))
    return 0

"""`floorjudge import`"""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from cards.importing.recognise import MAX_FILE_BYTES, files_in
from floorjudge.commands import print_json
from floorjudge.runtime.startup import prepare_database
from floorjudge.runtime.usage import UsageError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="a file, or a folder of them")


def run(args: argparse.Namespace) -> int:
    if missing := [str(path) for path in args.paths if not path.exists()]:
        raise UsageError(f"there is no file or folder at {', '.join(missing)}")
    prepare_database()
    from cards.services import import_files  # models load only once Django has started

    unopened: list[str] = []
    account = import_files(None, _contents(args.paths, unopened))
    if not account.loaded and not account.failed:
        unopened.append("Nothing there is card data or a rules document.")
    return report(
        "import", account.loaded, account.passed_over, [*account.failed, *unopened], as_json=args.json
    )


def report(
    command: str, loaded: list[str], passed_over: list[str], failed: list[str], *, as_json: bool
) -> int:
    if as_json:
        print_json({"loaded": loaded, "passed_over": passed_over, "failed": failed})
    else:
        for line in [*(f"Passed over: {each}" for each in passed_over), *loaded]:
            print(line)
    for line in failed:
        print(f"floorjudge {command}: {line}", file=sys.stderr)
    return 2 if failed else 0


def _contents(paths: list[Path], unopened: list[str]) -> Iterator[tuple[str, bytes]]:
    for path in files_in(paths):
        try:
            with path.open("rb") as file:
                yield str(path), file.read(MAX_FILE_BYTES + 1)
        except OSError as error:
            unopened.append(f"{path} cannot be opened: {error.strerror}.")

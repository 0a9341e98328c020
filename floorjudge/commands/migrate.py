"""`floorjudge migrate`"""

import argparse

from floorjudge.runtime.startup import prepare_database


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "`serve` does this by itself. Run it first where workers start beside the server."


def run(args: argparse.Namespace) -> int:
    prepare_database()
    print("The database is up to date.")
    return 0

"""The `floorjudge` command."""

import argparse
import io
import sys
from collections.abc import Sequence
from importlib import import_module

from floorjudge.runtime.usage import UsageError

# Name, module and help. Only the chosen command's module is imported, so `check` never waits for Django.
COMMANDS = {
    "serve": ("serve", "set up and serve the site"),
    "migrate": ("migrate", "bring the database up to date, and stop"),
    "password": ("password", "print a link that replaces an account's lost password"),
    "check": ("check", "check decklists against a format's rules"),
    "ask": ("ask", "answer a question about cards, an error at the table, legality or policy"),
    "lookup": ("lookup", "search the rules digest and the cards"),
    "replay": ("replay", "step a dispute file through the rules engine"),
    "coverage": ("coverage", "list how fully the engine models each card"),
    "standings": ("standings", "compute the standings of a TOM file"),
    "pair": ("pair", "pair one more Swiss round of a TOM file"),
    "import": ("load", "load card data and printed text from files"),
    "sync": ("sync", "load card data and printed text from the public endpoints"),
    "backup": ("backup", "write the whole site to one file, even while it is serving"),
    "restore": ("restore", "replace the site with a backup, keeping a copy of it"),
}


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A Windows pipe is not UTF-8 by default, and card names are not ASCII.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")

    parser = argparse.ArgumentParser(prog="floorjudge", description="A tournament judge's assistant.")
    subparsers = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, (module_name, summary) in COMMANDS.items():
        subparser = subparsers.add_parser(name, help=summary, description=summary)
        if argv and argv[0] == name:
            module = import_module(f"floorjudge.commands.{module_name}")
            module.configure(subparser)
            subparser.set_defaults(run=module.run)

    args = parser.parse_args(argv)
    try:
        return int(args.run(args))
    except UsageError as error:
        print(f"floorjudge {args.command}: {error}", file=sys.stderr)
        return 2
    except BrokenPipeError:
        sys.stdout = io.StringIO()  # the reader, such as `head`, has gone; do not flush to it at exit
        return 141
    except KeyboardInterrupt:
        return 130

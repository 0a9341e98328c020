"""`floorjudge replay`"""

import argparse
import sys
from collections.abc import Callable, Iterator
from datetime import date
from functools import cache, partial
from pathlib import Path
from typing import Any

from cards.catalogue.games import POKEMON
from cards.catalogue.index import CardIndex
from floorjudge.commands import installed_cards, print_json
from floorjudge.commands.options import add_date
from floorjudge.runtime.usage import UsageError
from foundation.text import decode
from judge.engine import games
from judge.engine.kernel.errors import UnreadableError
from judge.engine.kernel.notation import MAX_BYTES, TOO_LARGE, write_key
from judge.engine.kernel.report import report
from judge.engine.kernel.trace import Trace, replay
from judge.engine.naming import with_numbers
from judge.engine.pokemon.live.pasted import games_in

UNREADABLE, FAULTS, STOPPED, CLEAN = PRECEDENCE = (2, 1, 3, 0)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    parser.add_argument(
        "--line", type=int, default=1, metavar="N", help="which line of play (default: the first)"
    )
    parser.add_argument(
        "--list",
        action="append",
        default=[],
        dest="lists",
        metavar="DECKLIST",
        help="a player's decklist, to identify the cards in a log (once for each player, in any order)",
    )
    add_date(parser)
    parser.add_argument(
        "files",
        nargs="+",
        metavar="FILE",
        help="a dispute file, a Pokémon TCG Live log, or - for standard input",
    )


def run(args: argparse.Namespace) -> int:
    lists = [_decklist(name) for name in args.lists]
    play = partial(_replay_text, args.line, args.date, lists, cache(installed_cards))
    codes = {code for name in args.files for code in _replay_file(name, play, as_json=args.json)}
    return next(code for code in PRECEDENCE if code in codes)


def _replay_file(name: str, play: Callable[[str], Trace], *, as_json: bool) -> Iterator[int]:
    """Prints each game of the file, and gives its exit code."""
    try:
        texts = games_in(_text_of(name))
    except UnreadableError as error:
        yield _refuse(name, {"file": name}, error, as_json=as_json)
        return
    for number, text in enumerate(texts, start=1):
        label, about = name, dict[str, Any](file=name)
        if len(texts) > 1:
            label, about = f"{name}, game {number} of {len(texts)}", about | {"game": number}
        try:
            trace = play(text)
        except UnreadableError as error:
            yield _refuse(label, about, error, as_json=as_json)
            continue
        if as_json:
            print_json(about | report(trace))
        else:
            _print_trace(label, trace)
        yield FAULTS if trace.faults else STOPPED if trace.stop else CLEAN


def _decklist(name: str) -> str:
    try:
        return _text_of(name)
    except UnreadableError as error:
        raise UsageError(f"{name}: {error}") from None


def _text_of(name: str) -> str:
    try:
        if name == "-":
            data = sys.stdin.buffer.read(MAX_BYTES + 1)
        else:
            with Path(name).open("rb") as file:
                data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UnreadableError(f"The file cannot be opened: {error.strerror}.") from None
    if len(data) > MAX_BYTES:
        raise UnreadableError(TOO_LARGE)
    return decode(data)


def _replay_text(
    line_of_play: int, day: date, lists: list[str], cards_of: Callable[[str], CardIndex[Any]], text: str
) -> Trace:
    cards = cards_of(POKEMON) if games.is_log(text) else None
    dispute = games.read(text, lists, cards)
    if not 1 <= line_of_play <= len(dispute.branches):
        raise UnreadableError(f"There is no line of play {line_of_play}: it has {len(dispute.branches)}.")
    rules = games.rules_for(dispute.game, cards_of(dispute.game))
    if not games.is_log(text):
        dispute = games.read(with_numbers(text, dispute, rules, day))
    return replay(rules, dispute, line_of_play - 1)


def _refuse(label: str, about: dict[str, Any], error: UnreadableError, *, as_json: bool) -> int:
    print(f"floorjudge replay: {label}: {error}", file=sys.stderr)
    if as_json:
        cause = {"line": error.line, "message": error.cause}
        print_json(
            about | {"outcome": "unreadable", "steps": [], "faults": [], "unchecked": [], "error": cause}
        )
    return UNREADABLE


def _print_trace(name: str, trace: Trace) -> None:
    print(f"{name}: {trace.outcome}")
    for number, step in enumerate(trace.steps):
        print(f"{number:4} {'ILLEGAL: ' * (step.kind == 'fault')}{step.text} [{step.source}]")
    for fault in trace.faults:
        print(f"  fault, line {fault.line}: {fault.message} [{fault.source}]")
        if fault.step:
            print(f"    since then: {' '.join(fault.seen_since) or 'no hidden card has been seen.'}")
    for item in trace.unchecked:
        print(f"  unchecked, line {item.line}: {item.reason}")
    if stop := trace.stop:
        print(
            f"  stopped at line {trace.played[-1].action.line}: {stop.problem} {stop.message}".replace(
                ":  ", ": "
            )
        )
        if stop.question:
            choices = [option.value for option in stop.question.options if not option.barred]
            choices += [f"a {stop.question.entry}".replace("a o", "an o")] if stop.question.entry else []
            key = write_key(stop.question.key, stop.occurrence)
            print(f"  answer under that line with “- {key}: ” and one of: {' | '.join(choices)}")

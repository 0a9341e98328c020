"""`floorjudge ask`"""

import argparse
import sys
import textwrap

from cards.catalogue.games import GAME_NAMES
from floorjudge.commands import installed_cards, print_json
from floorjudge.commands.options import add_date
from foundation.text import decode
from judge.ask.answer import Answer
from judge.ask.asking import ask
from judge.ask.question import Question


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--game", required=True, choices=GAME_NAMES)
    add_date(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    parser.add_argument("question", nargs="+", metavar="QUESTION", help="or - to read one question a line")


def run(args: argparse.Namespace) -> int:
    cards, from_input = installed_cards(args.game), args.question == ["-"]
    for text in decode(sys.stdin.buffer.read()).splitlines() if from_input else [" ".join(args.question)]:
        answer = ask(Question(text, args.game, cards, args.date))
        if args.json:
            print_json({"question": text, **answer.as_json()})
        else:
            _print_answer(answer)
    return 0


def _print_answer(answer: Answer) -> None:
    print(textwrap.fill(f"{answer.verdict.title()}. {answer.text}" if answer.verdict else answer.text, 100))
    details = [
        *(f"{number}. {step}" for number, step in enumerate(answer.steps, start=1)),
        *(f"Ruling: {ruling.title}" for ruling in answer.rulings),
        *(f"Assumed: {assumption.text}" for assumption in answer.assumed),
        *(f"Note: {caution}" for caution in answer.cautions),
        *([f"Sources: {', '.join(answer.sources)}"] if answer.sources else []),
    ]
    for detail in details:
        print(textwrap.fill(detail, 100, initial_indent="  ", subsequent_indent="    "))
    print()

"""Model-labelled questions, and whether an answer meets its label."""

import json
import re
from datetime import date
from pathlib import Path

from cards.catalogue.shipped import shipped_cards
from judge.ask.asking import ask
from judge.ask.question import Question

QUESTIONS = Path(__file__).parent / "questions"
DAY = date(2026, 12, 30)


def asked(text, game="pokemon", **assuming):
    return ask(Question(text, game, shipped_cards(game), DAY, assuming))


def labelled(*paths):
    lines = (line for path in paths for line in Path(path).read_text(encoding="utf-8").splitlines())
    return [json.loads(line) for line in lines if line]


def cites(sources, label):
    return any(f"{each}.".startswith(f"{wanted}.") for each in sources for wanted in label.get("sources", ()))


def grade(answer, label):
    """`right`, `wrong`, `declined`, or `unlabelled` where only reading the answer can tell."""
    keys = [key for key in ("verdict", "penalty") if key in label and getattr(answer, key)]
    if keys:
        return "right" if all(getattr(answer, key) == label[key] for key in keys) else "wrong"
    if answer.kind == "none" or "penalty" in label:
        return "declined"
    if "says" in label:
        is_said = all(re.search(rf"\b{re.escape(figure)}\b", answer.text) for figure in label["says"])
        return "right" if is_said else "declined"
    if "sources" in label:
        return "right" if cites(answer.sources, label) else "declined"
    return "declined" if "verdict" in label else "unlabelled"

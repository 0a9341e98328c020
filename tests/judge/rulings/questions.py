"""Scoring a search on the labelled questions.

A fixed rule halves them. Tune on one half. The other is only ever scored: never print its questions.
"""

import hashlib
from dataclasses import dataclass

from tests.shared_data import read_jsonl


def labelled_questions(*, held_out):
    return [
        question
        for question in read_jsonl("questions.jsonl")
        if hashlib.sha256(question["question"].encode()).digest()[0] % 2 == held_out
    ]


def answers(sources, question):
    """A rulebook topic is answered by any of its details too."""
    return any(
        source == expected or (expected.startswith("pokemon:rules:") and source.startswith(f"{expected}."))
        for source in sources
        for expected in question["expect"]
    )


@dataclass
class Score:
    asked: int = 0
    first: int = 0
    in_three: int = 0
    off_topic: int = 0
    silent: int = 0

    def __str__(self):
        return (
            f"first {self.first}/{self.asked} ({self.first / self.asked:.0%}), "
            f"in three {self.in_three}/{self.asked} ({self.in_three / self.asked:.0%}), "
            f"off-topic silent {self.silent}/{self.off_topic}"
        )


def score(questions, search):
    """`search(game, query)` gives the sources of each result, best first."""
    total = Score()
    for question in questions:
        results = search(question["game"], question["question"])
        if question["expect"]:
            total.asked += 1
            total.first += any(answers(sources, question) for sources in results[:1])
            total.in_three += any(answers(sources, question) for sources in results[:3])
        else:
            total.off_topic += 1
            total.silent += not results
    return total

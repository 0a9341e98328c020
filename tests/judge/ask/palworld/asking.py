from datetime import date
from pathlib import Path

from cards.catalogue.shipped import shipped_palworld
from judge.ask.asking import ask
from judge.ask.palworld.telling import plain
from judge.ask.question import Question
from tests.judge.engine.replaying import replay_text, rules_of


def _read(name):
    lines = Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()
    return [tuple(line.split(" | ", 1)) for line in lines if not line.startswith("#")]


QUESTIONS, TRAPS = _read("questions.txt"), _read("traps.txt")


def asked(text, cards=None, **assuming):
    return ask(Question(text, "palworld", cards or shipped_palworld(), date(2026, 10, 1), assuming))


def assert_replays(answer):
    """The dispute file, read afresh, gives the very steps that the answer was told from."""
    trace = replay_text(answer.dispute, rules_of("palworld"))
    assert tuple(plain(step.text) for step in trace.steps[1:]) == answer.steps, answer.dispute
    assert trace.outcome in ("done", "illegal"), answer.dispute
    assert not any(played.unused for played in trace.played), answer.dispute

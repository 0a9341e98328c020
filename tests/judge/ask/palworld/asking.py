from datetime import date
from pathlib import Path

from cards.catalogue.shipped import shipped_palworld
from judge.ask.asking import ask
from judge.ask.palworld.telling import plain
from judge.ask.question import Question
from tests.judge.engine.replaying import replay_text, rules_of

_LINES = Path(__file__).with_name("questions.txt").read_text(encoding="utf-8").splitlines()
QUESTIONS = [tuple(line.split(" | ", 1)) for line in _LINES if not line.startswith("#")]


def asked(text, cards=None, **assuming):
    return ask(Question(text, "palworld", cards or shipped_palworld(), date(2026, 10, 1), assuming))


def assert_replays(answer):
    """The dispute file, read afresh, gives the very steps that the answer was told from."""
    trace = replay_text(answer.dispute, rules_of("palworld"))
    assert tuple(plain(step.text) for step in trace.steps[1:]) == answer.steps, answer.dispute
    assert trace.outcome in ("done", "illegal"), answer.dispute
    assert not any(played.unused for played in trace.played), answer.dispute

import pytest

from tests.judge.engine.palworld.scenario import read_scenarios

RULINGS = read_scenarios("rulings.txt")
OFFICIAL_ANSWERS = 97
NOT_ABOUT_PLAY = {1, 2, 3, 4, 5, 6, 7}
"""Deck building (1 to 3), how to shuffle, sleeves, playmats and time limits."""


@pytest.mark.parametrize(
    "scenario", read_scenarios("rules.txt") + RULINGS, ids=lambda scenario: scenario.title
)
def test_scenario(scenario):
    scenario.check()


def test_every_official_answer_about_play_is_a_scenario():
    covered = {int(scenario.subject.removeprefix("Q")) for scenario in RULINGS}
    assert covered == set(range(1, OFFICIAL_ANSWERS + 1)) - NOT_ABOUT_PLAY

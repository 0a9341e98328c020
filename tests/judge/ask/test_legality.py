"""Questions about a deck that are not a plain count of named cards."""

import pytest

from tests.judge.ask.scoring import asked


@pytest.mark.parametrize(
    ("question", "game", "verdict"),
    [
        ("Is regulation mark F still legal?", "pokemon", "no"),
        ("can i still play G cards in standard", "pokemon", "no"),
        ("are H block cards allowed", "pokemon", "yes"),
        ("Can I run 4 Ultra Ball and 1 of the gold art?", "pokemon", "no"),
        ("Can I run 2 Ultra Ball and 2 full arts?", "pokemon", "yes"),
        ("Is a soul deck of 9 cards legal?", "palworld", "no"),
        ("can i use a soul deck of 10 cards", "palworld", "yes"),
    ],
)
def test_the_checker_gives_the_verdict(question, game, verdict):
    answer = asked(question, game)
    assert (answer.kind, answer.verdict) == ("legality", verdict)


def test_a_rotated_mark_is_not_refused_in_expanded():
    assert asked("Is regulation mark F legal in Expanded?").verdict != "no"

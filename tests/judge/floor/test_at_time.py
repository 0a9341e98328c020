import pytest

from judge.floor.policy.at_time import Question, Table, walk

SWISS, CUT = False, True


@pytest.mark.parametrize(
    ("best_of", "stage", "answers", "outcome", "section"),
    [
        (1, SWISS, "second", "second", "7.4.3"),
        (1, SWISS, "no first", "second", "7.4.4.1"),
        (3, CUT, "no second", "first", "7.4.4.1"),
        (1, SWISS, "no no", "tie", "7.4.4.2"),
        (3, SWISS, "no no game-1", "tie", "7.4.4.2"),
        (3, SWISS, "no no game-2 first", "first", "7.4.4.2"),
        (3, SWISS, "no no level", "tie", "7.4.4.2"),
        (3, SWISS, "no no game-3", "tie", "7.4.4.2"),
        (1, CUT, "no no second", "second", "7.4.4.3"),
        (3, CUT, "no no game-1 level first", "first", "7.4.4.3"),
        (3, CUT, "no no game-2 second", "second", "7.4.4.3"),
        (3, CUT, "no no level first", "first", "7.4.3.1"),
        (3, CUT, "no no game-3 second", "second", "7.4.4.3"),
    ],
)
def test_pokemon(best_of, stage, answers, outcome, section):
    behind, verdict = walk("pokemon", Table("A", "B", best_of, stage), answers.split())
    assert (len(behind), verdict.outcome, verdict.source) == (
        len(answers.split()),
        outcome,
        f"pokemon:tcg:{section}",
    )


@pytest.mark.parametrize(
    ("best_of", "stage", "annex", "answers", "outcome", "section"),
    [
        (1, SWISS, False, "no", "tie", "3.2.1"),
        (1, SWISS, True, "no", "double-loss", "A.7"),
        (1, CUT, False, "no", "double-loss", "3.2.3"),
        (3, SWISS, False, "no second", "second", "4.1"),
        (3, SWISS, False, "no level", "tie", "3.2.1"),
        (3, CUT, False, "no level first", "first", "4.1"),
    ],
)
def test_palworld(best_of, stage, annex, answers, outcome, section):
    _, verdict = walk(
        "palworld", Table("A", "B", best_of, stage, double_loss_announced=annex), answers.split()
    )
    assert (verdict.outcome, verdict.source) == (outcome, f"palworld:floor:{section}")


def test_an_answer_that_does_not_fit_asks_the_question_again():
    behind, step = walk("pokemon", Table("A", "B", 1, SWISS), ["no", "game-2", "first"])
    assert isinstance(step, Question)
    assert (len(behind), step.source) == (1, "pokemon:tcg:7.4.4.1")

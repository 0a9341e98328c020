"""Pokémon card questions, as a judge would type them."""

from collections import Counter
from pathlib import Path

import pytest

from judge.ask.points import points_in
from judge.ask.pokemon.published import POINTS
from judge.rulings.library import entry_named
from tests.judge.ask.pairs import fault_in
from tests.judge.ask.scoring import QUESTIONS, asked, grade, labelled


def written(name):
    lines = Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()
    for question, _, label in (line.partition(" => ") for line in lines if not line.startswith("#")):
        yield {"question": question, **({"verdict": label} if label.isalpha() else {"says": [label]})}


def test_no_working_question_is_answered_wrongly_and_most_are_answered():
    own = [each for each in labelled(QUESTIONS / "pokemon.jsonl") if each["kind"] in ("cards", "legality")]
    grades = {
        label["question"]: grade(asked(label["question"]), label)
        for label in (*own, *written("questions.txt"))
    }
    assert [question for question, graded in grades.items() if graded == "wrong"] == []
    assert Counter(grades.values())["right"] >= 0.9 * len(grades)


def test_a_board_that_strays_from_the_words_gives_no_wrong_verdict():
    grades = {label["question"]: grade(asked(label["question"]), label) for label in written("traps.txt")}
    assert [question for question, graded in grades.items() if graded == "wrong"] == []
    assert Counter(grades.values())["right"] >= 0.6 * len(grades)


@pytest.mark.parametrize(
    ("question", "verdict", "said"),
    [
        (
            "Does Battle Cage stop Phantom Dive?",
            "yes",
            "no damage counters, but the Defending Pokémon takes 200",
        ),
        ("Can I play Secret Box with only one card left in my deck?", "yes", "Secret Box is allowed"),
        ("Does Mist Energy stop Mind Bend?", "yes", "is not Confused, but the Defending Pokémon takes 60"),
        ("psyduck dusknoir", None, "Damp stops Dusknoir's Cursed Blast"),
        ("does psyduk stop dusknior", "yes", "Damp stops"),
        ("Judge and Staryu", None, "no effect on each other"),
        ("Can I use Mega Brave twice in a row?", "no", "Mega Brave"),
        ("Does Festival Grounds prevent confusion from Mind Bend?", "yes", "is not Confused"),
        ("Does Mist Energy stop the counters from Phantom Dive?", "yes", "no difference in the Active Spot"),
        ("Can I play Boss's Orders on my first turn?", None, "It depends on who went first"),
    ],
)
def test_the_engine_answers_and_its_board_replays(question, verdict, said):
    answer = asked(question)
    assert (answer.verdict, fault_in(answer, "pokemon")) == (verdict, None)
    assert said in answer.text


@pytest.mark.parametrize(
    "question", ["Is a Base Set Switch legal?", "Can I play 4 Team Rocket's Koffing and 4 Koffing?"]
)
def test_the_checker_answers_for_a_deck(question):
    answer = asked(question)
    assert (answer.kind, answer.verdict) == ("legality", "yes")


@pytest.mark.parametrize("wall", ["Battle Cage", "Mist Energy", "Shaymin", "Rabsca", "Cornerstone Stance"])
@pytest.mark.parametrize("attack", ["Phantom Dive", "Cursed Blast", "Cruel Arrow", "Nebula Beam"])
def test_a_question_and_its_opposite_never_share_a_verdict(wall, attack):
    stops, passes = asked(f"Does {wall} stop {attack}?"), asked(f"Does {attack} get through {wall}?")
    assert {stops.verdict, passes.verdict} in ({"yes", "no"}, {None})


def test_a_chip_changes_the_answer():
    question = "Does Shaymin stop Cruel Arrow?"
    answer = asked(question)
    chip = next(each for each in answer.assumed if each.text.startswith("Shaymin is"))
    verdicts = {asked(question, **{chip.key: value}).verdict for value, _ in chip.others}
    assert answer.verdict == "yes"
    assert "no" in verdicts
    assert asked("Can I attack with Budew?", turn="1").verdict == "no"
    assert asked(question, place0="nowhere", card0="nothing", turn="x") == answer


@pytest.mark.parametrize(
    "question",
    [
        "Can I play Items two turns after Itchy Pollen?",
        "Does Battle Cage stop Phantom Dive once the dragon has sneezed?",
        "Can Dragapult ex use Phantom Dive from the Bench?",
    ],
)
def test_what_no_board_holds_gets_no_board(question):
    answer = asked(question)
    assert (answer.verdict, answer.dispute) == (None, None)


def test_a_published_ruling_answers_what_no_board_can():
    may = asked("Can a player place a Fossil as their starting Pokémon during setup?")
    assert (may.kind, may.verdict) == ("rule", "no")
    assert asked("Is Adversity Policy's draw optional?").verdict == "no"
    assert asked("Is Adversity Policy's draw mandatory?").verdict == "yes"


def test_each_point_is_a_ruling_on_cards():
    for point in points_in(POINTS):
        assert entry_named("pokemon", point.entry).cards
        assert not point.is_raised_by("")

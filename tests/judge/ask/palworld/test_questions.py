import random
from dataclasses import replace

import pytest

from cards.catalogue.palworld_index import PalworldIndex
from cards.catalogue.shipped import shipped_palworld
from judge.rulings.library import entries_citing
from tests.judge.ask.palworld.asking import QUESTIONS, TRAPS, asked, assert_replays

LEAST_SHARE_RIGHT = 0.9


@pytest.fixture(scope="module")
def answers():
    return [(expected, text, asked(text)) for expected, text in QUESTIONS]


def test_no_question_gets_a_wrong_verdict(answers):
    assert [text for expected, text, answer in answers if answer.verdict not in (None, expected)] == []


def test_a_word_that_turns_the_answer_round_is_never_passed_over():
    assert [text for expected, text in TRAPS if asked(text).verdict not in (None, expected)] == []


def test_nine_questions_in_ten_are_answered(answers):
    def is_right(expected, answer):
        if expected in ("yes", "no", "none"):
            return (answer.verdict or "none") == expected
        return expected in answer.text

    missed = [text for expected, text, answer in answers if not is_right(expected, answer)]
    assert len(missed) <= (1 - LEAST_SHARE_RIGHT) * len(answers), missed


def test_every_answer_cites_a_source_that_opens_and_replays_to_its_own_steps(answers):
    for _, text, answer in answers:
        assert answer.kind == "none" or answer.sources, text
        assert all(map(entries_citing, answer.sources)), (text, answer.sources)
        if answer.kind == "engine":
            assert_replays(answer)
            assert not any(word in answer.text for word in ("Blank", "(a1)", "Player A", "{")), answer.text


@pytest.mark.parametrize(
    ("one", "opposite"),
    [
        ("Does {pal} die to {removal}?", "Does {pal} survive {removal}?"),
        ("Does {removal} kill {pal}?", "Will {pal} live through {removal}?"),
        ("Can {pal} attack Lamball?", "Does Lamball stop {pal} from attacking it?"),
        ("Does Lamball's ability stop {removal}?", "Does {removal} get around Lamball's ability?"),
        ("Do I have to choose a Pal with {removal}?", "Can I choose not to choose a Pal with {removal}?"),
        (
            "Relaxaurus rests {pal}. Does it stand next turn?",
            "Relaxaurus rests {pal}. Does it stay rested next turn?",
        ),
    ],
)
def test_a_question_and_its_opposite_never_agree(one, opposite):
    both_answered = 0
    for pal in ("Chillet", "Leezpunk", "Lyleen Noct", "Relaxaurus"):
        for removal in (
            "Pump-Action Shotgun",
            "Single-Shot Rifle",
            "Strike from the Darkness",
            "Dark Cannon",
        ):
            verdicts = [asked(each.format(pal=pal, removal=removal)).verdict for each in (one, opposite)]
            assert None in verdicts or verdicts[0] != verdicts[1], (pal, removal)
            both_answered += None not in verdicts
    assert both_answered >= 4


@pytest.mark.parametrize(
    ("text", "key", "value", "before", "after"),
    [
        ("Can Chillet attack Reindrix?", "rested1", "no", "yes", "no"),
        ("Does Pump-Action Shotgun kill Pyrin Noct?", "night", "yes", "yes", "no"),
        ("Does Pump-Action Shotgun kill Shadowbeak with Suzaku out?", "side2", "B", "yes", "no"),
        ("Can Pengullet attack Lamball?", "card0", "ETD01-014", None, "yes"),
    ],
)
def test_a_chip_changes_the_answer(text, key, value, before, after):
    answer = asked(text)
    chip = next(each for each in answer.assumed if each.key == key)
    assert value in dict(chip.others)
    assert (answer.verdict, asked(text, **{key: value}).verdict) == (before, after)


def test_a_published_ruling_is_shown_beside_the_engines_answer():
    answer = asked("Does Suzaku boost Mounted Machine Gun?")
    assert answer.text == "Suzaku raises Mounted Machine Gun's damage from 500 to 700."
    assert "palworld:qa:53" in [entry.sources[0] for entry in answer.rulings]


def test_a_published_ruling_answers_what_no_board_can_show():
    answer = asked("Can Antique Dresser name a card that is not released yet?")
    assert (answer.kind, answer.verdict, answer.sources[0]) == ("rule", "no", "palworld:qa:68")


def test_a_card_whose_text_has_changed_is_not_answered_for():
    cards = PalworldIndex(
        replace(c, text_hash="new") if c.main_name == "Lamball" else c for c in shipped_palworld()
    )
    answer = asked("Can Chillet attack Lamball?", cards)
    assert (answer.kind, answer.verdict) == ("none", None)
    assert "changed in its text" in answer.text


def test_questions_spliced_from_others_never_crash_and_always_replay():
    dice = random.Random(13)
    for _ in range(300):
        first, second = (text.split() for _, text in dice.sample(QUESTIONS, 2))
        answer = asked(" ".join(first[: dice.randint(1, len(first))] + second[dice.randrange(len(second)) :]))
        assert answer.text
        if answer.kind == "engine":
            assert_replays(answer)


def test_a_question_with_words_that_were_not_understood_is_declined_and_hints_at_no_verdict():
    answer = asked("Can Chillet attack Cattiva underwater?")
    assert answer.kind == "none"
    assert answer.text.startswith("Floorjudge could not work that out.")
    assert "can attack" not in answer.text

"""An answer is about the part that was asked, and owns up to what its board was given."""

import pytest

from tests.judge.ask.pairs import fault_in
from tests.judge.ask.scoring import asked


@pytest.mark.parametrize(
    ("question", "verdict"),
    [
        ("Will Battle Cage block Phantom Dive's 200?", "no"),
        ("Does the 200 from Phantom Dive get past Mist Energy?", "yes"),
        ("Will Battle Cage block the 60 from Phantom Dive?", "yes"),
        ("Does Shaymin stop the 120 damage from Jetting Blow?", "no"),
        ("Does Shaymin stop the 50 from Jetting Blow?", "yes"),
        ("Does Crustle stop the 50 from Jetting Blow?", "yes"),
        ("Does Psyduck stop the 130 from Cursed Blast?", "yes"),
        ("Does Shaymin stop the 70 from Jetting Blow?", None),
    ],
)
def test_a_figure_picks_out_one_part_of_an_attack(question, verdict):
    assert asked(question).verdict == verdict


@pytest.mark.parametrize("verb", ["attach", "play"])
def test_what_a_card_is_played_against_is_the_opponents(verb):
    question = f"Can I {verb} {{}} against a Genesect with Lucky Helmet?"
    assert asked(question.format("Hero's Cape")).verdict == "no"
    assert asked(question.format("Air Balloon")).verdict == "yes"


@pytest.mark.parametrize(
    ("attack", "verdict"),
    [
        ("Cruel Arrow", "yes"),
        ("Cruel Arrow on Lillie's Clefairy ex", "yes"),
        ("Cruel Arrow on Dreepy", "no"),
        ("Cursed Blast on Lillie's Clefairy ex", "no"),
    ],
)
def test_a_card_that_waits_for_a_knock_out_is_given_one(attack, verdict):
    answer = asked(f"Does Lillie's Pearl work against {attack}?")
    assert (answer.verdict, fault_in(answer, "pokemon")) == (verdict, None)


def test_a_pokemon_said_to_be_knocked_out_is_not_left_to_guard_the_bench():
    answer = asked("If Shaymin is Knocked Out, are the Benched Pokémon still protected from Cruel Arrow?")
    assert answer.verdict != "yes"
    assert "stops" not in answer.text


@pytest.mark.parametrize(
    ("pair", "said"),
    [
        ("Binding Mochi and Budew", "Budew is Poisoned"),
        ("Binding Mochi and Team Rocket's Articuno", "has Team Rocket's Energy"),
        ("Dipplin and Brave Bangle", "Festival Grounds is in play"),
        ("Dipplin and Brave Bangle", "140 damage in two attacks"),
        ("N's Zoroark ex and Kieran", "The attack that is copied does 100 damage"),
        ("Sacred Ash and Dreepy", "from the discard pile"),
    ],
)
def test_a_pair_says_what_its_result_rests_on(pair, said):
    answer = asked(pair)
    assert any(said in text for text in (answer.text, *(each.text for each in answer.assumed)))


@pytest.mark.parametrize(("holder", "units"), [("Budew", 1), ("Mega Starmie ex", 3)])
def test_what_an_energy_provides_is_not_taken_for_a_cost(holder, units):
    assert f"gives {units} Energy" in asked(f"How much Energy does Ignition Energy provide on {holder}?").text


def test_a_boost_is_not_said_to_stop_the_attack_by_switching_its_user_out():
    assert "stops" not in asked("Does Kieran boost Powerful Hand?").text


def test_small_words_are_not_run_together_into_an_attacks_name():
    assert "The organiser must be present" in asked("Must the organiser be at the venue?").text


@pytest.mark.parametrize(
    "question", ["Dunsparce PRE 79 and Dunsparce JTG 120", "Mega Froslass ex ASC 47 and Froslass TWM 53"]
)
def test_two_numbers_are_two_cards_however_alike_their_names(question):
    assert fault_in(asked(question), "pokemon") is None

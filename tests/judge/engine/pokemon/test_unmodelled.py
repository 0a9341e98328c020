"""Text and gaps in the catalogue are put to the judge, and never settled from the printed figures."""

import pytest

from cards.catalogue.shipped import shipped_pokemon
from tests.judge.engine.pokemon.test_attack import HEADBUTT, MAKUHITA, METANG, PILOSWINE, attack, damage
from tests.judge.engine.replaying import rules_of

TEXT_MATTERS = ["other text matters: yes", "attack allowed: yes", "change before: 0", "change after: 0"]
ONE_PRIZE_LEFT = "first turn: no\nA prizes: 1"


def answered(action, *answers):
    return "\n- ".join([action, *answers])


def asked(trace):
    return trace.outcome, trace.stop and trace.stop.question.key


def test_a_stadium_can_knock_out_below_the_printed_hp():
    # Gravity Mountain leaves this Stage 2 with 90 of its 120 HP.
    board = {
        "defender": "Butterfree JTG 3; damage 40",
        "rest": f"{ONE_PRIZE_LEFT}\nstadium: Gravity Mountain",
    }
    play = answered(HEADBUTT, *TEXT_MATTERS, "Zen Headbutt by hand: done")
    assert asked(attack(play, **board)) == ("manual", "knocked out")
    trace = attack(answered(play, "knocked out: yes", "prizes given: 1"), **board)
    assert trace.board.result == "Player A wins"


def test_prizes_are_asked_for_when_text_in_play_matters():
    board = {"defender": f"{PILOSWINE}; damage 50; energy Legacy Energy", "rest": ONE_PRIZE_LEFT}
    play = answered(HEADBUTT, *TEXT_MATTERS, "Zen Headbutt by hand: done", "knocked out: yes")
    assert asked(attack(play, **board)) == ("manual", "prizes given")
    trace = attack(answered(play, "prizes given: 0", f"B promotes: {METANG}"), **board)
    assert (trace.outcome, trace.board.a.prizes) == ("done", 1)


def test_prizes_are_asked_for_after_an_attack_with_text():
    board = ("Iron Hands ex PAR 70; energy 4 Lightning", MAKUHITA, "first turn: no\nA prizes: 2")
    play = answered("A attacks with Amp You Very Much", "base damage: 120", "Amp You Very Much by hand: done")
    assert asked(attack(play, *board)) == ("manual", "prizes given")
    assert attack(answered(play, "prizes given: 2"), *board).board.result == "Player A wins"


def test_printed_prizes_follow_once_the_judge_says_that_no_text_matters():
    play = answered(HEADBUTT, "other text matters: no", "knocked out: yes")
    trace = attack(play, defender=MAKUHITA, rest=f"{ONE_PRIZE_LEFT}\nstadium: Artazon")
    assert trace.board.result == "Player A wins"


def test_an_attacks_own_text_may_change_its_cost():
    short = "Iron Hands ex PAR 70; energy Lightning"
    assert asked(attack("A attacks with Amp You Very Much", short)) == ("manual", "cost met")
    assert attack("A attacks with Arm Press", short).outcome == "illegal"


def test_text_in_play_may_forbid_an_attack_that_is_paid_for():
    play = answered(HEADBUTT, "other text matters: yes", "attack allowed: no")
    assert attack(play, defender="Antique Root Fossil SCR 130").outcome == "illegal"


def test_a_card_whose_attacks_the_catalogue_lacks_is_not_called_illegal():
    bare = next(
        card for card in shipped_pokemon() if card.stats.hp and card.is_pokemon and not card.stats.attacks
    )
    assert asked(attack("A attacks with Tackle", bare.id)) == ("manual", "attack allowed")


@pytest.mark.parametrize(
    ("attacker", "defender"),
    [(f"{PILOSWINE}; energy 2 Fighting", "Pikachu SVP 190"), ("FUT20 1; energy 4 Lightning", PILOSWINE)],
    ids=["no Weakness listed", "no type listed"],
)
def test_weakness_is_asked_for_where_the_catalogue_may_lack_it(attacker, defender):
    name = rules_of("pokemon").find_card(attacker.partition(";")[0]).stats.attacks[0].name
    play = answered(f"A attacks with {name}", "base damage: 20")
    assert asked(attack(play, attacker, defender)) == ("manual", "after Weakness")
    assert (
        damage(attack(answered(play, "after Weakness: 40", f"{name} by hand: done"), attacker, defender))
        == 40
    )


def test_the_last_prize_does_not_win_outright_for_a_player_left_with_no_pokemon():
    play = answered("A ends the turn", "A promotes: none")
    rest = f"A prizes: 1\nB prizes: 6\nB bench: {MAKUHITA}; damage 80"
    assert attack(play, f"{METANG}; damage 100", rest=rest).board.result == "Tiebreaker game"

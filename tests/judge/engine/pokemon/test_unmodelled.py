"""Text and gaps in the catalogue are put to the judge, and never settled from the printed figures."""

import pytest

from cards.catalogue.shipped import shipped_pokemon
from tests.judge.engine.pokemon.test_attack import (
    GALLADE,
    HEADBUTT,
    MAKUHITA,
    METANG,
    PILOSWINE,
    attack,
    damage,
)
from tests.judge.engine.replaying import rules_of

TEXT_MATTERS = ["other text matters: yes", "attack allowed: yes", "change before: 0", "change after: 0"]
MEWTWO = "Mewtwo-EX NXD 54; energy 3 Psychic"  # cards from before 2020 are never compiled
OLD_STADIUM = "stadium: Sky Field"
ONE_PRIZE_LEFT = "first turn: no\nA prizes: 1"


def answered(action, *answers):
    return "\n- ".join([action, *answers])


def asked(trace):
    return trace.outcome, trace.stop and trace.stop.question.key


def test_unmodelled_energy_is_left_to_the_judge():
    assert asked(attack(attacker=f"{METANG}; energy Psychic, Rainbow Energy CES 151")) == (
        "manual",
        "cost met",
    )


def test_an_unmodelled_attack_stops_for_the_judge():
    assert asked(attack("A attacks with X Ball", MEWTWO, METANG)) == ("manual", "base damage")


def test_the_judge_resolves_it_by_hand_and_the_record_says_so():
    play = answered(
        "A attacks with X Ball",
        "base damage: 120",
        "Weakness applies: yes",
        "X Ball by hand: judge discards Psychic from a1",
        "X Ball by hand: done",
    )
    trace = attack(play, MEWTWO, GALLADE)
    assert (damage(trace), len(trace.board.find("a1").energy.known)) == (240, 2)
    assert [item.line for item in trace.unchecked] == [10, 11, 12, 13]


def test_a_tool_stops_the_attack_and_its_modifiers_fall_either_side_of_weakness():
    board = {"attacker": f"{METANG}; energy 2 Psychic; tool Muscle Band", "defender": GALLADE}
    assert attack(**board).outcome == "manual"
    answers = ["other text matters: yes", "change before: 20", "Weakness applies: yes", "change after: -30"]
    answers += ["attack allowed: yes", "knocked out: no", "Zen Headbutt by hand: done"]
    trace = attack(answered(HEADBUTT, *answers), **board)
    assert damage(trace) == (50 + 20) * 2 - 30
    assert "Muscle Band" in trace.unchecked[0].reason


def test_text_in_play_can_knock_out_below_the_printed_hp():
    board = {"defender": "Butterfree JTG 3; damage 40", "rest": f"{ONE_PRIZE_LEFT}\n{OLD_STADIUM}"}
    play = answered(HEADBUTT, *TEXT_MATTERS, "Zen Headbutt by hand: done")
    assert asked(attack(play, **board)) == ("manual", "knocked out")
    trace = attack(answered(play, "knocked out: yes", "prizes given: 1"), **board)
    assert trace.board.result == "Player A wins"


def test_prizes_are_asked_for_when_text_in_play_matters():
    board = {"defender": f"{PILOSWINE}; damage 50; tool Life Dew", "rest": ONE_PRIZE_LEFT}
    play = answered(HEADBUTT, *TEXT_MATTERS, "Zen Headbutt by hand: done", "knocked out: yes")
    assert asked(attack(play, **board)) == ("manual", "prizes given")
    trace = attack(answered(play, "prizes given: 0", f"B promotes: {METANG}"), **board)
    assert (trace.outcome, len(trace.board.a.prizes.cards)) == ("done", 1)


def test_prizes_are_asked_for_after_an_unmodelled_attack():
    play = answered("A attacks with X Ball", "base damage: 120", "X Ball by hand: done")
    board = (MEWTWO, PILOSWINE, "first turn: no\nA prizes: 2")
    assert asked(attack(play, *board)) == ("manual", "prizes given")
    assert attack(answered(play, "prizes given: 2"), *board).board.result == "Player A wins"


def test_printed_prizes_follow_once_the_judge_says_that_no_text_matters():
    play = answered(HEADBUTT, "other text matters: no", "knocked out: yes")
    trace = attack(play, defender=MAKUHITA, rest=f"{ONE_PRIZE_LEFT}\n{OLD_STADIUM}")
    assert trace.board.result == "Player A wins"


def test_an_unmodelled_attack_may_change_its_own_cost():
    assert asked(attack("A attacks with X Ball", "Mewtwo-EX NXD 54; energy Psychic")) == (
        "manual",
        "cost met",
    )


def test_text_in_play_may_forbid_an_attack_that_is_paid_for():
    play = answered(HEADBUTT, "other text matters: yes", "attack allowed: no")
    assert attack(play, rest=f"first turn: no\n{OLD_STADIUM}").outcome == "illegal"


def test_an_unmodelled_trainer_is_resolved_by_hand():
    play = "A plays Teammates\n- A Supporter: no"
    assert asked(attack(play)) == ("manual", "Teammates by hand")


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
    play = f"A attacks with {name}"
    assert asked(attack(play, attacker, defender)) == ("manual", "after Weakness")
    assert damage(attack(answered(play, "after Weakness: 40"), attacker, defender)) == 40


def test_the_last_prize_does_not_win_outright_for_a_player_left_with_no_pokemon():
    play = answered("A ends the turn", "A promotes: none")
    rest = f"A prizes: 1\nB prizes: 6\nB bench: {MAKUHITA}; damage 80"
    assert attack(play, f"{METANG}; damage 100", rest=rest).board.result == "Tiebreaker game"

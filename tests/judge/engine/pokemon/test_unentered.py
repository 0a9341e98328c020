"""A Pokémon that was not entered is unknown, not absent."""

import pytest

from tests.judge.engine.pokemon.scenario import rules
from tests.judge.engine.replaying import trace_of

TURN = "turn: A\nturn number: 5\nearlier this turn: nothing else\n"


def played(card, board=""):
    return trace_of("pokemon", TURN + board, f"A plays {card}", rules())


@pytest.mark.parametrize("card", ["Boss's Orders", "Switch", "Prime Catcher", "Dangerous Laser"])
def test_a_card_that_acts_on_the_active_pokemon_is_played_with_none_entered(card):
    trace = played(card)
    assert (trace.outcome, trace.faults) == ("done", [])
    assert any("not entered" in step.text for step in trace.steps)


def test_an_entered_benched_pokemon_is_switched_in_for_an_active_one_that_was_not():
    board = played("Boss's Orders", "B bench: b2 Plain\nB rest of bench: none").board
    assert (board.active("B").id, board.b.whole_bench) == ("b2", False)


def test_a_bench_known_to_be_empty_is_still_a_fault():
    assert played("Boss's Orders", "B rest of bench: none").stop.source == "pokemon:rules:trainers.no-effect"


def test_no_standard_trainer_is_illegal_for_want_of_an_entered_pokemon():
    board = trace_of("pokemon", TURN.replace("turn number: 5", ""), "", rules()).board
    current = (card for card in rules().cards if set(card.marks) & set("HIJ"))
    cards = [card for card in rules().cards.distinct(current) if card.kind in ("Item", "Supporter")]
    actions = {card.name: rules().read_action(f"A plays {rules().write_card(card)}") for card in cards}
    assert len(actions) > 100
    assert [name for name, each in actions.items() if rules().check(board, each).verdict == "illegal"] == []

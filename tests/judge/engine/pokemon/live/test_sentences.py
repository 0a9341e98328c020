"""The client's rarer sentences, each where it matters."""

import pytest

from tests.judge.engine.pokemon.live.logs import findings, short_log, trace

HURT = """Bo attached Basic Fighting Energy to Riolu.
    Bo's Riolu used Accelerating Stab on Ann's Dreepy for 30 damage."""


def board_after(turn):
    played = trace(short_log("Dreepy, Budew", "Riolu, Solrock", "", HURT, turn))
    assert (played.outcome, played.faults) == ("done", [])
    return played


@pytest.mark.parametrize("words", ["healed 30", "was healed for 30", "was healed for 3"])
def test_healing(words):
    played = board_after(f"Ann played Potion.\n- Ann's Dreepy {words} damage.")
    assert (played.unchecked, played.board.active("A").damage) == ([], 0)


def test_a_line_may_leave_the_spot_out():
    played = board_after("Ann evolved Dreepy to Drakloak.\nAnn attached Basic Fire Energy to Drakloak.")
    active = played.board.active("A")
    assert (played.unchecked, active.card.name, len(active.attached)) == ([], "Drakloak", 1)


def test_a_switch_may_be_written_as_two_moves():
    moves = "- Ann moved Bo's Solrock to the Active Spot.\n- Ann moved Bo's Riolu to the Bench."
    played = board_after(f"Ann played Boss's Orders.\n{moves}")
    assert (played.unchecked, played.board.active("B").card.name) == ([], "Solrock")
    assert len(played.board.bench("B")) == 1


@pytest.mark.parametrize(
    "line",
    [
        "drew and played Artazon",
        "drew Artazon and played it to the Stadium spot",
        "moved Ann's Artazon to the Stadium spot",
    ],
)
def test_a_stadium_that_an_unknown_card_brings(line):
    board = board_after(f"Ann played Odd Map.\n- Ann {line}.").board
    assert (board.stadium.card.name, len(board.bench("A"))) == ("Artazon", 1)


@pytest.mark.parametrize(("shown", "is_fault"), [("1 landed on tails", True), ("0 landed on tails", False)])
def test_coins_may_be_counted_by_their_tails(shown, is_fault):
    attack = f"""Bo attached Basic Fighting Energy to Riolu in the Active Spot.
        Bo's Riolu used Quick Attack on Ann's Dreepy for 30 damage.
        - Bo flipped 1 coins, and {shown}."""
    assert bool(findings(trace(short_log("Dreepy", "Riolu", "", attack)))[0]) == is_fault

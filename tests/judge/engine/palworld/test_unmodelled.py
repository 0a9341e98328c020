"""What an unmodelled card's text, name or element might change is put to the judge."""

import pytest

from tests.judge.engine.kernel.test_replay import play

PAL = "Unlisted red Pal cost 3 power 500 strike 1"
DONE = f"- {PAL} by hand: done"


def test_it_may_have_assault_so_attacking_a_standing_pal_is_not_called_illegal():
    board, attack = f"A base: {PAL}\nB base: Warsect\nB hand: none", "A attacks b1 with a1"
    assert play(board, attack).outcome == "manual"
    assert play(board, f"{attack}\n{DONE}").stop.source == "palworld:cr:9.2.3"
    trace = play(board, f"{attack}\n- {PAL} by hand: judge gives Assault to a1" + f"\n{DONE}" * 3)
    assert (trace.outcome, trace.faults, trace.board.piece("b1").damage) == ("done", [], 500)


def test_it_may_have_taunt_so_a_battle_that_it_is_not_in_stops():
    board, attack = f"A base: Pyrin\nB base: {PAL}; rested", "A attacks B with a1"
    assert play(board, attack).outcome == "manual"
    trace = play(board, f"{attack}\n- {PAL} by hand: judge gives Taunt to b1\n{DONE}")
    assert trace.stop.source == "palworld:cr:12.10.2"


@pytest.mark.parametrize("action", ["A plays Dark Cannon", "A uses a2"], ids=["leaves", "is assigned"])
def test_it_may_trigger_when_it(action):
    board = f"A base: {PAL}\nA base: Stone Pit\nA standing souls: 10\nearlier this turn: nothing else"
    assert play(board, action).outcome == "manual"
    assert play(board, f"{action}\n{DONE}").outcome == "done"


@pytest.mark.parametrize(
    ("card", "choice", "claim"),
    [
        ("Nox – One-Way Ticket", "Nox card", "has Legendary"),
        ("Chillet Ignis", "Chillet Ignis discard", "is Dragon"),
    ],
)
def test_what_its_description_leaves_out_is_asked(card, choice, claim):
    board, action = "A standing souls: 10", f"A plays {card}\n- {choice}: {PAL}"
    assert play(board, action).stop.question.key == f"{PAL} {claim}"
    assert play(board, f"{action}\n- {PAL} {claim}: yes").outcome == "done"
    assert play(board, f"{action}\n- {PAL} {claim}: no").stop.source == "palworld:cr:10.6.3"


def test_its_name_is_asked_once_however_often_it_is_read():
    board = f"A base: Penking – Mighty Warrior of the Deep\nA base: {PAL}; damage 600\nA standing souls: 10"
    assert play(board, "A plays Pal Sphere").stop.question.key == f"{PAL} is a Pengullet"
    trace = play(board, f"A plays Pal Sphere\n- {PAL} is a Pengullet: yes")
    assert (trace.outcome, len(trace.board.pieces)) == ("done", 2)
    assert trace.rules.draw(trace.steps[0].board)

"""A log's set-up, and the tiebreaker game."""

import pytest

from judge.engine import games
from judge.engine.kernel.notation import write_dispute
from judge.engine.pokemon.live.pasted import games_in
from tests.judge.engine.pokemon.live.logs import MADE_UP, findings, line_of, short_log, trace
from tests.judge.engine.replaying import replay_text

PLACING = "Mika played Riolu to the Active Spot."
NO_BASIC = "\n- Cards revealed from Mulligan 1\n   • Judge, Switch, Drakloak, Judge, Switch, Crispin, Judge"
EXTRA = "\nRowan drew {} more cards because Mika took at least 1 mulligan.\n"


@pytest.mark.parametrize(
    ("old", "new", "at", "rule"),
    [
        ("Mika drew 7", "Mika drew 8", "drew 8", "setup"),
        ("Rowan decided to go first", "Rowan decided to go second", "decided", "setup.coin-flip"),
        (PLACING, f"{PLACING}\nMika played Hariyama to the Bench.", "Hariyama", "setup"),
        (PLACING, f"{PLACING}\nMika played Budew to the Active Spot.", "Budew", "setup"),
        (PLACING, f"{PLACING}\nRowan played Budew to the Bench.", "Budew", "setup"),
        (PLACING, f"Mika took a mulligan.{EXTRA.format(2)}{PLACING}", "more cards", "setup.mulligan"),
        (
            PLACING,
            f"Mika took 2 mulligans.\nRowan took a mulligan.{EXTRA.format(2)}{PLACING}",
            "more cards",
            "setup.mulligan",
        ),
        (
            PLACING,
            f"Mika took a mulligan.{NO_BASIC.replace('Drakloak', 'Budew')}\n{PLACING}",
            "revealed",
            "setup.mulligan",
        ),
    ],
    ids=["hand", "order", "evolved", "two Active", "not held", "extra", "both mulligan", "had a Basic"],
)
def test_a_broken_set_up_is_one_fault_on_its_line(old, new, at, rule):
    text = MADE_UP.replace(old, new)
    (fault,) = trace(text).faults
    assert (fault.line, fault.source) == (line_of(text, at), f"pokemon:rules:{rule}")
    assert [each.message for each in replay_text(write_dispute(games.read(text))).faults] == [fault.message]


@pytest.mark.parametrize(
    "mulligans", ["Mika took 2 mulligan(s).", f"Mika took a mulligan.{NO_BASIC}\nMika took 2 mulligans."]
)
def test_mulligans_allow_as_many_extra_cards(mulligans):
    assert findings(trace(MADE_UP.replace(PLACING, mulligans + EXTRA.format(2) + PLACING))) == ([], [])


def test_an_unknown_line_in_the_set_up_is_listed():
    text = MADE_UP.replace(PLACING, f"Mika cut the deck twice.\n{PLACING}")
    assert findings(trace(text)) == ([], [line_of(text, "cut the deck")])


BOTH_FALL = """Ann evolved Duskull to Dusclops in the Active Spot.
    Ann's Dusclops used Cursed Blast.
    - Ann put 5 damage counters on Ann's Budew.
    Ann's Dusclops was Knocked Out!
    Bo's Budew was Knocked Out!
    Ann took a Prize card.
    Bo took a Prize card."""
FIRST_PRIZE = """Bo attached Basic Fighting Energy to Riolu in the Active Spot.
    Bo's Riolu used Accelerating Stab on Ann's Budew for 30 damage.
    Ann's Budew was Knocked Out!
    Bo took a Prize card."""


def with_tiebreaker(winner, heading="Setup\n"):
    drawn = short_log("Duskull", "Budew", "", "", BOTH_FALL).rpartition("Ann ended their turn.")[0]
    decider = short_log("Budew, Dreepy", "Riolu", "", FIRST_PRIZE).rpartition("Ann's Turn")[0]
    decider = decider.replace("Setup\n", heading)
    return f"{drawn}Entering Sudden Death.\n\n{decider}All Prize cards taken. {winner} wins."


@pytest.mark.parametrize("heading", ["Setup\n", ""])
def test_the_tiebreaker_game_is_replayed_and_ends_on_the_first_lead(heading):
    drawn, decider = map(trace, games_in(with_tiebreaker("Bo", heading)))
    assert (drawn.board.result, findings(drawn)) == ("Tiebreaker game", ([], []))
    assert (decider.board.result, findings(decider)) == ("Player B wins", ([], []))
    assert decider.steps[-1].source == "pokemon:tcg:7.4.3.1"


def test_the_wrong_winner_is_a_fault():
    text = with_tiebreaker("Ann")
    (fault,) = trace(games_in(text)[1]).faults
    assert (fault.line, fault.source) == (line_of(text, "Ann wins"), "pokemon:rules:winning")

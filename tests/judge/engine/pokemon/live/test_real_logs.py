"""Real games. Live enforces the rules, so a fault in an unaltered log is ours."""

import random
import re

import pytest

from tests.judge.engine.pokemon.live.logs import (
    REAL,
    alterations,
    english_logs,
    findings,
    hit_lines,
    short_log,
    trace,
)
from tests.shared_data import SHARED_DATA, needs_shared_data

pytestmark = needs_shared_data
FAILING = SHARED_DATA / "failing"
EXCUSES = ("not model", "breakdown has")


@pytest.mark.parametrize("path", english_logs(), ids=lambda path: path.stem)
def test_a_real_log_has_no_fault_and_its_modelled_attacks_are_computed(path):
    text = path.read_text("utf-8")
    played = trace(text)
    assert (played.outcome, played.faults) == ("done", [])
    assert played.board.result == f"Player {_winner(text)} wins"
    trusted = [item.reason for item in played.unchecked if item.line in hit_lines(text)]
    assert [each for each in trusted if "hij" in path.name or not any(why in each for why in EXCUSES)] == []
    assert [item for item in played.unchecked if "The engine stopped" in item.reason] == []


def _winner(text):
    first = next(line for line in text.splitlines() if "opening hand" in line).partition(" drew")[0]
    return "A" if f". {first} wins." in text else "B"


def test_a_changed_figure_in_a_standard_game_is_a_fault_on_its_line_alone():
    """benchmarks/logs.py --alter tries them all."""
    altered = [each for path in sorted(REAL.glob("hij-*")) for each in alterations(path.read_text("utf-8"))]
    for line, text in random.Random(7).sample(altered, 25):
        assert findings(trace(text))[0] == [line]


@pytest.mark.parametrize(("name", "winner"), [("de", "B"), ("es", "A"), ("pt", "B")])
def test_a_log_in_another_language_is_read_to_its_end(name, winner):
    played = trace((REAL / f"{name}-001.txt").read_text("utf-8"))
    assert (played.outcome, played.faults, played.board.result) == ("done", [], f"Player {winner} wins")
    assert [
        each for each in played.unchecked if re.search("known form|not in the catalogue", each.reason)
    ] == []


@pytest.mark.parametrize(
    ("name", "faults"),
    [
        ("seek-destined-fight", []),
        ("seek-trifrost-150", [30]),
        ("real-slowking-beedrill", []),
        ("real-slowking-greninja", []),
        ("bare-tuck-tail", []),
        ("sentence-was-healed", []),
        ("stop-mulligans", []),
    ],
)
def test_a_log_that_was_once_misread_gives_its_right_value(name, faults):
    played = trace((FAILING / f"{name}.txt").read_text("utf-8"))
    assert (played.outcome, findings(played)) == ("done", (faults, []))


@pytest.mark.parametrize("dash", ["", "- "])
def test_each_of_the_clients_rarer_sentences_is_read(dash):
    for sentence in (FAILING / "client-sentences.txt").read_text("utf-8").splitlines():
        log = short_log("Dreepy, Budew", "Riolu, Dreepy", "", dash + sentence, "")
        played = trace(log.replace("Ann", "A").replace("Bo", "B"))
        assert (played.outcome, played.faults) == ("done", []), sentence
        assert not any("known form" in each.reason for each in played.unchecked), sentence

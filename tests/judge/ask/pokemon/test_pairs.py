"""The much-played cards, two at a time, and the blanks that fill their boards."""

from collections import Counter

import pytest

from cards.catalogue.names import fold
from cards.catalogue.shipped import shipped_cards
from judge.engine.games import rules_for
from judge.engine.kernel.notation import read_dispute
from judge.engine.kernel.trace import replay
from judge.engine.pokemon.blanks import Blank, read_blank
from tests.decklists.real_lists import event_lists
from tests.judge.ask.pairs import CARDS, asked_of, fault_in, shuffled_pairs
from tests.shared_data import needs_shared_data

ROTATION = "2026-04-10"
BLANKS = """floorjudge dispute 1
game: pokemon

[board]
turn: A
turn number: 5
A active: a1 blank Fire Basic attack 120; energy 2 Fire
B active: b1 blank Stage 1 ex hp 280 weak Fire

[play]
A attacks with Plain Attack
"""


def test_a_slice_of_the_pairs_is_answered_and_replays():
    pairs = shuffled_pairs("pokemon", seed=2)[:40]
    assert [fault_in(asked_of("pokemon", pair), "pokemon") for pair in pairs] == [None] * len(pairs)


@needs_shared_data
def test_the_much_played_cards_are_those_of_the_real_lists():
    since_rotation = (held for _, day, held in event_lists() if day >= ROTATION)
    names = Counter(name for held in since_rotation for name in {fold(card[1]) for card in held})
    commonest = {name for name, _ in names.most_common(80) if not name.endswith("energy")}
    assert len(commonest) > 60
    assert commonest <= {fold(card.name) for card in CARDS["pokemon"]()}


@pytest.mark.parametrize(
    "blank",
    [
        Blank(),
        Blank("Tool"),
        Blank("Stage 2", "N's", "Fire", frozenset({"ex"}), 70, "Water", attack="Asleep"),
    ],
)
def test_a_blank_reads_back_as_it_is_written(blank):
    assert read_blank(str(blank)) == blank


def test_a_dispute_file_takes_blanks():
    trace = replay(rules_for("pokemon", shipped_cards("pokemon")), read_dispute(BLANKS, ["pokemon"]))
    assert trace.board.get("b1").damage == 240

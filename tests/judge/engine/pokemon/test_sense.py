"""Made-up sentences that fit the grammar and could not be played as they read."""

import pytest

from judge.engine.pokemon.state.script import Part
from tests.judge.engine.pokemon.test_compiler import problem, read


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Draw 9 cards. Heal 70 damage from that Pokémon.", "has not named"),
        ("Put 9 damage counters on the Attacking Pokémon.", "has not named"),
        ("Flip 9 coins. Put those cards into your hand.", "has not named"),
        ("Discard 9 cards you find there.", "has not named"),
        ("If you do, draw 9 cards.", "has not named"),
        ("Your opponent discards 9 cards from their hand, and draw 9 cards.", "which player"),
        (
            "Draw a card. Heal 70 damage from this Pokémon. If you drew any cards in this way, flip 7 coins.",
            "last thing done",
        ),
    ],
)
def test_a_text_that_would_be_misplayed_is_refused(text, cause):
    assert cause in problem(text)


def test_a_shield_against_one_exact_amount_is_not_read_as_a_ceiling():
    text = "Prevent all damage done to your Benched Fairy Pokémon by attacks if that damage is {}."
    assert read(text.format("70 or less"), "Ability")
    assert read(text.format("exactly 70"), "Ability") is None


def test_a_cost_that_an_attack_changes_is_described_as_its_own():
    reading = read("If this Pokémon is Burned, this attack can be used for {R}.")
    assert Part("attack", "", reading).description.endswith("for this attack.")

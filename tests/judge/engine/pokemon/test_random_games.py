"""A slice of the games that `python -m benchmarks.pokemon_play --games 1000` plays in full."""

import pytest

from tests.judge.engine.pokemon.random_play import play_and_check, tournament_decks
from tests.judge.engine.replaying import rules_of
from tests.shared_data import needs_shared_data

pytestmark = needs_shared_data


@pytest.mark.parametrize("seed", range(6))
def test_tournament_lists_play_to_a_result(seed):
    assert play_and_check(seed, tournament_decks()).board.result


def test_every_card_in_a_tournament_list_is_fully_modelled():
    decks = tournament_decks()
    cards = set().union(*decks)
    assert len(decks) == 2098
    assert len({card.name for card in cards}) == 456  # the lists spell each Basic Energy in two ways
    assert {rules_of("pokemon").coverage(card) for card in cards} == {("full", None)}

"""A slice of the games that `benchmarks/replay.py --games 1000` plays in full."""

import random
from datetime import date

import pytest

from cards.catalogue.shipped import shipped_palworld
from decklists.checker import Terms, checker_for
from tests.judge.engine.palworld.random_play import play_and_check, random_deck, tournament_decks
from tests.shared_data import needs_shared_data


@pytest.mark.parametrize("seed", range(12))
def test_random_legal_decks(seed):
    assert play_and_check(seed).steps[-1].board.result


def test_the_random_decks_are_legal():
    checker = checker_for(Terms("palworld", "constructed", date(2026, 12, 1)), shipped_palworld())
    decks = ("".join(f"1 {card.code}\n" for card in random_deck(random.Random(seed))) for seed in range(30))
    assert {checker.check(deck).verdict for deck in decks} == {"legal"}


@needs_shared_data
@pytest.mark.parametrize("seed", range(6))
def test_tournament_decks(seed):
    assert play_and_check(seed, tournament_decks()).steps[-1].board.result


@pytest.mark.parametrize("seed", range(6))
def test_games_full_of_illegal_plays_left_to_stand(seed):
    assert any(step.kind == "fault" for step in play_and_check(seed, reckless=0.15).steps)

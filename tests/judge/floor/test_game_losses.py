"""A Game Loss is one game of a best of three (Pokémon TCG Handbook 7.2)."""

from importlib import import_module
from types import SimpleNamespace

from django.apps import apps
from django.db import connection

from events.models import Match
from events.services import results
from events.swiss.game_scores import Games
from tests.events.days import refused


def now(floor):
    return Match.objects.get(id=floor.match.id)


def test_a_game_loss_is_a_game_for_the_opponent_until_it_is_withdrawn(new_floor):
    floor = new_floor(best_of=3)
    penalty = floor.give("packed-up", "game-loss")
    assert (now(floor).awarded_games, floor.outcome) == ((0, 1), "")
    with refused("leaves it out"):
        results.enter_result(floor.head, floor.match, "first", 0, games=Games(2, 0))
    assert results.enter_result(floor.head, floor.match, "first", 0, games=Games(2, 1)).score == (2, 1)
    floor.withdraw(penalty)
    assert (now(floor).awarded_games, now(floor).score) == ((0, 0), (2, 1))


def test_a_score_that_a_later_game_loss_contradicts_is_not_shown(new_floor):
    floor = new_floor(best_of=3)
    results.enter_result(floor.head, floor.match, "first", 0, games=Games(2, 0))
    penalty = floor.give("packed-up", "game-loss", is_for_next_match=False)
    assert (floor.outcome, now(floor).score) == ("first", None)
    floor.withdraw(penalty)
    assert now(floor).score == (2, 0)


def test_game_losses_from_before_scores_were_kept_are_counted(new_floor):
    floor = new_floor(best_of=3)
    floor.withdraw(floor.give("packed-up", "game-loss"))
    floor.give("packed-up", "game-loss", to=floor.opponent)
    Match.objects.update(first_awarded=0, second_awarded=0)
    migration = import_module("judge.floor.migrations.0003_award_games")
    migration.award_games(apps, SimpleNamespace(connection=connection))
    assert now(floor).awarded_games == (1, 0)

"""“How much damage does this attack do?”, as figures that a page can lead with."""

from contextlib import suppress
from typing import NamedTuple

from judge.engine.kernel.questions import Answers
from judge.engine.kernel.run import Finished, Run
from judge.engine.pokemon.actions import attack
from judge.engine.pokemon.mechanics import figures
from judge.engine.pokemon.rules import PokemonRules
from judge.engine.pokemon.state.board import Board, Pokemon
from judge.engine.pokemon.state.game import Game
from judge.engine.pokemon.state.script import Move


class Damage(NamedTuple):
    target: Pokemon
    amount: int
    hp_left: int | None
    knocked_out: bool
    prizes: int
    """How many its Knock Out gives."""


def moves_on_offer(rules: PokemonRules, board: Board) -> list[Move]:
    """Those of the Active Pokémon whose turn it is."""
    game, attacker = rules.looking_at(board), board.active(board.turn)
    if attacker is None:
        return []
    moves = game.if_known(lambda: attack.available_moves(game, attacker))
    return list(
        {each.attack.name: each for each in moves or rules.library.script(attacker.card).moves}.values()
    )


def damage_done(rules: PokemonRules, board: Board, name: str, answers: Answers) -> list[Damage]:
    """For a `works out` action whose questions have all been answered."""
    game = Game(Run(board, answers, rules.loop_source), rules)
    with suppress(Finished):  # as when the judge takes an illegal choice back
        attack.work_out(game, board.turn, name)
    targets = {blow.target.id: game.now(blow.target) for blow in game.dealt}
    return [_damage_to(game, target) for target in targets.values()]


def _damage_to(game: Game, target: Pokemon) -> Damage:
    return Damage(
        target,
        sum(blow.amount for blow in game.dealt if blow.target.id == target.id),
        game.if_known(lambda: figures.remaining_hp(game, target)),
        target.id in game.blows and game.blows[target.id].lethal,
        sum(worth for fallen, worth in game.fallen if fallen.id == target.id),
    )

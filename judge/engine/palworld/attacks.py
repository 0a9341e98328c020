"""Who may attack what (9.2)."""

from collections.abc import Iterator

from foundation.languages.marking import say
from judge.engine.kernel.steps import Breach, Player, opponent
from judge.engine.palworld import gate, layers
from judge.engine.palworld.abilities import ASSAULT, TAUNT
from judge.engine.palworld.board import Piece
from judge.engine.palworld.game import Game
from judge.engine.palworld.readings import STANDING_STRUCTURE

Target = Piece | Player


def cannot_attack(attacker: Piece, player: Player) -> Breach | None:
    if not attacker.is_pal:
        return Breach(
            say("{attacker} is not a Pal, and only Pals attack.", attacker=attacker), "palworld:cr:9.2.1"
        )
    if attacker.player != player:
        return Breach(
            say("{attacker} is not Player {player}'s Pal.", attacker=attacker, player=player),
            "palworld:cr:9.2.2.1",
        )
    if attacker.rested:
        return Breach(
            say("{attacker} is rested, and only a standing Pal can attack.", attacker=attacker),
            "palworld:cr:9.2.2.1",
        )
    return None


def cannot_target(game: Game, attacker: Piece, target: Target) -> Breach | None:
    if barred := _out_of_reach(game, attacker, target):
        return barred
    defender = opponent(attacker.player)
    taunting = [
        piece for piece in layers.holders(game, TAUNT, defender) if not _out_of_reach(game, attacker, piece)
    ]
    for piece in taunting:
        game.applied(piece, TAUNT)
    if taunting and target not in taunting:
        message = say(
            "{taunting} has Taunt and can be attacked, so a card with Taunt must be the target.",
            taunting=taunting[0],
        )
        return Breach(message, "palworld:cr:12.10.2")
    return None


def _out_of_reach(game: Game, attacker: Piece, target: Target) -> Breach | None:
    if (target.player if isinstance(target, Piece) else target) == attacker.player:
        return Breach(
            say("Only the opponent, or one of the opponent's cards, can be attacked."), "palworld:cr:9.2.3"
        )
    if not isinstance(target, Piece):
        return None
    if target.card.kind == "Gear":
        return Breach(say("{target} is gear, which cannot be attacked.", target=target), "palworld:cr:9.2.3")
    if not target.rested and target.is_pal and not layers.has(game, attacker, ASSAULT):
        message = say(
            "{target} is standing, and without Assault only a rested Pal can be attacked.", target=target
        )
        return Breach(message, "palworld:cr:9.2.3")
    if not target.rested and not target.is_pal and not game.run.takes_usual(STANDING_STRUCTURE):
        return Breach(say("{target} is a standing structure.", target=target), "palworld:cr:9.2.3")
    return gate.barrier(game, "be attacked", target, attacker)


def conceivable_attacks(game: Game) -> Iterator[tuple[Piece, Target]]:
    defender = opponent(game.board.turn)
    targets: list[Target] = [defender, *(piece for piece in game.board.pieces if piece.player == defender)]
    for attacker in game.board.pals(game.board.turn):
        if not attacker.rested:
            yield from ((attacker, target) for target in targets)

"""What a player can do in the main phase, as a dispute file words it."""

from collections.abc import Iterator, Mapping

from judge.engine.kernel.phrases import CARD, PIECE, PLAYER, Phrase, Slot
from judge.engine.kernel.rules import Offer
from judge.engine.kernel.steps import PLAYERS, Player, as_player, opponent
from judge.engine.palworld import playing, turns
from judge.engine.palworld.attacks import Target, conceivable_attacks
from judge.engine.palworld.battle import battle
from judge.engine.palworld.board import Piece
from judge.engine.palworld.choices import find_piece, option_for
from judge.engine.palworld.game import Game
from judge.engine.palworld.timing import check_timing

ATTACK = Phrase(
    "attack",
    "Attack",
    "{player} attacks {target} with {attacker}",
    (PLAYER, Slot("attacker", "Attacker", "piece"), Slot("target", "Target", "target")),
)
PLAY = Phrase("play", "Play a card", "{player} plays {card}", (PLAYER, CARD), common=True)
USE = Phrase("use", "Use an ability", "{player} uses {piece}", (PLAYER, PIECE))
DRAW = Phrase("draw", "Pay 3 souls to draw", "{player} pays to draw", (PLAYER,))
END = Phrase("end", "End the turn", "{player} ends the turn", (PLAYER,))
CONCEDE = Phrase("concede", "Concede", "{player} concedes", (PLAYER,))
SET_UP = Phrase("set-up", "Start a new game", "the game is set up")
ACTIONS = (ATTACK, PLAY, USE, DRAW, END, CONCEDE, SET_UP)


def act(game: Game, phrase: Phrase, words: Mapping[str, str]) -> None:
    if phrase is SET_UP:
        turns.set_up(game)
        return
    player = as_player(words["player"])
    if game.board.result:
        game.run.breach(f"The game is already over: {game.board.result}.", "palworld:cr:1.2.1")
    if phrase is CONCEDE:
        winner = f"Player {opponent(player)} wins"
        game.end(winner, f"Player {player} concedes. {winner} the game.", "palworld:cr:1.2.3")
    if player != game.board.turn:
        message = f"It is Player {game.board.turn}'s turn, and outside a quick step only they may act."
        game.run.breach(message, "palworld:qa:25")
    # An entered board, or a judge's change, may have left a rule action due (10.5.4.1).
    check_timing(game)
    _main_phase_action(game, player, phrase, words)
    check_timing(game)


def _main_phase_action(game: Game, player: Player, phrase: Phrase, words: Mapping[str, str]) -> None:
    if phrase is ATTACK:
        attacker = find_piece(game.board, words["attacker"], player)
        battle(game, player, attacker, _target(game, words["target"], opponent(player)))
    elif phrase is PLAY:
        playing.play_card(game, Piece(game.rules.find_card(words["card"]), player, "hand"))
    elif phrase is USE:
        piece = find_piece(game.board, words["piece"], player)
        if piece.player != player:
            game.run.breach(f"{piece} is not Player {player}'s card.", "palworld:cr:8.3.1")
        playing.activate(game, piece)
    elif phrase is DRAW:
        playing.draw_with_souls(game, player)
    else:
        turns.end_turn(game)


def _target(game: Game, text: str, defender: Player) -> Target:
    return as_player(text) if text.upper() in PLAYERS else find_piece(game.board, text, defender)


def possible_actions(game: Game) -> Iterator[Offer]:
    player = game.board.turn
    if game.board.result:
        return
    for attacker, target in conceivable_attacks(game):
        written, name = (
            (option_for(target).value, target) if isinstance(target, Piece) else (target, f"Player {target}")
        )
        text = ATTACK.write(player=player, attacker=option_for(attacker).value, target=written)
        yield Offer(text, f"{attacker} attacks {name}")
    for piece in game.board.pieces:
        if piece.player == player and playing.acts_of(game, piece):
            yield Offer(USE.write(player=player, piece=option_for(piece).value), f"Use {piece}")
    for name in dict.fromkeys(card.name for card in game.board.side(player).hand.known):
        yield Offer(PLAY.write(player=player, card=name), f"Play {name}")
    yield from (Offer(phrase.write(player=player), phrase.label) for phrase in (DRAW, END))

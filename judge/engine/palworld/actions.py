"""What a player can do in the main phase, as a dispute file words it."""

from collections.abc import Iterator

from foundation.languages.marking import say
from judge.engine.kernel.phrases import CARD, CONCEDE, END, PIECE, PLAYER, Phrase, Slot, Words
from judge.engine.kernel.rules import Offer
from judge.engine.kernel.sayings import already_over, won_by
from judge.engine.kernel.steps import PLAYERS, Player, as_player, opponent
from judge.engine.palworld import playing, turns
from judge.engine.palworld.attacks import Target, conceivable_attacks
from judge.engine.palworld.battle import battle
from judge.engine.palworld.board import Piece, target_name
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
SET_UP = Phrase("set-up", "Start a new game", "the game is set up")
ACTIONS = (ATTACK, PLAY, USE, DRAW, END, CONCEDE, SET_UP)


def act(game: Game, phrase: Phrase, words: Words) -> None:
    if phrase is SET_UP:
        turns.set_up(game)
        return
    player = as_player(words["player"])
    if game.board.result:
        game.run.breach(already_over(game.board.result), "palworld:cr:1.2.1")
    if phrase is CONCEDE:
        winner = opponent(player)
        game.end(
            won_by(winner),
            say("Player {player} concedes. Player {winner} wins the game.", player=player, winner=winner),
            "palworld:cr:1.2.3",
        )
    if player != game.board.turn:
        message = say(
            "It is Player {player}'s turn, and outside a quick step only they may act.",
            player=game.board.turn,
        )
        game.run.breach(message, "palworld:qa:25")
    # An entered board, or a judge's change, may have left a rule action due (10.5.4.1).
    check_timing(game)
    _main_phase_action(game, player, phrase, words)
    check_timing(game)


def _main_phase_action(game: Game, player: Player, phrase: Phrase, words: Words) -> None:
    if phrase is ATTACK:
        attacker = find_piece(game.board, words["attacker"], player)
        battle(game, player, attacker, _target(game, words["target"], opponent(player)))
    elif phrase is PLAY:
        playing.play_card(game, Piece(game.rules.find_card(words["card"]), player, "hand"))
    elif phrase is USE:
        piece = find_piece(game.board, words["piece"], player)
        if piece.player != player:
            game.run.breach(
                say("{piece} is not Player {player}'s card.", piece=piece, player=player), "palworld:cr:8.3.1"
            )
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
        written = option_for(target).value if isinstance(target, Piece) else target
        text = ATTACK.write(player=player, attacker=option_for(attacker).value, target=written)
        yield Offer(text, f"{attacker} attacks {target_name(target)}")
    for piece in game.board.pieces:
        if piece.player == player and playing.acts_of(game, piece):
            yield Offer(USE.write(player=player, piece=option_for(piece).value), f"Use {piece}")
    for name in dict.fromkeys(card.name for card in game.board.side(player).hand.known):
        yield Offer(PLAY.write(player=player, card=name), f"Play {name}")
    yield from (Offer(phrase.write(player=player), phrase.label) for phrase in (DRAW, END))

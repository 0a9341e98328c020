"""The defender's chance to act before damage (9.5)."""

from typing import Literal

from cards.catalogue.palworld import PalworldCard
from foundation.languages.marking import say
from judge.engine.kernel.questions import Option, Question, only_legal
from judge.engine.kernel.steps import Breach, Player, opponent
from judge.engine.palworld import moves, playing
from judge.engine.palworld.abilities import Act
from judge.engine.palworld.board import Piece
from judge.engine.palworld.game import Game, Scene
from judge.engine.palworld.timing import check_timing

Response = PalworldCard | Literal["pass", "attacker"]
_PASS: Option[Response] = Option("pass", "pass", say("Nothing: go on to damage"))
_OUT_OF_TURN: Option[Response] = Option(
    "attacker",
    "attacker",
    say("The attacking player played a card"),
    barred=Breach(say("The turn player cannot play anything during their own battle."), "palworld:qa:29"),
)


def quick_step(game: Game, defender: Player) -> None:
    while (response := game.run.ask(_response(game, defender))) != "pass":
        if isinstance(response, PalworldCard):
            _play(game, defender, response)
        else:
            _play(game, opponent(defender), game.run.ask(_attackers_card(game)))
        if game.board.battle and game.board.battle.nullified:
            return
        check_timing(game)
    game.run.note(
        say("Player {defender} plays nothing more in the quick step.", defender=defender), "palworld:cr:9.5.2"
    )


def _quick_text(game: Game, card: PalworldCard) -> Act | None:
    return next((act for act in game.printed(card) if isinstance(act, Act) and act.quick), None)


def _play(game: Game, player: Player, card: PalworldCard) -> None:
    act = _quick_text(game, card)
    if card.kind != "Event" and game.rules.coverage(card).status == "manual":
        moves.resolve_by_hand_if_unmodelled(game, Piece(card, player, "hand"))
        return
    if act is None or act.zone != "hand":
        playing.play_card(game, Piece(card, player, "hand"))
        return
    if not game.board.side(player).hand.may_hold(card):
        message = say(
            "{card} is not in Player {player}'s hand, and Interrupt works only from there.",
            card=card.name,
            player=player,
        )
        game.run.breach(message, "palworld:qa:51")
    playing.play_ability(Scene(game, Piece(card, player, "hand")), act)


def _response(game: Game, defender: Player) -> Question[Response]:
    def option(card: PalworldCard) -> Option[Response]:
        unmodelled = game.rules.coverage(card).status != "full"
        slow = Breach(
            say("{card} has no Quick, so it cannot be played in a battle.", card=card.name),
            "palworld:cr:9.5.2",
        )
        barred = None if _quick_text(game, card) or unmodelled else slow
        return Option(card.name, card, card.name, (card.main_name,), barred)

    hand = game.board.side(defender).hand
    options = [
        _PASS,
        *(option(card) for card in {card.function: card for card in hand.known}.values()),
        _OUT_OF_TURN,
    ]
    return Question(
        "quick step",
        say("Quick step: what does Player {defender} play, or Interrupt with?", defender=defender),
        "palworld:cr:9.5.2",
        options,
        "card" if hand.hides_cards else "",
        lambda text: option(game.rules.find_card(text)),
        presumed=None if hand.hides_cards else only_legal(options),
        owner=defender,
    )


def _attackers_card(game: Game) -> Question[PalworldCard]:
    return Question(
        "attacker's card",
        say("Which card did the attacking player play?"),
        "palworld:cr:9.5.2.2",
        entry="card",
        read_entry=lambda text: Option(text, game.rules.find_card(text)),
    )

"""Setting up (6.2), and everything between one main phase and the next (7)."""

from collections.abc import Callable

from foundation.languages.marking import commas, say
from judge.engine.kernel.piles import Pile
from judge.engine.kernel.questions import Option, Question, which_player
from judge.engine.kernel.sayings import turn_begins
from judge.engine.kernel.steps import PLAYERS, Breach, Player, opponent
from judge.engine.palworld import gate, layers, moves, supplies, triggers, zones
from judge.engine.palworld.abilities import MUST_ATTACK
from judge.engine.palworld.attacks import cannot_target, conceivable_attacks
from judge.engine.palworld.board import Board, Cards, Event, Lasting, Pending, Side
from judge.engine.palworld.game import Game
from judge.engine.palworld.readings import FIRST_DRAW
from judge.engine.palworld.timing import check_timing

DECK_SIZE = 50
OPENING_HAND = 5
STARTING_LIFE = 10
SOULS_A_TURN = 2
_PART_REDRAW = Breach(say("A redraw replaces the whole hand, never part of it."), "palworld:qa:9")
_REDRAWS = (
    Option("no", False, say("No")),
    Option("yes", True, say("Yes, all five")),
    Option("some", True, say("Only some of the cards"), barred=_PART_REDRAW),
)


def set_up(game: Game) -> None:
    game.run.checked()
    prompt = say("The player picked at random chooses who starts. Who goes first?")
    first = game.run.ask(which_player("first player", prompt, "palworld:cr:6.2.1.3"))
    a, b = (_new_side(game.board.side(player)) for player in PLAYERS)
    board = Board(first, a, b, night_turn_ends=0, whole_turn_known=True, first_player=first)
    text = say(
        "Player {first} will go first. Each player has {starting_life} life and no resources.",
        first=first,
        starting_life=STARTING_LIFE,
    )
    game.run.change(board, text, "palworld:cr:6.2.1")
    supplies.add_souls(game, opponent(first), 1, "palworld:cr:6.2.1.5")
    for player in (first, opponent(first)):
        zones.draw(game, player, OPENING_HAND, "palworld:cr:6.2.1.6")
    for player in (first, opponent(first)):
        _offer_redraw(game, player)
    _start_turn(game, first, opening=True)


def _new_side(entered: Side) -> Side:
    """Keeps the deck as entered, which may name its top cards."""
    empty: Cards = Pile(more=False)
    deck = entered.deck.counted(DECK_SIZE)
    return Side(STARTING_LIFE, 0, 0, 0, 0, False, empty, deck, empty, empty)


def _offer_redraw(game: Game, player: Player) -> None:
    prompt = say("Does Player {player} redraw?", player=player)
    if not game.run.ask(Question(f"{player} redraws", prompt, "palworld:cr:6.2.1.7", _REDRAWS)):
        game.run.note(say("Player {player} keeps the opening hand.", player=player), "palworld:cr:6.2.1.7")
        return
    side = game.board.side(player)
    side = side._replace(hand=side.hand.without_top(OPENING_HAND), deck=side.deck.on_top(*side.hand.cards))
    game.set_side(
        player,
        side,
        say("Player {player} returns the whole hand to the deck.", player=player),
        "palworld:cr:6.2.1.7",
    )
    zones.shuffle(game, player)
    zones.draw(game, player, OPENING_HAND, "palworld:cr:6.2.1.7")


def end_turn(game: Game) -> None:
    player = game.board.turn
    if holders := layers.holders(game, MUST_ATTACK, player):
        able = next(
            (pal for pal, target in conceivable_attacks(game) if not cannot_target(game, pal, target)), None
        )
        if able:
            message = say(
                "{able} can still attack, and because of {holder} it must.", able=able, holder=holders[0]
            )
            game.run.breach(message, "palworld:cr:7.5.2.1")
    game.run.checked()
    game.run.note(say("Player {player} goes to the end phase.", player=player), "palworld:cr:7.5.3")
    for piece in game.board.pieces:
        moves.resolve_by_hand_if_unmodelled(game, piece)
    _end_phase(game)
    _start_turn(game, opponent(player))


def _end_phase(game: Game) -> None:
    triggered: list[Pending] = []
    due = triggers.newly_due(game, Event("turn ends"), triggered)
    while True:
        triggers.announce(game, due)
        triggered += [pending for pending, _ in due]
        check_timing(game)
        _clear_damage(game)
        _expire(game, lambda lasting: lasting.turn_ends == 1, "palworld:cr:7.6.4")
        if game.board.night_turn_ends == 1:
            game.run.change(
                game.board._replace(night_turn_ends=0), say("The night ends."), "palworld:cr:7.6.4"
            )
        if not (due := triggers.newly_due(game, Event("turn ends"), triggered)):
            return
        game.run.note(
            say("Something is still to resolve, so the end phase starts again."), "palworld:cr:7.6.5"
        )


def _clear_damage(game: Game) -> None:
    if any(piece.damage for piece in game.board.pieces):
        pieces = tuple(piece._replace(damage=0) for piece in game.board.pieces)
        text = say("All damage on Pals and structures is removed.")
        game.run.change(game.board._replace(pieces=pieces), text, "palworld:cr:7.6.3")


def _expire(game: Game, ends: Callable[[Lasting], bool], source: str) -> None:
    board = game.board
    lasting = [each for piece in board.pieces for each in piece.effects] + [
        e for _, e in board.player_effects
    ]
    origins = [each.origin for each in lasting if ends(each)]
    origins += [say("a declared name") for piece in board.pieces if piece.added_names]
    if origins:
        pieces = tuple(
            piece._replace(effects=tuple(each for each in piece.effects if not ends(each)), added_names=())
            for piece in board.pieces
        )
        held = tuple((maker, each) for maker, each in board.player_effects if not ends(each))
        text = say("Effects expire: {items}.", items=commas(dict.fromkeys(origins)))
        game.run.change(board._replace(pieces=pieces, player_effects=held), text, source)


def _one_turn_later(board: Board) -> Board:
    def aged(lasting: Lasting) -> Lasting:
        return lasting._replace(turn_ends=lasting.turn_ends - 1) if lasting.turn_ends else lasting

    night = board.night_turn_ends
    if night is None and board.turns_replayed:
        night = 0  # no night made before the replay began outlasts two end phases
    return board._replace(
        pieces=tuple(
            p._replace(effects=tuple(map(aged, p.effects))) if p.effects else p for p in board.pieces
        ),
        player_effects=tuple((maker, aged(lasting)) for maker, lasting in board.player_effects),
        night_turn_ends=night - 1 if night else night,
        this_turn=(),
        whole_turn_known=True,
        turns_replayed=board.turns_replayed + 1,
    )


def _start_turn(game: Game, player: Player, *, opening: bool = False) -> None:
    board = _one_turn_later(game.board)._replace(turn=player)
    game.run.change(board, turn_begins(player), "palworld:cr:6.2.1.11" if opening else "palworld:cr:7.6.5")
    _stand_phase(game, player)
    check_timing(game)
    if opening or (player == game.board.first_player and not game.run.takes_usual(FIRST_DRAW)):
        game.run.note(
            say("Player {player} went first, and skips the draw phase.", player=player), "palworld:cr:7.3.1"
        )
    else:
        zones.draw(game, player, 1, "palworld:cr:7.3.3")
        check_timing(game)
    supplies.add_souls(game, player, SOULS_A_TURN, "palworld:cr:7.4.2")
    game.run.note(say("Player {player}'s main phase begins.", player=player), "palworld:cr:7.5.2")


def _stand_phase(game: Game, player: Player) -> None:
    standing = set()
    for piece in game.board.pieces:
        if piece.player == player and piece.rested:
            held = any(lasting.stand_phase_of == player for lasting in piece.effects)
            barred = gate.barrier(game, "stand", piece) or (
                held and gate.barrier(game, "stand in the stand phase", piece)
            )
            if barred:
                game.run.note(*barred)
            else:
                standing.add(piece.id)
    pieces = tuple(p._replace(rested=False) if p.id in standing else p for p in game.board.pieces)
    side = game.board.side(player)
    board = game.board._replace(pieces=pieces).with_side(player, side._replace(standing_souls=side.souls))
    game.run.change(
        board, say("Player {player} stands their cards and souls.", player=player), "palworld:cr:7.2.1"
    )
    _expire(game, lambda lasting: lasting.stand_phase_of == player, "palworld:cr:10.2.1.2")

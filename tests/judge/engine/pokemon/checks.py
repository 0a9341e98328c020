"""What must hold of any legal play, whatever the cards say."""

from collections import Counter

from judge.engine.pokemon.mechanics import figures
from tests.judge.engine.replaying import rules_of

_ZONES = ("hand", "deck", "discard", "lost", "prizes", "aside", "playing")


def cards_of(board, player):
    """By function, with None for each card that has not been named."""
    side = board.side(player)
    cards = [card for zone in _ZONES for card in side.pile(zone).cards]
    for each in board.pokemon:
        if each.player == player:
            cards += (each.card, *each.underneath, *each.attached)
    if board.stadium and board.stadium.owner == player:
        cards += board.stadium.cards
    return sorted(card.function if card else "" for card in cards)


def check_conservation(start, steps):
    owned, last = [cards_of(start, player) for player in "AB"], start
    for step in steps:
        board = step.board
        if (board.a, board.b, board.pokemon, board.stadium) != (last.a, last.b, last.pokemon, last.stadium):
            for player, before in zip("AB", owned, strict=True):
                now = cards_of(board, player)
                assert now == before, (
                    step.text,
                    Counter(now) - Counter(before),
                    Counter(before) - Counter(now),
                )
        last = board


def check_at_rest(board):
    """Between two actions of a game that goes on, with every card known."""
    if board.result or rules_of("pokemon").caveats(board):
        return  # with unmodelled text in play, the judge has the last word
    game = rules_of("pokemon").looking_at(board)
    for player in "AB":
        side, own = board.side(player), [each for each in board.pokemon if each.player == player]
        assert sum(each.active for each in own) == 1, f"{player} has not one Active Pokémon"
        limit = game.if_known(lambda player=player: figures.bench_limit(game, player))
        assert len(own) - 1 <= (limit or 8), f"{player}'s Bench is over its limit"
        assert not side.aside.cards + side.playing.cards, f"{player} has a card left aside"
        assert side.prizes.cards, f"{player} has no Prize card left, and has not won"
        assert side.ordered <= len(side.deck.cards)
        assert sum(kind == "Supporter" for kind in _kinds_played(board, player)) <= 1
    for each in board.pokemon:
        hp = game.if_known(lambda each=each: figures.hp(game, each))
        assert hp is None or 0 <= each.damage < hp, f"{each} is in play with {each.damage} damage"
        assert each.damage % 10 == 0, f"{each} has part of a counter"
        assert each.active or not each.conditions, f"{each} has a Special Condition on the Bench"
        assert len({"Asleep", "Confused", "Paralyzed"} & set(each.conditions)) <= 1, f"{each} is turned twice"
        assert all(card.category == "Energy" for card in each.energy.known), f"{each} has false Energy"
        assert all(card.kind == "Tool" for card in each.tools), f"{each} has a false Tool"
    for mark in board.marks:
        assert mark.last >= board.clock, f"{mark.origin.name} has outlived its turn"
        assert not mark.on or board.get(mark.on), f"{mark.origin.name} has outlived its Pokémon"


def _kinds_played(board, player):
    wanted = (board.clock, player, "played")
    return [deed.card.kind for deed in board.past if (deed.turn, deed.player, deed.what) == wanted]

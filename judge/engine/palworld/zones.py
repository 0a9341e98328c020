"""The primitives that move cards between piles, named or not."""

from cards.catalogue.palworld import PalworldCard
from judge.engine.kernel.steps import Player, count_of
from judge.engine.palworld.board import Zone
from judge.engine.palworld.game import Game

_PLACES: dict[Zone, str] = {
    "hand": "the hand",
    "deck": "the top of the deck",
    "graveyard": "the graveyard",
    "exile": "exile",
}


def name_of(card: PalworldCard | None) -> str:
    return card.name if card else "a card"


def count_out(game: Game, player: Player, depth: int, source: str = "palworld:cr:1.3.2") -> int:
    """How many cards the top of the deck can give, up to this many."""
    deck = game.board.side(player).deck.reaching(depth)
    game.run.board = game.board.with_pile(player, "deck", deck)
    if len(deck.cards) < depth:
        game.run.note(f"Player {player}'s deck has only {count_of(len(deck.cards), 'card')}.", source)
    return min(depth, len(deck.cards))


def move(
    game: Game, player: Player, card: PalworldCard | None, origin: Zone, to: Zone, source: str, seen: str = ""
) -> None:
    start = "the deck" if origin == "deck" else _PLACES[origin]
    text = f"Player {player} moves {name_of(card)} from {start} to {_PLACES[to]}."
    game.run.change(
        game.board.removing(player, origin, card).adding(player, to, card), text, source, seen=seen
    )


def discard(game: Game, player: Player, card: PalworldCard | None) -> None:
    board = game.board.removing(player, "hand", card).adding(player, "graveyard", card)
    seen = f"Both players saw a card that Player {player} discarded."
    game.run.change(board, f"Player {player} discards {name_of(card)}.", "palworld:cr:5.10.1", seen=seen)


def draw(game: Game, player: Player, cards: int, source: str = "palworld:cr:5.7.2") -> None:
    if cards <= 0:
        game.run.note(f"Player {player} has no cards to draw.", "palworld:cr:1.3.2.2")
    elif drawn := count_out(game, player, cards):
        seen = f"Player {player} saw {count_of(drawn, 'card')} drawn from the deck."
        _from_top(game, player, drawn, "hand", f"draws {count_of(drawn, 'card')}", source, seen)


def mill(game: Game, player: Player, cards: int) -> None:
    if milled := count_out(game, player, cards):
        deed = f"puts {count_of(milled, 'card')} from the top of the deck into the graveyard"
        seen = f"Both players saw {count_of(milled, 'card')} from Player {player}'s deck."
        _from_top(game, player, milled, "graveyard", deed, "palworld:cr:5.4.1", seen)


def _from_top(game: Game, player: Player, cards: int, to: Zone, deed: str, source: str, seen: str) -> None:
    side = game.board.side(player)
    taken, pile = side.deck.cards[:cards], side.pile(to)
    side = side._replace(deck=side.deck.without_top(cards))
    named = ", ".join(card.name for card in taken if card)
    text = f"Player {player} {deed}{f' ({named})' if named else ''}."
    game.set_side(player, side.with_pile(to, pile.on_top(*taken)), text, source, seen)


def shuffle(game: Game, player: Player) -> None:
    side = game.board.side(player)
    seen = f"Player {player}'s deck was shuffled, so its order is lost."
    text = f"Player {player} shuffles the deck."
    game.set_side(player, side._replace(deck=side.deck.shuffled()), text, "palworld:cr:5.6.1", seen)


def to_bottom(game: Game, player: Player, card: PalworldCard | None) -> None:
    deck = game.board.side(player).deck.without(card).at_bottom(card)
    text = f"Player {player} puts {name_of(card)} on the bottom of the deck."
    game.run.change(game.board.with_pile(player, "deck", deck), text, "palworld:cr:5.4.1")

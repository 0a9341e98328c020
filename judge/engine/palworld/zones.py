"""The primitives that move cards between piles, named or not."""

from cards.catalogue.palworld import PalworldCard
from foundation.languages.marking import say, say_n
from judge.engine.kernel.sayings import saw_drawn
from judge.engine.kernel.steps import Player
from judge.engine.palworld.board import Zone
from judge.engine.palworld.game import Game

_PLACES: dict[Zone, str] = {
    "hand": say("the hand"),
    "deck": say("the top of the deck"),
    "graveyard": say("the graveyard"),
    "exile": say("exile"),
}


def name_of(card: PalworldCard | None) -> str:
    return card.name if card else say("a card")


def count_out(game: Game, player: Player, depth: int, source: str = "palworld:cr:1.3.2") -> int:
    """How many cards the top of the deck can give, up to this many."""
    deck = game.board.side(player).deck.reaching(depth)
    game.run.board = game.board.with_pile(player, "deck", deck)
    if len(deck.cards) < depth:
        game.run.note(
            say_n(
                "Player {player}'s deck has only {count} card.",
                "Player {player}'s deck has only {count} cards.",
                len(deck.cards),
                player=player,
            ),
            source,
        )
    return min(depth, len(deck.cards))


def move(
    game: Game, player: Player, card: PalworldCard | None, origin: Zone, to: Zone, source: str, seen: str = ""
) -> None:
    start = say("the deck") if origin == "deck" else _PLACES[origin]
    text = say(
        "Player {player} moves {card} from {start} to {to}.",
        player=player,
        card=name_of(card),
        start=start,
        to=_PLACES[to],
    )
    game.run.change(
        game.board.removing(player, origin, card).adding(player, to, card), text, source, seen=seen
    )


def discard(game: Game, player: Player, card: PalworldCard | None) -> None:
    board = game.board.removing(player, "hand", card).adding(player, "graveyard", card)
    seen = say("Both players saw a card that Player {player} discarded.", player=player)
    game.run.change(
        board,
        say("Player {player} discards {card}.", player=player, card=name_of(card)),
        "palworld:cr:5.10.1",
        seen=seen,
    )


def draw(game: Game, player: Player, cards: int, source: str = "palworld:cr:5.7.2") -> None:
    if cards <= 0:
        game.run.note(say("Player {player} has no cards to draw.", player=player), "palworld:cr:1.3.2.2")
    elif drawn := count_out(game, player, cards):
        deed = say_n(
            "Player {player} draws {count} card", "Player {player} draws {count} cards", drawn, player=player
        )
        _from_top(game, player, drawn, "hand", deed, source, saw_drawn(player, drawn))


def mill(game: Game, player: Player, cards: int) -> None:
    if milled := count_out(game, player, cards):
        deed = say_n(
            "Player {player} puts {count} card from the top of the deck into the graveyard",
            "Player {player} puts {count} cards from the top of the deck into the graveyard",
            milled,
            player=player,
        )
        seen = say_n(
            "Both players saw {count} card from Player {player}'s deck.",
            "Both players saw {count} cards from Player {player}'s deck.",
            milled,
            player=player,
        )
        _from_top(game, player, milled, "graveyard", deed, "palworld:cr:5.4.1", seen)


def _from_top(game: Game, player: Player, cards: int, to: Zone, deed: str, source: str, seen: str) -> None:
    side = game.board.side(player)
    taken, pile = side.deck.cards[:cards], side.pile(to)
    side = side._replace(deck=side.deck.without_top(cards))
    named = ", ".join(card.name for card in taken if card)
    text = say("{deed} ({named}).", deed=deed, named=named) if named else say("{deed}.", deed=deed)
    game.set_side(player, side.with_pile(to, pile.on_top(*taken)), text, source, seen)


def shuffle(game: Game, player: Player) -> None:
    side = game.board.side(player)
    seen = say("Player {player}'s deck was shuffled, so its order is lost.", player=player)
    text = say("Player {player} shuffles the deck.", player=player)
    game.set_side(player, side._replace(deck=side.deck.shuffled()), text, "palworld:cr:5.6.1", seen)


def to_bottom(game: Game, player: Player, card: PalworldCard | None) -> None:
    deck = game.board.side(player).deck.without(card).at_bottom(card)
    text = say("Player {player} puts {card} on the bottom of the deck.", player=player, card=name_of(card))
    game.run.change(game.board.with_pile(player, "deck", deck), text, "palworld:cr:5.4.1")

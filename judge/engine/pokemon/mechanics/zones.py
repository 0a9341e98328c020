"""Cards going between piles. A hidden card is named only if the judge names it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from cards.catalogue.pokemon import PokemonCard
from foundation.languages.marking import all_of, say, say_n
from judge.engine.kernel.questions import Option, Question
from judge.engine.kernel.sayings import led_by, saw_drawn
from judge.engine.kernel.steps import Breach, Player
from judge.engine.pokemon.state.board import Board, Cards, ZoneName
from judge.engine.pokemon.state.game import ZONE_NAMES, Game
from judge.engine.pokemon.state.scene import Located, Spot

Landing = ZoneName | Literal["top", "bottom"]
"""`deck` is anywhere in the deck, which is then shuffled."""
_ZONES = "pokemon:rules:zones"
LOST_ZONE = "pokemon:rules:zones.lost-zone"
_NOT_KNOWN: Option[PokemonCard | None] = Option("unknown", None, say("Not known"))
LANDINGS: dict[Landing, str] = {
    "hand": say("to the hand"),
    "deck": say("into the deck"),
    "discard": say("to the discard pile"),
    "lost": say("to the Lost Zone"),
    "prizes": say("to the Prize cards"),
    "aside": say("aside"),
    "playing": say("into play"),
    "top": say("on top of the deck"),
    "bottom": say("under the deck"),
}


class Picking(NamedTuple):
    """What a question about a card is for, so that a record of the game can answer it."""

    spots: tuple[Spot, ...]
    landing: str
    blind: bool = False


def names(cards: Iterable[PokemonCard | None]) -> str:
    counted = Counter(card.name if card else "" for card in cards)
    hidden = counted.pop("", 0)
    parts = [name if copies == 1 else f"{copies} {name}" for name, copies in counted.items()]
    if hidden:
        parts.append(
            say_n("{count} unnamed card", "{count} unnamed cards", hidden)
            if parts
            else say_n("{count} card", "{count} cards", hidden)
        )
    return all_of(parts) or say("nothing")


def place_name(board: Board, spot: Spot) -> str:
    if spot.zone == "attached":
        return str(board.get(spot.holder) or spot.holder)
    return _pile_name(spot)


@cache
def _pile_name(spot: Spot) -> str:
    assert spot.zone != "attached"
    if spot.zone == "aside":
        return say("the cards that Player {player} set aside", player=spot.player)
    zone = ZONE_NAMES["deck" if spot.zone == "bottom" else spot.zone]
    return say("Player {player}'s {zone}", player=spot.player, zone=zone)


def pile_at(board: Board, spot: Spot) -> Cards:
    if spot.zone != "attached":
        return board.side(spot.player).pile("deck" if spot.zone == "bottom" else spot.zone)
    holder = board.get(spot.holder)
    return Cards(holder.attached, holder.energy.more) if holder else Cards((), False)


def size_at(game: Game, spot: Spot) -> int:
    if spot.zone == "attached":
        return len(pile_at(game.board, spot).cards)
    return game.size(spot.player, "deck" if spot.zone == "bottom" else spot.zone)


def without(pile: Cards, card: PokemonCard | None) -> Cards:
    """Takes this very printing if it is there, since the halves of a Stadium differ in nothing else."""
    if card is None or card not in pile.cards:
        return pile.without(card)
    place = pile.cards.index(card)
    return Cards(pile.cards[:place] + pile.cards[place + 1 :], pile.more, (*pile.ledger, (card, -1)))


def remove(board: Board, spot: Spot, card: PokemonCard | None) -> Board:
    side = board.side(spot.player)
    if spot.zone == "attached":
        holder = board.get(spot.holder)
        if holder is None:
            return board
        if card in holder.tools:
            tools = without(Cards(holder.tools), card).known
            return board.with_pokemon(holder._replace(tools=tuple(tools)))
        return board.with_pokemon(holder._replace(energy=without(holder.energy, card)))
    if spot.zone == "bottom":
        deck = without(side.deck._replace(cards=side.deck.cards[::-1]), card)
        deck = deck._replace(cards=deck.cards[::-1])
        return board.with_side(
            spot.player, side._replace(deck=deck, ordered=min(side.ordered, len(deck.cards)))
        )
    if spot.zone == "deck":
        board = board.with_side(spot.player, side._replace(ordered=max(0, side.ordered - 1)))
    return board.with_pile(spot.player, spot.zone, without(side.pile(spot.zone), card))


def put(board: Board, player: Player, landing: Landing, cards: Sequence[PokemonCard | None]) -> Board:
    side = board.side(player)
    if landing == "bottom":
        deck, all_ordered = side.deck, side.ordered == len(side.deck.cards) and not side.deck.more
        for card in cards:
            deck = deck.at_bottom(card)
        return board.with_side(
            player, side._replace(deck=deck, ordered=side.ordered + len(cards) * all_ordered)
        )
    if landing in ("top", "deck"):
        ordered = side.ordered + len(cards) if landing == "top" else 0
        return board.with_side(player, side._replace(deck=side.deck.on_top(*cards), ordered=ordered))
    zone: ZoneName = landing
    pile = side.pile(zone)
    grown = pile.on_top(*cards)._replace(cards=(*pile.cards, *cards))
    return board.with_pile(player, zone, grown)


def moved(board: Board, cards: Sequence[Located], landing: Landing) -> Board:
    """Each card goes to its own player's zone."""
    for spot, card in cards:
        board = remove(board, spot, card)
    for player in dict.fromkeys(spot.player for spot, _ in cards):
        board = put(board, player, landing, [card for spot, card in cards if spot.player == player])
    return board


def shuffle(game: Game, player: Player, source: str) -> None:
    board = game.board.with_side(player, game.board.side(player)._replace(ordered=0))
    game.run.change(board, say("Player {player}'s deck is shuffled.", player=player), source)


def card_option(game: Game, card: PokemonCard, barred: Breach | None = None) -> Option[PokemonCard | None]:
    option = _card_option(game.rules.write_card(card), card)
    return option._replace(barred=barred) if barred else option


@lru_cache(maxsize=1024)
def _card_option(written: str, card: PokemonCard) -> Option[PokemonCard | None]:
    """Every draw from a known deck offers all of its cards again."""
    return Option(written, card, card.name, (card.name, card.code))


def blind(game: Game, spot: Spot, number: int, key: str, landing: str) -> list[Located]:
    """Cards that nobody chooses: those at an end of the deck, face-down Prizes, or some of a hand."""
    side, zone = game.board.side(spot.player), "deck" if spot.zone == "bottom" else spot.zone
    assert zone != "attached"
    pile = side.pile(zone).reaching(number)
    fixed = list(pile.cards[: side.ordered if zone == "deck" else 0])
    loose = list(pile.cards[len(fixed) :])
    found = [] if spot.zone == "bottom" else fixed[:number]
    fresh: list[PokemonCard | None] = []
    while loose and len(found) + len(fresh) < number:
        card = game.ask(
            _which_card(game, Cards(tuple(loose), pile.more), Picking((spot,), landing, True), key)
        )
        if card is None and any(loose):
            loose = [None] * len(loose)  # it may have been any of the named ones
        loose = list(without(Cards(tuple(loose)), card).cards)
        fresh.append(card)
    if spot.zone == "bottom":
        cards = (*fixed, *loose, *fresh)
        found = list(cards[::-1][:number])
    else:
        cards, found = (*fixed, *fresh, *loose), found + fresh
    board = game.board.with_pile(spot.player, zone, pile._replace(cards=cards))
    if spot.zone == "deck":
        board = board.with_side(
            spot.player, board.side(spot.player)._replace(ordered=len(fixed) + len(fresh))
        )
    game.learn(board)
    return [Located(spot, card) for card in found]


def _which_card(game: Game, pile: Cards, picking: Picking, key: str) -> Question[PokemonCard | None]:
    spot = picking.spots[0]
    options = [card_option(game, card) for card in dict.fromkeys(pile.known)]

    def named(text: str) -> Option[PokemonCard | None]:
        card = game.rules.find_card(text)
        absent = Breach(
            say("{card} is not in {place}.", card=card.name, place=place_name(game.board, spot)), _ZONES
        )
        return Option(text, card, barred=None if pile.may_hold(card) else absent)

    return Question(
        key,
        say("Which card came from {place}?", place=place_name(game.board, spot)),
        _ZONES,
        (*options, _NOT_KNOWN),
        "card",
        named,
        presumed=_NOT_KNOWN if pile.hides_cards else options[0] if len(options) == 1 else None,
        owner=spot.player,
        topic=picking,
    )


def draw(game: Game, player: Player, number: int, cause: str, source: str, *, bottom: bool = False) -> int:
    if number <= 0:
        return 0
    cards = blind(game, Spot(player, "bottom" if bottom else "deck"), number, f"{player} draws", "hand")
    drawn, seen = names(card for _, card in cards), saw_drawn(player, len(cards)) if cards else ""
    if len(cards) < number:
        text = say("Player {player} draws {drawn}, as the deck has no more.", player=player, drawn=drawn)
        source = "pokemon:rules:winning.deck-out"
    else:
        text = say("Player {player} draws {drawn}.", player=player, drawn=drawn)
    game.run.change(moved(game.board, cards, "hand"), led_by(cause, text), source, seen=seen)
    return len(cards)


def take_prizes(game: Game, player: Player, number: int, cause: str) -> list[PokemonCard | None]:
    left = game.size(player, "prizes")
    cards = blind(game, Spot(player, "prizes"), min(number, left), f"{player} prize card", "hand")
    taken, left = say_n("{count} Prize card", "{count} Prize cards", len(cards)), left - len(cards)
    text = say(
        "Player {player} takes {taken} for {cause}, leaving {left}.",
        player=player,
        taken=taken,
        cause=cause,
        left=left,
    )
    board = moved(game.board, cards, "hand")
    side = board.side(player)
    board = board.with_side(player, side._replace(face_up_prizes=min(side.face_up_prizes, left)))
    seen = say("Player {player} saw {taken}.", player=player, taken=taken) if cards else ""
    game.run.change(board, text, "pokemon:rules:knock-out.prizes", seen=seen)
    game.record(player, "took Prizes", amount=len(cards))
    return [card for _, card in cards]

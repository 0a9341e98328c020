"""The primitives that change cards in the base. Cards are built from these, so every card is cited."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from foundation.languages.marking import say
from judge.engine.palworld import gate, triggers
from judge.engine.palworld.board import ZONE_NAMES, Board, Event, Lasting, Piece, Zone
from judge.engine.palworld.game import Game

MOST_EFFECTS = 100
_ARRIVALS: dict[Zone, str] = {
    "graveyard": say("goes to the graveyard"),
    "hand": say("returns to its owner's hand"),
    "exile": say("is exiled"),
    "deck": say("goes on top of the deck"),
}


class Departure(NamedTuple):
    piece: Piece
    to: Zone
    source: str
    reason: str = ""
    butchered: bool = False


def rest(game: Game, piece: Piece, source: str = "palworld:cr:5.2.1", text: str = "") -> None:
    piece = game.current(piece)
    if piece.rested:
        game.run.note(
            text or say("{piece} is already rested, so nothing changes.", piece=piece), "palworld:cr:1.3.2.1"
        )
    else:
        game.run.change(
            game.board.with_piece(piece._replace(rested=True)),
            text or say("{piece} rests.", piece=piece),
            source,
        )


def stand(game: Game, piece: Piece) -> bool:
    """Returns whether it went from rested to standing."""
    piece = game.current(piece)
    if not piece.rested:
        game.run.note(
            say("{piece} is already standing, so nothing changes.", piece=piece), "palworld:cr:1.3.2.1"
        )
        return False
    if barred := gate.barrier(game, "stand", piece):
        game.run.note(*barred)
        return False
    game.run.change(
        game.board.with_piece(piece._replace(rested=False)),
        say("{piece} stands.", piece=piece),
        "palworld:cr:5.2.1",
    )
    return True


def assign(game: Game, pals: Sequence[Piece], structure: Piece) -> None:
    for pal in pals:
        game.remember(f"{pal.id} assigned")
        rest(
            game,
            pal,
            "palworld:cr:5.17.1.2",
            say("{pal} rests, and is assigned to {structure}.", pal=pal, structure=structure),
        )
    triggers.emit(game, *(Event("assigned", game.current(pal), structure) for pal in pals))
    for pal in pals:
        resolve_by_hand_if_unmodelled(game, pal)


def was_assigned(game: Game, pal: Piece) -> bool:
    key, prompt = f"{pal.card.main_name} was assigned", say("Was {pal} assigned earlier this turn?", pal=pal)
    return game.happened(f"{pal.id} assigned", key, prompt, "palworld:cr:5.17.1.2", pal)


def give(game: Game, piece: Piece, lasting: Lasting, text: str, source: str = "palworld:cr:10.2.1.2") -> None:
    piece = game.current(piece)
    if len(piece.effects) >= MOST_EFFECTS:
        game.run.give_up(say("{piece} has {most} effects on it", piece=piece, most=MOST_EFFECTS))
    game.run.change(game.board.with_piece(piece._replace(effects=(*piece.effects, lasting))), text, source)


def give_player(game: Game, maker: Piece, lasting: Lasting, text: str) -> None:
    board = game.board._replace(player_effects=(*game.board.player_effects, (maker, lasting)))
    game.run.change(board, text, "palworld:cr:10.2.1.2")


def taken_out(board: Board, card: Piece) -> Board:
    """The board without a card that is in a pile or in the resolution zone."""
    if card.zone == "resolution":
        return board._replace(resolving=board.resolving[:-1])
    return board if card.zone == "base" else board.removing(card.player, card.zone, card.card)


def deploy(game: Game, cards: Sequence[Piece], source: str, *, rested: bool = False) -> list[Piece]:
    """The cards arrive together, so each sees the others (10.8.4.2)."""
    arrival = game.board.last_number + 1
    deployed = []
    for number, card in enumerate(cards, start=arrival):
        piece = Piece(card.card, card.player, "base", f"{card.player.lower()}{number}", arrival, rested)
        board = taken_out(game.board, card)
        text = _deployment(piece, card.zone)
        game.run.change(board._replace(pieces=(*board.pieces, piece), last_number=number), text, source)
        deployed.append(piece)
    triggers.emit(game, *(Event("deployed", piece) for piece in deployed))
    for piece in deployed:
        resolve_by_hand_if_unmodelled(game, piece)
    return deployed


def _deployment(piece: Piece, origin: Zone | Literal["base", "resolution"]) -> str:
    card = piece.card.name
    if origin in ("resolution", "base"):
        return (
            say("{card} is deployed as {id}, rested.", card=card, id=piece.id)
            if piece.rested
            else say("{card} is deployed as {id}.", card=card, id=piece.id)
        )
    if piece.rested:
        return say(
            "{card} is deployed from the {origin} as {id}, rested.",
            card=card,
            origin=ZONE_NAMES[origin],
            id=piece.id,
        )
    return say(
        "{card} is deployed from the {origin} as {id}.", card=card, origin=ZONE_NAMES[origin], id=piece.id
    )


def resolve_by_hand_if_unmodelled(game: Game, piece: Piece) -> None:
    status, missing = game.rules.coverage(piece.card)
    if status != "full":
        prompt = say(
            "The engine does not model {card} ({missing}). Read it: what does it change now?",
            card=piece.card.name,
            missing=missing,
        )
        game.rules.by_hand(game.run, piece.card.main_name, prompt, "palworld:cr:1.3.1")


def leave(game: Game, departures: Sequence[Departure]) -> None:
    """Takes cards out of the base at the same moment."""
    leaving = {
        departure.piece.id: departure for departure in departures if game.board.piece(departure.piece.id)
    }
    triggered = []
    for piece, to, _, _, butchered in leaving.values():
        battle = game.board.battle
        opposing = game.board.piece(battle.opponent_of(piece.id)) if battle else None
        event = Event("leaves", game.current(piece), opposing, to, butchered)
        triggered += triggers.set_off_by(game, event, leaving)
    for piece, to, source, reason, butchered in leaving.values():
        fate = say("is butchered") if butchered else _ARRIVALS[to]
        text = (
            say("{piece} {fate}: {reason}.", piece=piece, fate=fate, reason=reason)
            if reason
            else say("{piece} {fate}.", piece=piece, fate=fate)
        )
        game.run.change(without_piece(game.board, game.current(piece), to), text, source)
    triggers.announce(game, triggered)
    for departure in leaving.values():
        resolve_by_hand_if_unmodelled(game, departure.piece)


def without_piece(board: Board, gone: Piece, to: Zone) -> Board:
    pieces = tuple(_released(piece, gone.id) for piece in board.pieces if piece.id != gone.id)
    board = board._replace(pieces=pieces).adding(gone.player, to, gone.card)
    side = board.side(gone.player)
    return board.with_side(gone.player, side._replace(orphans=side.orphans + gone.underneath))


def _released(piece: Piece, gone_id: str) -> Piece:
    if not any(lasting.while_in_base == gone_id for lasting in piece.effects):
        return piece
    return piece._replace(effects=tuple(each for each in piece.effects if each.while_in_base != gone_id))

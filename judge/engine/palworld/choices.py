"""Players choosing cards, one at a time. What they may not choose is offered too, with the reason."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cards.catalogue.palworld import PalworldCard
from foundation.languages.marking import say
from judge.engine.kernel.errors import UnreadableError, quoted
from judge.engine.kernel.questions import Option, Question, find_option, only_legal, piece_option, yes_or_no
from judge.engine.kernel.sayings import NO_MORE, NONE
from judge.engine.kernel.steps import Breach, Player
from judge.engine.palworld import gate
from judge.engine.palworld.abilities import Match
from judge.engine.palworld.board import Board, Cards, Piece, Zone
from judge.engine.palworld.game import Game, Scene

Objection = Callable[[Piece], Breach | None]
_TOO_FEW = Breach(
    say("As many as possible must be chosen, up to the number asked for."), "palworld:cr:10.6.3.1"
)


def option_for(piece: Piece, barred: Breach | None = None) -> Option[Piece | None]:
    return piece_option(piece, piece.id, piece.card.name, piece.card.main_name, barred=barred)


def find_piece(board: Board, text: str, player: Player | None = None) -> Piece:
    """Where both bases hold a card of this name, the one of `player` is meant."""
    try:
        found = find_option([option_for(piece) for piece in board.pieces], text)
    except UnreadableError:
        if player is None:
            raise
        found = find_option([option_for(piece) for piece in board.pieces if piece.player == player], text)
    if not found or not found.meaning:
        raise UnreadableError(
            say("No card in play is {text} at this point. Change the action or the board.", text=quoted(text))
        )
    return found.meaning


def may(scene: Scene, deed: str) -> bool:
    prompt = say(
        "{card}: does Player {player} choose to {deed}?", card=scene.this, player=scene.player, deed=deed
    )
    agreed = scene.game.run.ask(yes_or_no(scene.key("optional"), prompt, "palworld:qa:46"))
    if not agreed:
        scene.game.run.note(
            say("Player {player} chooses not to {deed}.", player=scene.player, deed=deed), "palworld:qa:46"
        )
    return agreed


def choose_pieces(
    game: Game,
    key: str,
    prompt: str,
    source: str,
    pieces: Sequence[Piece],
    objection: Objection,
    most: int,
    *,
    optional: bool = False,
) -> list[Piece]:
    options = [option_for(piece, objection(piece)) for piece in pieces]
    chosen: list[Piece] = []
    while len(chosen) < most:
        legal = [option for option in options if not option.barred]
        stop: Option[Piece | None] = Option("none", None, NO_MORE if chosen else NONE)
        if legal and not optional:
            stop = stop._replace(barred=_TOO_FEW)
        forced = (
            stop if not legal else legal[0] if not optional and len(legal) <= most - len(chosen) else None
        )
        number = len(chosen) + 1
        asked = (
            say("{prompt} (choice {number} of {most})?", prompt=prompt, number=number, most=most)
            if most > 1
            else say("{prompt}?", prompt=prompt)
        )
        piece = game.run.ask(Question(key, asked, source, [*options, stop], presumed=forced))
        if piece is None:
            break
        chosen.append(piece)
        options = [option for option in options if option.meaning is not piece]
    return chosen


def misfit(scene: Scene, match: Match, piece: Piece) -> Breach | None:
    if match.test(scene, piece):
        return None
    return Breach(
        say(
            "{piece} does not fit what {card} asks for: {kind}.",
            piece=piece,
            card=scene.this,
            kind=match.text,
        ),
        "palworld:cr:10.6.3",
    )


def choose_targets(scene: Scene, match: Match, most: int, chooser: Player, *, optional: bool) -> list[Piece]:
    game = scene.game

    def objection(piece: Piece) -> Breach | None:
        return misfit(scene, match, piece) or gate.barrier(game, "be chosen", piece, scene.this)

    prompt = say(
        "{card}: which card does Player {chooser} choose ({kind})",
        card=scene.this,
        chooser=chooser,
        kind=match.text,
    )
    source = "palworld:cr:10.6.3.1.1" if optional else "palworld:cr:10.6.3.1"
    key = scene.key("target" if chooser == scene.player else "opponent's choice")
    chosen = choose_pieces(game, key, prompt, source, game.board.pieces, objection, most, optional=optional)
    if not chosen:
        source = source if optional else "palworld:cr:10.6.3.1.3"
        game.run.note(
            say("No card is chosen for {card}, so that part does nothing.", card=scene.this), source
        )
    return chosen


class Search(NamedTuple):
    """Choosing from a pile."""

    zone: Zone
    match: Match | None
    """None where any card will do, so that it need not be named."""
    most: int
    optional: bool = False
    depth: int | None = None
    """How far into the deck the player looks."""
    different_names: bool = False
    must_name: bool = False
    key: str = "card"


def choose_cards(scene: Scene, player: Player, search: Search, purpose: str) -> list[PalworldCard | None]:
    """Leaves the chosen cards where they are, but named."""
    game = scene.game
    chosen: list[PalworldCard | None] = []
    left = game.board.side(player).pile(search.zone)
    if search.depth is not None:
        left = Cards(left.cards[: search.depth], more=False)
    while len(chosen) < search.most and not left.is_empty:
        pick = game.run.ask(_card_question(scene, player, search, purpose, left, chosen))
        if pick is None:
            break
        (card,) = pick
        if card and all(held.function != card.function for held in left.known):
            pile = game.board.side(player).pile(search.zone)
            game.run.board = game.board.with_pile(player, search.zone, pile.naming(card))
        left = left.without(card)
        chosen.append(card)
    return chosen


Pick = tuple[PalworldCard | None] | None


def _card_question(
    scene: Scene, player: Player, search: Search, purpose: str, left: Cards, chosen: list[PalworldCard | None]
) -> Question[Pick]:
    def option(card: PalworldCard) -> Option[Pick]:
        barred = search.match and misfit(scene, search.match, Piece(card, player, search.zone))
        if search.different_names and card.name in {earlier.name for earlier in chosen if earlier}:
            barred = Breach(
                say("{card} has been chosen already, and the names must differ.", card=card.name),
                "palworld:cr:5.20.2",
            )
        return Option(card.name, (card,), card.name, (card.main_name,), barred or None)

    def named(text: str) -> Option[Pick]:
        card = scene.game.rules.find_card(text)
        if not left.may_hold(card):
            raise UnreadableError(
                say("{card} is not among these cards, going by the board as entered.", card=card.name)
            )
        return option(card)

    options = [option(card) for card in {card.function: card for card in left.known}.values()]
    anonymous = search.match is None and not search.must_name
    if anonymous and left.hides_cards:
        options.append(Option("unknown", (None,), say("A card that need not be named")))
    # In a hidden zone a player may always fail to find a card that has to meet a condition (10.6.3.1.5).
    can_fail = search.match is not None and search.zone in ("hand", "deck")
    obliged = search.match is None or any(not each.barred for each in options)
    barred = _TOO_FEW if obliged and not search.optional and not can_fail else None
    options.append(Option("none", None, NO_MORE if chosen else NONE, barred=barred))
    prompt = (
        say(
            "{card}: which card ({kind}) does Player {player} {purpose}?",
            card=scene.this,
            kind=search.match.text,
            player=player,
            purpose=purpose,
        )
        if search.match
        else say(
            "{card}: which card does Player {player} {purpose}?",
            card=scene.this,
            player=player,
            purpose=purpose,
        )
    )
    return Question(
        scene.key(search.key),
        prompt,
        "palworld:cr:5.9.1" if search.zone == "deck" else "palworld:cr:10.6.3",
        options,
        "card" if left.hides_cards else "",
        named,
        presumed=only_legal(options) if anonymous or not left.hides_cards else None,
        owner=player,
    )

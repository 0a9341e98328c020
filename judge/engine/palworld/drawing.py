"""The board as the players see it, with each current value and the reasons for it."""

from collections.abc import Iterator
from functools import partial

from judge.engine.kernel.picture import UNKNOWN, Half, Picture, Row, Tile, heap_of, shown
from judge.engine.kernel.questions import Question
from judge.engine.kernel.steps import PLAYERS, Player, count_of
from judge.engine.palworld import layers
from judge.engine.palworld.abilities import Act, Auto, Boost, Forbid, Marker, Stat
from judge.engine.palworld.board import Piece
from judge.engine.palworld.game import Game
from judge.engine.palworld.vocabulary.keywords import NAMED_KEYWORDS

_STATS: dict[str, tuple[Stat, ...]] = {"Pal": ("power", "strike"), "Structure": ("power",)}


def draw(game: Game) -> Picture:
    board = game.board
    status = [("Turn", f"Player {board.turn}")]
    if game.if_known(layers.is_night) is True:
        status.append(("Night", "yes"))
    if board.resolving:
        status.append(("Resolving", ", ".join(piece.card.name for piece in board.resolving)))
    if board.pending:
        status.append(("Waiting", ", ".join(f"{each.holder} {each.ability.name}" for each in board.pending)))
    if board.result:
        status.append(("Result", board.result))
    return Picture(tuple(_half(game, player) for player in PLAYERS), tuple(status))


def _half(game: Game, player: Player) -> Half:
    side = game.board.side(player)
    base = [piece for piece in game.board.pieces if piece.player == player]
    values = {
        "Life": side.life,
        "Standing souls": side.standing_souls,
        "Souls": side.souls,
        "Material": side.material,
        "Ingredient": side.ingredient,
    }
    counters = tuple(
        (name, shown(value, sum(gain for counter, gain in side.unseen_gains if counter == name)))
        for name, value in values.items()
    )
    rows = (
        Row("Pals", tuple(_tile(game, piece) for piece in base if piece.is_pal)),
        Row("Structures and gear", tuple(_tile(game, piece) for piece in base if not piece.is_pal)),
    )
    piles = (("Hand", side.hand), ("Deck", side.deck), ("Graveyard", side.graveyard), ("Exile", side.exile))
    return Half(player, counters, rows, tuple(heap_of(label, pile) for label, pile in piles))


def _tile(game: Game, piece: Piece) -> Tile:
    stats, notes = [], list(_notes(game, piece))
    for stat in _STATS.get(piece.card.kind, ()):
        name, printed = layers.stat_name(piece, stat).capitalize(), layers.printed_value(piece, stat)
        modifiers = game.if_known(partial(_modifiers, piece, stat))
        if isinstance(modifiers, Question):
            stats.append((name, f"{printed}{UNKNOWN}"))
            notes.append(f"{name} depends on: {modifiers.prompt}")
        else:
            stats.append((name, str(printed + sum(modifier.amount for modifier in modifiers))))
            notes += [f"{name} {modifier}" for modifier in modifiers]
    marks = [("Damage", str(piece.damage))] if piece.damage else []
    if piece.underneath:
        marks.append(("Underneath", count_of(len(piece.underneath), "card")))
    card = piece.card
    return Tile(
        piece.id, card.name, card.tone, card.id, tuple(stats), tuple(marks), tuple(notes), piece.rested
    )


def _modifiers(piece: Piece, stat: Stat, game: Game) -> list[layers.Modifier]:
    return list(layers.modifiers(game, piece, stat))


def _notes(game: Game, piece: Piece) -> Iterator[str]:
    battle = game.board.battle
    if battle and piece.id in (battle.attacker, battle.target):
        yield "Attacking" if piece.id == battle.attacker else "Attack target"
    for kind in (Marker, Auto, Act, Forbid, Boost):
        for ability, holder, origin in layers.in_force(game, kind):
            keyword = NAMED_KEYWORDS.get(ability.name) is ability
            if holder is piece and (keyword or (origin and kind is not Boost)):
                yield f"{ability.name}, from {origin}" if origin else ability.name
    yield from (f"Also named {name}" for name in piece.added_names)
    yield from (f"Has exiled {card.name}" for _, card in piece.exiled)

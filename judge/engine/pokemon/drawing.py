"""The board as the players see it."""

from collections import Counter

from judge.engine.kernel.picture import UNKNOWN, Half, Picture, Row, Tile, heap_of, shown
from judge.engine.kernel.steps import PLAYERS, Player
from judge.engine.pokemon.board import Board, Pokemon


def draw(board: Board) -> Picture:
    status = (
        ("Turn", f"Player {board.turn}"),
        ("Stadium", board.stadium.name if board.stadium else ""),
        ("Result", board.result),
    )
    return Picture(
        tuple(_half(board, player) for player in PLAYERS), tuple(each for each in status if each[1])
    )


def _half(board: Board, player: Player) -> Half:
    side, active = board.side(player), board.active(player)
    rows = (
        Row("Active Spot", (_tile(active),) if active else ()),
        Row("Bench", tuple(map(_tile, board.bench(player)))),
    )
    return Half(player, (("Prizes", shown(side.prizes)),), rows, (heap_of("Discard pile", side.discard),))


def _tile(pokemon: Pokemon) -> Tile:
    card, stats = pokemon.card, pokemon.card.stats
    energy = Counter(each.name.removesuffix(" Energy") if each else UNKNOWN for each in pokemon.energy.cards)
    marks = (
        ("Damage", str(pokemon.damage or "")),
        ("Energy", ", ".join(f"{copies} {name}" for name, copies in energy.items())),
        ("Tool", ", ".join(tool.name for tool in pokemon.tools)),
    )
    notes = [f"Weakness {' '.join(each)}" for each in stats.weaknesses]
    notes += [f"Resistance {' '.join(each)}" for each in stats.resistances]
    notes += [f"Evolved from {each.name}" for each in pokemon.underneath]
    hp = (("HP", f"{max(0, pokemon.hp - pokemon.damage)}/{pokemon.hp}"),)
    return Tile(
        pokemon.id, card.name, card.tone, card.id, hp, tuple(each for each in marks if each[1]), tuple(notes)
    )

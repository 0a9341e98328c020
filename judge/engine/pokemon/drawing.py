"""The board as the players see it."""

from collections import Counter

from judge.engine.kernel.picture import UNKNOWN, Half, Picture, Row, Tile, heap_of, shown
from judge.engine.kernel.steps import PLAYERS, Player
from judge.engine.pokemon import figures
from judge.engine.pokemon.board import Pokemon
from judge.engine.pokemon.game import Game


def draw(game: Game) -> Picture:
    board = game.board
    status = (
        ("Turn", f"Player {board.turn}"),
        ("Stadium", board.stadium.card.name if board.stadium else ""),
        ("Effects", ", ".join(dict.fromkeys(mark.origin.name for mark in board.marks if not mark.on))),
        ("Result", board.result),
    )
    return Picture(
        tuple(_half(game, player) for player in PLAYERS), tuple(each for each in status if each[1])
    )


def _half(game: Game, player: Player) -> Half:
    board = game.board
    side, active = board.side(player), board.active(player)
    rows = (
        Row("Active Spot", (_tile(game, active),) if active else ()),
        Row("Bench", tuple(_tile(game, each) for each in board.bench(player))),
    )
    piles = {"Hand": side.hand, "Deck": side.deck, "Discard pile": side.discard, "Lost Zone": side.lost}
    prizes = shown(None if side.prizes.more else len(side.prizes.cards))
    return Half(
        player, (("Prizes", prizes),), rows, tuple(heap_of(label, pile) for label, pile in piles.items())
    )


def _tile(game: Game, pokemon: Pokemon) -> Tile:
    card, stats = pokemon.card, pokemon.card.stats
    energy = Counter(each.name.removesuffix(" Energy") if each else UNKNOWN for each in pokemon.energy.cards)
    marks = (
        ("Damage", str(pokemon.damage or "")),
        ("Energy", ", ".join(f"{copies} {name}" for name, copies in energy.items())),
        ("Tool", ", ".join(tool.name for tool in pokemon.tools)),
        ("Condition", ", ".join(pokemon.conditions)),
    )
    notes = [f"Weakness {' '.join(each)}" for each in stats.weaknesses]
    notes += [f"Resistance {' '.join(each)}" for each in stats.resistances]
    notes += [f"Evolved from {each.name}" for each in pokemon.underneath]
    notes += [f"{mark.origin.name}: {mark.rule}" for mark in game.board.marks if mark.on == pokemon.id]
    hp = game.if_known(lambda: figures.hp(game, pokemon))
    left = UNKNOWN if hp is None else f"{max(0, hp - pokemon.damage)}/{hp}"
    return Tile(
        pokemon.id,
        card.name,
        card.tone,
        card.id,
        (("HP", left),),
        tuple(each for each in marks if each[1]),
        tuple(notes),
    )

"""The board as the players see it."""

from collections import Counter
from collections.abc import Iterator

from cards.catalogue.pokemon import PokemonCard
from judge.engine.kernel.picture import UNKNOWN, Half, Picture, Pip, Row, Tile, heap_of, shown
from judge.engine.kernel.steps import PLAYERS, Player
from judge.engine.pokemon.mechanics import figures, standing
from judge.engine.pokemon.state.board import LAST_TURN, Board, Mark, Pokemon
from judge.engine.pokemon.state.game import Game
from judge.engine.pokemon.vocabulary.terms import value
from judge.engine.pokemon.vocabulary.traits import ExtraHp

_ENERGY = "Energy"


def draw(game: Game) -> Picture:
    board = game.board
    on_the_game = [mark for mark in board.marks if not mark.on]
    status = (
        ("Turn", f"Player {board.turn}"),
        ("Stadium", board.stadium.card.name if board.stadium else ""),
        ("Effects", ", ".join(dict.fromkeys(mark.origin.name for mark in on_the_game))),
        ("Result", board.result),
    )
    return Picture(
        tuple(_half(game, player) for player in PLAYERS),
        tuple(each for each in status if each[1]),
        tuple(f"Player {mark.origin.player}'s {_effect(board, mark)}" for mark in on_the_game),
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
    card, energy = pokemon.card, _energy(pokemon)
    marks = (
        ("Damage", str(pokemon.damage or "")),
        (_ENERGY, ", ".join(pip.text for pip in energy)),
        ("Tool", ", ".join(tool.name for tool in pokemon.tools)),
        ("Condition", ", ".join(pokemon.conditions)),
    )
    hp = game.if_known(lambda: figures.hp(game, pokemon))
    gauge = None if hp is None else (max(0, hp - pokemon.damage), hp)
    return Tile(
        pokemon.id,
        card.name,
        card.tone,
        card.id,
        (("HP", "/".join(map(str, gauge)) if gauge else UNKNOWN),),
        tuple(each for each in marks if each[1]),
        tuple(_notes(game, pokemon)),
        pips=energy,
        gauge=gauge,
        beneath=tuple(each.name for each in pokemon.underneath),
    )


def _energy(pokemon: Pokemon) -> tuple[Pip, ...]:
    copies = Counter(map(_energy_kind, pokemon.energy.cards))
    return tuple(Pip(_ENERGY, tone, f"{number} {name}") for (name, tone), number in copies.items())


def _energy_kind(card: PokemonCard | None) -> tuple[str, str]:
    return (card.name.removesuffix(" Energy"), card.tone) if card else ("unnamed", "")


def _notes(game: Game, pokemon: Pokemon) -> Iterator[str]:
    yield from game.if_known(lambda: _changes_to_hp(game, pokemon)) or ()
    if pokemon.active:
        weaknesses, causes = game.if_known(lambda: figures.weaknesses(game, pokemon)) or ((), [])
        given = f" ({', '.join(causes)})" * bool(causes)
        yield from (f"Weakness {' '.join(each)}{given}" for each in weaknesses)
        yield from [f"No Weakness{given}"] * bool(causes and not weaknesses)
        yield from (f"Resistance {' '.join(each)}" for each in pokemon.card.stats.resistances)
    if "Poisoned" in pokemon.conditions and pokemon.poison_counters > 1:
        yield f"Poison gives {pokemon.poison_counters} counters"
    yield from (_effect(game.board, mark) for mark in game.board.marks if mark.on == pokemon.id)


def _changes_to_hp(game: Game, pokemon: Pokemon) -> list[str]:
    extras = standing.traits(game, pokemon, ExtraHp)
    return [f"{value(trait.amount, scene):+} HP from {scene.name}" for scene, trait in extras]


def _effect(board: Board, mark: Mark) -> str:
    if mark.first > board.clock:
        span = "next turn" if mark.first == board.clock + 1 else "the turn after next"
    else:
        span = "this turn" if mark.last == board.clock else "lasting" if mark.last >= LAST_TURN else "for now"
    return f"{mark.origin.name} ({span}): {mark.rule}"

"""A board under construction, and how a dispute file writes it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from cards.catalogue.pokemon import PokemonCard
from judge.ask.pokemon.pool import Pool
from judge.ask.pokemon.story import Subject
from judge.engine.kernel.dispute import Entry
from judge.engine.kernel.steps import PLAYERS, Player
from judge.engine.pokemon.blanks import Blank
from judge.engine.pokemon.state.board import SpecialCondition

MID_GAME = 7
USUAL_SIZES = {"hand": 5, "deck": 30, "prizes": 4}
_PLAIN = Blank()
_PLAIN_STAGES = {"Stage 1": [_PLAIN.card], "Stage 2": [Blank("Stage 1").card, _PLAIN.card]}


@dataclass(eq=False)
class Piece:
    player: Player
    number: int
    """The Active Pokémon is 1."""
    named: PokemonCard | None = None
    blank: Blank = _PLAIN
    """Used where no card is named."""
    subject: Subject | None = None
    damage: int = 0
    hp_left: int | None = None
    energy: list[PokemonCard] = field(default_factory=list)
    is_energy_settled: bool = False
    tools: list[PokemonCard] = field(default_factory=list)
    conditions: list[SpecialCondition] = field(default_factory=list)
    is_new: bool = False

    @property
    def id(self) -> str:
        return f"{self.player.lower()}{self.number}"

    @property
    def active(self) -> bool:
        return self.number == 1

    @property
    def card(self) -> PokemonCard:
        return self.named or self.blank.card


@dataclass
class Table:
    pool: Pool
    pieces: list[Piece] = field(default_factory=list)
    stadium: PokemonCard | None = None
    stadium_owner: Player = "A"
    piles: dict[tuple[Player, str], list[PokemonCard]] = field(default_factory=dict)
    """The cards that are known to be in a hand, a deck or a discard pile."""
    sizes: dict[tuple[Player, str], int] = field(default_factory=dict)
    turn: Player = "A"
    turn_number: int = MID_GAME

    def side(self, player: Player) -> list[Piece]:
        return sorted((each for each in self.pieces if each.player == player), key=lambda each: each.number)

    def active(self, player: Player) -> Piece:
        return self.side(player)[0]

    def bench(self, player: Player) -> list[Piece]:
        return [each for each in self.side(player) if not each.active]

    def seat(self, player: Player, *, active: bool) -> Piece:
        self.pieces.append(piece := Piece(player, 1 if active else len(self.bench(player)) + 2))
        return piece

    def piece_of(self, subject: Subject | None) -> Piece | None:
        return next((each for each in self.pieces if subject and each.subject is subject), None)

    def pile(self, player: Player, zone: str) -> list[PokemonCard]:
        return self.piles.setdefault((player, zone), [])

    def entries(self) -> tuple[Entry, ...]:
        lines = [("turn", self.turn), ("turn number", str(self.turn_number))]
        if self.stadium:
            lines += [("stadium", self._written([self.stadium])), ("stadium owner", self.stadium_owner)]
        for player in PLAYERS:
            lines += [
                (f"{player} {'active' if each.active else 'bench'}", self._line(each))
                for each in self.side(player)
            ]
            lines += [(f"{player} rest of bench", "none"), *self._zones(player)]
        return tuple(Entry(*line) for line in lines)

    def _zones(self, player: Player) -> Iterator[tuple[str, str]]:
        yield f"{player} prizes", str(self.sizes.get((player, "prizes"), USUAL_SIZES["prizes"]))
        for zone in ("hand", "deck", "discard"):
            cards = self.piles.get((player, zone), [])
            size = self.sizes.get((player, zone), USUAL_SIZES.get(zone))
            rest = "more" if size is None else f"{size - len(cards)} unknown" * (size > len(cards))
            if cards or size is not None:
                yield f"{player} {zone}", self._written(cards, rest)

    def _line(self, piece: Piece) -> str:
        card, hp = piece.card, self.pool.script(piece.card).hp
        damage = piece.damage if piece.hp_left is None else max(0, hp - piece.hp_left)
        details = [f"{piece.id} {self._written([card])}", *[f"damage {damage}"] * bool(damage)]
        details.append(f"energy {self._written(piece.energy, 'more' * (not piece.is_energy_settled))}")
        for key, cards in (("tool", piece.tools), ("underneath", self._stages_under(piece))):
            details += [f"{key} {self._written(cards)}"] * bool(cards)
        return "; ".join([*details, *map(str.lower, piece.conditions), *["new"] * piece.is_new])

    def _stages_under(self, piece: Piece) -> list[PokemonCard]:
        return self.pool.stages_under(piece.card) or _PLAIN_STAGES.get(piece.card.kind, [])

    def _written(self, cards: Iterable[PokemonCard], rest: str = "") -> str:
        return ", ".join(filter(None, [*map(self.pool.rules.write_card, cards), rest])) or "none"

from collections.abc import Iterator, Sequence
from functools import lru_cache

from cards.catalogue.index import CardIndex
from cards.catalogue.names import fold
from cards.catalogue.pokemon import PokemonCard
from cards.catalogue.pokemon_index import PokemonIndex
from foundation.languages.marking import say
from judge.engine.kernel.phrases import Command
from judge.engine.kernel.picture import Picture
from judge.engine.kernel.rules import Coverage, Described, InPlay, Offer, Rules
from judge.engine.kernel.run import Run
from judge.engine.kernel.sheet import Sheet
from judge.engine.kernel.steps import Breach
from judge.engine.pokemon.actions import overrides, phrases
from judge.engine.pokemon.blanks import read_blank
from judge.engine.pokemon.library import Library
from judge.engine.pokemon.live import changes
from judge.engine.pokemon.mechanics import standing
from judge.engine.pokemon.presenting import drawing, entry, faults
from judge.engine.pokemon.state.board import Board
from judge.engine.pokemon.state.game import Game
from judge.engine.pokemon.state.script import Part
from judge.engine.pokemon.state.stand_ins import is_stand_in, stand_in

_REMEMBERED_NAMES = 4096


class PokemonRules(Rules[Board, PokemonCard]):
    layout = entry.LAYOUT
    actions = phrases.ACTIONS
    overrides = tuple(overrides.OVERRIDES)
    records = changes.RECORDS
    board_source = "pokemon:rules:zones"
    loop_source = "pokemon:rules:turn"

    def __init__(self, cards: CardIndex[PokemonCard]) -> None:
        super().__init__(cards)
        assert isinstance(cards, PokemonIndex)
        self.library = Library(cards)
        self._candidates = lru_cache(_REMEMBERED_NAMES)(self._find)
        self._written = lru_cache(_REMEMBERED_NAMES)(self._write)

    def candidates(self, text: str) -> Sequence[PokemonCard]:
        return self._candidates(text)

    def write_card(self, card: PokemonCard) -> str:
        return self._written(card)

    def _find(self, text: str) -> Sequence[PokemonCard]:
        """By name, by set and number, or by both, as in `Dragapult ex TWM 130`. `Fire` means Fire Energy."""
        if unlisted := stand_in(text):
            return [unlisted]
        if blank := read_blank(text):
            return [blank.card]
        words = text.split()
        numbered = self.cards.with_code(" ".join(words[-2:])) if len(words) > 1 else ()
        if numbered and len(words) > 2:
            named = {card.id for card in self.cards.named(" ".join(words[:-2]))}
            numbered = [card for card in numbered if card.id in named]
        by_id = [card for card in (self.cards.get(text),) if card]
        found = self.cards.named(text) or numbered or by_id or self.cards.named(f"{text} Energy")
        different = found if len(found) == 1 else self.cards.distinct(found)
        # A Trainer's or an Energy's bare name means the card as it is printed today.
        modern = [card for card in different if not card.is_pokemon and "." not in card.function]
        return modern if len(modern) == 1 and not any(card.is_pokemon for card in different) else different

    def _write(self, card: PokemonCard) -> str:
        if is_stand_in(card):
            return card.id
        needs_number = card.is_pokemon or self.library.script(card).has("comes in halves")
        spellings = [card.name] * (not needs_number) + [f"{card.name} {card.code}"]
        alone = (
            text for text in spellings if [each.function for each in self.candidates(text)] == [card.function]
        )
        return next(alone, card.id)

    def parts_named(self, text: str) -> Iterator[tuple[PokemonCard, Part]]:
        """A Trainer by its name, or an attack as `Name` or `Name of CARD`."""
        name, _, owner = text.rpartition(" of ")
        cards = self.candidates(owner) if name else ()
        wanted = fold(name if cards else text)
        if not cards:
            # Packed stats hold the attacks' names, so most cards are passed over without being unpacked.
            hint = text.casefold().replace("’", "'")
            marked = (card for card in self.cards if card.marks and hint in card.packed_stats.casefold())
            cards = [*self.candidates(text), *self.cards.distinct(marked)]
        for card in cards:
            yield from (
                (card, part) for part in self.library.script(card).parts() if fold(part.name) == wanted
            )

    def coverage(self, card: PokemonCard) -> Coverage:
        return self.library.coverage(card)

    def describe(self, card: PokemonCard) -> Sequence[Described]:
        return [
            Described(
                f"{part.kind.capitalize()}: {part.name}" if part.kind in ("attack", "Ability") else "",
                part.why_not if part.reading is None else part.description,
                part.reading is not None,
            )
            for part in self.library.script(card).parts()
            if part.reading != ()
        ]

    def build_board(self, sheet: Sheet[PokemonCard]) -> Board:
        return entry.build_board(self, sheet)

    def board_faults(self, board: Board) -> Iterator[tuple[str, Breach]]:
        return faults.board_faults(self.looking_at(board))

    def assumptions(self, board: Board) -> list[str]:
        return entry.assumptions(board)

    def caveats(self, board: Board) -> list[str]:
        unmodelled = standing.unmodelled(self.looking_at(board))
        return [
            say("{text} is not modelled, and may change this.", text=text) for text in unmodelled
        ] + self.unchecked_text(board)

    def unchecked_text(self, board: Board) -> list[str]:
        cards = [*board.unchecked, *(mark.origin.card for mark in board.marks)]
        cards += board.stadium.cards if board.stadium else ()
        cards += [card for each in board.pokemon for card in (each.card, *each.attached) if card]
        names = dict.fromkeys(card.name for card in cards if self.library.script(card).unchecked)
        return [
            say("The engine's reading of {name} is unchecked. Compare it with the card.", name=name)
            for name in names
        ]

    def perform(self, run: Run[Board], command: Command) -> None:
        if command.phrase in overrides.OVERRIDES:
            overrides.override(Game(run, self), *command)
        elif command.phrase in self.records:
            changes.perform(Game(run, self), *command)
        else:
            phrases.perform(Game(run, self), *command)

    def possible_actions(self, board: Board) -> Iterator[Offer]:
        return phrases.possible_actions(self.looking_at(board))

    def plays_of(self, board: Board, card: PokemonCard) -> Iterator[Offer]:
        return phrases.plays_of(self.looking_at(board), card)

    def in_play(self, board: Board) -> list[InPlay]:
        return [InPlay(each.id, each.player, each.card.name) for each in board.pokemon]

    def draw(self, board: Board) -> Picture:
        return drawing.draw(self.looking_at(board))

    def looking_at(self, board: Board) -> Game:
        return Game(self.silent_run(board), self)

from collections.abc import Iterator, Mapping, Sequence

from cards.catalogue.index import CardIndex
from cards.catalogue.palworld import PalworldCard
from foundation.languages.marking import say
from judge.engine.kernel.phrases import Command
from judge.engine.kernel.picture import Picture
from judge.engine.kernel.rules import Coverage, Described, InPlay, Offer, Rules
from judge.engine.kernel.run import Run
from judge.engine.kernel.sheet import Sheet
from judge.engine.kernel.steps import PLAYERS, Breach
from judge.engine.palworld import actions, describing, drawing, entry, overrides, stand_ins
from judge.engine.palworld.board import Board
from judge.engine.palworld.cards import READ_FROM, SCRIPTS
from judge.engine.palworld.game import Game
from judge.engine.palworld.script import Script

_FULL = Coverage("full")
_REWORDED = say("whatever has changed in its text since the engine's reading was written")


class PalworldRules(Rules[Board, PalworldCard]):
    layout = entry.LAYOUT
    actions = actions.ACTIONS
    overrides = tuple(overrides.OVERRIDES)
    board_source = "palworld:cr:4.4.1"
    unlisted_advice = stand_ins.ADVICE
    loop_source = "palworld:cr:13.1.1"

    def __init__(self, cards: CardIndex[PalworldCard], scripts: Mapping[str, Script] = SCRIPTS) -> None:
        super().__init__(cards)
        self.scripts = scripts

    def candidates(self, text: str) -> Sequence[PalworldCard]:
        if described := stand_ins.stand_in(text):
            return [described]
        return self.cards.distinct(self.cards.named(text) or self.cards.with_code(text))

    def write_card(self, card: PalworldCard) -> str:
        return card.name if len(self.candidates(card.name)) == 1 else card.code

    def coverage(self, card: PalworldCard) -> Coverage:
        script = self.scripts.get(card.function)
        if script is None:
            return Coverage("manual", say("all of its text")) if card.text_hash else _FULL
        if READ_FROM.get(card.function, card.text_hash) != card.text_hash:
            return Coverage("partial", _REWORDED)
        return Coverage("partial", script.missing) if script.missing else _FULL

    def describe(self, card: PalworldCard) -> Sequence[Described]:
        script, missing = self.scripts.get(card.function), self.coverage(card).missing
        known = [describing.describe(ability) for ability in script.abilities] if script else []
        return [*known, Described("", missing, is_modelled=False)] if missing else known

    def build_board(self, sheet: Sheet[PalworldCard]) -> Board:
        return entry.build_board(sheet)

    def board_faults(self, board: Board) -> Iterator[tuple[str, Breach]]:
        return entry.board_faults(self._looking_at(board))

    def assumptions(self, board: Board) -> list[str]:
        return entry.assumptions(board)

    def caveats(self, board: Board) -> list[str]:
        unmodelled = [piece for piece in board.pieces if self.coverage(piece.card) is not _FULL]
        unentered = [player for player in PLAYERS if board.side(player).unentered_base]
        return [
            *(
                say("The text of {piece} is not modelled, and may change this.", piece=piece)
                for piece in unmodelled
            ),
            *(
                say("Cards not entered in Player {player}'s base may change this.", player=player)
                for player in unentered
            ),
        ]

    def perform(self, run: Run[Board], command: Command) -> None:
        carry_out = overrides.override if command.phrase in overrides.OVERRIDES else actions.act
        carry_out(Game(run, self), *command)

    def possible_actions(self, board: Board) -> Iterator[Offer]:
        return actions.possible_actions(self._looking_at(board))

    def plays_of(self, board: Board, card: PalworldCard) -> Iterator[Offer]:
        if not card.is_soul:
            yield Offer(
                actions.PLAY.write(player=board.turn, card=self.write_card(card)), f"Play {card.name}"
            )

    def in_play(self, board: Board) -> list[InPlay]:
        return [InPlay(piece.id, piece.player, piece.card.main_name) for piece in board.pieces]

    def draw(self, board: Board) -> Picture:
        return drawing.draw(self._looking_at(board))

    def _looking_at(self, board: Board) -> Game:
        return Game(self.silent_run(board), self)

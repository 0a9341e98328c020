"""What the two games' overrides share. Each gives the changed board, and what the judge did to it."""

from foundation.languages.marking import say
from judge.engine.kernel.phrases import PLAYER, Phrase
from judge.engine.kernel.run import Run
from judge.engine.kernel.steps import BoardT, Player

SET_TURN = Phrase("turn", "Set whose turn it is", "judge sets turn to {player}", (PLAYER,))


def sets_turn(player: Player) -> str:
    return say("makes it Player {player}'s turn", player=player)


def record_override(run: Run[BoardT], board: BoardT, deed: str, source: str) -> None:
    run.change(board, say("The judge {deed}.", deed=deed), source, "judge")

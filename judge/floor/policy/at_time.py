"""Each game's procedure when time is called, as questions that end in a result."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cards.catalogue.games import PALWORLD, POCKET, POKEMON
from events.swiss.records import Outcome


@dataclass(frozen=True)
class Table:
    first: str
    second: str
    best_of: int
    is_elimination: bool
    overtime_minutes: int = 0
    double_loss_announced: bool = False


class Verdict(NamedTuple):
    outcome: Outcome
    text: str
    source: str


class Answer(NamedTuple):
    label: str
    leads_to: "Question | Verdict"


@dataclass(frozen=True)
class Question:
    text: str
    source: str
    answers: Mapping[str, Answer]
    instruction: str = ""
    """What to do before asking."""


class Answered(NamedTuple):
    question: Question
    key: str
    label: str


def walk(game: str, table: Table, answers: Sequence[str]) -> tuple[list[Answered], Question | Verdict]:
    """Follows the answers as far as they fit."""
    step: Question | Verdict = _PROCEDURES[game](table)
    behind = []
    for key in answers:
        if isinstance(step, Verdict) or key not in step.answers:
            break
        behind.append(Answered(step, key, step.answers[key].label))
        step = step.answers[key].leads_to
    return behind, step


def _who(table: Table, text: str, source: str, why: str, instruction: str = "", **others: Answer) -> Question:
    """The player who is named wins the match."""
    players = {
        outcome.value: Answer(name, Verdict(outcome, why, source))
        for outcome, name in ((Outcome.FIRST_WINS, table.first), (Outcome.SECOND_WINS, table.second))
    }
    return Question(text, source, {**players, **others}, instruction)


def _pokemon(table: Table) -> Question:
    clause, why = "pokemon:tcg:7.4.4.1", "A player who alone was late or away loses an unfinished match."
    late = Question(
        "Was just one player late, or away from the table without leave?",
        clause,
        {
            "first": Answer(table.first, Verdict(Outcome.SECOND_WINS, why, clause)),
            "second": Answer(table.second, Verdict(Outcome.FIRST_WINS, why, clause)),
            "no": Answer("Neither, or both", _pokemon_unfinished(table)),
        },
    )
    limit = f", within {table.overtime_minutes} minutes" if table.overtime_minutes else ""
    return _who(
        table,
        "Did someone win the match in those turns?",
        "pokemon:tcg:7.4.3",
        "The match was won in the extra turns.",
        f"Play three more turns{limit}. We read the turn in progress as turn 0. "
        "If time fell in Pokémon Checkup, the next turn is the first of the three.",
        no=Answer("No", late),
    )


def _pokemon_unfinished(table: Table) -> Question | Verdict:
    source = "pokemon:tcg:7.4.4.3" if table.is_elimination else "pokemon:tcg:7.4.4.2"
    in_a_game: Question | Verdict = Verdict(Outcome.TIE, "Prizes are not compared in Swiss.", source)
    at_one_each = in_a_game
    if table.is_elimination:
        play_on = "Play on until one player has fewer Prizes left, or wins outright."
        level = Answer("They are level", _who(table, "Who did so first?", source, "They led first.", play_on))
        in_a_game = _who(
            table, "Who has fewer Prizes left?", source, "They have fewer Prizes left.", level=level
        )
        at_one_each = _who(
            table,
            "Who won the tiebreaker game?",
            "pokemon:tcg:7.4.3.1",
            "They won the tiebreaker game.",
            "Set up a new game with six Prizes and a coin flip. The first Prize lead, or any win, takes it.",
        )
    if table.best_of == 1:
        return in_a_game
    after_one = _who(table, "Who won game 1?", source, "An unfinished game 2 does not count.")
    stages = {
        "game-1": Answer("In game 1", in_a_game),
        "game-2": Answer("After game 1, or in game 2", after_one),
        "level": Answer("Between games 2 and 3", at_one_each),
        "game-3": Answer("In game 3", in_a_game),
    }
    return Question("Where did play stop?", source, stages)


def _palworld(table: Table) -> Question:
    if table.double_loss_announced:
        source, instruction = "palworld:floor:A.7", "Stop play at once, even in the middle of an effect."
    else:
        source = "palworld:floor:4.7"
        instruction = "Stop play, unless the event has set extra turns. If it has, this turn is turn 0."
    unfinished = Answer("No", _palworld_unfinished(table))
    return _who(table, "Has someone won the match?", source, "The match was won.", instruction, no=unfinished)


def _palworld_unfinished(table: Table) -> Question | Verdict:
    level: Question | Verdict
    if table.is_elimination and table.best_of > 1:
        extra = (
            "The floor rules give level players an extra game (4.1), yet also say that both lose a knockout "
            "match at time (3.2.3). We follow the first; the head judge decides."
        )
        level = _who(
            table, "Who won the extra game?", "palworld:floor:4.1", "They won the extra game.", extra
        )
    elif table.is_elimination:
        why = "Both lose, unless another way to decide it was announced."
        level = Verdict(Outcome.DOUBLE_LOSS, why, "palworld:floor:3.2.3")
    elif table.double_loss_announced:
        level = Verdict(Outcome.DOUBLE_LOSS, "Both lose. Life is not compared.", "palworld:floor:A.7")
    else:
        level = Verdict(Outcome.TIE, "A draw scores no points. Life is not compared.", "palworld:floor:3.2.1")
    if table.best_of == 1:
        return level
    why = "They have won more games."
    return _who(table, "Who has won more games?", "palworld:floor:4.1", why, level=Answer("Neither", level))


def _pocket(table: Table) -> Question:
    source, why = "pocket:events:time", "By the procedure that the organiser announced."
    level = {} if table.is_elimination else {"tie": Answer("It is a tie", Verdict(Outcome.TIE, why, source))}
    unknown = "No procedure at time is known for Pocket. Follow the one that the organiser announced."
    return _who(table, "Who wins by it?", source, why, unknown, **level)


_PROCEDURES: dict[str, Callable[[Table], Question]] = {
    PALWORLD: _palworld,
    POKEMON: _pokemon,
    POCKET: _pocket,
}

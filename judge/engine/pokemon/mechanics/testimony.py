"""The figures that a log gives, set against the engine's own. An action from no log is never asked."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from foundation.languages.marking import say, say_n, sentences
from judge.engine.kernel.errors import UnreadableError, quoted
from judge.engine.kernel.questions import Option, Question
from judge.engine.kernel.steps import Breach, Player
from judge.engine.pokemon.state.board import Pokemon
from judge.engine.pokemon.state.game import Game

Kind = Literal["damage", "Knock Outs", "Prizes"]
Stance = Literal["", "followed", "on trust"]
"""Where the two differ: a fault, a fault after which play follows the log, or no fault."""
ALSO_FALLEN = "also Knocked Out"
_WRITTEN = re.compile(r"([0-9]{1,6}) on line ([0-9]{1,7})(?:, (followed|on trust))?")
_SOURCES: dict[Kind, str] = {
    "damage": "pokemon:rules:damage",
    "Knock Outs": "pokemon:rules:knock-out",
    "Prizes": "pokemon:rules:knock-out.prizes",
}


class Figure(NamedTuple):
    """The engine's own: damage to a Pokémon, whether it falls (1 or 0), or a player's Prizes."""

    kind: Kind
    player: Player
    computed: int
    pokemon: Pokemon | None = None


class Claim(NamedTuple):
    figure: int
    line: int
    stance: str = ""

    def __str__(self) -> str:
        return f"{self.figure} on line {self.line}{f', {self.stance}' * bool(self.stance)}"


def damage(game: Game, target: Pokemon, amount: int) -> int:
    return _compare(game, Figure("damage", target.player, amount, target))


def is_knocked_out(game: Game, pokemon: Pokemon, computed: bool) -> bool:
    if not _compare(game, Figure("Knock Outs", pokemon.player, computed, pokemon)):
        game.spared.add(pokemon.id)
        game.doomed.discard(pokemon.id)
        return False
    return True


def knock_outs(game: Game, fallen: list[Pokemon]) -> list[Pokemon]:
    """The fallen that the log bears out. When there are no more, any other that it says fell with them."""
    if not game.run.log_line:
        return fallen
    if fallen := [each for each in fallen if is_knocked_out(game, each, True)]:
        return fallen
    question = Question(
        ALSO_FALLEN,
        say("Which other Pokémon does the log Knock Out here?"),
        _SOURCES["Knock Outs"],
        read_entry=lambda text: game.board.find(text).option,
        topic=game,
    )
    other = game.run.consult(question)
    return [other.meaning] if other and is_knocked_out(game, other.meaning, False) else []


def prizes(game: Game, player: Player, owed: Sequence[tuple[Pokemon, int]]) -> Sequence[tuple[Pokemon, int]]:
    """What this player takes, out of what all the Knock Outs give."""
    theirs = [(fallen, worth) for fallen, worth in owed if fallen.player != player]
    if not theirs or not game.run.log_line:
        return theirs
    computed = min(sum(worth for _, worth in theirs), game.size(player, "prizes"))
    taken = _compare(game, Figure("Prizes", player, computed))
    return theirs if taken == computed else [(theirs[0][0], taken)]


def prizes_taken(game: Game, player: Player, taken: int) -> None:
    """For Prizes that an effect gave, with no Knock Out."""
    _compare(game, Figure("Prizes", player, taken))


def _compare(game: Game, figure: Figure) -> int:
    if not game.run.log_line:
        return figure.computed
    source = _SOURCES[figure.kind]

    def read(text: str) -> Option[Claim]:
        if not (written := _WRITTEN.fullmatch(text)):
            raise UnreadableError(
                say("{text} is not a figure from a log, like “120 on line 45”.", text=quoted(text))
            )
        claim = Claim(int(written[1]), int(written[2]), written[3] or "")
        is_fault = claim.figure != figure.computed and claim.stance != "on trust"
        return Option(text, claim, barred=Breach(_dissent(figure, claim), source) if is_fault else None)

    key, prompt = f"logged {figure.kind}", say("What does the log give as the {kind} here?", kind=figure.kind)
    chosen = game.run.consult(Question(key, prompt, source, read_entry=read, topic=figure))
    if chosen is None or chosen.meaning.figure == figure.computed:
        return figure.computed
    if chosen.barred:
        game.note(*chosen.barred, "fault")
    else:
        game.note(
            sentences(_dissent(figure, chosen.meaning), say("The log is taken on trust.")), source, "reading"
        )
    return chosen.meaning.figure if chosen.meaning.stance else figure.computed


def _dissent(figure: Figure, claim: Claim) -> str:
    if figure.kind == "damage":
        said = say(
            "By log line {line}, {pokemon} takes {figure} damage.",
            line=claim.line,
            pokemon=figure.pokemon,
            figure=claim.figure,
        )
        found = say("By the cards, it takes {computed}.", computed=figure.computed)
    elif figure.kind == "Prizes":
        said = say_n(
            "By log line {line}, Player {player} takes {count} Prize card.",
            "By log line {line}, Player {player} takes {count} Prize cards.",
            claim.figure,
            line=claim.line,
            player=figure.player,
        )
        found = say("By the cards, they take {computed}.", computed=figure.computed)
    else:
        said = (
            say("By log line {line}, {pokemon} is Knocked Out.", line=claim.line, pokemon=figure.pokemon)
            if claim.figure
            else say(
                "By log line {line}, {pokemon} is not Knocked Out.", line=claim.line, pokemon=figure.pokemon
            )
        )
        found = say("By the cards, it is.") if figure.computed else say("By the cards, it is not.")
    return sentences(said, found)

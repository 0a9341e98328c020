"""A Trainer that was entered as played may have been used in a way that left no effect."""

from foundation.languages.marking import say
from judge.engine.kernel.questions import Option, Question
from judge.engine.pokemon.state.game import Game
from judge.engine.pokemon.state.script import Part
from judge.engine.pokemon.vocabulary.flow import Flip, If, OneOf, Optionally
from judge.engine.pokemon.vocabulary.forms import terms_in
from judge.engine.pokemon.vocabulary.lasting import Lasting

_SOURCE = "pokemon:rules:trainers"


def is_in_doubt(lasting: Lasting, part: Part) -> bool:
    """Whether it takes a choice, a coin or a condition for this part to leave this effect."""
    return any(lasting in term.walk() for term in terms_in(part, OneOf, Optionally, If, Flip))


def settle_earlier_effects(game: Game) -> None:
    for mark in [each for each in game.board.marks if each.in_doubt]:
        name = mark.origin.name
        options = (
            Option("yes", True, say("For this: {rule}", rule=mark.rule)),
            Option("no", False, say("In another way")),
        )
        applies = game.ask(
            Question(f"{name} in force", say("How was {name} used?", name=name), _SOURCE, options)
        )
        marks = [each for each in game.board.marks if each is not mark]
        board = game.board._replace(marks=(*marks, *[mark._replace(in_doubt=False)] * applies))
        if applies:
            game.learn(board)
        else:
            game.run.change(
                board, say("{name} was used in another way, and left no effect.", name=name), _SOURCE, "judge"
            )

"""The end of a turn, Pokémon Checkup, and the next turn's draw."""

from foundation.languages.marking import say
from judge.engine.kernel.questions import yes_or_no
from judge.engine.kernel.sayings import joined_by_and, turn_begins
from judge.engine.kernel.steps import opponent
from judge.engine.pokemon.mechanics import choices, health, knock_outs, standing, triggers, winning, zones
from judge.engine.pokemon.mechanics.health import CONDITION_SOURCES
from judge.engine.pokemon.state.board import Pokemon, SpecialCondition
from judge.engine.pokemon.state.game import Game
from judge.engine.pokemon.state.in_force import Fired
from judge.engine.pokemon.state.scene import Happening
from judge.engine.pokemon.vocabulary.traits import WorseCondition

_CHECKUP_ORDER: tuple[SpecialCondition, ...] = ("Poisoned", "Burned", "Asleep", "Paralyzed")
_TURNS_REMEMBERED = 2
_CHECKUP = "pokemon:rules:conditions.checkup"


def draw_if_due(game: Game) -> None:
    """Drawn only now, since a judge called at the end of a turn often arrives before the next draw."""
    if game.board.draw_due:
        game.learn(game.board._replace(draw_due=False))
        zones.draw(game, game.board.turn, 1, say("For the turn"), "pokemon:rules:turn.draw")


def end_turn(game: Game, source: str) -> None:
    player = game.board.turn
    triggers.announce(game, "a turn ends", Happening())
    knock_outs.settle(game)
    board = game.board
    marks = tuple(mark for mark in board.marks if mark.last > board.clock)
    game.run.change(board._replace(marks=marks), say("Player {player}'s turn ends.", player=player), source)
    _checkup(game)
    board = game.board
    past = tuple(deed for deed in board.past if deed.turn > board.clock - _TURNS_REMEMBERED)
    board = board._replace(turn=opponent(player), clock=board.clock + 1, past=past, draw_due=True)
    game.run.change(board, turn_begins(board.turn), "pokemon:rules:turn")
    if board.side(board.turn).deck.is_empty:
        winning.win(
            game,
            player,
            say("Player {player} has no card to draw", player=board.turn),
            "pokemon:rules:winning.deck-out",
        )


def _checkup(game: Game) -> None:
    game.between_turns = True
    abilities = triggers.answering(game, "Pokémon Checkup comes", Happening())
    if abilities or any(each.conditions for each in game.board.pokemon):
        game.note(
            say("Pokémon Checkup: Poison, Burn, Sleep, Paralysis and other effects, then Knock Outs."),
            _CHECKUP,
        )
        if _effects_go_first(game, abilities):
            game.pending += abilities
            triggers.resolve_pending(game)
            abilities = []
        for condition in _CHECKUP_ORDER:
            for player in (game.board.turn, opponent(game.board.turn)):
                if (pokemon := game.board.active(player)) and condition in pokemon.conditions:
                    _check(game, pokemon, condition)
        game.pending += abilities
        knock_outs.settle(game)
    game.between_turns = False


def _effects_go_first(game: Game, effects: list[Fired]) -> bool:
    """They go before or after all four conditions, which matters only beside one that places counters."""
    hurting = any({"Poisoned", "Burned"}.intersection(each.conditions) for each in game.board.pokemon)
    names = joined_by_and(dict.fromkeys(each.origin.name for each in effects))
    question = yes_or_no(
        "effects first", say("Is {names} resolved before the Special Conditions?", names=names), _CHECKUP
    )
    return hurting and triggers.order_matters(effects) and game.ask(question)


def _check(game: Game, pokemon: Pokemon, condition: SpecialCondition) -> None:
    source = CONDITION_SOURCES[condition]
    if condition in ("Poisoned", "Burned"):
        extras = [
            (scene.name, trait.counters)
            for scene, trait in standing.traits(game, pokemon, WorseCondition)
            if trait.condition == condition
        ]
        counters = (pokemon.poison_counters if condition == "Poisoned" else 2) + sum(
            extra for _, extra in extras
        )
        cause: str = condition
        for name, _ in extras:
            cause = say("{cause}, with {name}", cause=cause, name=name)
        health.add_counters(game, pokemon, counters, cause, source)
    if condition == "Paralyzed":
        if pokemon.player == game.board.turn:
            health.cure(game, pokemon, condition, say("Its player's turn is over"))
    elif condition != "Poisoned":
        if choices.coin(game, say("Burn") if condition == "Burned" else say("Sleep"), source):
            health.cure(game, pokemon, condition, say("On heads"))
        elif condition == "Asleep":
            triggers.announce(game, "stays Asleep", Happening(game.now(pokemon)))

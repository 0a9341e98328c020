"""Whether the attached Energy pays for an attack."""

from collections.abc import Iterator, Sequence

from foundation.languages.marking import say
from judge.engine.kernel.questions import yes_or_no
from judge.engine.kernel.sayings import joined_by_and
from judge.engine.pokemon.mechanics import figures, standing
from judge.engine.pokemon.mechanics.standing import TraitT
from judge.engine.pokemon.state.board import Origin, Pokemon
from judge.engine.pokemon.state.game import Game
from judge.engine.pokemon.state.scene import Scene
from judge.engine.pokemon.state.script import Move
from judge.engine.pokemon.vocabulary.forms import Aura
from judge.engine.pokemon.vocabulary.terms import value
from judge.engine.pokemon.vocabulary.traits import ANY_TYPE, CostChange, CostWaived, OtherCost

_COST = "pokemon:rules:attack.cost"
_CHANGES = "pokemon:rules:attack.cost-changes"


def check_cost(game: Game, attacker: Pokemon, move: Move) -> None:
    name = move.attack.name
    units: list[tuple[str, ...]] = []
    for card in attacker.energy.known:
        supply = figures.supply(game, attacker, card)
        units += [supply.types] * supply.units
    for scene, other in _changes(game, attacker, move, OtherCost):
        if other.attack in ("", name) and _shortfall(other.cost, units) == 0:
            scene.note(
                say(
                    "the attack can be paid for with {cost}, which nothing raises or lowers.",
                    cost=", ".join(other.cost),
                ),
                "pokemon:ruling:2374",
            )
            return
    cost, spare, causes = current_cost(game, attacker, move)
    symbols = ", ".join(cost) or say("none")
    written = say("{symbols}, less any {spare}", symbols=symbols, spare=spare) if spare else symbols
    if causes:
        game.note(
            say(
                "With {causes}, the cost of {name} is: {written}.",
                causes=joined_by_and(causes),
                name=name,
                written=written,
            ),
            _CHANGES,
        )
    if _shortfall(cost, units) <= spare:
        game.note(
            say("The attached Energy meets the cost of {name}: {written}.", name=name, written=written), _COST
        )
    elif _judge_finds_it_met(game, attacker, move, written):
        game.note(
            say("The judge confirms that the cost of {name} is met: {written}.", name=name, written=written),
            _COST,
            "judge",
        )
    else:
        game.run.breach(
            say(
                "{attacker} does not have the Energy for {name}, which costs {written}.",
                attacker=attacker,
                name=name,
                written=written,
            ),
            _COST,
        )


def current_cost(game: Game, attacker: Pokemon, move: Move) -> tuple[list[str], int, list[str]]:
    """The symbols, how many of the player's choice may go unpaid, and the text that made it so."""
    cost, spare, causes = list(move.attack.cost), 0, []
    changes = [
        (value(trait.amount, scene), trait.symbol, scene.name)
        for scene, trait in _changes(game, attacker, move, CostChange)
        if trait.attack in ("", move.attack.name)
    ]
    for amount, symbol, cause in sorted(changes, reverse=True):
        causes += [cause] * bool(amount)
        if symbol == ANY_TYPE:
            spare -= amount
        else:
            cost = [each for each in cost if each != symbol] + [symbol] * (cost.count(symbol) + amount)
    for scene, waived in _changes(game, attacker, move, CostWaived):
        if waived.attack in ("", move.attack.name):
            cost = [each for each in cost if waived.symbol not in (each, ANY_TYPE)]
            causes.append(scene.name)
    return cost, spare, causes


def _changes(game: Game, attacker: Pokemon, move: Move, kind: type[TraitT]) -> Iterator[tuple[Scene, TraitT]]:
    yield from standing.traits(game, attacker, kind)
    scene = Scene(game, Origin(move.attack.name, "attack", attacker.player, move.card, attacker.id))
    for rule in move.part.forms(Aura):
        if isinstance(rule.trait, kind) and (rule.when is None or rule.when.holds(scene)):
            yield scene, rule.trait


def _shortfall(cost: Sequence[str], units: Sequence[tuple[str, ...]]) -> int:
    """How many symbols stay unpaid when the units are put to the best use."""
    typed = [symbol for symbol in cost if symbol != "Colorless"]
    paying: dict[int, int] = {}

    def pay(symbol: int, tried: set[int]) -> bool:
        for unit, types in enumerate(units):
            if typed[symbol] in types and unit not in tried:
                tried.add(unit)
                if unit not in paying or pay(paying[unit], tried):
                    paying[unit] = symbol
                    return True
        return False

    unpaid = sum(not pay(symbol, set()) for symbol in range(len(typed)))
    return unpaid + max(0, len(cost) - len(typed) - (len(units) - len(paying)))


def _judge_finds_it_met(game: Game, attacker: Pokemon, move: Move, cost: str) -> bool:
    name = move.attack.name
    if attacker.energy.hides_cards:
        return game.ask(
            yes_or_no(
                "cost met",
                say(
                    "Does {attacker} have the Energy for {name} ({cost})?",
                    attacker=attacker,
                    name=name,
                    cost=cost,
                ),
                _COST,
            )
        )
    doubts = "; ".join(["the attack's own text"] * (move.part.reading is None) + standing.unmodelled(game))
    prompt = say(
        "The modelled Energy does not pay for {name} ({cost}). Is it met, given {doubts}?",
        name=name,
        cost=cost,
        doubts=doubts,
    )
    return bool(doubts) and game.ask(yes_or_no("cost met", prompt, _COST, manual=True))

"""A Pokémon's figures as they stand, worked out on each reading."""

from collections.abc import Sequence
from typing import NamedTuple

from cards.catalogue.pokemon import ENERGY_SYMBOLS, PokemonCard, TypeModifier
from foundation.languages.marking import say
from judge.engine.kernel.questions import how_many
from judge.engine.kernel.steps import Player
from judge.engine.pokemon.mechanics.standing import player_traits, traits
from judge.engine.pokemon.state.board import BENCH_SIZE, Origin, Pokemon, SpecialCondition
from judge.engine.pokemon.state.game import Game
from judge.engine.pokemon.state.scene import Scene
from judge.engine.pokemon.vocabulary import traits as t
from judge.engine.pokemon.vocabulary.forms import Aura
from judge.engine.pokemon.vocabulary.terms import value

EVERY_TYPE = tuple(ENERGY_SYMBOLS.values())


class Supply(NamedTuple):
    """What one attached card provides: so many units, each of any one of these types."""

    types: tuple[str, ...]
    units: int = 1


def hp(game: Game, pokemon: Pokemon) -> int:
    extra = sum(value(trait.amount, scene) for scene, trait in traits(game, pokemon, t.ExtraHp))
    return max(0, game.rules.library.script(pokemon.card).hp + extra)


def remaining_hp(game: Game, pokemon: Pokemon) -> int:
    return max(0, hp(game, pokemon) - pokemon.damage)


def types(game: Game, pokemon: Pokemon) -> tuple[str, ...]:
    printed = pokemon.card.types if pokemon.card.is_pokemon else ("Colorless",)
    return next((trait.types for _, trait in traits(game, pokemon, t.Types)), printed)


def weaknesses(game: Game, pokemon: Pokemon) -> tuple[Sequence[TypeModifier], list[str]]:
    """With the names of the text that changed them."""
    current, causes = pokemon.card.stats.weaknesses, []
    changes = list(traits(game, pokemon, t.WeakTo))
    # Having no Weakness beats a change of its type.
    for scene, change in [each for each in changes if not each[1].type] or changes[-1:]:
        sizes = [f"×{change.factor}"] if change.factor else [each.value for each in current[:1]]
        current = tuple(TypeModifier(change.type, size) for size in sizes if change.type)
        causes.append(scene.name)
    for scene, trait in traits(game, pokemon, t.WeaknessFactor):
        current = tuple(each._replace(value=f"×{trait.factor}") for each in current)
        causes.append(scene.name)
    return current, causes


def retreat_cost(game: Game, pokemon: Pokemon) -> int:
    if any(traits(game, pokemon, t.FreeRetreat)) or not pokemon.card.is_pokemon:
        return 0
    printed = pokemon.card.stats.retreat
    if printed is None:
        prompt = say("The catalogue lacks the Retreat Cost of {pokemon}. What is printed?", pokemon=pokemon)
        question = how_many("retreat cost", prompt, "pokemon:rules:retreat.cost", (0, 5), manual=True)
        printed = game.once((question.key, pokemon.card), lambda: game.ask(question))
    change = sum(value(trait.amount, scene) for scene, trait in traits(game, pokemon, t.RetreatChange))
    return max(0, printed + change)


def supply(game: Game, pokemon: Pokemon, card: PokemonCard) -> Supply:
    if card.category != "Energy":
        return Supply((), 0)
    if card.is_basic_energy:
        for _, trait in traits(game, pokemon, t.BasicEnergyProvides):
            if trait.type in card.types:
                return Supply(card.types, trait.units)
        return Supply(card.types)
    provided = Supply(("Colorless",))
    scene = Scene(game, Origin(card.name, "Energy", pokemon.player, card, pokemon.id), it=[pokemon.id])
    for rule in game.rules.library.script(card).own.forms(Aura):
        if isinstance(rule.trait, t.Provides) and (rule.when is None or rule.when.holds(scene)):
            named = rule.trait.types
            provided = Supply(EVERY_TYPE if t.ANY_TYPE in named else named, rule.trait.units)
            game.run.applied.add((card.name, card.function))
    return provided


def bench_limit(game: Game, player: Player) -> int:
    """The tighter of two limits stands."""
    return min((trait.most for _, trait in player_traits(game, player, t.BenchLimit)), default=BENCH_SIZE)


def bench_room(game: Game, player: Player) -> int:
    return max(0, bench_limit(game, player) - len(game.board.bench(player)))


def tool_limit(game: Game, pokemon: Pokemon) -> int:
    return max((trait.most for _, trait in traits(game, pokemon, t.ToolLimit)), default=1)


def immunity(game: Game, pokemon: Pokemon, condition: SpecialCondition) -> str:
    if not pokemon.card.is_pokemon:
        return say("the Fossil's own text")
    found = (
        scene.origin.title
        for scene, trait in traits(game, pokemon, t.Immune)
        if condition in trait.conditions
    )
    return next(found, "")


def prize_value(card: PokemonCard) -> int:
    tags = set(card.tags)
    if tags & {"VMAX", "TAG TEAM", "V-UNION"} or {"MEGA", "ex"} <= tags:
        return 3
    return 2 if tags & {"ex", "EX", "GX", "V", "VSTAR"} or card.kind == "LEGEND" else 1

"""Which cards, in play or out of it."""

from typing import Literal

from cards.catalogue.names import fold
from cards.catalogue.pokemon import PokemonCard
from foundation.languages.marking import say
from judge.engine.kernel.questions import yes_or_no
from judge.engine.pokemon.mechanics import figures, standing
from judge.engine.pokemon.state.board import Pokemon, SpecialCondition
from judge.engine.pokemon.state.scene import Scene
from judge.engine.pokemon.state.text import Term
from judge.engine.pokemon.vocabulary.terms import COMPARE, Comparison, Filter, Group

KindName = Literal[
    "Pokémon",
    "Basic",
    "Stage 1",
    "Stage 2",
    "Evolution",
    "evolved",
    "Rule Box",
    "Trainer",
    "Item",
    "Supporter",
    "Stadium",
    "Tool",
    "Energy",
    "Basic Energy",
    "Special Energy",
    "Active",
    "Benched",
]
_V_TAGS = frozenset({"V", "VMAX", "VSTAR", "V-UNION"})


def itself(card: PokemonCard, on: Pokemon | None) -> Pokemon | None:
    """The Pokémon in play that this card is, as against one that it is attached to."""
    return on if on is not None and on.card is card else None


class AllOf(Filter):
    parts: tuple[Filter, ...]

    def fits(self, scene: Scene, card: PokemonCard, on: Pokemon | None = None) -> bool:
        return all(part.fits(scene, card, on) for part in self.parts)


ANY = AllOf(())


def all_of(*parts: Filter | None) -> Filter:
    flat = [each for part in parts if part for each in (part.parts if isinstance(part, AllOf) else (part,))]
    return flat[0] if len(flat) == 1 else AllOf(tuple(dict.fromkeys(flat)))


class AnyOf(Filter):
    parts: tuple[Filter, ...]

    def fits(self, scene: Scene, card: PokemonCard, on: Pokemon | None = None) -> bool:
        return any(part.fits(scene, card, on) for part in self.parts)


def any_of(*parts: Filter) -> Filter:
    flat = [each for part in parts for each in (part.parts if isinstance(part, AnyOf) else (part,))]
    return flat[0] if len(flat) == 1 else AnyOf(tuple(flat))


class Not(Filter):
    part: Filter

    def fits(self, scene: Scene, card: PokemonCard, on: Pokemon | None = None) -> bool:
        return not self.part.fits(scene, card, on)


class Kind(Filter):
    name: KindName

    def fits(self, scene: Scene, card: PokemonCard, on: Pokemon | None = None) -> bool:
        pokemon = itself(card, on)
        if pokemon and not card.is_pokemon and self.name not in ("Active", "Benched"):
            return self.name in ("Pokémon", "Basic")  # a Fossil
        match self.name:
            case "Pokémon" | "Trainer" | "Energy":
                return card.category == self.name
            case "Basic":
                return card.is_basic_pokemon
            case "Evolution":
                return card.is_pokemon and not card.is_basic_pokemon
            case "evolved":
                return pokemon is not None and _has_evolved(scene, pokemon)
            case "Rule Box":
                return card.has_rule_box
            case "Basic Energy" | "Special Energy":
                return f"{card.kind} {card.category}" == self.name
            case "Item":
                return card.category == "Trainer" and card.kind not in ("Supporter", "Stadium", "Tool")
            case "Active" | "Benched":
                return pokemon is not None and pokemon.active == (self.name == "Active")
        return card.kind == self.name


def _has_evolved(scene: Scene, pokemon: Pokemon) -> bool:
    """A judge seldom enters earlier stages, so they are taken as given unless the card has another way in."""
    if pokemon.underneath or pokemon.stamp or pokemon.card.is_basic_pokemon:
        return bool(pokemon.underneath)
    game, script = scene.game, scene.game.rules.library.script(pokemon.card)
    if not (script.has("may start as the Active Pokémon") or script.has("is used from the hand")):
        return True
    prompt = say("Did {pokemon} evolve, so that an earlier stage lies under it?", pokemon=pokemon)
    question = yes_or_no(f"{pokemon.id} evolved", prompt, "pokemon:rules:evolution.devolve")
    return game.once(question.key, lambda: game.ask(question))


class OfType(Filter):
    type: str

    def fits(self, scene: Scene, card: PokemonCard, on: Pokemon | None = None) -> bool:
        if on is None:
            return self.type in card.types
        if itself(card, on):
            return self.type in figures.types(scene.game, on)
        return self.type in figures.supply(scene.game, on, card).types


class Tagged(Filter):
    tag: str

    def fits(self, scene: Scene, card: PokemonCard, on: Pokemon | None = None) -> bool:
        return not _V_TAGS.isdisjoint(card.tags) if self.tag == "V" else self.tag in card.tags


class Named(Filter):
    name: str

    def fits(self, scene: Scene, card: PokemonCard, on: Pokemon | None = None) -> bool:
        return fold(card.name) == fold(self.name)


class NameHas(Filter):
    text: str

    def fits(self, scene: Scene, card: PokemonCard, on: Pokemon | None = None) -> bool:
        return self.text in card.name.replace("’", "'")


class OwnedBy(Filter):
    trainer: str

    def fits(self, scene: Scene, card: PokemonCard, on: Pokemon | None = None) -> bool:
        return card.name.replace("’", "'").startswith(f"{self.trainer} ")


class HasAbility(Filter):
    name: str = ""

    def fits(self, scene: Scene, card: PokemonCard, on: Pokemon | None = None) -> bool:
        pokemon = itself(card, on)
        abilities = standing.abilities(scene.game, pokemon) if pokemon else card.stats.abilities
        return any(self.name in ("", each.name) for each in abilities)


class HasAttack(Filter):
    name: str

    def fits(self, scene: Scene, card: PokemonCard, on: Pokemon | None = None) -> bool:
        return any(each.name == self.name for each in card.stats.attacks)


class Affected(Filter):
    condition: SpecialCondition

    def fits(self, scene: Scene, card: PokemonCard, on: Pokemon | None = None) -> bool:
        return on is not None and self.condition in on.conditions


class Resists(Filter):
    type: str

    def fits(self, scene: Scene, card: PokemonCard, on: Pokemon | None = None) -> bool:
        return any(each.type == self.type for each in card.stats.resistances)


class Itself(Filter):
    def fits(self, scene: Scene, card: PokemonCard, on: Pokemon | None = None) -> bool:
        return on is not None and on.id == scene.origin.holder


class Like(Filter):
    """Stands in a relation to some Pokémon in play."""

    relation: Literal[
        "evolving from",
        "allowed onto",
        "two stages above",
        "named as",
        "sharing a type with",
        "weak to",
        "typed as Basic Energy on",
    ]
    group: Group

    def fits(self, scene: Scene, card: PokemonCard, on: Pokemon | None = None) -> bool:
        related = any(self.relates(scene, card, on, each) for each in self.group.entered(scene))
        return related or any(self.relates(scene, card, on, each) for each in self.group.members(scene))

    def relates(self, scene: Scene, card: PokemonCard, on: Pokemon | None, other: Pokemon) -> bool:
        game, earlier = scene.game, card.stats.evolves_from
        types = figures.types(game, on) if on else card.types
        match self.relation:
            case "evolving from":
                return fold(earlier) == fold(other.card.name)
            case "allowed onto":
                return True
            case "two stages above":
                between = game.rules.cards.named(earlier) if card.kind == "Stage 2" else ()
                return any(fold(each.stats.evolves_from) == fold(other.card.name) for each in between)
            case "named as":
                return card.name == other.card.name
            case "sharing a type with":
                return not set(types).isdisjoint(figures.types(game, other))
            case "weak to":
                weak = figures.weaknesses(game, on)[0] if on else card.stats.weaknesses
                return any(each.type in figures.types(game, other) for each in weak)
        return any(each.is_basic_energy and each.types[0] in types for each in game.energy(other))


class Figure(Term):
    """A number that a Pokémon has."""

    def on(self, scene: Scene, pokemon: Pokemon) -> int:
        raise NotImplementedError


class Stat(Figure):
    name: Literal["damage counters", "HP", "HP left", "Retreat Cost", "Special Conditions"]

    def on(self, scene: Scene, pokemon: Pokemon) -> int:
        match self.name:
            case "damage counters":
                return pokemon.damage // 10
            case "HP":
                return figures.hp(scene.game, pokemon)
            case "HP left":
                return figures.remaining_hp(scene.game, pokemon)
            case "Retreat Cost":
                return figures.retreat_cost(scene.game, pokemon)
        return len(pokemon.conditions)


class Carrying(Figure):
    cards: Filter
    units: bool = False
    """Energy is counted by what it provides, unless the text says cards."""

    def on(self, scene: Scene, pokemon: Pokemon) -> int:
        game = scene.game
        only_tools = Kind("Tool") in (self.cards, *getattr(self.cards, "parts", ())) and not isinstance(
            self.cards, AnyOf
        )
        attached = pokemon.tools if only_tools else (*game.energy(pokemon), *pokemon.tools)
        fitting = [card for card in attached if self.cards.fits(scene, card, pokemon)]
        return (
            sum(figures.supply(game, pokemon, card).units for card in fitting) if self.units else len(fitting)
        )


class Measures(Filter):
    figure: Figure
    comparison: Comparison
    number: int

    def fits(self, scene: Scene, card: PokemonCard, on: Pokemon | None = None) -> bool:
        pokemon = itself(card, on)
        if pokemon:
            return COMPARE[self.comparison](self.figure.on(scene, pokemon), self.number)
        figures_printed: dict[Figure, int | None] = {
            Stat("HP"): card.stats.hp,
            Stat("Retreat Cost"): card.stats.retreat,
        }
        printed = figures_printed.get(self.figure)
        return card.is_pokemon and printed is not None and COMPARE[self.comparison](printed, self.number)

from cards.catalogue.pokemon import PokemonCard
from judge.engine.pokemon.declared.declaring import declare
from judge.engine.pokemon.mechanics import figures
from judge.engine.pokemon.state.board import Pokemon
from judge.engine.pokemon.state.scene import Scene
from judge.engine.pokemon.vocabulary import traits as t
from judge.engine.pokemon.vocabulary.amounts import Sum, Times
from judge.engine.pokemon.vocabulary.attacks import Base
from judge.engine.pokemon.vocabulary.conditions import Both, Is, Unless
from judge.engine.pokemon.vocabulary.filters import Carrying, Itself, Kind, Not, Tagged
from judge.engine.pokemon.vocabulary.flow import Select
from judge.engine.pokemon.vocabulary.forms import Aura
from judge.engine.pokemon.vocabulary.groups import THIS, InPlay, Pick
from judge.engine.pokemon.vocabulary.harm import KnockOut
from judge.engine.pokemon.vocabulary.history import Earlier, Happened
from judge.engine.pokemon.vocabulary.lasting import Lasting
from judge.engine.pokemon.vocabulary.positions import Remove
from judge.engine.pokemon.vocabulary.terms import Filter

_OTHERS = InPlay("both", only=Not(Itself()))
_STILL_ACTIVE = Both(
    (Is(THIS, Kind("Active")), Unless(Happened(Earlier("became Active", "this turn", THIS))))
)


class Unpicked(Filter):
    says = "not picked"

    def fits(self, scene: Scene, card: PokemonCard, on: Pokemon | None = None) -> bool:
        return on is not None and on.id not in scene.chosen


class Weakest(Filter):
    says = "lowest in HP left, this Pokémon aside"

    def fits(self, scene: Scene, card: PokemonCard, on: Pokemon | None = None) -> bool:
        left = {each.id: figures.remaining_hp(scene.game, each) for each in _OTHERS.members(scene)}
        return on is not None and left.get(on.id) == min(left.values())


DECLARED = (
    # By an erratum, it counts cards and not the Energy that they provide.
    declare(
        "attack",
        "Diffuse Reflection",
        "723777d1",
        Base(Times(40, Sum(Carrying(Kind("Special Energy")), InPlay("opponent")))),
    ),
    declare("attack", "Bring Down", "d6a0d69d", KnockOut(Pick(InPlay("both", only=Weakest())))),
    declare(
        "attack",
        "Expelling Tornado",
        "ec4c11d1",
        Select(Pick(InPlay("opponent", "Benched"), 3)),
        Remove(InPlay("opponent", "Benched", Unpicked()), "deck"),
    ),
    declare(
        "attack",
        "C.O.D.E.: Protect",
        "e7324a1d",
        Lasting(
            "the opponent's coming turn",
            (
                Aura(
                    InPlay("you", only=Tagged("Future")),
                    t.DamageShield(Tagged("ex")),
                    _STILL_ACTIVE,
                ),
            ),
        ),
    ),
)

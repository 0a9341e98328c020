from judge.engine.pokemon.declared.declaring import declare
from judge.engine.pokemon.state.text import Has
from judge.engine.pokemon.vocabulary import traits as t
from judge.engine.pokemon.vocabulary.conditions import IT_WORKED, Both, ByAttack, Is, StadiumIs, TurnOf, Was
from judge.engine.pokemon.vocabulary.destinations import To
from judge.engine.pokemon.vocabulary.filters import Kind, Named, NameHas, Tagged
from judge.engine.pokemon.vocabulary.flow import If, Pay
from judge.engine.pokemon.vocabulary.forms import Aura, OnlyIf, Trigger, Usable
from judge.engine.pokemon.vocabulary.groups import THIS, YOUR_ACTIVE, InPlay
from judge.engine.pokemon.vocabulary.places import OnShow, Unseen, Zone
from judge.engine.pokemon.vocabulary.positions import Remove, Switch
from judge.engine.pokemon.vocabulary.taking import EVERYTHING, Some, Take

ONE = (Some(),)


def _mill(number: int) -> Take:
    return Take(Unseen("opponent", "top"), (Some(count=number),), To("discard"))


DECLARED = (
    # By an erratum, it has no limit of once a turn.
    declare(
        "Ability",
        "Far-Flying Meteor",
        "6aceac11",
        Trigger(
            "gets Energy from the hand",
            THIS,
            Switch(YOUR_ACTIVE, THIS),
            Both((TurnOf("you"), Is(THIS, Kind("Benched")))),
            optional=True,
        ),
    ),
    declare("Ability", "Hero's Spirit", "fd2418de", Has("enters play only by an effect")),
    declare("Ability", "Explosiveness", "6f496383", Has("may start as the Active Pokémon")),
    declare("Ability", "Rainbow DNA", "a3cd213b", Aura(THIS, t.EvolvesAs("Eevee", Tagged("ex")))),
    declare(
        "Ability",
        "Festival Lead",
        "adca2eb9",
        Aura(THIS, t.May("attack twice"), StadiumIs(Named("Festival Grounds"))),
    ),
    declare(
        "Ability", "Multi Adapter", "e0b2de6a", Aura(InPlay("you", only=NameHas("Rotom")), t.ToolLimit(2))
    ),
    declare("Ability", "Startling Drop", "e1c95004", Trigger("this card is milled", None, _mill(8))),
    declare(
        "Ability",
        "Sandy Flapping",
        "78f94059",
        Trigger("evolves from the hand", THIS, _mill(2), optional=True),
        Trigger("is Knocked Out", THIS, _mill(2), Both((Was(Kind("Active")), ByAttack())), optional=True),
    ),
    declare(
        "Ability",
        "Flustered Leap",
        "363472df",
        Usable(),
        OnlyIf(Is(THIS, Kind("Benched"))),
        Take(Unseen("you", "bottom"), ONE, To("discard")),
        If(IT_WORKED, Remove(THIS, "top", discarding_attached=True)),
    ),
    declare(
        "Ability",
        "Evidence Gathering",
        "aa481c06",
        Usable(),
        Pay(Take(Zone("you", "hand"), ONE, To("aside"))),
        Take(Unseen("you", "top"), ONE, To("hand")),
        Take(OnShow(), EVERYTHING, To("top")),
    ),
)

"""Cards from outside Standard that a recent ruling, or the Lost Zone's rules, turn on."""

from foundation.languages.marking import say
from judge.engine.pokemon.declared.declaring import declare
from judge.engine.pokemon.mechanics import zones
from judge.engine.pokemon.state.scene import Located, Scene, Spot
from judge.engine.pokemon.vocabulary import traits as t
from judge.engine.pokemon.vocabulary.amounts import CardsIn
from judge.engine.pokemon.vocabulary.cards import Shuffle
from judge.engine.pokemon.vocabulary.conditions import IT_WORKED, Compare
from judge.engine.pokemon.vocabulary.destinations import Onto, OntoBench
from judge.engine.pokemon.vocabulary.filters import Kind, Measures, OfType, Stat, all_of
from judge.engine.pokemon.vocabulary.flow import If, steps
from judge.engine.pokemon.vocabulary.forms import Aura, OnlyIf, Trigger, Usable
from judge.engine.pokemon.vocabulary.groups import IT, THIS, InPlay, Pick
from judge.engine.pokemon.vocabulary.harm import Counters
from judge.engine.pokemon.vocabulary.places import Zone
from judge.engine.pokemon.vocabulary.reactions import FallsTo
from judge.engine.pokemon.vocabulary.taking import Some, Take
from judge.engine.pokemon.vocabulary.terms import Condition, Effect

_PSYCHIC = OfType("Psychic")


class JustWon(Condition):
    """Never true of a card that is played from the hand in the usual way."""

    says = "it has just been taken as a Prize"

    def holds(self, scene: Scene) -> bool:
        return False


class PlayPrize(Effect):
    says = "this card is played at once"

    def run(self, scene: Scene) -> None:
        board = zones.moved(scene.board, [Located(Spot(scene.you, "hand"), scene.origin.card)], "discard")
        text = say(
            "Player {player} plays {effect} from the Prize cards, and discards it.",
            player=scene.you,
            effect=scene.name,
        )
        scene.game.run.change(board, text, scene.source)

    def can_act(self, scene: Scene) -> bool:
        return False


DECLARED = (
    declare(
        "Ability",
        "Psychic Embrace",
        "3c774956",
        Usable(often=True),
        Take(
            Zone("you", "discard"),
            (Some(all_of(Kind("Basic Energy"), _PSYCHIC)),),
            Onto(Pick(InPlay("you", only=all_of(_PSYCHIC, Measures(Stat("HP left"), ">", 20))))),
        ),
        If(IT_WORKED, Counters(IT, 2)),
    ),
    declare(
        "Item",
        "Dream Ball",
        "1b498307",
        OnlyIf(JustWon()),
        Trigger(
            "this card is taken as a Prize",
            None,
            steps(PlayPrize(), Take(Zone("you", "deck"), (Some(Kind("Pokémon")),), OntoBench()), Shuffle()),
            optional=True,
        ),
    ),
    declare(
        "Tool",
        "Karate Belt",
        "034e2ba3",
        Aura(
            THIS,
            t.CostChange("Fighting", -1),
            Compare(CardsIn(Zone("you", "prizes")), ">", CardsIn(Zone("opponent", "prizes"))),
        ),
    ),
    declare("Stadium", "Lost City", "0e546ef8", Trigger("is Knocked Out", InPlay("both"), FallsTo("lost"))),
)

from foundation.languages.marking import say
from judge.engine.kernel.questions import yes_or_no
from judge.engine.kernel.steps import opponent
from judge.engine.pokemon.declared.declaring import declare
from judge.engine.pokemon.mechanics import zones
from judge.engine.pokemon.state.scene import Scene, Spot
from judge.engine.pokemon.vocabulary import traits as t
from judge.engine.pokemon.vocabulary.amounts import DID, CardsIn, Plus, Times
from judge.engine.pokemon.vocabulary.cards import Draw, DrawUpTo, SeePrize, Shuffle, TakePrizes
from judge.engine.pokemon.vocabulary.conditions import ANY_HEADS, IT_WORKED, Compare, FirstTurn, Is, Unless
from judge.engine.pokemon.vocabulary.destinations import Evolving, Onto, Shown, To
from judge.engine.pokemon.vocabulary.filters import Kind, Like, Named, OfType, Tagged, all_of
from judge.engine.pokemon.vocabulary.flow import As, Flip, If, OneOf, Optionally, Pay, steps
from judge.engine.pokemon.vocabulary.forms import Aura, OnlyIf, PlayerRule, Replaces, Usable
from judge.engine.pokemon.vocabulary.groups import IT, YOUR_ACTIVE, InPlay, Pick, The
from judge.engine.pokemon.vocabulary.harm import Heal
from judge.engine.pokemon.vocabulary.places import OnShow, Unseen, Zone
from judge.engine.pokemon.vocabulary.taking import EVERYTHING, Some, Take
from judge.engine.pokemon.vocabulary.terms import Condition, Effect, Filter

HAND, DECK = Zone("you", "hand"), Zone("you", "deck")
_NOT_FIRST_TURN = OnlyIf(Unless(FirstTurn()))
_BASICS = InPlay("you", only=Kind("Basic"))
_HAND_TO_BOTTOM = Take(Zone("they", "hand"), EVERYTHING, To("bottom", mixed=True))


class OpponentSays(Condition):
    """What happens between the players, and leaves no trace on the table."""

    what: str
    says = "the opponent {what}"
    is_said_aloud = True

    def holds(self, scene: Scene) -> bool:
        return scene.game.ask(
            yes_or_no(
                f"{scene.name} reply",
                say(
                    "{effect} turns on whether {words}. Did that happen?",
                    effect=scene.name,
                    words=scene.words(self),
                ),
                scene.source,
            )
        )


class SwapForPrize(Effect):
    says = "that card and the upturned Prize change places"

    def run(self, scene: Scene) -> None:
        player, shown = opponent(scene.you), list(scene.those)
        prize = zones.blind(scene.game, Spot(player, "prizes"), 1, f"{scene.name} Prize", "hand")
        board = zones.moved(zones.moved(scene.board, prize, "hand"), shown, "prizes")
        scene.game.run.change(board, say("{effect}: {words}.", effect=scene.name, words=self), scene.source)

    def can_act(self, scene: Scene) -> bool:
        return bool(scene.those)


def _evolving(place: Zone, stage: Filter, like: Like, *, settled_only: bool = True) -> Take:
    return Take(place, (Some(all_of(stage, like)),), Evolving(like, settled_only))


def _search(cards: Filter, most: int) -> Take:
    return Take(DECK, (Some(cards, most, "up to"),), To("hand"), reveal=True)


DECLARED = (
    declare(
        "Item",
        "Rare Candy",
        "f44ce30a",
        _NOT_FIRST_TURN,
        _evolving(HAND, Kind("Stage 2"), Like("two stages above", _BASICS)),
    ),
    declare(
        "Item", "Meddling Memo", "592105ef", As("opponent", steps(_HAND_TO_BOTTOM, If(IT_WORKED, Draw(DID))))
    ),
    declare(
        "Item",
        "Redeemable Ticket",
        "d603c9c0",
        Take(Zone("you", "prizes"), EVERYTHING, To("bottom", mixed=True)),
        Take(Unseen("you", "top"), (Some(count=DID),), To("prizes")),
    ),
    declare(
        "Item",
        "Team Rocket's Bother-Bot",
        "1d92bbea",
        SeePrize("opponent", turn_up=True),
        Take(Unseen("opponent", "hand"), (Some(),), Shown()),
        Optionally(SwapForPrize()),
    ),
    declare(
        "Item",
        "Tasty Rice Ball",
        "f0f57c6e",
        Heal(YOUR_ACTIVE, Plus(30, Times(30, CardsIn(Zone("you", "discard"), Named("Tasty Rice Ball"))))),
    ),
    declare(
        "Supporter",
        "Lucian",
        "f6121350",
        As("both", _HAND_TO_BOTTOM),
        If(IT_WORKED, As("both", steps(Flip(), If(ANY_HEADS, Draw(6), Draw(3))))),
    ),
    declare(
        "Supporter",
        "Crispin",
        "3dfeb29b",
        Take(DECK, (Some(Kind("Basic Energy"), 2, "up to", different_types=True),), To("aside"), reveal=True),
        Take(OnShow(), (Some(),), To("hand")),
        Take(OnShow(), EVERYTHING, Onto(Pick(InPlay("you")))),
        Shuffle(),
    ),
    declare(
        "Supporter",
        "Tyme",
        "35963671",
        Pay(Take(HAND, (Some(Kind("Pokémon")),), Shown())),
        If(OpponentSays("guesses the HP"), As("opponent", Draw(4)), Draw(4)),
    ),
    declare(
        "Supporter",
        "Brock's Scouting",
        "a840e256",
        OneOf((_search(Kind("Basic"), 2), _search(Kind("Evolution"), 1))),
        Shuffle(),
    ),
    declare(
        "Supporter",
        "Lt. Surge's Bargain",
        "56025f60",
        If(OpponentSays("agrees to a Prize each"), As("both", TakePrizes()), Draw(4)),
    ),
    declare(
        "Supporter",
        "Naveen",
        "d231ea38",
        OnlyIf(Compare(CardsIn(DECK), ">=", 1)),
        If(
            Compare(CardsIn(HAND), ">=", 5),
            Take(HAND, (Some(count=Plus(CardsIn(HAND), -4)),), To("discard")),
        ),
        Optionally(Take(HAND, (Some(how="any number"),), To("discard"))),
        DrawUpTo(5),
    ),
    declare(
        "Stadium",
        "Area Zero Underdepths",
        "0432db33",
        PlayerRule("both", t.BenchLimit(8), Is(InPlay("they", only=Tagged("Tera")))),
    ),
    declare("Stadium", "Dizzying Valley", "659eea1e", Aura(InPlay("both"), t.KeepsCondition("Confused"))),
    declare(
        "Stadium",
        "Ange Floette",
        "713dde5a",
        Replaces("Prism Tower"),
        Aura(InPlay("both", only=Named("Mega Floette ex")), t.ExtraHp(150)),
    ),
    declare(
        "Stadium",
        "Grand Tree",
        "7daa06b5",
        Usable(),
        _NOT_FIRST_TURN,
        _evolving(DECK, Kind("Stage 1"), Like("evolving from", _BASICS)),
        If(IT_WORKED, _evolving(DECK, Kind("Stage 2"), Like("evolving from", IT), settled_only=False)),
        Shuffle(),
    ),
    declare(
        "Tool",
        "Backtrack Badge",
        "08b63697",
        Aura(The("this", OfType("Colorless")), t.May("flip an attack's coins again, once a turn")),
    ),
)

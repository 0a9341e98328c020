"""Green Pals."""

from foundation.languages.marking import say
from judge.engine.palworld import playing
from judge.engine.palworld.abilities import ASSAULT, TAUNT, Discount, Effect, Forbid
from judge.engine.palworld.choices import Search
from judge.engine.palworld.game import Scene
from judge.engine.palworld.vocabulary.costs import REST_THIS, consume, discarding
from judge.engine.palworld.vocabulary.flow import ITSELF, choose, every, may, up_to, when
from judge.engine.palworld.vocabulary.forms import (
    act,
    boost,
    card,
    on_attack,
    on_attacked,
    on_deploy,
    on_farming,
    on_graveyard,
    on_victory,
    once,
)
from judge.engine.palworld.vocabulary.gains import GAIN_LIFE, add_souls, get, stand_souls
from judge.engine.palworld.vocabulary.keywords import BREAKTHROUGH, INTERRUPT, serious
from judge.engine.palworld.vocabulary.lasting import gains, pump
from judge.engine.palworld.vocabulary.matches import (
    ANY_CARD,
    EVENT,
    FARMING,
    GEAR,
    GREEN,
    PAL,
    STRUCTURE,
    THIS,
    YOUR_PAL,
    called,
    cost_up_to,
)
from judge.engine.palworld.vocabulary.measures import (
    INGREDIENTS,
    WAS_ASSIGNED,
    number_of,
    souls_from,
    times,
    you_have,
)
from judge.engine.palworld.vocabulary.piles import dig, look, pick
from judge.engine.palworld.vocabulary.targets import BOUNCE, DESTROY, STAND, deal


def _play_top_beegarde(scene: Scene) -> None:
    search = Search("deck", PAL & called("Beegarde"), 1, optional=True, depth=look(scene, 1, revealed=False))
    pick(scene, scene.player, search, say("play"))
    for beegarde in scene.chosen:
        playing.play_card(scene.game, beegarde, discount=2)


_DRILL = once([consume(2, "Ingredient")], ITSELF, pump(500), gains(BREAKTHROUGH))
_WRECKER = on_attack(ITSELF, pump(800), against=STRUCTURE)

CARDS = (
    card(
        "EBP01-049",
        "Lyleen – Blessing of the Goddess",
        on_deploy(get(3, "Ingredient")),
        once([consume(3, "Ingredient")], dig(5, (1, PAL & cost_up_to(6)), to="base")),
    ),
    card(
        "EBP01-050",
        "Digtoise – Seismic Drillback",
        boost(THIS, 1000, souls_from(10)),
        boost(THIS, 1, souls_from(10), "strike"),
        _DRILL,
    ),
    card("EBP01-051", "Petallia – Sweet Blessings", on_deploy(GAIN_LIFE, stand_souls(2))),
    card("EBP01-052", "Rushoar – Reckless Destruction", _WRECKER),
    card(
        "EBP01-053",
        "Elizabee – Queen of the Flower Garden",
        boost(THIS, times(300, number_of(PAL & called("Beegarde")))),
        act(
            [consume(1, "Ingredient")],
            Effect(
                "you may play a Beegarde from the top of your deck for 2 less, but at least 1",
                _play_top_beegarde,
            ),
        ),
    ),
    card("EBP01-054", "Warsect – Iron Fortress", TAUNT),
    card(
        "EBP01-055", "Vaelet – Bewitching Blossom", once([discarding(1)], when(WAS_ASSIGNED, ITSELF, STAND))
    ),
    card("EBP01-057", "Dumud – Mellow Bounty", on_deploy(get(2, "Ingredient")), on_farming(add_souls(1))),
    card("EBP01-058", "Gumoss – Curious Sprout", on_deploy(ITSELF, pump(300), gains(ASSAULT))),
    card("EBP01-059", "Digtoise – Keen Needleback", _DRILL),
    card("EBP01-060", "Tanzee – Cheerful Worker", serious(400)),
    card(
        "EBP01-061",
        "Beegarde – Knight of the Flower Garden",
        on_deploy(get(1, "Ingredient"), when(you_have(STRUCTURE & FARMING), ITSELF, pump(500))),
    ),
    card("EBP01-062", "Wumpo Botan – Tropical Sentinel", INTERRUPT),
    card(
        "EBP02-049",
        "Anubis – Noble Reaper",
        Discount("cheaper for each own Pal", number_of(PAL), ANY_CARD, own=True),
        on_deploy(choose(1, YOUR_PAL), pump(500)),
        on_attacked(THIS, ITSELF, may(BOUNCE)),
    ),
    card("EBP02-050", "Mammorest – Gaia Crusher", boost(THIS, times(100, INGREDIENTS)), BREAKTHROUGH),
    card(
        "EBP02-051",
        "Bristla – Regal Gaze",
        act([consume(1, "Ingredient")], every(YOUR_PAL & GREEN), pump(300)),
    ),
    card("EBP02-052", "Fuddler – Claw-Honing Mole", _WRECKER),
    card("EBP02-053", "Dumud – Bountiful Earth", on_graveyard(get(6, "Ingredient"))),
    card(
        "EBP02-054",
        "Quivern Botan – Meadow's Grace",
        TAUNT,
        Forbid("structures and events cannot choose it", "be chosen", THIS, STRUCTURE | EVENT),
    ),
    card("EBP02-055", "Beegarde – Faithful Honor", act([REST_THIS], get(2, "Ingredient"))),
    card("EBP02-056", "Lifmunk – Hidden Power", on_graveyard(add_souls(1))),
    card("EBP02-057", "Eikthyrdeer Terra – Will of Nature", on_victory(up_to(1, STRUCTURE | GEAR), DESTROY)),
    card(
        "EBP02-058",
        "Digtoise – Pulverizing Whirl",
        once([consume(2, "Ingredient")], ITSELF, pump(500), up_to(1, STRUCTURE), deal(1000)),
    ),
    card("EBP02-061", "Surfent Terra – Conqueror of the Sands", INTERRUPT),
    card("EBP02-062", "Dazemu – Stride of Oblivion", INTERRUPT),
    card("ETD02-003", "Flopie – Snack Lover", on_deploy(get(2, "Ingredient"))),
    card("ETD02-004", "Dinossom – Radiant Fragrance", INTERRUPT),
    card(
        "ETD02-005",
        "Eikthyrdeer Terra – Guardian of Nature",
        TAUNT,
        act([consume(2, "Ingredient")], ITSELF, pump(500)),
    ),
    card("ETD02-006", "Broncherry – Brimming Adoration", TAUNT),
    card("ETD02-007", "Mammorest – Roar of the Wilds", on_graveyard(get(3, "Ingredient"))),
)

"""Colourless cards."""

from foundation.languages.marking import say
from judge.engine.palworld import moves
from judge.engine.palworld.abilities import LEGENDARY, Condition, Effect, Forbid
from judge.engine.palworld.game import Scene
from judge.engine.palworld.vocabulary.costs import exiling
from judge.engine.palworld.vocabulary.flow import ITSELF, every, up_to, when
from judge.engine.palworld.vocabulary.forms import (
    boost,
    card,
    event,
    on_attack,
    on_farming,
    on_graveyard,
    once,
)
from judge.engine.palworld.vocabulary.gains import GAIN_LIFE, get
from judge.engine.palworld.vocabulary.keywords import INTERRUPT, VIGILANCE
from judge.engine.palworld.vocabulary.lasting import gains, pump
from judge.engine.palworld.vocabulary.matches import (
    ANY_CARD,
    DRAGON,
    PAL,
    STRUCTURE,
    THIS,
    YOUR_PAL,
    cost_from,
    cost_up_to,
    having,
)
from judge.engine.palworld.vocabulary.measures import (
    DID_NOT,
    FIRST_CARD_PLAYED,
    chosen_is,
    differently_named,
    souls_from,
)
from judge.engine.palworld.vocabulary.piles import dig, draw, may_reveal
from judge.engine.palworld.vocabulary.targets import STAND, deal


def _back_to_hand(scene: Scene) -> None:
    board = moves.taken_out(scene.game.board, scene.this).adding(scene.player, "hand", scene.this.card)
    scene.game.run.change(board, say("{card} returns to the hand.", card=scene.this), "palworld:cr:5.4.1")


_LEGENDARY_PAL = PAL & having(LEGENDARY)
_PAID_WITH_LEGENDS = Condition(
    "every exiled card is Legendary",
    lambda scene: all(_LEGENDARY_PAL.test(scene, paid) for paid in scene.paid),
)

CARDS = (
    card(
        "EBP01-098",
        "Elphidran – Gentle Radiance",
        on_attack(may_reveal(ANY_CARD), when(chosen_is(PAL & DRAGON), ITSELF, pump(500))),
    ),
    card(
        "EBP01-100",
        "The Adventure Begins",
        event(
            when(FIRST_CARD_PLAYED, draw(2)),
            when(differently_named(3, "My First", PAL), every(YOUR_PAL), pump(1000, 5)),
        ),
    ),
    card(
        "EBP02-097",
        "Jetragon – Legendary Guardian Dragon",
        LEGENDARY,
        once(
            [exiling(2, PAL & cost_from(7))],
            ITSELF,
            gains(VIGILANCE),
            when(_PAID_WITH_LEGENDS, up_to(3, _LEGENDARY_PAL), STAND),
        ),
    ),
    card("EBP02-098", "Melpaca – A Fluffy Gift", on_farming(GAIN_LIFE)),
    card("EBP02-099", "Eikthyrdeer – Warden of the Woods", INTERRUPT),
    card(
        "EBP02-100",
        "Awakening of Legends",
        event(
            dig(5, (1, _LEGENDARY_PAL)),
            when(DID_NOT, Effect("this card goes back to the hand", _back_to_hand)),
        ),
    ),
    card(
        "ESS01-004",
        "Cattiva – Brimming Bravado",
        boost(THIS, 200, souls_from(5)),
        boost(THIS, 200, souls_from(10)),
    ),
    card(
        "ESS01-005",
        "Quivern – Breath of the Wyvern",
        on_attack(up_to(1, PAL | STRUCTURE), deal(700), against=PAL | STRUCTURE),
    ),
    card(
        "ETD01-023",
        "Lamball – My First Pal",
        Forbid("costly Pals cannot attack it", "be attacked", THIS, PAL & cost_from(4)),
    ),
    card("ETD01-024", "Ribbuny – Little Princess", on_graveyard(get(1, "Material"))),
    card(
        "ETD02-023",
        "Cattiva – My First Pal",
        Forbid("cheap Pals cannot attack it", "be attacked", THIS, PAL & cost_up_to(3)),
    ),
    card("ETD02-024", "Chikipi – My First Pal", on_graveyard(get(1, "Ingredient"))),
)

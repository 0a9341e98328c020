"""Red Pals."""

from judge.engine.palworld.abilities import ALWAYS, ASSAULT, Act, Condition, DamageChange, Effect
from judge.engine.palworld.game import Scene
from judge.engine.palworld.vocabulary.costs import REST_THIS, consume, discarding, souls
from judge.engine.palworld.vocabulary.flow import ITSELF, choose, every, in_order, may, up_to, when
from judge.engine.palworld.vocabulary.forms import (
    act,
    boost,
    card,
    involving,
    on_attack,
    on_deploy,
    on_victory,
    once,
    trigger,
)
from judge.engine.palworld.vocabulary.gains import get
from judge.engine.palworld.vocabulary.keywords import INTERRUPT, brave, serious
from judge.engine.palworld.vocabulary.lasting import pump
from judge.engine.palworld.vocabulary.matches import (
    ATTACKING,
    DRAGON,
    GEAR,
    OTHER,
    PAL,
    RED,
    STANDING,
    THEIR_PAL,
    THIS,
    YOUR_PAL,
    YOURS,
    cost_from,
    cost_up_to,
)
from judge.engine.palworld.vocabulary.measures import DID, number_of, souls_from, times
from judge.engine.palworld.vocabulary.piles import ANY_NUMBER, dig, discard, fetch, send
from judge.engine.palworld.vocabulary.targets import BOUNCE, STAND, deal


def _return_from_graveyard(scene: Scene) -> None:
    if scene.game.board.side(scene.player).graveyard.may_hold(scene.this.card):
        send(scene, [scene.this.card], "graveyard", "base, rested")


_GEAR_POWER = boost(THIS, times(200, number_of(GEAR)))

CARDS = (
    card(
        "EBP01-001",
        "Jormuntide Ignis – Savage Lava Dragon",
        act([souls(3)], ITSELF, STAND, once=True, or_pay=[discarding(2)]),
    ),
    card(
        "EBP01-002",
        "Suzaku – Hellfire Wings",
        DamageChange(
            "your red cards deal 200 more to Pals with their effects, but not in battle damage",
            False,
            YOURS & RED,
            lambda damage: damage + 200,
            only_to_pals=True,
        ),
        on_deploy(up_to(1, PAL), deal(700)),
    ),
    card("EBP01-003", "Gobfin Ignis – Blazing Hothead", boost(YOUR_PAL & RED & OTHER, 300)),
    card(
        "EBP01-004",
        "Bushi – Ephemeral Blade",
        trigger(
            "End of battle",
            "battle ends",
            involving("a battle in which {} attacked ends", THIS),
            ITSELF,
            may(BOUNCE),
            source="palworld:cr:9.7.1",
        ),
        INTERRUPT,
    ),
    card(
        "EBP01-005",
        "Reptyro – Ore Gorger",
        on_deploy(get(3, "Material")),
        once([consume(3, "Material")], dig(5, (1, GEAR & cost_up_to(8)), to="base")),
    ),
    card("EBP01-006", "Foxparks – Light of Courage", brave(300)),
    card("EBP01-007", "Kitsun – Wyrmbane Fangs", on_deploy(up_to(1, PAL & cost_from(7)), deal(1200))),
    card("EBP01-008", "Sparkit – Hazardous Contact", on_deploy(up_to(1, PAL & STANDING), deal(500))),
    card("EBP01-009", "Univolt – Valiant Thunderclap", brave(300)),
    card("EBP01-010", "Ragnahawk – Emberwing Striker", on_attack(every(YOUR_PAL & RED), pump(500, 1))),
    card("EBP01-011", "Rooby – Brave Sparks", serious(400)),
    card("EBP01-012", "Flambelle – Scorching Tears", on_deploy(get(2, "Material"))),
    card("EBP01-014", "Blazehowl – Hellflame Defender", INTERRUPT),
    card(
        "EBP02-001",
        "Orserk – Thunderclap Roar",
        Act(
            "spend 2 Material for an option not yet taken this turn",
            (
                in_order(choose(1, YOUR_PAL), pump(500, 1)),
                in_order(choose(1, THEIR_PAL), deal(900)),
                in_order(choose(1, PAL & cost_up_to(3)), STAND),
            ),
            ((consume(2, "Material"),),),
            each_mode_once=True,
        ),
    ),
    card(
        "EBP02-002",
        "Katress Ignis – Scathing Counter",
        trigger(
            "After Interrupt",
            "interrupts",
            Condition("you Interrupt with this card", ALWAYS.holds),
            when(souls_from(6), may(Effect("deploy it from the graveyard, rested", _return_from_graveyard))),
        ),
        INTERRUPT,
    ),
    card(
        "EBP02-003",
        "Faleris – Marcus' Soaring Wings",
        _GEAR_POWER,
        on_deploy(fetch("hand", ANY_NUMBER, GEAR & cost_from(8), "base", different_names=True)),
    ),
    card(
        "EBP02-004",
        "Chillet Ignis – Ember-Clad Dragon",
        on_deploy(discard(PAL & DRAGON, optional=True), when(DID, choose(1, PAL), deal(700))),
    ),
    card(
        "EBP02-005",
        "Rayhound – Soaring Flash",
        DamageChange("this card's battle damage is doubled", True, THIS, lambda damage: damage * 2),
    ),
    card(
        "EBP02-006", "Mossanda Lux – Apex Grenadier", act([consume(2, "Material")], up_to(2, PAL), deal(400))
    ),
    card("EBP02-007", "Flambelle – Feverish Tears", act([REST_THIS], get(2, "Material"))),
    card("EBP02-008", "Dazzi – Thunder Maiden", on_deploy(get(2, "Material"))),
    card("EBP02-009", "Arsox – Blazing Fury", _GEAR_POWER, on_deploy(dig(5, (1, GEAR)))),
    card(
        "EBP02-010",
        "Relaxaurus Lux – Party Time",
        ASSAULT,
        on_victory(ITSELF, STAND, itself=THIS & ATTACKING),
    ),
    card("EBP02-012", "Jolthog – 10-Million-Volt Barrier", INTERRUPT),
    card("EBP02-014", "Beakon – Thunderbolt Glory", brave(300)),
    card("ESS01-001", "Grizzbolt – Cascading Voltage", on_deploy(every(THEIR_PAL), deal(300))),
    card("ETD01-001", "Grizzbolt – Rumbling Tank", ASSAULT),
    card("ETD01-004", "Foxparks – A Toasty Hug", INTERRUPT),
    card("ETD01-005", "Arsox – Burning Spoils", on_deploy(get(2, "Material"))),
    card("ETD01-006", "Mossanda Lux – Vanguard Captain", act([consume(2, "Material")], ITSELF, pump(500))),
    card("ETD01-007", "Blazamut – Molten Sovereign", on_deploy(up_to(1, PAL), deal(1000))),
)

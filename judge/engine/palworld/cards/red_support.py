"""Red structures, gear and events."""

from judge.engine.palworld.abilities import MUST_ATTACK, Discount, Effect, Forbid, PlayDiscount
from judge.engine.palworld.game import Scene
from judge.engine.palworld.vocabulary.costs import REST_THIS, assign, consume, consume_x, souls
from judge.engine.palworld.vocabulary.flow import (
    ALL_ASSIGNED,
    ITSELF,
    THAT_PAL,
    choose,
    every,
    in_order,
    may,
    repeat,
    up_to,
    when,
)
from judge.engine.palworld.vocabulary.forms import (
    act,
    at_turn_end,
    boost,
    card,
    equip,
    event,
    involving,
    on_arrival,
    on_attack,
    on_attacked,
    on_deploy,
    once,
    one_of,
    trigger,
)
from judge.engine.palworld.vocabulary.gains import get
from judge.engine.palworld.vocabulary.lasting import CANNOT_BLOCK, FREEZE_OWN, gains, player_gains, pump
from judge.engine.palworld.vocabulary.matches import (
    ATTACKING,
    GEAR,
    IN_HAND,
    PAL,
    RED,
    STRUCTURE,
    THEIR_PAL,
    YOUR_PAL,
    YOURS,
    as_count,
    called,
    cost_from,
)
from judge.engine.palworld.vocabulary.measures import DID, DID_NOT, X, chosen_is, number_of, you_have
from judge.engine.palworld.vocabulary.piles import dig, draw, fetch
from judge.engine.palworld.vocabulary.targets import BOUNCE, DESTROY, STAND, deal


def _pay_with_material(scene: Scene) -> int:
    consume_x("Material").pay(scene)
    return scene.x


def _discount_next_gear(scene: Scene) -> None:
    name = f"the next gear played from the hand is cheaper by {scene.x}"
    player_gains(Discount(name, as_count(scene.x), YOURS & GEAR & IN_HAND, next_play=True)).perform(scene)


_GATHER = once([assign()], get(3, "Material"), draw(1))

CARDS = (
    card(
        "EBP01-015",
        "Mounted Machine Gun",
        once([consume_x("Material"), assign()], repeat(X, choose(1, PAL), deal(500))),
    ),
    card(
        "EBP01-016",
        "Primitive Furnace",
        _GATHER,
        once(
            [consume_x("Material")],
            Effect(
                "your next gear from hand this turn costs X less, but at least 1",
                _discount_next_gear,
            ),
        ),
    ),
    card(
        "EBP01-017",
        "Flame Cauldron",
        boost(YOUR_PAL & RED, 200),
        on_arrival(YOUR_PAL & RED, get(1, "Material")),
    ),
    card(
        "EBP01-018",
        "Alarm Bell",
        once(
            [souls(1), assign()],
            ALL_ASSIGNED,
            STAND,
            player_gains(Forbid("your Pals cannot be assigned", "be assigned", YOUR_PAL)),
            player_gains(MUST_ATTACK),
        ),
    ),
    card(
        "EBP01-019",
        "Foxparks' Harness",
        equip(when(chosen_is(PAL & called("Foxparks")), gains(on_attack(up_to(1, PAL), deal(700))))),
    ),
    card("EBP01-020", "Pump-Action Shotgun", on_deploy(every(THEIR_PAL), deal(1200)), equip()),
    card("EBP01-021", "Makeshift Handgun", on_deploy(up_to(1, PAL), deal(500)), equip()),
    card("EBP01-022", "Stone Pickaxe", equip(get(1, "Material"))),
    card(
        "EBP01-023",
        "Axel's Strategy",
        one_of(
            in_order(choose(1, PAL), deal(1500)),
            in_order(up_to(number_of(GEAR), PAL), STAND),
            in_order(every(THEIR_PAL & cost_from(5)), gains(CANNOT_BLOCK)),
        ),
    ),
    card(
        "EBP01-024",
        "Treasure Chest Found!",
        event(dig(5, (1, (STRUCTURE | GEAR) & RED)), when(DID_NOT, get(3, "Material"))),
    ),
    card(
        "EBP02-015",
        "Improved Furnace",
        _GATHER,
        once([consume(5, "Material")], fetch("deck", 1, GEAR & cost_from(8), "hand")),
    ),
    card("EBP02-016", "Coal Quarry", _GATHER, at_turn_end(get(1, "Material"))),
    card(
        "EBP02-017",
        "Mine",
        on_attacked(YOUR_PAL, ITSELF, may(DESTROY), when(DID, choose(1, PAL & ATTACKING), deal(1500))),
    ),
    card(
        "EBP02-018",
        "Rocket Launcher",
        on_deploy(up_to(3, PAL), deal(1000)),
        act([REST_THIS], choose(1, PAL), pump(strike=1)),
    ),
    card(
        "EBP02-019",
        "Flamethrower",
        PlayDiscount(
            "each Material spent as you play it takes 1 off its cost, down to 1",
            _pay_with_material,
        ),
        equip(when(you_have(PAL & cost_from(5)), every(PAL), deal(500))),
    ),
    card("EBP02-020", "Musket", act([REST_THIS], choose(1, PAL), deal(200), ITSELF, FREEZE_OWN)),
    card(
        "EBP02-021",
        "Mossanda Lux's Grenade Launcher",
        trigger(
            "When Material is consumed",
            "consumes",
            involving("{} spends Material on its own ability", YOUR_PAL & called("Mossanda Lux")),
            THAT_PAL,
            may(STAND),
            when(DID, ITSELF, BOUNCE),
        ),
        equip(),
    ),
    card("EBP02-022", "Axel's Gambit", event(every((PAL | GEAR) & YOURS), STAND)),
    card("EBP02-023", "Marcus' Turf", event(dig(5, (1, RED & cost_from(8))))),
    card("EBP02-024", "Flame Funnel", event(choose(1, PAL), deal(1000), quick=True)),
    card("ETD01-008", "Stone Pit", _GATHER),
    card(
        "ETD01-009",
        "Weapon Workbench",
        once([consume(1, "Material"), assign()], up_to(1, PAL), deal(800), every(YOUR_PAL), pump(strike=1)),
    ),
    card("ETD01-010", "Single-Shot Rifle", on_deploy(up_to(1, PAL), deal(1500)), equip()),
    card("ETD01-011", "Ignis Breath", event(choose(1, PAL), deal(500), quick=True)),
)

"""Purple structures, gear and events."""

from judge.engine.palworld import moves, zones
from judge.engine.palworld.abilities import NO_LIFE_FOR_OPPONENT, STEALTH, TAUNT, Condition, Effect, Grant
from judge.engine.palworld.board import Piece
from judge.engine.palworld.game import Scene
from judge.engine.palworld.vocabulary.costs import ASSIGN_X, REST_THIS, assign, butchering, milling, souls
from judge.engine.palworld.vocabulary.flow import (
    ASSIGNED_PAL,
    ITSELF,
    THAT_PAL,
    choose,
    every,
    in_order,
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
    on_deploy,
    on_graveyard,
    on_leaving,
    once,
    one_of,
    trigger,
)
from judge.engine.palworld.vocabulary.gains import opponent_loses_resources
from judge.engine.palworld.vocabulary.keywords import INTERRUPT, NOCTURNAL, RETALIATE
from judge.engine.palworld.vocabulary.lasting import NIGHT_FALLS, gains, pump
from judge.engine.palworld.vocabulary.matches import (
    NORMAL_PAL,
    PAL,
    PURPLE,
    RESTED,
    THEIR_PAL,
    YOUR_PAL,
    called,
    cost_from,
    cost_up_to,
    having,
)
from judge.engine.palworld.vocabulary.measures import DID, NIGHT, YOUR_TURN, X, cost_of_assigned, you_have
from judge.engine.palworld.vocabulary.piles import OPPONENT_DISCARDS, dig, draw, fetch
from judge.engine.palworld.vocabulary.targets import BUTCHER, DESTROY, IMPRISON


def _release_to_hand(scene: Scene) -> None:
    for owner, prisoner in scene.this.exiled:
        zones.move(scene.game, owner, prisoner, "exile", "hand", "palworld:qa:19")


def _release_to_base(scene: Scene) -> None:
    prisoners = [Piece(prisoner, owner, "exile") for owner, prisoner in scene.this.exiled]
    moves.deploy(scene.game, prisoners, "palworld:qa:19", rested=True)


_NOCTURNAL_PAL = PAL & having(NOCTURNAL)
_SLEEPER = you_have(_NOCTURNAL_PAL & RESTED)
_DUSK = once([milling(3)], NIGHT_FALLS)
_EMPTY = Condition("this card holds no exiled Pal", lambda scene: not scene.this.exiled)

CARDS = (
    card(
        "EBP01-088",
        "Lamp",
        _DUSK,
        Grant("each of your Pals gains Nocturnal, on top of any that it has", NOCTURNAL),
    ),
    card("EBP01-089", "Shoddy Bed", _DUSK, at_turn_end(when(_SLEEPER, draw(1)))),
    card(
        "EBP01-090",
        "Medieval Medicine Workbench",
        once(
            [souls(3), assign()],
            fetch("graveyard", 1, PAL & cost_up_to(cost_of_assigned(2)), "base, rested", optional=False),
        ),
    ),
    card("EBP01-091", "Wooden Wall", TAUNT, on_graveyard(draw(1))),
    card(
        "EBP01-092",
        "Viewing Cage",
        once([assign()], ASSIGNED_PAL, IMPRISON, choose(1, PAL & cost_up_to(cost_of_assigned(2))), IMPRISON),
        on_leaving(Effect("the Pals it exiled go to their owners' hands", _release_to_hand)),
    ),
    card(
        "EBP01-093",
        "Meat Cleaver",
        act([REST_THIS, butchering(PAL)], dig(3, (1, None), rest="graveyard", revealed=True)),
    ),
    card(
        "EBP01-094",
        "Daedream's Necklace",
        on_deploy(fetch("hand", 1, PAL & called("Daedream"), "base")),
        equip(NIGHT_FALLS),
    ),
    card(
        "EBP01-095",
        "Zoe's Strategy",
        one_of(
            opponent_loses_resources(5),
            in_order(fetch("graveyard", 1, PAL, "hand"), OPPONENT_DISCARDS),
            in_order(choose(1, YOUR_PAL), BUTCHER, when(DID, choose(1, THEIR_PAL), DESTROY)),
        ),
    ),
    card("EBP01-096", "Dark Cannon", event(choose(1, PAL & cost_up_to(5)), DESTROY, quick=True)),
    card(
        "EBP01-097",
        "Black Marketeer",
        event(fetch("graveyard", 2, PAL & ~having(INTERRUPT), "hand"), NIGHT_FALLS),
    ),
    card(
        "EBP02-087",
        "Electric Medicine Workbench",
        once([ASSIGN_X], fetch("graveyard", X, NORMAL_PAL & ~having(INTERRUPT), "hand", optional=False)),
    ),
    card(
        "EBP02-088",
        "Chandelier",
        _DUSK,
        Grant("each of your Pals with Nocturnal gains Retaliate", RETALIATE, needs=NOCTURNAL),
    ),
    card(
        "EBP02-089",
        "Bear Trap (Small)",
        trigger(
            "When a Pal attacks",
            "attacks",
            involving("{} attacks", THEIR_PAL & cost_up_to(5)),
            THAT_PAL,
            pump(-500),
        ),
    ),
    card("EBP02-090", "Fine Bed", _DUSK, at_turn_end(when(_SLEEPER, up_to(1, PAL & cost_up_to(3)), DESTROY))),
    card(
        "EBP02-091",
        "Dark Grenade",
        boost(YOUR_PAL & PURPLE, 100, YOUR_TURN),
        act([REST_THIS], opponent_loses_resources(7), ITSELF, DESTROY),
    ),
    card(
        "EBP02-092",
        "Frostallion Noct Saddle",
        on_arrival(
            YOUR_PAL & called("Frostallion Noct"), fetch("graveyard", 1, PAL & cost_up_to(3), "base, rested")
        ),
        equip(),
    ),
    card(
        "EBP02-093",
        "Poison Arrow Crossbow",
        NO_LIFE_FOR_OPPONENT,
        equip(when(you_have(PAL & cost_from(5)), up_to(1, PAL & cost_up_to(5)), DESTROY)),
    ),
    card("EBP02-094", "Zoe's Gambit", event(every(PAL), DESTROY)),
    card(
        "EBP02-095",
        "Saya's Crescent Moon",
        event(choose(1, PAL), when(NIGHT, DESTROY, otherwise=pump(-1000))),
    ),
    card("EBP02-096", "Poison Fog", event(choose(1, PAL), gains(RETALIATE), quick=True)),
    card(
        "ETD02-019",
        "Hanging Trap",
        once([assign()], when(_EMPTY, choose(1, PAL), IMPRISON)),
        on_leaving(Effect("the Pal it exiled comes back, rested", _release_to_base)),
    ),
    card("ETD02-020", "Cawgnito Hat", equip(gains(STEALTH))),
    card("ETD02-021", "Strike from the Darkness", event(choose(1, PAL), DESTROY)),
    card(
        "ETD02-022",
        "Medical Supplies",
        event(fetch("graveyard", 1, PAL & cost_up_to(8), "base, rested", optional=False)),
    ),
)

"""Purple Pals."""

from judge.engine.palworld.abilities import (
    ALWAYS,
    LEGENDARY,
    NIGHT_WHILE_RESTED,
    STEALTH,
    TWICE_AT_NIGHT,
    Auto,
    Condition,
    Discount,
    Effect,
    Forbid,
    Match,
)
from judge.engine.palworld.game import Scene
from judge.engine.palworld.naming import Naming
from judge.engine.palworld.vocabulary.costs import REST_THIS, butchering, discarding
from judge.engine.palworld.vocabulary.flow import (
    ITSELF,
    THAT_PAL,
    choose,
    every,
    in_order,
    opponent_chooses,
    up_to,
    when,
)
from judge.engine.palworld.vocabulary.forms import (
    act,
    at_turn_end,
    boost,
    card,
    event_of,
    involving,
    on_arrival,
    on_attack,
    on_deploy,
    on_farming,
    on_graveyard,
    once,
    trigger,
)
from judge.engine.palworld.vocabulary.gains import GAIN_LIFE
from judge.engine.palworld.vocabulary.keywords import INTERRUPT, NOCTURNAL, RETALIATE
from judge.engine.palworld.vocabulary.lasting import gains, later, pump
from judge.engine.palworld.vocabulary.matches import (
    IN_HAND,
    NORMAL_PAL,
    OTHER,
    PAL,
    STANDING,
    STRUCTURE,
    THEIR_PAL,
    THIS,
    YOUR_PAL,
    YOURS,
    as_count,
    cost_exactly,
    cost_from,
    cost_up_to,
    having,
    power_up_to,
)
from judge.engine.palworld.vocabulary.measures import DID, NIGHT, both, cost_of_subject, graveyard_has
from judge.engine.palworld.vocabulary.piles import (
    OPPONENT_DISCARDS,
    dig,
    discard,
    fetch,
    may_reveal,
    mill,
    opponent_discards_to,
)
from judge.engine.palworld.vocabulary.targets import BUTCHER, DESTROY, REST, STAND


def _bar_from_that_structure(scene: Scene) -> None:
    structure = event_of(scene).other
    assert structure is not None
    that_one = Match(Naming(proper=str(structure)), lambda _, piece: piece.id == structure.id)
    gains(Forbid(f"cannot be assigned to {structure}", "be assigned", THIS, that_one)).perform(scene)


_NOCTURNAL_PAL = PAL & having(NOCTURNAL)
_SCAVENGE = dig(3, (1, PAL), rest="graveyard", revealed=True)
_OWN_PAL_BUTCHERED = both(
    involving("{} leaves the base", YOUR_PAL), Condition("it was butchered", lambda s: event_of(s).butchered)
)
_TIRES = Auto(
    "Rests at the end of the turn",
    "turn ends",
    ALWAYS,
    in_order(ITSELF, REST),
    "palworld:cr:10.8.5",
    delayed=True,
)

CARDS = (
    card(
        "EBP01-073",
        "Helzephyr – Wings of the Moonless Night",
        NOCTURNAL,
        on_arrival(
            YOURS & _NOCTURNAL_PAL,
            when(
                NIGHT,
                up_to(1, PAL & cost_up_to(cost_of_subject())),
                DESTROY,
                when(DID, ITSELF, later(_TIRES)),
            ),
        ),
    ),
    card(
        "EBP01-074",
        "Shadowbeak – Seed of Despair",
        NIGHT_WHILE_RESTED,
        TWICE_AT_NIGHT,
        at_turn_end(up_to(1, YOUR_PAL), BUTCHER, when(DID, opponent_chooses(1, THEIR_PAL), DESTROY)),
    ),
    card(
        "EBP01-075",
        "Katress – Abyssal Sorcerer",
        once([butchering(PAL & OTHER)], ITSELF, pump(1000, 1)),
        trigger(
            "When a Pal is butchered",
            "leaves",
            _OWN_PAL_BUTCHERED,
            fetch("graveyard", 1, NORMAL_PAL & cost_exactly(cost_of_subject(-1)), "base, rested"),
        ),
    ),
    card("EBP01-076", "Tombat – Out of Nowhere!?", on_deploy(_SCAVENGE)),
    card("EBP01-077", "Pyrin Noct – Steed of Azure Flames", NOCTURNAL, INTERRUPT),
    card(
        "EBP01-078",
        "Lyleen Noct – Providence of the Goddess",
        act(
            [REST_THIS, discarding(1)],
            fetch("graveyard", 1, PAL & cost_up_to(6), "base, rested", optional=False),
        ),
    ),
    card("EBP01-079", "Depresso – Late Night Hustler", NOCTURNAL, NOCTURNAL),
    card("EBP01-080", "Daedream – First Slumber", NOCTURNAL),
    card("EBP01-081", "Lovander – Heartstealer", on_attack(discard(optional=True), when(DID, GAIN_LIFE))),
    card("EBP01-082", "Daedream – Deep Slumber", NOCTURNAL),
    card("EBP01-083", "Vanwyrm – Marauder of the Skies", on_deploy(up_to(1, PAL), pump(-300))),
    card(
        "EBP01-084",
        "Menasting – Darkness-Dwelling Scorpion",
        RETALIATE,
        on_graveyard(fetch("graveyard", 1, NORMAL_PAL, "hand")),
    ),
    card("EBP01-085", "Maraith – Twilight Messenger", NIGHT_WHILE_RESTED, boost(THEIR_PAL, -200, NIGHT)),
    card(
        "EBP01-087",
        "Loupmoon – Glinting Moonlight",
        on_deploy(when(NIGHT, up_to(1, PAL & STANDING & cost_up_to(6)), DESTROY)),
    ),
    card(
        "EBP02-073",
        "Frostallion Noct – Eternal Darkness",
        LEGENDARY,
        boost(YOUR_PAL & OTHER, 500),
        at_turn_end(opponent_discards_to(4)),
    ),
    card(
        "EBP02-074",
        "Selyne – Saya's Moonlit Beacon",
        Discount(
            "cheaper at night",
            as_count(5),
            IN_HAND,
            both(NIGHT, graveyard_has(10, _NOCTURNAL_PAL)),
            floor=0,
            own=True,
        ),
        NOCTURNAL,
    ),
    card(
        "EBP02-075",
        "Tombat – Resonance of Shadows",
        on_deploy(mill(3), fetch("graveyard", 1, PAL & having(LEGENDARY), "hand")),
    ),
    card("EBP02-076", "Prixter – Nightfall Stinger", NOCTURNAL),
    card(
        "EBP02-077",
        "Shroomer Noct – Spores of the Void",
        trigger(
            "When a Pal is assigned",
            "assigned",
            involving("{} is assigned", YOUR_PAL),
            THAT_PAL,
            STAND,
            Effect("it cannot be assigned there again this turn", _bar_from_that_structure),
        ),
    ),
    card(
        "EBP02-078",
        "Kitsun Noct – Umbral Prowler",
        NOCTURNAL,
        on_deploy(up_to(1, PAL & cost_from(7)), pump(-1200)),
    ),
    card(
        "EBP02-079",
        "Nox – One-Way Ticket",
        on_deploy(may_reveal(PAL & having(LEGENDARY)), when(DID, choose(1, PAL), pump(-500))),
    ),
    card("EBP02-080", "Mau – Greed Beckons", on_farming(OPPONENT_DISCARDS)),
    card("EBP02-081", "Sootseer – Grave Robber", on_attack(_SCAVENGE)),
    card(
        "EBP02-082",
        "Daedream – Blissful Dreams",
        on_attack(when(NIGHT, up_to(1, PAL & STANDING & cost_up_to(4)), DESTROY)),
    ),
    card("EBP02-083", "Wixen Noct – Honeyed Temptation", INTERRUPT),
    card("EBP02-085", "Bushi Noct – Blade of Regret", INTERRUPT),
    card(
        "ESS01-003",
        "Depresso – Midnight Overdrive",
        NOCTURNAL,
        on_deploy(when(NIGHT, up_to(1, STRUCTURE), pump(-500))),
    ),
    card(
        "ETD02-012",
        "Astegon – Aegis Wyvern of Death",
        on_deploy(up_to(1, PAL), pump(-1000)),
        on_attack(every(PAL & power_up_to(300)), DESTROY),
    ),
    card("ETD02-014", "Leezpunk – Treasure Bandit", on_graveyard(OPPONENT_DISCARDS)),
    card("ETD02-015", "Cawgnito – Looming Shadow", STEALTH),
    card("ETD02-017", "Blazehowl Noct – Darkflame Defender", INTERRUPT),
    card("ETD02-018", "Felbat – Lifestealer", STEALTH, on_attack(GAIN_LIFE)),
)

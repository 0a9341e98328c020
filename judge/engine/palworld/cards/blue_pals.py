"""Blue Pals."""

from judge.engine.palworld.abilities import LEGENDARY
from judge.engine.palworld.vocabulary.costs import discarding
from judge.engine.palworld.vocabulary.flow import ITSELF, up_to, when
from judge.engine.palworld.vocabulary.forms import (
    act,
    at_turn_end,
    boost,
    card,
    cheaper,
    on_attack,
    on_attacked,
    on_deploy,
    on_farming,
    on_graveyard,
    on_victory,
    once,
)
from judge.engine.palworld.vocabulary.keywords import INTERRUPT, VIGILANCE, serious
from judge.engine.palworld.vocabulary.lasting import FREEZE, HOLD_DOWN, pump
from judge.engine.palworld.vocabulary.matches import (
    BLUE,
    DRAGON,
    IN_HAND,
    PAL,
    STRUCTURE,
    THEIR_PAL,
    THIS,
    YOUR_PAL,
    YOURS,
    called,
    cost_up_to,
    having,
)
from judge.engine.palworld.vocabulary.measures import DID_NOT, IS_RESTED, did_all, number_of, times, you_have
from judge.engine.palworld.vocabulary.piles import (
    dig,
    discard,
    draw,
    fetch,
    may_reveal,
    refill_hand,
    turn_up_top,
)
from judge.engine.palworld.vocabulary.targets import REST

_CYCLE = (draw(1), discard())

CARDS = (
    card(
        "EBP01-025",
        "Chillet – Dragon Whisperer",
        on_deploy(turn_up_top(PAL & DRAGON & cost_up_to(8), fitting="deploy", otherwise="hand")),
    ),
    card(
        "EBP01-026", "Relaxaurus – Hungry Gunner", on_deploy(up_to(1, PAL & cost_up_to(6)), REST, HOLD_DOWN)
    ),
    card(
        "EBP01-027",
        "Jormuntide – Surging Sea Serpent",
        on_deploy(draw(1), up_to(1, PAL & cost_up_to(7)), REST, FREEZE),
    ),
    card("EBP01-028", "Pengullet – Yearning for the Sky", on_graveyard(draw(1))),
    card("EBP01-029", "Azurobe – Water Dragon Waltz", on_deploy(draw(1), up_to(1, PAL), REST)),
    card(
        "EBP01-030",
        "Reptyro Cryst – Glacial Devourer",
        on_deploy(draw(1)),
        once([discarding(1)], dig(5, (2, STRUCTURE & cost_up_to(6)), to="base")),
    ),
    card("EBP01-031", "Penking – Mighty Warrior of the Deep", boost(YOUR_PAL & called("Pengullet"), 700)),
    card("EBP01-032", "Fuack – Manic Wave Ripper", on_attacked(THIS, ITSELF, pump(300))),
    card("EBP01-033", "Wumpo – Frostpeak Sentinel", boost(THEIR_PAL, -1, IS_RESTED, "strike")),
    card("EBP01-034", "Teafant – Fountain of Cheer", serious(400)),
    card("EBP01-035", "Mau Cryst – Harbinger of Riches", on_farming(draw(1))),
    card("EBP01-036", "Celaray – Loop De Loop", on_attack(*_CYCLE)),
    card("EBP01-038", "Cryolinx – Arctic Ordeal", INTERRUPT),
    card(
        "EBP02-025",
        "Frostallion – Everlasting Rime",
        LEGENDARY,
        cheaper(YOUR_PAL & IN_HAND, 2),
        at_turn_end(refill_hand(4)),
    ),
    card(
        "EBP02-026",
        "Foxcicle – Aurora Hymn",
        cheaper(YOUR_PAL & IN_HAND & having(LEGENDARY), 1),
        on_deploy(*_CYCLE),
    ),
    card("EBP02-027", "Sweepa – Record Breaker", on_deploy(fetch("hand", 101, PAL & called("Swee"), "base"))),
    card(
        "EBP02-028",
        "Sibelyx – Silken Spinner",
        VIGILANCE,
        on_farming(up_to(1, PAL & cost_up_to(7)), REST, HOLD_DOWN),
    ),
    card(
        "EBP02-029",
        "Jolthog Cryst – Midwinter Awakening",
        on_deploy(may_reveal(PAL & having(LEGENDARY)), when(DID_NOT, ITSELF, REST)),
    ),
    card(
        "EBP02-030",
        "Gobfin – Sunken Memories",
        on_attack(may_reveal(BLUE, 3), when(did_all(3), ITSELF, pump(500))),
    ),
    card(
        "EBP02-031",
        "Broncherry Aqua – The Shape of Love",
        boost(THIS, times(300, number_of(STRUCTURE))),
        boost(YOURS & STRUCTURE, 500),
    ),
    card("EBP02-032", "Kingpaca Cryst – Prideful Solitude", VIGILANCE, on_deploy(draw(1))),
    card("EBP02-033", "Pengullet – Locked and Loaded", on_deploy(*_CYCLE)),
    card(
        "EBP02-034",
        "Swee – Hibernating Together",
        on_deploy(when(you_have((called("Sweepa") | called("Swee")) & PAL, 3), draw(1))),
    ),
    card("EBP02-036", "Celaray – Carefree Wanderer", INTERRUPT),
    card("EBP02-038", "Suzaku Aqua – Tide Summoner", INTERRUPT),
    card("ESS01-002", "Chillet – Final Frostneedle", on_victory(draw(1))),
    card(
        "ETD01-012",
        "Elphidran Aqua – Gentle Ripples",
        on_deploy(draw(2), fetch("hand", 1, None, "deck", optional=False)),
    ),
    card("ETD01-015", "Hangyu Cryst – Frigid Wanderer", on_deploy(up_to(1, PAL & cost_up_to(3)), REST)),
    card("ETD01-016", "Reindrix – Icy Gaze", INTERRUPT),
    card("ETD01-017", "Suzaku Aqua – Way of the Current", VIGILANCE),
    card(
        "ETD01-018",
        "Mammorest Cryst – Roar of the Tundra",
        boost(THIS, times(200, number_of(STRUCTURE))),
        act([discarding(1, STRUCTURE)], ITSELF, pump(strike=1)),
    ),
)

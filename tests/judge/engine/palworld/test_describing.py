import re

import pytest

from judge.engine.palworld.cards import SCRIPTS
from tests.judge.engine.replaying import rules_of

RULES = rules_of("palworld")


def test_every_ability_of_every_card_is_a_whole_sentence():
    for function, script in SCRIPTS.items():
        parts = RULES.describe(RULES.cards.get(function))
        assert len(parts) == len(script.abilities), script.name
        for part in parts:
            assert part.heading
            assert re.fullmatch(r"[A-Z0-9][^{}\[\]]{10,}\.", part.words), (script.name, part.words)
            assert not re.search(r"None|  |; ;|, [,.]|: [;.]", part.words), (script.name, part.words)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Pump-Action Shotgun", "When this card is deployed, deal 1200 damage to each opposing Pal."),
        ("Gobfin Ignis", "Each of your other red Pals has +300 power."),
        ("Lamball", "This card cannot be attacked by a Pal costing 4 or more."),
        ("Stone Pit", "Once a turn, assign 1 Pal: gain 3 Material; draw 1 card."),
        ("Arsox – Blazing Fury", "This card has +200 power for each of your gears."),
    ],
)
def test_an_ability_reads_as_a_judge_would_say_it(name, words):
    assert RULES.describe(RULES.find_card(name))[0].words == words

import pytest

from cards.catalogue.shipped import shipped_palworld
from judge.engine.palworld.cards import SCRIPTS
from tests.judge.engine.palworld.scenario import read_scenarios

SCENARIOS = read_scenarios("cards-*.txt")
CARDS = [card for card in shipped_palworld().distinct(shipped_palworld()) if not card.is_soul]


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda scenario: scenario.title)
def test_card(scenario):
    scenario.check()


def test_exactly_the_cards_with_text_have_a_script_under_their_printed_name():
    with_text = {card.function: card.name for card in CARDS if card.text_hash}
    assert {function: script.name for function, script in SCRIPTS.items()} == with_text


def test_every_ability_of_every_card_acts_in_one_of_that_cards_scenarios():
    untested = []
    for script in SCRIPTS.values():
        applied = set().union(*(each.applied for each in SCENARIOS if each.subject == script.name))
        untested += [
            (script.name, each.name) for each in script.abilities if (script.function, each) not in applied
        ]
    assert untested == []

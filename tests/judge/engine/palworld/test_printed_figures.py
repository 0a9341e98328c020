"""Each script describes itself, so its figures can be set against the printed card's.

This catches what a scenario cannot cheaply: a cost limit or a count that is one out.
"""

import re

from judge.engine.palworld.abilities import Act
from judge.engine.palworld.cards import SCRIPTS
from judge.engine.palworld.vocabulary.keywords import INTERRUPT
from tests.judge.engine.palworld.describing import described
from tests.shared_data import needs_shared_data, read_json

_NOT_IN_PLAY = re.compile(r"\([^()]*\)|You may put .*? into your deck")


def figures(text):
    """0 and 1 are left out: the two texts say them in too many ways."""
    return {int(figure) for figure in re.findall(r"\d+", text.replace("③", "3").replace("②", "2"))} - {0, 1}


def readings():
    for card in read_json("palworld/cards.json")["cards"]:
        if card["text"]:
            yield card["name"], _NOT_IN_PLAY.sub("", card["text"]), SCRIPTS[card["number"]].abilities


@needs_shared_data
def test_a_script_has_the_figures_of_its_card_and_no_others():
    different = {
        name: figures(printed) ^ figures(" ".join(map(described, abilities)))
        for name, printed, abilities in readings()
    }
    assert {name: odd for name, odd in different.items() if odd} == {}


@needs_shared_data
def test_cost_limits_once_a_turn_and_quick_are_as_printed():
    for name, printed, abilities in readings():
        limits = re.findall(r"◇([1-9]) or (less|greater)", printed)
        modelled = re.findall(r"costing (\d) or (less|more)", " ".join(map(described, abilities)))
        assert [(cost, "less" if way == "less" else "more") for cost, way in limits] == modelled, name
        acts = [each for each in abilities if isinstance(each, Act) and each is not INTERRUPT]
        assert sum(act.once_per_turn for act in acts) == printed.count("Once per turn"), name
        assert any(act.quick for act in acts) == printed.startswith("Quick"), name

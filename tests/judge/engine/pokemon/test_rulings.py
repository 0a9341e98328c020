"""Every ruling in the data is a scenario. The scenarios themselves run in `test_scenarios.py`."""

import re

from cards.catalogue.pokemon import ENERGY_SYMBOLS
from tests.judge.engine.pokemon.scenario import read_scenarios, rules
from tests.shared_data import needs_shared_data, read_jsonl

NOT_ABOUT_PLAY = {}
"""By id, why a ruling has nothing to replay."""


def titled(scenario):
    return int(scenario.subject.removeprefix("Ruling "))


def topics(ruling):
    """The cards, attacks and Abilities that it is filed under, without the general headings."""
    names = (each["name"] for each in ruling["topics"] if each["category"] != "Meta-Rulings")
    spelt = (re.sub(r"\{(\w)\}", lambda found: ENERGY_SYMBOLS[found[1]], name) for name in names)
    return [name for name in spelt if not name.startswith("*")]


def names_unmodelled_text(ruling):
    readings = ([part.reading for _, part in rules().parts_named(name)] for name in topics(ruling))
    return any(found and all(each is None for each in found) for found in readings)


def without_a_scenario(rulings):
    played = {titled(scenario) for scenario in read_scenarios("rulings*.txt")}
    return [
        each["id"]
        for each in rulings
        if each["id"] not in {*played, *NOT_ABOUT_PLAY} and not names_unmodelled_text(each)
    ]


@needs_shared_data
def test_every_ruling_about_modelled_cards_has_a_scenario():
    assert without_a_scenario(read_jsonl("pokemon/rulings.jsonl")) == []


def test_only_unmodelled_text_excuses_a_ruling():
    names = {1: "Switch", 2: "Computer Search", 3: "No Such Card"}
    rulings = [{"id": key, "topics": [{"category": "Trainers", "name": name}]} for key, name in names.items()]
    assert without_a_scenario(rulings) == [1, 3]


@needs_shared_data
def test_the_scenarios_of_a_ruling_play_what_it_is_filed_under():
    rulings = {each["id"]: each for each in read_jsonl("pokemon/rulings.jsonl")}
    mentioned = dict.fromkeys(rulings, "")
    for scenario in read_scenarios("rulings*.txt"):
        cards = {each.card for step in scenario.trace.steps for each in step.board.pokemon}
        abilities = [each.name for card in cards for each in card.stats.abilities]
        mentioned[titled(scenario)] += " ".join([*scenario.board, *scenario.play, *abilities]).casefold()
    absent = {
        (key, name)
        for key, text in mentioned.items()
        for name in topics(rulings[key])
        if text and name.casefold() not in text
    }
    assert absent == set()

import random
from itertools import permutations

import pytest

from judge.ask.palworld.pairs import changers
from judge.ask.palworld.reading.names import much_played
from tests.judge.ask.palworld.asking import asked, assert_replays
from tests.judge.engine.replaying import rules_of
from tests.shared_data import needs_shared_data, read_json

RULES = rules_of("palworld")


@needs_shared_data
def test_the_much_played_cards_are_those_of_the_tournament_decks():
    numbers = {number for deck in read_json("palworld/tournament-decks.json") for number in deck["cards"]}
    assert {RULES.cards.get(each).function for each in numbers} == {
        c.function for c in much_played(RULES.cards)
    }


def test_a_slice_of_the_pairs_is_answered_by_the_engine_and_replays():
    for first, second in random.Random(7).sample(list(permutations(much_played(RULES.cards), 2)), 120):
        answer = asked(f"{first.name} {second.name}")
        assert (answer.kind, answer.verdict) == ("engine", None), answer.text
        assert first.main_name in answer.text or second.main_name in answer.text
        assert_replays(answer)


@pytest.mark.parametrize(
    ("names", "words"),
    [
        ("suzaku shotgun", "replaces 1200 damage with 1400"),
        ("suzaku and foxparks harness", "replaces 700 damage with 900"),
        ("astegon vs lamball", "Lamball cannot be attacked by Astegon"),
        ("shadowbeak chillet", "trigger twice"),
        ("primitive furnace single-shot rifle", "falls to 3"),
        ("lyleen noct astegon", "costing 6 or less"),
        ("pal sphere stone pit", "Pal Sphere and Stone Pit have no effect on each other."),
    ],
)
def test_two_bare_names_say_what_the_cards_do_to_each_other(names, words):
    assert words in asked(names).text


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Pump-Action Shotgun", {"Suzaku", "Primitive Furnace"}),
        ("Pyrin Noct", {"Shadowbeak"}),
        ("Pengullet – Yearning for the Sky", {"Shadowbeak", "Pengullet Rocket Launcher"}),
        ("Pal Sphere", set()),
    ],
)
def test_a_card_lists_the_much_played_cards_that_change_it(name, expected):
    assert {each.card.main_name for each in changers(RULES, RULES.find_card(name))} == expected

"""Which cards the builder marks, and which lines its buttons may change."""

import json

import pytest

from cards.catalogue.shipped import shipped_cards
from decklists.building import counted_lines, faults
from decklists.checker import Terms
from decklists.checker.check import checker_for
from decklists.checker.games import default_format
from events.services import players
from tests.builders import EVENT_DATE, make_event, sample_list


def checker_of(game):
    return checker_for(Terms(game, default_format(game), EVENT_DATE), shipped_cards(game))


def marked(game, text):
    checker = checker_of(game)
    report = checker.check(text)
    piles = [(row, checker.rules.cards.get(row.card_id or "")) for row in report.rows]
    return {code or name: severity for (name, code), severity in faults(piles, report.findings).items()}


def lines_of(text):
    checker = checker_of("pokemon")
    return [tuple(line) for line in counted_lines(checker, text, checker.check(text).rows).values()]


def palworld_cards(**facts):
    cards = shipped_cards("palworld")
    first_set = [card for card in cards.distinct(cards) if card.set == "EBP01" and not card.is_soul]
    settled = [card for card in first_set if not (card.disputed_color or card.disputed_lucky)]
    return [card.code for card in settled if all(getattr(card, key) == value for key, value in facts.items())]


@pytest.mark.parametrize("game", ["pokemon", "palworld", "pocket"])
def test_a_legal_list_has_no_card_marked(game):
    assert marked(game, sample_list(game)) == {}


def test_every_printing_of_a_name_over_the_limit_is_marked():
    text = "3 Dreepy TWM 128\n2 Dreepy ASC 158\n4 Drakloak TWM 129"
    assert marked("pokemon", text) == {"TWM 128": "error", "ASC 158": "error"}


def test_both_ace_specs_are_marked():
    text = "1 Dreepy TWM 128\n1 Prime Catcher TEF 157\n1 Unfair Stamp TWM 165"
    assert marked("pokemon", text) == {"TEF 157": "error", "TWM 165": "error"}


def test_an_unknown_card_is_marked_as_doubtful_and_a_rotated_one_as_wrong():
    text = "1 Dreepy TWM 128\n2 Iono PAL 185\n3 Nigth Stretcher"
    assert marked("pokemon", text) == {"PAL 185": "error", "Nigth Stretcher": "unverified"}


def test_all_the_lucky_cards_are_marked_at_nine_and_none_at_eight():
    one, two, three = palworld_cards(color="Red", lucky=True)[:3]
    eight = f"4 {one}\n4 {two}\n4 {palworld_cards(color='Red', lucky=False)[0]}"
    assert marked("palworld", eight) == {}
    assert set(marked("palworld", f"{eight}\n1 {three}")) == {one, two, three}


def test_the_smallest_of_three_colours_is_marked():
    red, blue, green, plain = (
        palworld_cards(color=each, lucky=False) for each in ("Red", "Blue", "Green", "Colorless")
    )
    text = f"1 {green[0]}\n1 {green[1]}\n4 {red[0]}\n3 {blue[0]}\n1 {plain[0]}"
    assert set(marked("palworld", text)) == {green[0], green[1]}


@pytest.mark.parametrize(
    ("line", "card"),
    [
        ("3 Dreepy TWM 128", "Dreepy TWM 128"),
        ("3 Dreepy TWM 128 # borrowed", "Dreepy TWM 128 # borrowed"),
        ("Dreepy TWM 128 x3", "Dreepy TWM 128"),
        ("* 3x Dreepy TWM 128", "Dreepy TWM 128"),
    ],
)
def test_a_count_can_be_changed_however_its_line_is_written(line, card):
    assert lines_of(f"Pokémon: 3\n{line}") == [(line, 3, card)]


def test_a_saved_list_has_its_buttons_before_anything_is_typed(client, organiser):
    player = players.register(organiser, make_event(organiser), "3 Dreepy TWM 128", name="Ada Sample")
    assert 'data-card="Dreepy TWM 128"' in client.get(f"{player.secret_url}?list").text


def test_a_pile_on_two_lines_is_changed_on_the_last():
    assert lines_of("2 Dreepy TWM 128\n1 Dreepy TWM 128") == [("1 Dreepy TWM 128", 1, "Dreepy TWM 128")]


@pytest.mark.parametrize(
    "text",
    [
        "3 Dreepy TWM 128, 2 Drakloak TWM 129",
        json.dumps([{"count": 3, "name": "Dreepy", "set": "TWM", "number": "128"}]),
    ],
)
def test_a_line_that_holds_more_than_one_pile_is_left_alone(text):
    assert lines_of(text) == []

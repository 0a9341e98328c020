from dataclasses import replace

import pytest

from cards.catalogue.shipped import shipped_palworld
from cards.importing.absorb import absorb
from cards.importing.palworld_sources import BUSHIROAD, FAN_COPY, wording_hash
from cards.importing.records import Records
from judge.engine.palworld.cards import READ_FROM, SCRIPTS
from judge.engine.palworld.rules import PalworldRules
from tests.shared_data import needs_shared_data, read_json


def test_every_reading_was_written_from_the_text_that_ships():
    assert {function: shipped_palworld().get(function).text_hash for function in SCRIPTS} == READ_FROM


@pytest.mark.parametrize(("source", "status"), [(BUSHIROAD, "partial"), (FAN_COPY, "full")])
def test_a_card_that_the_publisher_rewords_stops_being_full_in_every_printing(source, status):
    found = replace(shipped_palworld().get("EBP01-001"), source=source, text_hash=wording_hash("Nap twice."))
    news = absorb("palworld", Records(), Records(palworld=[found])).news
    rules = PalworldRules(absorb("palworld", news, Records()).cards)
    for number in ("EBP01-001", "EBP01-001SSP"):
        card = rules.cards.get(number)
        assert rules.coverage(card).status == status
        assert rules.describe(card)[-1].is_modelled == (status == "full")


@needs_shared_data
def test_the_publishers_own_markup_is_no_change_of_text():
    marked_up = [card for card in read_json("palworld/cards.json")["cards"] if card["text_raw"]]
    assert marked_up
    assert [
        each["name"] for each in marked_up if wording_hash(each["text_raw"]) != READ_FROM[each["number"]]
    ] == []

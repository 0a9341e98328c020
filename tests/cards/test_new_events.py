from datetime import date

import pytest

from cards.catalogue.palworld import PalworldCard
from cards.catalogue.shipped import shipped_palworld
from cards.importing.palworld_merge import PalworldMerge
from cards.importing.palworld_sources import BUSHIROAD
from decklists.checker import Terms, check_list


@pytest.mark.parametrize(("copies", "doubts"), [(3, []), (4, [("lucky-limit", "unverified")])])
def test_a_synced_event_that_could_be_a_ninth_lucky_card_cannot_be_verified(copies, doubts):
    known = shipped_palworld()
    merge = PalworldMerge(known)
    merge.add_card(PalworldCard("EBP09-001", "Odd Wager", "", "Event", "Red", 1, source=BUSHIROAD))
    one, other, *_ = (card for card in known.distinct(known) if card.lucky and card.color == "Red")
    text = f"4 {one.number}\n{copies} {other.number}\n1 EBP09-001"
    report = check_list(text, Terms("palworld", "constructed", date(2026, 12, 30)), merge.result())
    assert [(each.code, each.severity) for each in report.findings if "lucky" in each.code] == doubts

import pytest

from judge.replay import services
from judge.replay.replaying import replayed
from tests.judge.replay.paging import post, tap, words


@pytest.fixture
def fight(staff_client, organiser):
    stored = services.open_dispute(organiser, services.blank_text("palworld"))

    def taps(*changes):
        return tap(staff_client, stored, *changes, page="battle/")

    taps.stored = stored
    return taps


def test_a_block_and_a_quick_card_change_the_answer(staff_client, fight):
    assert "lucky" in fight("attacker|B base|Univolt", "target|A base|A")
    # Brave makes Univolt 900. Surfent blocks at 700, and Stone Blast makes it 1200.
    assert "Surfent – Swift Swimmer leaves play" in fight("blocker|A base|Surfent – Swift Swimmer")
    assert "which card does Player A choose" in fight("quick|A base|Stone Blast")
    key = replayed(fight.stored.text).trace().stop.question.key
    page = words(post(staff_client, fight.stored, f"battle/?action=0&key={key}", value="a1"))
    assert "Univolt – Valiant Thunderclap leaves play" in page
    assert "is rested and has Damage 900" in page
    assert not replayed(fight.stored.text).trace().unchecked
    assert "Surfent – Swift Swimmer leaves play" in fight("no-quick||0")


def test_a_card_that_is_removed_loses_its_part(fight):
    fight("attacker|A base|Pyrin", "target|B base|Warsect", "blocker|B base|Direhowl", "remove|b2|")
    assert "- block: none" in fight.stored.text
    assert "Warsect" not in fight("remove|b1|")
    assert fight.stored.text.endswith("[play]\n")


def test_a_part_needs_an_attacker(fight):
    assert "Tap the attacker first" in fight("blocker|B base|Direhowl")

import pytest

from events.models import Role
from judge.replay import services
from judge.replay.replaying import replayed
from tests.builders import make_staff
from tests.judge.replay.paging import post, shown, tap


@pytest.fixture
def blank(organiser):
    return lambda game, match=None: services.open_dispute(organiser, services.blank_text(game), match)


def board_of(stored):
    return [f"{entry.key}: {entry.value}" for entry in replayed(stored.text).dispute.board]


def test_taps_add_change_and_remove(staff_client, blank):
    stored = blank("palworld")
    tap(staff_client, stored, "place|A base|Pyrin", "place|B base|Direhowl", "set|a1 rested|on", "set|turn|B")
    tap(staff_client, stored, "raise|a1 damage|500", "raise|a1 damage|-100", "set|B life|4", "remove|b1|")
    assert board_of(stored) == ["turn: B", "A base: a1 Pyrin – Cinder Steed; rested; damage 400", "B life: 4"]
    assert "Rin's turn" in tap(staff_client, stored, "set|a1 rested|", "name|A|Rin", "name|title|Which\tPal?")
    assert (stored.title, "rested" in stored.text) == ("Which Pal?", False)


def test_cards_are_attached_taken_off_and_moved(staff_client, blank):
    stored = blank("pokemon")
    tap(staff_client, stored, "place|A active|Budew", "place|A bench|Dreepy ASC 158", "move|a2|A active")
    tap(staff_client, stored, "add|a2 energy|2 Fire, Psychic", "drop|a2 energy|Fire Energy")
    tap(staff_client, stored, "add|a2 tool|Air Balloon", "add|a2 tool|Hero's Cape")
    assert board_of(stored)[1:] == [
        "A active: a2 Dreepy ASC 158; energy Fire Energy, Psychic Energy; tool Hero's Cape",
        "A bench: a1 Budew ASC 16",
    ]


def test_naming_the_top_of_a_deck_does_not_make_it_the_whole_deck(staff_client, blank):
    stored = blank("palworld")
    tap(staff_client, stored, "place|A base|Pyrin", "set|B life|6", "add|B deck|Direhowl, Ranch")
    post(staff_client, stored, add="A attacks B with a1")
    page = post(staff_client, stored, "?action=0&key=quick step", value="pass")
    assert "Life: from 6 to 4" in page
    assert "wins" not in page
    assert "Player A wins" in tap(staff_client, stored, "count|B deck|2") + shown(
        staff_client.get(stored.get_absolute_url())
    )


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("add|a1 tool|Ultra Ball", "Ultra Ball (Item) does not belong under “Tool attached”"),
        ("add|A played|Maximum Belt", "does not belong under “Trainers played"),
        ("add|a1 tool|Hero's Cope", "Did you mean Hero's Cape"),
        ("place|A bench|Ultra Ball", "does not belong"),
        ("set|a1 damage|lots", "not a whole number"),
        ("raise|a1 energy|x", "not a whole number"),
        ("set|turn|", "whose turn"),
        ("remove|b7|", "not on the board"),
        ("add|A prizes|Switch", "not on the board"),
        ("juggle|a1|", "not on the board"),
        ("nonsense", "Change:"),
    ],
)
def test_a_wrong_change_is_refused_with_its_cause(staff_client, blank, change, cause):
    stored = blank("pokemon")
    tap(staff_client, stored, "place|A active|Budew")
    sent = {"version": 2, "change": change}
    response = staff_client.post(f"{stored.get_absolute_url()}board/", sent, headers={"X-Tap": "1"})
    assert cause in response.json()["refusal"]
    assert stored.versions.count() == 2


def test_two_judges_clash_only_over_the_same_thing(client, staff_client, blank, match):
    stored, other = blank("palworld", match), make_staff(match.round.event, Role.JUDGE)
    tap(staff_client, stored, "set|A life|5")
    client.force_login(other)
    post(client, stored, "board/", change="set|B life|7", version=1)
    page = post(client, stored, "board/", change="set|A life|9", version=1)
    assert f"Changed the board: {match.first.label}, Life" in page
    assert board_of(stored) == ["turn: A", "A life: 5", "B life: 7"]
    tap(client, stored, "set|A life|9")
    assert "A life: 9" in stored.text


def test_a_stand_in_is_shown_and_changed(staff_client, organiser):
    board = "A active: a1 blank Fire Stage 1 ex hp 280 attack 120; tool blank Tool\nB active: b1 blank Basic"
    stored = services.open_dispute(organiser, services.blank_text("pokemon").replace("[play]", board))
    assert "Stand-in ex HP 270/280" in tap(staff_client, stored, "raise|a1 damage|10", "add|a1 energy|Fire")
    assert "120 damage" in post(staff_client, stored, "damage/", attack="Plain Attack")

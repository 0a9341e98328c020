"""Correcting actions, keeping lines of play, and what a fault leads to."""

import re
from urllib.parse import parse_qsl, urlsplit

import pytest
from django.core.exceptions import ValidationError

from events.models import Role
from events.services import rounds
from judge.replay import playing, rulings, services
from judge.replay.models import DisputeVersion, StoredDispute
from judge.replay.replaying import replayed
from tests.builders import make_event, make_staff
from tests.judge.replay.paging import post, shown, words

LIFE = "judge sets {} life to {}".format
ONE, TWO, THREE, OTHER = LIFE("A", 1), LIFE("A", 2), LIFE("A", 3), LIFE("B", 9)


@pytest.fixture
def opened(organiser):
    def with_play(*lines, game="palworld", board="", match=None):
        text = services.blank_text(game).replace("[play]", "\n".join([board, "[play]", *lines]))
        return services.open_dispute(organiser, text, match)

    return with_play


def now(stored):
    return services.Editing(stored.opened_by, stored, stored.version)


def lines_of(stored):
    return [[action.text for action in each.actions] for each in replayed(stored.text).dispute.branches]


@pytest.mark.parametrize(
    ("address", "sent", "happened", "branch"),
    [
        ("action=0&mode=edit", {"add": OTHER}, [OTHER, TWO, THREE], [OTHER, TWO]),
        ("action=1&mode=insert", {"add": OTHER}, [ONE, OTHER, TWO, THREE], [ONE, OTHER, TWO]),
        ("action=2&mode=insert", {"add": OTHER}, [ONE, TWO, OTHER, THREE], [ONE, TWO, OTHER]),
        ("action=1", {"move": "earlier"}, [TWO, ONE, THREE], [TWO, ONE]),
        ("action=0", {"remove": ""}, [TWO, THREE], [TWO]),
        ("action=1", {"move": "later"}, [ONE, THREE, TWO], [ONE, TWO]),
        ("action=2&mode=edit", {"add": OTHER}, [ONE, TWO, OTHER], [ONE, TWO]),
        ("line=1&action=0&mode=edit", {"add": OTHER}, [ONE, TWO, THREE], [OTHER, TWO]),
        ("action=0", {"move": "earlier"}, [ONE, TWO, THREE], [ONE, TWO]),
    ],
)
def test_only_a_correction_before_a_branch_reaches_it(staff_client, opened, address, sent, happened, branch):
    stored = opened(ONE, TWO, THREE)
    playing.branch(now(stored), 0, 2)
    post(staff_client, stored, f"?{address}", **sent)
    assert lines_of(stored) == [happened, branch]


def test_a_changed_answer_reaches_a_branch_from_later_in_the_action(opened):
    answers = ["- block: b1", "- quick step: Direhowl"]
    stored = opened("A attacks B with a1", *answers, board="A base: Pyrin\nB base: Direhowl")
    playing.branch(now(stored), 0, 0)
    playing.answer(now(stored), 0, 0, "block", "none")
    assert stored.text.count("- block: none") == 2


def test_an_action_is_changed_in_its_form(staff_client, opened):
    stored = opened("A attacks B with a1", "- quick step: pass", board="A base: Pyrin\nB base: Ranch")
    address = "enter/attack/?action=0&mode=edit"
    assert 'value="a1 Pyrin" selected' in shown(staff_client.get(stored.get_absolute_url() + address))
    post(staff_client, stored, address, player="A", attacker="a1 Pyrin", target="b1 Ranch")
    assert stored.text.endswith("A attacks b1 Ranch with a1 Pyrin\n- quick step: pass\n")


def test_lines_are_copied_named_compared_and_deleted(staff_client, opened):
    stored = opened(ONE, "[play: Sam's account]", TWO)
    post(staff_client, stored, "?line=1", **{"copy-line": ""})
    post(staff_client, stored, "?line=2", add=THREE)
    assert "Another line of play is called" in post(staff_client, stored, "?line=2", rename="sam's account")
    post(staff_client, stored, "?line=2", rename="Rin's [own] account")
    page = shown(staff_client.get(f"{stored.get_absolute_url()}compare/?against=1&line=2"))
    assert "From “Sam's account” to “Rin's (own) account”" in page
    assert "change Life from 2 to 3" in page
    for _ in range(2):
        post(staff_client, stored, "?line=0", **{"delete-line": ""})
    assert "at least one line" in post(staff_client, stored, **{"delete-line": ""})
    assert lines_of(stored) == [[TWO, THREE]]


def test_a_bare_name_in_an_action_or_an_answer_is_todays_card(opened):
    stored = opened(game="pokemon", board="A active: Dreepy ASC 158\nfirst turn: no\nA rest of bench: none")
    playing.add_action(now(stored), 0, "A plays Budew")
    assert "A plays Budew ASC 16" in stored.text
    stored = opened("A attacks with Mega Brave", game="pokemon", board=KNOCK_OUT)
    playing.answer(now(stored), 0, 0, "B promotes", "Budew")
    assert "- B promotes: Budew ASC 16" in stored.text


KNOCK_OUT = (
    "A active: Mega Lucario ex ASC 113; energy 2 Fighting\nB active: Dreepy ASC 158\nfirst turn: no"
    "\nA prizes: 6\nB prizes: 6"
)


def way_to_the_penalty(page):
    return dict(parse_qsl(urlsplit(re.search(r'href="([^"]+)">Go on to the penalty', page)[1]).query))


def test_a_second_supporter_is_not_called_reversible_until_it_is_known(staff_client, organiser, opened):
    drafted = rounds.draft_round(organiser, make_event(organiser, "pokemon", 4), 1, 1, False)
    rounds.publish(organiser, drafted)
    match = drafted.matches.get(table=1)
    match.round.refresh_from_db()
    board = "first turn: no\nA played: Boss's Orders\nA hand: 3\nB hand: 3"
    stored = opened("A plays Judge", game="pokemon", board=board, match=match)
    page = shown(staff_client.get(stored.get_absolute_url()))
    assert "Was it carried out?" in page
    assert "No hidden card" not in page
    page = post(staff_client, stored, "?action=0&key=illegal", value="let stand")
    assert "Hidden cards have been seen since" in page
    assert way_to_the_penalty(page) == {
        "dispute": str(stored.id),
        "player": str(match.first_id),
        "infraction": "second-supporter",
        "note": f"{match.first.label} has already played a Supporter this turn.",
    }


def test_an_illegal_block_is_the_defenders_offence(staff_client, opened, match):
    stored = opened(
        "A attacks B with a1", "- block: b1", board="A base: Pyrin\nB base: Direhowl; rested", match=match
    )
    way = way_to_the_penalty(shown(staff_client.get(stored.get_absolute_url())))
    assert (way["player"], way["infraction"]) == (str(match.second_id), "palworld:penalty:3.3")


@pytest.mark.parametrize(
    ("path", "sent"),
    [("enter/end/", {"player": "A"}), ("rulings/", {"decision": "Play on."})],
)
def test_after_anothers_edit_a_form_says_what_changed_and_can_be_sent_again(staff_client, opened, path, sent):
    stored = opened()
    playing.add_action(now(stored), 0, ONE)
    page = post(staff_client, stored, path, version=1, **sent)
    assert "Judge sets Player A life to 1" in page
    offered = re.search(r'name="version" value="(\d+)"', page)[1]
    assert "changed while" not in post(staff_client, stored, path, version=offered, **sent)
    assert stored.version + stored.rulings.count() == 3


def test_the_file_tab_never_overwrites_anothers_edit(staff_client, opened):
    stored = opened()
    mine = f"{stored.text}{TWO}\n"
    playing.add_action(now(stored), 0, ONE)
    page = post(staff_client, stored, "file/", version=1, text=mine)
    assert f"+{TWO}" in words(page)
    box = re.search(r"(?s)<textarea[^>]*>(.*?)</textarea>", page)[1]
    post(staff_client, stored, "file/", text=box)
    assert lines_of(stored) == [[ONE]]


def test_a_dispute_opened_by_mistake_is_deleted_but_never_with_a_ruling(staff_client, opened, match):
    ruled, stray = opened(match=match), opened(match=match)
    rulings.issue_ruling(now(ruled), "Play on.")
    assert "cannot be deleted" in post(staff_client, ruled, "file/", delete="")
    with pytest.raises(ValidationError, match="Only the judge who opened"):
        services.delete_dispute(services.Editing(make_staff(match.round.event, Role.JUDGE), stray, 1))
    with pytest.raises(services.ConflictError):
        services.delete_dispute(now(stray)._replace(seen_version=7))
    staff_client.post(f"{stray.get_absolute_url()}file/", {"version": 1, "delete": ""})
    assert (StoredDispute.objects.get(), DisputeVersion.objects.count()) == (ruled, 1)

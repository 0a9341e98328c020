from dataclasses import replace
from datetime import UTC, datetime
from random import Random
from xml.etree.ElementTree import canonicalize

import pytest

from events.swiss.records import Outcome
from events.tom.reading import read_tdf
from events.tom.records import TdfError, TomPlaces
from events.tom.swiss import event_standings
from events.tom.writing import write_tdf
from tests.events.tom.samples import FINISHED, IN_PROGRESS, tom_event, tom_pod
from tests.shared_data import needs_shared_data

EVENT = replace(
    tom_event(
        "ABCDE",
        tom_pod("ABCDE", "A* B>C D=E", "A<B CxD E-", "A+", "A>B", swiss_rounds=3),
        A={"awarded_byes": 1, "starter": True, "fixed_table": 9, "cut_seed": 2},
        C={"dropped_round": 2},
        D={"dropped_round": 2, "disqualified": True},
        E={"tardy": True},
    ),
    standings=(TomPlaces(2, (("A", 1),)), TomPlaces(2, (("D", None),), finished=False)),
    organiser_name='The "Shop"',
    round_minutes=30,
)
TEXT = write_tdf(EVENT).decode()


def same_xml(one, other):
    return canonicalize(one.decode(), strip_text=True) == canonicalize(other.decode(), strip_text=True)


@needs_shared_data
@pytest.mark.parametrize("path", FINISHED + IN_PROGRESS, ids=lambda path: path.stem)
def test_a_real_file_goes_out_as_it_came_in(path):
    event = read_tdf(path.read_bytes())
    assert same_xml(write_tdf(event), path.read_bytes())
    assert read_tdf(write_tdf(event)) == event


@needs_shared_data
def test_our_roster_has_the_layout_of_one_that_tom_saved():
    theirs = read_tdf(next(path for path in IN_PROGRESS if path.stem == "trial-registration").read_bytes())
    ours = read_tdf(write_tdf(tom_event("ABCD")))
    layouts = [[(each.tag, sorted(each.attrib)) for each in e.original.iter()] for e in (ours, theirs)]
    assert layouts[0] == layouts[1]


def test_an_event_of_our_own_survives_writing_and_reading():
    assert read_tdf(TEXT.encode()) == EVENT


def test_what_we_do_not_model_is_kept():
    newer = TEXT.replace("<firstname>", '<team kind="x">Red</team><firstname>').encode()
    assert same_xml(write_tdf(read_tdf(newer)), newer)


def test_changes_to_an_imported_event_are_written_and_leave_it_untouched():
    event = read_tdf(TEXT.encode())
    a, b, c, d, e = event.players
    (pod,) = event.pods
    bye, *others = pod.rounds[0].matches
    first_round = replace(pod.rounds[0], matches=(replace(bye, outcome=Outcome.MISSED), *others))
    changed = replace(
        event,
        players=(
            replace(a, fixed_table=None, awarded_byes=0),
            replace(b, dropped_round=3, tardy=True),
            replace(c, dropped_round=None),
            d,
            replace(e, tardy=False),
        ),
        pods=(replace(pod, rounds=(first_round,), third_place_match=True),),
        standings=(),
        organiser_name="",
        round_minutes=0,
    )
    written = write_tdf(changed, now=datetime(2026, 3, 1, 14, 5, tzinfo=UTC))
    assert read_tdf(written) == changed
    assert written.count(b"03/01/2026 14:05:00") == 2  # the new drop, and the new lateness
    assert write_tdf(event).decode() == TEXT


def test_control_characters_in_a_name_cannot_break_the_file():
    assert read_tdf(write_tdf(replace(EVENT, name="Cup\x00\x0b"))).name == "Cup"


def test_a_contradictory_event_is_not_written():
    with pytest.raises(TdfError, match="A is in the list of players twice"):
        write_tdf(tom_event("AA"))


@pytest.mark.parametrize(
    "data",
    [
        *(
            pytest.param(TEXT.encode(each), id=each)
            for each in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252")
        ),
        pytest.param(TEXT.replace("\n", "\r\n").encode(), id="CRLF"),
        pytest.param(f"\n  {TEXT}\n\n".encode(), id="blank lines"),
        pytest.param(TEXT.replace("Zoë", " Zoë\n").replace('"A"', '" A "').encode(), id="stray spaces"),
        pytest.param(TEXT.replace('outcome="10"', 'outcome="6"').encode(), id="older double loss"),
        pytest.param(TEXT.replace("<matches>", '<matches><match outcome="9"/>').encode(), id="deleted match"),
    ],
)
def test_a_file_saved_another_way_reads_the_same(data):
    assert read_tdf(data) == EVENT


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (TEXT, "", "is empty"),
        (TEXT, "Name,ID", "not XML"),
        (TEXT, "<html/>", "starts with <html>"),
        (TEXT[-200:], "", r"cut short at line \d+"),
        ("<tournament ", '<!DOCTYPE t [<!ENTITY a "aaa">]><tournament ', "has a DOCTYPE"),
        ("<data>", "<data>" + "<a>" * 5000 + "</a>" * 5000, "nested more than 20 deep"),
        ("Zoë", "x" * 501, "firstname of over 500 characters"),
        (
            "<startdate>03/01/2026",
            "<startdate>31/01/2026",
            "'31/01/2026' for data startdate, which is not a date",
        ),
        ("02/27/1990", "02/27/90", "Player A has '02/27/90' for birthdate"),
        ('userid="B"', 'id="B"', "Entry 2 in the list of players has no userid"),
        ('userid="B"', 'userid="A"', "A is in the list of players twice"),
        ('userid="B"', 'userid="Z"', "B is in the Masters pod but not the list of players"),
        ('<player2 userid="C"', '<player2 userid="Z"', "Round 1 of the Masters pod has a match for player Z"),
        ('<player2 userid="C"', '<player2 userid="B"', "seats player B twice"),
        ('outcome="4"', 'outcome="1"', "player A with no opponent"),
        ('outcome="1"', 'outcome="5"', "gives player B an opponent in a bye"),
        ('outcome="3"', 'outcome="7"', "round 1 has '7' for outcome, which is not a code"),
        ('<round number="2"', '<round number="1"', "has round 1 twice"),
        ('<round number="2"', '<round number="999999"', "not between 1 and 100"),
        ("<tablenumber>2", "<tablenumber>two", "'two' for tablenumber, which is not a whole number"),
        ('category="2"', 'category="3"', "A pod has '3' for category"),
    ],
    ids=lambda value: value[:25],
)
def test_a_bad_file_is_refused_with_its_cause(old, new, message):
    with pytest.raises(TdfError, match=message):
        read_tdf(TEXT.replace(old, new, 1).encode())


def test_size_has_a_limit():
    with pytest.raises(TdfError, match="larger than the limit of 1 MB"):
        read_tdf(b" " * (2**20 + 1), max_bytes=2**20)


def test_a_damaged_file_is_either_usable_or_refused():
    rng, lines = Random(1), TEXT.splitlines()
    usable = 0
    for _ in range(400):
        damaged = list(lines)
        line = rng.randrange(len(lines))
        damaged[line] = rng.choice(["", lines[line] * 2, rng.choice(lines), lines[line].replace("1", "-1")])
        try:
            event = read_tdf("\n".join(damaged).encode())
            event_standings(event)
        except TdfError:
            continue
        usable += 1
        assert read_tdf(write_tdf(event)) == event
    assert 0 < usable < 400

"""An event that was paired here goes out as TOM would have saved it."""

from dataclasses import replace
from xml.etree.ElementTree import fromstring

import pytest

from events.exports.tdf import export_tdf
from events.queries.swiss_input import standings_of
from events.services import players, tom_details
from events.swiss.pairing import NoLegalPairingError
from events.tom.reading import read_tdf
from events.tom.records import EventType
from events.tom.swiss import event_standings, pair_next_round
from tests.builders import make_event
from tests.events.days import JUNIOR, MASTERS, enter, play, play_out, publish
from tests.events.test_mirror import upload
from tests.events.tom.samples import FINISHED, IN_PROGRESS, tom_event, tom_pod
from tests.shared_data import SHARED_DATA, needs_shared_data


def paths(element, above=""):
    """Every element and attribute, and again with a mark if it has a value."""
    here = f"{above}/{element.tag}"
    values = {here: (element.text or "").strip(), **{f"{here}@{k}": v for k, v in element.attrib.items()}}
    own = {*values, *(f"{path}=" for path, value in values.items() if value)}
    return own.union(*(paths(child, here) for child in element))


@needs_shared_data
@pytest.mark.parametrize(
    ("settings", "go_on", "mode", "stage"),
    [
        ({"level": "challenge"}, lambda *_: None, "LEAGUECHALLENGE", "1"),
        ({"level": "challenge"}, publish, "LEAGUECHALLENGE", "4"),
        ({"level": "challenge"}, play_out, "LEAGUECHALLENGE", "5"),
        ({"level": "cup"}, play_out, "TCG1DAY", "5"),
        ({"format": "prerelease"}, play_out, "PRERELEASE", "5"),
    ],
)
def test_an_export_has_all_that_toms_files_of_its_kind_have(organiser, settings, go_on, mode, stage):
    event = make_event(organiser, **settings)
    tom_details.set_details(organiser, event, organiser_id="7654321", city="Exampleton", country="Canada")
    enter(organiser, event, 2, JUNIOR, "J")
    enter(organiser, event, 9, MASTERS)
    go_on(organiser, event)
    ours = fromstring(export_tdf(event))
    assert (ours.get("mode"), ours.get("stage")) == (mode, stage)

    real = [fromstring(path.read_bytes()) for path in (*FINISHED[:-1], *IN_PROGRESS)]
    same_kind = [paths(each) for each in real if (each.get("mode"), each.get("stage")) == (mode, stage)]
    # A sanction ID is the organiser's to give, and not every country has states.
    optional = {"/tournament/data/id=", "/tournament/data/state="}
    assert set.intersection(*same_kind) - optional - paths(ours) == set()


def test_a_cup_with_a_latecomer_a_disqualification_and_a_single_name(organiser):
    event = make_event(organiser, level="cup", time_zone="Pacific/Auckland")
    everyone = enter(organiser, event, 9, MASTERS)
    play(organiser, event)
    late = players.register(organiser, event, name="Zed", official_id="55", birth_year=MASTERS)
    players.change_player(organiser, late, tardy=True)
    players.disqualify(organiser, everyone[0], "Cheating")
    play_out(organiser, event)
    data = export_tdf(event)
    root = fromstring(data)

    zed = root.find("players/player[@userid='55']")
    assert [each.tag for each in zed.find("late")] == ["round", "timestamp", "forcedloss", "usedforcedloss"]
    assert (zed.findtext("late/round"), zed.findtext("late/forcedloss")) == ("1", "true")
    assert zed.findtext("lastname")
    assert "Zed" in [each.name for each in read_tdf(data).players]
    slots = {each.findtext("order"): each.findtext("seed") for each in root.iterfind("players/player[seed]")}
    assert slots == {"1": "1", "2": "4", "3": "3", "4": "2"}
    lists = [(each.get("category"), each.get("type")) for each in root.find("standings")]
    assert lists == [(category, kind) for category in "210" for kind in ("finished", "dnf")]
    assert [each.get("id") for each in root.find("standings/pod[@type='dnf']")] == [everyone[0].official_id]
    assert root.findtext("finalsoptions/categorycut[@key='2']/cut") == "4"
    assert root.findtext("data/country") == "New Zealand"


def test_a_regional_has_its_mode_and_the_organiser_is_remembered(organiser):
    tom_details.set_details(organiser, make_event(organiser), organiser_id="7654321")
    event = make_event(organiser, level="championship")
    enter(organiser, event, 4, MASTERS)
    tom = read_tdf(export_tdf(event))
    assert (tom.mode, tom.organiser_id) == ("TCGCHAMPIONSHIP", "7654321")


@pytest.mark.parametrize("is_reported", [False, pytest.param(True, marks=needs_shared_data)])
def test_a_knockout_has_records_and_no_swiss_round(organiser, staff_client, is_reported):
    pod = tom_pod("ABCD", "A>B C>D", "A>C B>D", swiss_rounds=0)
    tom = replace(tom_event("ABCD", pod), type=EventType.ELIMINATION)
    tom = read_tdf((SHARED_DATA / "failing/knockout-4.tdf").read_bytes()) if is_reported else tom
    first, second, third, fourth = (each.id for each in tom.players)
    right = [(first, 2, 0), (third, 1, 1), (second, 1, 1), (fourth, 0, 2)]
    assert [(row.id, row.wins, row.losses) for row in event_standings(tom)] == right
    with pytest.raises(NoLegalPairingError, match="no Swiss round"):
        pair_next_round(tom, 0)

    event = make_event(organiser)
    upload(organiser, event, tom)
    shown = [
        (each.player.official_id, each.standing.wins, each.standing.losses) for each in standings_of(event)
    ]
    assert shown == right
    for page in ("standings", "desk", "pairings"):
        assert staff_client.get(f"/e/{event.code}/{page}/").status_code == 200

import os
from dataclasses import replace

import pytest
from django.core.exceptions import PermissionDenied

from events.exports.tdf import export_tdf
from events.models import Match, Role, TomWatch
from events.queries.swiss_input import standings_of
from events.queries.tables import current_matches
from events.services import clock, events, mirror, players, results, rounds
from events.services.pasted import paste_pairings
from events.services.tom_entries import dismiss_entry
from events.swiss.records import Outcome
from events.tom.reading import read_tdf
from events.tom.records import TomMatch, TomPod, TomRound
from events.tom.swiss import event_standings
from events.tom.writing import write_tdf
from tests.builders import make_event, make_staff
from tests.events.days import JUNIOR, MASTERS, enter, play, play_out, publish, refused
from tests.events.tom.samples import FINISHED, IN_PROGRESS, tom_event
from tests.shared_data import needs_shared_data

FIRST, SECOND = Outcome.FIRST_WINS, Outcome.SECOND_WINS


def saved(*rounds_, ids="ABCD", **changes):
    """A file of TOM's. Each round is its tables in order: two players, and an outcome if there is one."""
    played = tuple(
        TomRound(
            number,
            tuple(TomMatch(*pair, outcome, table) for table, (pair, outcome) in enumerate(each.items(), 1)),
        )
        for number, each in enumerate(rounds_, 1)
    )
    return tom_event(ids, *([TomPod(2, (tuple(ids),), played)] if played else []), **changes)


def upload(actor, event, tom, confirmed=False):
    received = event.tom_files.create(content=tom if isinstance(tom, bytes) else write_tdf(tom))
    mirror.apply_file(actor, received.id, confirmed)
    event.refresh_from_db()


def floor(event):
    return [
        (each.table, each.first.official_id + each.second.official_id, each.outcome)
        for each in current_matches(event)
    ]


def places(event):
    return {place.player.official_id: place.standing.place for place in standings_of(event)}


@pytest.fixture
def event(organiser):
    event = make_event(organiser)
    upload(organiser, event, saved({"AB": None, "CD": None}))
    return event


def test_our_roster_goes_to_tom_and_comes_back_as_the_same_players(organiser):
    event = make_event(organiser, level="cup", sanction_id="26-12-000001")
    ours = enter(organiser, event, 3, MASTERS)
    walk_in = players.register(organiser, event, name="Lee, Mary Ann")
    with refused("ID and a year of birth for: Lee, Mary Ann"):
        export_tdf(event)
    players.change_player(organiser, walk_in, official_id="7", birth_year=JUNIOR)
    roster = read_tdf(export_tdf(event))
    assert (roster.sanction_id, roster.mode, roster.pods) == ("26-12-000001", "TCG1DAY", ())
    assert ("7", "Mary Ann", "Lee", JUNIOR) in [
        (p.id, p.first_name, p.last_name, p.birth_year) for p in roster.players
    ]
    upload(organiser, event, roster)
    assert (event.is_mirror, set(event.players.all())) == (True, {*ours, walk_in})


def test_a_player_who_gave_no_id_is_found_by_name(organiser):
    event = make_event(organiser)
    known = players.register(None, event, name="zoë o’a & co")
    upload(organiser, event, saved({"AB": None, "CD": None}))
    assert (event.players.count(), event.players.get(official_id="A")) == (4, known)


@pytest.mark.parametrize(("born", "is_same"), [(1990, True), (1991, False)])
def test_an_id_corrected_in_tom_is_the_same_player_if_the_year_of_birth_agrees(
    organiser, event, born, is_same
):
    match = current_matches(event).first()
    tom = saved({"XB": None, "CD": None}, ids="XBCD")
    corrected = replace(tom.players[0], last_name="O'A & Co", birth_year=born)
    upload(organiser, event, replace(tom, players=(corrected, *tom.players[1:])))
    assert (event.players.get(official_id="X") == match.first) == is_same
    assert (current_matches(event).first() == match) == is_same


def test_a_loss_given_here_outlives_its_round_and_its_player_in_tom(organiser, event, staff_client):
    match = current_matches(event).first()
    results.impose_loss(organiser, match, match.first, "Late")
    for tom in (saved(), saved({"BC": FIRST}, ids="BCD")):
        upload(organiser, event, tom, confirmed=True)
        assert "Not in TOM&#x27;s latest file" in staff_client.get(f"/e/{event.code}/tom/").text
    assert "A" not in places(event)
    upload(organiser, event, saved({"AB": SECOND, "CD": FIRST}))
    assert (current_matches(event).first(), event.tom_entries.get().state) == (match, "entered")


def test_uploading_again_keeps_what_was_recorded_here(organiser, event):
    match = current_matches(event).first()
    rounds.start(organiser, match.round)
    clock.extend_time(organiser, match, 5, "Ruling")
    upload(organiser, event, saved({"CD": None, "BA": FIRST}))
    assert floor(event) == [(1, "CD", ""), (2, "AB", "second")]

    upload(organiser, event, saved({"AC": None, "BD": None}), confirmed=True)
    assert floor(event) == [(1, "AC", ""), (2, "BD", "")]
    upload(organiser, event, saved(), confirmed=True)
    assert floor(event) == []
    upload(organiser, event, saved({"AB": SECOND, "CD": None}))
    again = current_matches(event).first()
    assert (again, again.extra_minutes, again.round.state, again.seats.count()) == (match, 5, "started", 2)


def test_tom_owns_pairings_and_results(organiser, event):
    match = current_matches(event).first()
    for change in (
        lambda: results.enter_result(organiser, match, "first", 0),
        lambda: rounds.undo_round(organiser, match.round, "Wrong"),
        lambda: rounds.start_pairing(organiser, event, 2),
    ):
        with refused("TOM owns|another program"):
            change()


def test_decisions_made_here_are_listed_until_tom_has_them(organiser, event):
    def states():
        return [(each.kind, each.state) for each in event.tom_entries.all()]

    match, other = current_matches(event)
    assert results.impose_loss(organiser, match, match.first, "Late").outcome == ""
    players.set_dropped(None, other.first, True)
    assert states() == [("loss", "waiting"), ("drop", "waiting")]
    upload(organiser, event, saved({"AB": FIRST, "CD": None}))
    assert states() == [("loss", "missing"), ("drop", "missing")]
    assert event.players.get(official_id="C").dropped_at
    upload(organiser, event, saved({"AB": SECOND, "CD": FIRST}, C={"dropped_round": 1}))
    assert states() == [("loss", "entered"), ("drop", "entered")]

    players.disqualify(organiser, other.second, "Cheating")
    upload(organiser, event, saved({"AB": SECOND, "CD": FIRST}, D={"dropped_round": 1}))
    assert states()[1:] == [("drop", "missing"), ("disqualification", "missing")]
    dismiss_entry(organiser, event.tom_entries.last())
    upload(organiser, event, saved({"AB": SECOND, "CD": FIRST}, D={"dropped_round": 1}))
    assert (states()[2], "D" in places(event)) == (("disqualification", "dismissed"), False)


def test_a_wrong_or_broken_file_changes_nothing(organiser, event):
    events.change_event(organiser, event, sanction_id="1")
    for tom, words in (
        (replace(saved(), sanction_id="2"), "That file is for event 2"),
        (saved({"WX": None}, ids="WXYZ"), "Most of this event's players"),
        (write_tdf(saved())[:300], "damaged or cut short"),
        (saved({"AB": FIRST}, ids=["A", "B", "C", "9" * 30]), "too long"),
    ):
        with refused(words):
            upload(organiser, event, tom)
        assert words in event.tom_files.last().problem
    assert floor(event) == [(1, "AB", ""), (2, "CD", "")]


def test_a_file_never_replaces_a_newer_one(organiser, event):
    older = event.tom_files.create(content=write_tdf(saved()))
    upload(organiser, event, saved({"AB": FIRST, "CD": None}))
    mirror.apply_file(organiser, older.id)
    assert floor(event)[0] == (1, "AB", "first")


def test_a_file_cannot_take_over_an_event_paired_here(organiser):
    event = make_event(organiser, player_count=4)
    play(organiser, event)
    with refused("Rounds have been played here"):
        mirror.receive_file(organiser, event, write_tdf(saved()))


def test_the_event_can_go_on_here_if_tom_fails(organiser, event):
    upload(organiser, event, saved({"AB": FIRST, "CD": FIRST}))
    event = events.change_event(organiser, event, paired_in="here")
    publish(organiser, event)
    assert {frozenset(pair) for _, pair, _ in floor(event)} == {frozenset("AC"), frozenset("BD")}


def test_a_watched_file_is_read_whenever_it_changes(organiser, finish_jobs, tmp_path, client):
    event, path = make_event(organiser), tmp_path / "cup.tdf"
    with pytest.raises(PermissionDenied):
        mirror.set_watch(make_staff(event, Role.ORGANISER), event, str(path))
    with refused("no .tdf file at that path"):
        mirror.set_watch(organiser, event, str(path))
    path.write_bytes(write_tdf(saved({"AB": None, "CD": None})))
    mirror.set_watch(organiser, event, f'"{path}"')
    finish_jobs()
    for moment, content in enumerate((b"<tournament", write_tdf(saved({"AB": FIRST, "CD": None})))):
        assert floor(event)[0] == (1, "AB", "")
        path.write_bytes(content)
        os.utime(path, (moment, moment))
        mirror.check_watches()
        finish_jobs()
    assert floor(event)[0] == (1, "AB", "first")
    path.unlink()
    mirror.check_watches()
    assert "cannot be read" in TomWatch.objects.get().problem


def test_an_event_played_here_has_the_same_places_as_a_tom_file(organiser):
    event = make_event(organiser, level="cup", third_place_match=True)
    everyone = [*enter(organiser, event, 2, JUNIOR, "J"), *enter(organiser, event, 9, MASTERS)]
    play(organiser, event)
    players.set_dropped(organiser, everyone[-1], True)
    enter(organiser, event, 1, MASTERS, "Late")
    play_out(organiser, event)
    tom = read_tdf(export_tdf(event))
    assert {row.id: row.place for row in event_standings(tom)} == places(event)
    assert {id_: place for block in tom.standings for id_, place in block.places} == places(event)
    assert Outcome.MISSED in [match.outcome for match in tom.pods[0].rounds[0].matches]


@needs_shared_data
@pytest.mark.parametrize("path", [*FINISHED, *IN_PROGRESS], ids=lambda path: path.stem)
def test_a_real_file_survives_the_site_and_gives_toms_places(organiser, path):
    event, theirs = make_event(organiser), read_tdf(path.read_bytes())
    upload(organiser, event, path.read_bytes())
    assert read_tdf(export_tdf(event)) == theirs
    official = {id_: place for block in theirs.standings for id_, place in block.places}
    assert official.items() <= places(event).items()

    def matches(tom):
        rounds_ = [each for pod in tom.pods for each in pod.rounds]
        return {(each.number, each.elimination, match) for each in rounds_ for match in each.matches}

    rebuilt = read_tdf(export_tdf(events.change_event(organiser, event, paired_in="here")))
    assert matches(rebuilt) >= matches(theirs)


def test_pasted_pairings_give_tables_and_update_in_place(organiser):
    event = make_event(organiser, "palworld", paired_in="elsewhere")
    round_ = paste_pairings(organiser, event, 1, b"1 Ann vs Bo\n2 Cy vs Di\nBye: Ed")
    match = round_.matches.first()
    results.enter_result(organiser, match, "first", 0)
    with refused("Not registered here: Flo"):
        paste_pairings(organiser, event, 1, b"5,Bo,Ann\n2,Cy,Flo")
    paste_pairings(organiser, event, 1, b"5,bo,Ann\n2,Cy,Flo", add_unknown=True)
    assert [(each.table, each.outcome) for each in current_matches(event)] == [(2, ""), (5, "first")]
    assert Match.objects.get(table=5) == match
    assert paste_pairings(organiser, event, 2, b"1,Ann,Cy").number == 2


def test_pasted_pairings_that_cannot_be_seated_are_refused(organiser):
    event = make_event(organiser, "palworld", paired_in="elsewhere")
    for id_, name in enumerate(("Sam Lee", "Sam Lee", "Bo", "Cy")):
        players.register(organiser, event, name=name, official_id=f"G{id_}")
    for number, text, words in (
        (1, b"1,Sam Lee,Bo", "more than one player is called Sam Lee"),
        (1, b"1,G0,Bo\n2,Cy,Bo", "Row 2: Bo already has a seat on row 1"),
        (2, b"1,G0,Bo", "round from 1 to 1"),
    ):
        with refused(words):
            paste_pairings(organiser, event, number, text)
    assert paste_pairings(organiser, event, 1, b"1,G0,Sam Lee (2)").seats.count() == 2

import json
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from events import urls
from events.models import Event, Role
from events.queries.swiss_input import standings_of
from events.services import players, results, rounds
from events.services.reports import report_result
from tests.builders import make_event, make_staff
from tests.events.days import JUNIOR, draft, enter, play, publish
from tests.events.open_pages import open_form

PUBLIC = ("", "pairings/", "projector/", "standings/", "bracket/")
STAFF = (
    *(
        "desk/",
        "players/",
        "players/new/",
        "players/import/",
        "rounds/1/",
        "rounds/1/no-shows/",
        "rounds/1/swap/",
    ),
    *("slips/", "slips/?table=1", "clock/", "print/", "exports/players.csv", "exports/pairings.csv"),
    *("exports/standings.csv", "tom/", "paste/", "settings/", "staff/"),
)


def text(response):
    assert response.status_code == 200
    return " ".join(re.sub(r"<[^>]*>", " ", response.content.decode()).split())


def get(client, event, path, **options):
    return client.get(event.get_absolute_url() + path, follow=True, **options)


def post(client, event, path, **data):
    return client.post(event.get_absolute_url() + path, data, follow=True)


def addresses(patterns, prefix=""):
    for each in patterns:
        route = prefix + re.sub(r"<slug:\w+>", "players", re.sub(r"<int:\w+>", "1", str(each.pattern)))
        if hasattr(each, "url_patterns"):
            yield from addresses(each.url_patterns, route)
        elif not each.callback.__module__.endswith(("lists", "sheets")):
            yield route


event_pages = [page for module in (urls.event, urls.public) for page in module.event_pages]


def test_only_the_public_pages_are_open_to_strangers(client, organiser):
    event = make_event(organiser, player_count=2)
    stranger = Client()
    stranger.force_login(make_staff(make_event(organiser), Role.ORGANISER))
    for path in set(addresses(event_pages)) - {*PUBLIC, "editor/", "forget-me/", "standings/1/", "stream/"}:
        url = event.get_absolute_url() + path
        assert "/account/" in client.post(url)["Location"], path
        assert stranger.post(url).status_code == 403, path


def test_nonsense_sent_to_any_page_is_never_a_server_error(staff_client, organiser):
    event = make_event(organiser, player_count=4)
    publish(organiser, event)
    names = "table minutes absent outcome version match result one other kind path number text paused reason"
    nonsense = dict.fromkeys([*names.split(), "after", "pod", "page", "only", "division"], "9" * 30 + "é")
    for path in addresses(event_pages):
        url = event.get_absolute_url() + path
        assert staff_client.post(url, nonsense).status_code < 500, path
        assert staff_client.get(url, nonsense).status_code < 500, path


def test_queries_do_not_grow_with_the_players(staff_client, organiser):
    def queries(count):
        event = make_event(organiser, player_count=count, planned_rounds=1, cut_size=4, uses_check_in=False)
        with CaptureQueriesContext(connection) as pairing:
            draft(organiser, event)
        counts = {"pairing": len(pairing)}
        rounds.discard_draft(organiser, event.rounds.get())
        play(organiser, event)
        qualifier = publish(organiser, event).matches.first().first
        for path in (*PUBLIC, *STAFF, f"standings/{qualifier.id}/"):
            with CaptureQueriesContext(connection) as captured:
                assert get(staff_client, event, path).status_code == 200, path
            counts[re.sub(r"\d+", "1", path)] = len(captured)
        return counts

    assert queries(8) == queries(24)


def test_the_smallest_event_is_pasted_names_and_one_button(staff_client, finish_jobs):
    fields = {"name": "League", "format": "standard", "level": "league", "date": "2026-12-26", "best_of": 1}
    staff_client.post("/events/new/pokemon/", {**fields, "time_zone": "UTC"})
    event = Event.objects.get()
    desk = text(post(staff_client, event, "desk/", names="\n".join("ABCDEFGHIJKL")))
    assert "12 players, 4 rounds Pair round 1" in desk
    job = staff_client.post(f"{event.get_absolute_url()}rounds/1/pair/")["Location"]
    finish_jobs()
    assert "Table 6" in text(staff_client.get(job, follow=True))


def test_pairing_again_keeps_the_leave_to_rematch(staff_client, organiser, finish_jobs):
    event = make_event(organiser, player_count=2, planned_rounds=2)
    play(organiser, event)
    assert "Allow the fewest rematches End the Swiss here" in text(get(staff_client, event, "desk/"))
    for button in ("rematches", "again"):
        post(staff_client, event, "rounds/2/pair/", **{button: ""})
        finish_jobs()
        assert "Rematch" in event.rounds.get(number=2).matches.get().note


def test_public_pages_show_no_draft_and_nothing_of_a_child(client, organiser):
    event = make_event(organiser, planned_rounds=1, cut_size=2)
    child, *_ = enter(organiser, event, 4, JUNIOR, "Kid")
    round_ = draft(organiser, event)
    assert "Kid01" not in text(get(client, event, "pairings/")) + text(Client().get(child.secret_url))
    rounds.discard_draft(organiser, round_)
    play(organiser, event)
    publish(organiser, event)
    for path in (*PUBLIC, f"standings/{child.id}/"):
        page = get(client, event, path).content.decode()
        assert "Kid00 T." in page
        assert not any(private in page for private in ("Kid00 Test", "2017", child.secret)), path


def test_a_player_can_get_back_to_their_page_and_a_shared_device_can_forget(client, organiser):
    event = make_event(organiser)
    post(client, event, "", name="Ann Lee", is_own_device="on")
    link = event.players.get().secret_url
    assert client.cookies["player"]["path"] == event.get_absolute_url()
    assert all(link in get(client, event, path).content.decode() for path in ("", "pairings/", "standings/"))
    assert link not in post(client, event, "forget-me/").content.decode()


def test_a_player_reports_confirms_and_drops_from_their_page(client, organiser):
    match = publish(organiser, make_event(organiser, player_count=2, planned_rounds=2)).matches.get()
    winner, loser = match.first.secret_url, match.second.secret_url
    assert "Waiting for your opponent" in text(
        client.post(f"{winner}matches/{match.id}/", {"outcome": "first"}, follow=True)
    )
    assert "To agree, press “I lost”" in text(client.get(loser))
    client.post(f"{loser}matches/{match.id}/", {"outcome": "first"})
    assert "You have been dropped" in text(client.post(f"{loser}drop/", follow=True))
    assert standings_of(match.round.event)[0].player == match.first


def test_no_report_buttons_show_where_reporting_is_off(client, organiser):
    match = publish(organiser, make_event(organiser, player_count=2, level="cup")).matches.get()
    assert "I won" not in text(client.get(match.first.secret_url))


def test_staff_see_both_sides_of_a_dispute(staff_client, organiser):
    match = publish(organiser, event := make_event(organiser, player_count=2)).matches.get()
    report_result(match.first, match, "first")
    report_result(match.second, match, "tie")
    assert "The players disagree at table 1." in text(get(staff_client, event, "desk/"))
    assert f"{match.second} reports: Tie." in text(get(staff_client, event, "rounds/1/"))


def test_a_slip_saves_its_result_and_drop_or_neither(staff_client, organiser):
    one, two = publish(organiser, event := make_event(organiser, player_count=4)).matches.all()
    page = post(staff_client, event, "slips/?table=1", match=one.id, version=0, result="2 D1")
    assert f"Table 1: {one.second} wins. {one.first} drops." in text(page)
    assert page.context["next_table"] == 2

    results.enter_result(organiser, two, "tie", 0)
    page = post(staff_client, event, "slips/?table=2", match=two.id, version=0, result="1d2")
    assert "changed this result while you were looking" in text(page)
    assert list(event.players.exclude(dropped_at=None)) == [one.first]
    assert "Other players are at this table" in text(
        post(staff_client, event, "slips/?table=2", match=one.id, version=1, result="1")
    )


def test_a_result_meant_for_an_undone_pairing_does_not_land_on_the_new_one(staff_client, organiser):
    old = publish(organiser, event := make_event(organiser, player_count=4))
    seen = old.matches.first()
    rounds.undo_round(organiser, old, "Wrong")
    new = publish(organiser, event)
    page = post(staff_client, event, "rounds/1/tables/1/result/", match=seen.id, version=0, outcome="first")
    assert "paired again" in text(page)
    assert new.matches.first().outcome == ""


def test_a_late_correction_warns_with_its_rule_and_then_goes_through(staff_client, organiser):
    play(organiser, event := make_event(organiser, player_count=4), 3)
    sent = {"version": 1, "outcome": "tie", "reason": "Slip found"}
    warning = post(staff_client, event, "rounds/1/tables/1/result/", **sent).content.decode()
    assert all(words in warning for words in ("5.3.1.1", 'name="override"', 'value="Slip found"'))
    post(staff_client, event, "rounds/1/tables/1/result/", **sent, override="on")
    assert event.rounds.first().matches.first().outcome == "tie"


def test_the_arithmetic_behind_a_place(client, organiser):
    play(organiser, event := make_event(organiser, player_count=4), 3)
    page = text(get(client, event, f"standings/{event.players.earliest('id').id}/"))
    assert "3 + 3 + 3 = 9" in page
    assert "÷ 3 = 41.67%" in page  # opponents on 2/3, 1/3 and the 25% floor
    assert "0 wins in 3 rounds is 0.00%, raised to the minimum of 25.00%" in page


@pytest.mark.parametrize("path", ["pairings/", "standings/", "projector/", "desk/", "rounds/1/"])
def test_a_refresh_is_empty_until_there_is_news(staff_client, organiser, path):
    match = publish(organiser, event := make_event(organiser, player_count=2)).matches.get()
    seen = json.loads(re.search(r"hx-headers='(.*?)'", get(staff_client, event, path).content.decode())[1])
    assert get(staff_client, event, path, headers=seen).status_code == 304
    results.enter_result(organiser, match, "tie", 0)
    assert get(staff_client, event, path, headers=seen).status_code == 200


def test_public_pages_follow_corrections_and_renames_at_once(client, organiser):
    match = play(organiser, event := make_event(organiser, player_count=2)).matches.get()
    for version, outcome, leader in (
        (1, "double-loss", None),
        (2, "first", match.first),
        (3, "second", match.second),
    ):
        results.enter_result(organiser, match, outcome, version)
        top = get(client, event, "standings/").context["page"][0]
        assert (top.player if top.standing.points else None) == (leader and leader.id)
    assert "Renamed" not in text(get(client, event, "pairings/"))
    players.change_player(organiser, match.first, name="Renamed")
    assert "Renamed" in text(get(client, event, "pairings/"))


def test_settings_swaps_and_seating_are_saved_from_their_forms(staff_client, organiser):
    event = make_event(organiser, player_count=4)
    open_form(staff_client, event, "settings/", "Save settings").send(table_ranges="5+")
    player = event.players.first()
    post(staff_client, event, f"players/{player.id}/", seating="", fixed_table=2, awarded_byes=0)
    mine, other = draft(organiser, event).matches.all()
    assert (mine.table, other.table) == (2, 5)
    assert "More than one player fits" in text(
        post(staff_client, event, "rounds/1/swap/", one="Player", other="x")
    )
    post(staff_client, event, "rounds/1/swap/", one=player.name, other=other.first.name[-4:])
    assert player.seats.get().opponent == other.second


def test_a_huge_roster_is_refused_in_the_request(staff_client, organiser):
    huge = SimpleUploadedFile("roster.csv", b"Name\n" + b"A\n" * 100_001)
    assert "more than 100,000 rows" in text(
        post(staff_client, make_event(organiser), "players/import/", file=huge)
    )


def test_pairings_can_be_searched_without_accents(client, organiser):
    event = make_event(organiser)
    players.register_names(organiser, event, "Émile Roux\nBo Park\nCy Day\nDi Fox")
    publish(organiser, event)
    assert [row.name for row in get(client, event, "pairings/?name=emile").context["page"]] == ["Émile R."]

import re
from uuid import uuid4

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from rest_framework.test import APIClient

from judge.floor.services import staffing, tables
from judge.floor.services.records import Findings, save_call
from judge.replay.services import open_dispute
from judge.replay.worked_examples import worked_examples
from tests.builders import make_staff


@pytest.fixture
def head_client(client, floor):
    client.force_login(floor.head)
    return client


def pages(floor, penalty):
    table = f"matches/{floor.match.id}/"
    assistant = f"assistant/?player={floor.offender.id}&infraction=late.severe"
    paths = [
        "",
        "records/",
        "zones/",
        "penalties/",
        f"penalties/{penalty.id}/",
        table,
        f"{table}time/",
        assistant,
    ]
    return [floor.url(path) for path in paths]


def test_penalties_are_never_public(floor, client):
    penalty = floor.give("unsporting.major", "match-loss", note="Shouted zounds")
    public = [f"/e/{floor.event.code}/{page}" for page in ("", "pairings/", "standings/")]
    for url in [*public, floor.offender.secret_url, floor.opponent.secret_url]:
        assert not any(
            words in client.get(url, follow=True).text for words in ("Match Loss", "zounds", "nsporting")
        )
    assert {client.get(url).status_code for url in pages(floor, penalty)} == {302}
    client.force_login(make_staff(floor.event, "scorekeeper"))
    assert {client.get(url).status_code for url in pages(floor, penalty)} == {403}
    assert "Match Loss" not in client.get(floor.offender.get_absolute_url()).text
    client.force_login(floor.judge)
    assert "Match Loss" in client.get(floor.offender.get_absolute_url()).text


def test_no_page_makes_more_queries_in_a_larger_event(new_floor, client):
    def query_counts(size):
        floor = new_floor(players=size)
        staffing.set_post(floor.judge, floor.event, floor.judge, tables="1+")
        for match in floor.match.round.matches.all():
            floor.give("second-energy", "double-prize", to=match.first)
            penalty = floor.give("packed-up", "game-loss", by=floor.judge, to=match.second)
            save_call(floor.judge, match, Findings(fix="Play on", minutes=1))
            tables.log_call(floor.judge, match)
            tables.set_watching(floor.judge, match, True)
        client.force_login(floor.head)
        counts = []
        for url in pages(floor, penalty):
            with CaptureQueriesContext(connection) as queries:
                assert client.get(url).status_code == 200
            counts.append(len(queries))
        return counts

    assert query_counts(4) == query_counts(12)


def test_a_link_opens_the_assistant_filled_in(new_floor, client):
    floor = new_floor("palworld", level="2")
    client.force_login(floor.judge)
    asked = {"player": floor.offender.id, "infraction": "palworld:penalty:3.1.1.3", "note": "One card short"}
    page = client.get(floor.url("assistant/"), asked).text
    assert all(
        words in page
        for words in (floor.offender.name, "Warning to Loss of Match", "One card short</textarea>")
    )


def test_an_illegal_step_in_a_replay_leads_back_to_the_call(new_floor, client):
    floor = new_floor("palworld")
    client.force_login(floor.judge)
    dispute = open_dispute(floor.judge, worked_examples()["03-taunt-ignored"].text, floor.match)
    offence = f"player={floor.match.first_id}&amp;infraction=palworld%3Apenalty%3A3.3&amp;note="
    link = f"{floor.url(f'matches/{floor.match.id}/')}?dispute={dispute.id}&amp;{offence}"
    assert link in client.get(dispute.get_absolute_url()).text


def test_odd_addresses_get_a_page(floor, head_client):
    for odd in ("9" * 30, "²", "-1", "🃏", "x" * 3000):
        asked = dict.fromkeys(("player", "match", "q", "who", "note", "minutes", "answers", "table"), odd)
        for url in ("", "assistant/", f"matches/{floor.match.id}/", f"matches/{floor.match.id}/time/"):
            assert head_client.get(floor.url(url), asked, follow=True).status_code == 200
    assert "not in this game" in head_client.get(floor.url("assistant/"), {"infraction": "nonsense"}).text


def test_another_events_records_are_out_of_reach(new_floor, floor, head_client):
    other = new_floor()
    for path in (f"matches/{other.match.id}/", f"penalties/{other.give('markers', 'warning').id}/"):
        assert head_client.get(floor.url(path)).status_code == 404
    sent = {"key": uuid4(), "rank": "warning", "match": other.match.id}
    page = head_client.post(floor.url(f"assistant/?player={floor.offender.id}&infraction=markers"), sent)
    assert "did not play in that match" in page.text


def test_a_kept_entry_is_answered_in_json_and_only_for_its_own_judge(floor, head_client):
    def send(judge, minutes):
        entry = {"key": uuid4(), "minutes": minutes}
        return head_client.post(
            floor.url(f"matches/{floor.match.id}/"), entry, headers={"X-Kept-By": str(judge.id)}
        )

    assert send(floor.judge, 3).status_code == 400
    assert "60" in send(floor.head, 61).json()["refusal"]
    assert not floor.match.extensions.exists()
    assert send(floor.head, 3).json() == {"url": floor.event.calls.get().record.get_absolute_url()}


def test_closing_a_call_offers_its_length_as_an_extension(floor, head_client):
    call = tables.log_call(floor.head, floor.match)
    page = head_client.post(floor.url(f"calls/{call.id}/"), {"ruling": "It stands"}, follow=True)
    assert (page.context["form"]["minutes"].value(), floor.event.calls.get().ruling) == (1, "It stands")


def test_the_bar_finds_the_one_event_being_judged(floor, head_client, new_floor):
    floor.event.date = floor.event.created_at.date()
    floor.event.save()
    assert head_client.get("/floor/assistant/").url == floor.url("assistant/")


def test_the_api_runs_the_floor(floor):
    api, root = APIClient(), f"/api/events/{floor.event.code}/floor/"
    api.force_authenticate(make_staff(floor.event, "scorekeeper"))
    assert api.get(f"{root}penalties/").status_code == 403

    api.force_authenticate(floor.judge)
    table = {row["id"]: row for row in api.get(f"{root}infractions/", {"player": floor.offender.id}).json()}
    assert table["late.major"]["supported"] == ["game-loss"]
    call = api.post(f"{root}calls/", {"match": floor.match.id, "kind": "head-judge"}).json()
    api.post(f"{root}matches/{floor.match.id}/extensions/", {"minutes": 3})
    api.put(f"{root}matches/{floor.match.id}/watch/")
    api.post(f"{root}zones/", {"judge": str(floor.judge), "tables": "1"})
    expected = {"seconds_left": 33 * 60, "watcher": str(floor.judge), "zone_judges": [str(floor.judge)]}
    assert expected.items() <= api.get(f"{root}tables/").json()[0].items()
    decision = {"player": floor.offender.id, "infraction": "late.major", "rank": "game-loss"}
    assert "deviation" in api.post(f"{root}penalties/", {**decision, "rank": "warning"}).json()
    penalty = api.post(f"{root}penalties/", decision).json()

    api.force_authenticate(floor.head)
    assert api.post(f"{root}calls/{call['id']}/take/").json()["taken_by"] == str(floor.head)
    assert api.post(f"{root}calls/{call['id']}/close/", {"ruling": "Upheld"}).json()["closed_at"]
    assert api.post(f"{root}penalties/{penalty['id']}/steps/", {"action": "confirmed"}).json()["took_match"]
    assert '"Tardiness","Major","Game Loss"' in api.get(f"{root}penalties.csv?with-gaps=true").text


def test_a_players_phone_has_a_call_button_only_once_it_is_turned_on(floor, head_client):
    def is_shown():
        return (
            " hidden"
            not in re.search(f'<form[^>]*"{url}"[^>]*>', Client().get(floor.offender.secret_url).text)[0]
        )

    url = f"{floor.offender.secret_url}call/"
    assert not is_shown()
    head_client.post(floor.url("zones/phones/"), {"allow": ""})
    assert is_shown()
    assert "A judge has been called" in Client().post(url, follow=True).text
    assert floor.event.calls.get().raised_by is None

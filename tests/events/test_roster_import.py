import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from rest_framework.test import APIClient

from events.services import players, rosters
from judge.privacy.erasure import erase_player
from tests.builders import make_event
from tests.events.days import refused

DOUBTFUL = "No,Name,League card\n1,Zoë Lee,1234567\n"


@pytest.fixture
def event(organiser):
    return make_event(organiser)


@pytest.fixture
def send(organiser, event, finish_jobs):
    client = APIClient()
    client.force_authenticate(organiser)

    def send(data, **fields):
        fields["file"] = SimpleUploadedFile("roster.csv", data)
        response = client.post(f"/api/events/{event.code}/players/import/", fields, "multipart")
        finish_jobs()
        return (client.get(response["Location"]) if response.status_code == 202 else response).json()

    return send


def test_the_api_names_the_columns_used_and_ignored(send):
    assert send(b"Name,Email,DOB\nAnn Lee,,2015")["message"] == (
        "1 player added. Columns used: “Name” (name), “DOB” (birth year). Ignored: “Email”."
    )


def test_the_api_refuses_in_doubt_until_it_is_told(send, event):
    data = DOUBTFUL.encode("mac-roman")
    job = send(data)
    assert (job["state"], event.players.count()) == ("failed", 0)
    assert "“League card” may hold" in job["message"]
    assert "No column is headed “Card”" in send(data, columns='{"Card": "name"}')["message"]
    assert "official_id" in str(send(data, columns='{"Name": "nickname"}'))
    send(data, columns=json.dumps({"Name": "name", "League card": "official_id"}), encoding="mac-roman")
    assert list(event.players.values_list("name", "official_id")) == [("Zoë Lee", "1234567")]


def test_the_page_reads_a_file_with_no_headings_and_keeps_it_to_its_event(
    organiser, event, staff_client, finish_jobs
):
    url = f"/e/{event.code}/players/import/"
    page = staff_client.post(url, {"file": SimpleUploadedFile("r.csv", b"Ann Lee,2015\nBo Park,1999")})
    assert "No row names the columns" in page.text
    chosen = {"column_0": "name", "column_1": "birth_year", "no_header": "on", "import": ""}
    chosen["upload"] = page.context["uploaded"]["upload"].value()
    elsewhere = staff_client.post(f"/e/{make_event(organiser).code}/players/import/", chosen)
    assert "no longer kept" in elsewhere.text
    assert "More than one column" in staff_client.post(url, chosen | {"column_1": "name"}).text
    staff_client.post(url, chosen)
    finish_jobs()
    assert set(event.players.values_list("name", "birth_year")) == {("Ann Lee", 2015), ("Bo Park", 1999)}


def test_an_erased_player_is_in_no_waiting_file_and_does_not_come_back(organiser, event):
    data = b"Name,Player ID\nAnn Lee,1234567\nBo Park,2345678"
    ann = players.register(organiser, event, name="Ann Lee", official_id="1234567")
    upload = rosters.keep_upload(organiser, event, data)
    players.set_dropped(organiser, ann, True)
    erase_player(organiser, ann)
    with refused("no longer kept"):
        rosters.opening_of(event, upload)
    counts = rosters.import_roster(organiser, event, data)
    assert (counts.added, counts.erased) == (1, 1)

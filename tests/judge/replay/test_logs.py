import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from events.services import lists, rounds
from judge.privacy.mentions import Mentions
from judge.replay import services
from judge.replay.models import StoredDispute
from judge.replay.pokemon.logs import LogReplay, log_of
from judge.replay.replaying import replayed
from judge.replay.worked_examples import worked_examples
from tests.builders import make_event
from tests.judge.replay.test_api import client_of
from tests.judge.replay.test_damage import words
from tests.judge.replay.test_pages import post, shown
from tests.shared_data import SHARED_DATA, needs_shared_data

LOG = worked_examples()["18-live-log"].text
WRONG_LINE = 27  # Dragon Headbutt does 70
ONE_TURN = "\n".join(LOG.splitlines()[:16])
"""Miraidon ex has not attacked yet, so only a list can say which card it is."""


def paste(client, text, url=None, **more):
    return shown(client.post(url or reverse("replay:index"), {"log": "", "text": text, **more}, follow=True))


def test_a_pasted_log_leads_with_its_fault_and_the_line_at_fault(staff_client):
    page = words(paste(staff_client, LOG))
    assert "1 fault" in page
    assert (
        page.index(f"Log line {WRONG_LINE} :")
        < page.index(LOG.splitlines()[WRONG_LINE - 1])
        < page.index("Turn 1")
    )
    assert "Turn 3 · Sample1 Fault" in page
    assert "Turn 6" not in page


def test_the_log_outlasts_edits_and_can_be_read_again(staff_client):
    paste(staff_client, "", file=SimpleUploadedFile("log.txt", LOG.encode("utf-16")))
    stored = StoredDispute.objects.get()
    first_reading = stored.text
    post(staff_client, stored, "?action=9", remove="")
    assert stored.text != first_reading
    assert staff_client.get(reverse("replay:log", args=[stored.id]), {"download": ""}).text == LOG
    post(staff_client, stored, "file/", restore=1)
    assert (stored.text, stored.version) == (first_reading, 5)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("Pokémon: 12", "not a Live battle log"), ("Préparation\nA a choisi pile.", "French")],
)
def test_what_cannot_be_read_is_refused_and_stays_in_its_box(staff_client, text, cause):
    page = paste(staff_client, text, first_list="4 Dreepy")
    assert all(each in page for each in (cause, text, "4 Dreepy"))
    assert not StoredDispute.objects.exists()


def test_a_cut_off_log_says_where_it_stops(staff_client):
    assert "stops at log line 16" in paste(staff_client, ONE_TURN)


@pytest.mark.parametrize("code", ["TEF 122", "ASC 73"])
@pytest.mark.parametrize("source", ["pasted", "handed in"])
def test_a_list_tells_cards_apart(staff_client, organiser, source, code):
    drafted = rounds.draft_round(organiser, make_event(organiser, "pokemon", 2), 1, 1, False)
    rounds.publish(organiser, drafted)
    match, decklist = drafted.matches.get(), f"4 Miraidon ex {code}\n56 Lightning Energy"
    if source == "handed in":
        lists.submit_list(organiser, match.first, decklist, "Handed in late")
    url = reverse("replay:table", args=[drafted.event.code, match.id])
    page = paste(staff_client, ONE_TURN, url, second_list=decklist * (source == "pasted"))
    stored = match.disputes.get()
    assert f"B active: Miraidon ex {code}" in stored.text
    assert ("# 56 Lightning Energy" in stored.text) == (source == "pasted")
    assert "· Sample1" in words(page)
    assert f'href="{stored.get_absolute_url()}' in shown(staff_client.get(url))


def test_the_api_takes_a_log(organiser):
    api = client_of(organiser)
    assert [each["line"] for each in api.post("/api/replay/", {"text": LOG}).json()["faults"]] == [WRONG_LINE]
    opened = api.post("/api/disputes/", {"text": LOG, "lists": ["4 Dreepy ASC 158"]}, format="json").json()
    found = api.get(f"/api/disputes/{opened['id']}/log/").json()
    assert (found["log"], [each["log_line"] for each in found["faults"]]) == (LOG, [WRONG_LINE])
    assert api.post("/api/replay/", {"text": LOG, "lists": ["1 Budew"] * 3}, format="json").status_code == 400


def test_a_name_used_as_a_handle_is_erased_from_the_log_and_from_what_quotes_it():
    mentions = Mentions(["Sample1"], [])
    assert "Sample1" not in mentions.in_dispute(LOG, mentions.erased)
    quoting = "the log says “Sample1 won”\n- unchecked: Log line 3: “Sample1 won”\n"
    assert "Sample1" not in mentions.in_dispute(quoting, mentions.erased)


@needs_shared_data
def test_a_real_logs_turns_are_those_that_it_announces(organiser):
    text = min((SHARED_DATA / "pokemon" / "logs").glob("hij-*")).read_text(encoding="utf-8")
    stored = services.open_dispute(organiser, text)
    turns = LogReplay(replayed(stored.text).trace(), log_of(stored)).turns
    assert len(turns) == sum(line.strip().endswith("'s Turn") for line in text.splitlines())

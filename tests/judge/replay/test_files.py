from django.urls import reverse

from events.services import rounds
from judge.replay import files, rulings, services
from judge.replay.pokemon.logs import log_of
from judge.replay.replaying import replayed
from judge.replay.seats import seated
from tests.builders import make_event
from tests.judge.replay.paging import shown


def test_an_export_has_the_names_and_rulings_and_is_imported_at_a_table(staff_client, example, match):
    stored = example(3, match)
    rulings.issue_ruling(services.Editing(stored.opened_by, stored, 1), "Life goes back to 6.", 1)
    text = shown(staff_client.get(reverse("replay:file", args=[stored.id]), {"download": ""}))
    for said in (f"player B: {match.second.label}", "Life goes back to 6.", "Adopts: What should have"):
        assert said in text
    swapped = (
        text.replace("player A", "player X").replace("player B", "player A").replace("player X", "player B")
    )
    staff_client.post(reverse("replay:table", args=[match.round.event.code, match.id]), {"text": swapped})
    imported = replayed(match.disputes.exclude(id=stored.id).get().text).dispute
    assert imported.branches == replayed(stored.text).dispute.branches
    assert seated(match, imported) == {"A": match.second, "B": match.first}


def test_a_log_travels_with_its_dispute(organiser, example):
    stored = example(18)
    imported = files.import_file(organiser, files.exported(stored))
    assert log_of(imported).splitlines() == log_of(stored).splitlines()
    assert replayed(imported.text).dispute == replayed(stored.text).dispute


def test_a_logs_ruling_names_the_players_as_the_log_letters_them(staff_client, organiser, example):
    drafted = rounds.draft_round(organiser, make_event(organiser, "pokemon", 4), 1, 1, False)
    rounds.publish(organiser, drafted)
    match = drafted.matches.get(table=1)
    match.round.refresh_from_db()
    stored = example(18, match)
    ruling = rulings.rule_on(organiser, stored, "")
    sheet = shown(staff_client.post(ruling.get_absolute_url(), {"paper": "a4", "as_page": ""}))
    assert "Sample1 evolves Dreepy into Drakloak" in sheet
    assert match.first.name not in sheet


def test_a_failed_import_shows_its_error_first(staff_client):
    page = shown(staff_client.post(reverse("replay:index"), {"text": "floorjudge dispute 1\ngame: chess"}))
    assert page.index("is not a game") < page.index("<textarea") < page.index("New Palworld dispute")

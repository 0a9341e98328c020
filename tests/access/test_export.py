import io
import json
import zipfile

from django.apps import apps

from foundation.jobs.models import Job
from judge.privacy.export import event_archive
from judge.privacy.holdings import tables_of, tables_of_store
from tests.access.scene import BIRTH_YEAR, DISPUTE, NAME
from tests.builders import make_event

NOT_AN_EVENTS_RECORD = {
    *("ExtensionReceipt", "Watch", "Invitation", "TomWatch", "Change"),  # of use only while it runs
    *("Claim", "ClaimCode", "TeamInvitation", "StaffRequest"),  # ways in, which expire
    "TomFile",  # exported as the file itself
    *("OfficialDocument", "OfficialSection"),
}


def test_every_table_is_exported_or_known_not_to_be(organiser):
    ours = {
        model.__name__
        for model in apps.get_models()
        if model.__module__.startswith(("events.", "judge.", "decklists."))
    }
    event = make_event(organiser)
    tables = [*tables_of(event).values(), *tables_of_store(event.store).values()]
    exported = {table.model.__name__ for table in tables}
    assert ours - exported == NOT_AN_EVENTS_RECORD


def test_the_export_holds_the_whole_event_and_no_secret_or_other_event(scene):
    make_event(scene.staff["organiser"], player_count=2, name="Another")
    archive = zipfile.ZipFile(io.BytesIO(event_archive(scene.event, lambda done, total: None)))

    def records(name):
        return [json.loads(line) for line in archive.read(f"records/{name}.jsonl").splitlines()]

    child = records("players")[0]
    assert (child["name"], child["birth_year"], len(records("players"))) == (NAME, BIRTH_YEAR, 8)
    assert [each["decklist"] for each in records("list-versions")] == [child["decklist"]]
    assert [each["rank"] for each in records("penalties")] == ["game-loss", "disqualification"]
    assert records("penalties")[0]["judge"] == scene.staff["head-judge"].username
    assert (len(records("matches")), records("disputes")[0]["text"]) == (8, DISPUTE)
    assert NAME in archive.read("standings.csv").decode()
    everything = "".join(archive.read(name).decode() for name in archive.namelist())
    for absent in (scene.child.secret, scene.parts["invitation"], "Another", "Player N000", "md5$"):
        assert absent not in everything


def test_an_organiser_downloads_it_under_a_safe_name(staff_client, organiser, finish_jobs):
    event = make_event(organiser, player_count=2, name='../"Winter"\r\nOpen')
    staff_client.post(f"/e/{event.code}/archive/")
    finish_jobs()
    response = staff_client.get(f"/jobs/{Job.objects.get().id}/file/")
    assert response["Content-Disposition"].endswith('filename="winter-open.zip"')
    assert b"Player N001" in zipfile.ZipFile(io.BytesIO(response.getvalue())).read("players.csv")

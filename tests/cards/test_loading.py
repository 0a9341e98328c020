import json
import time

import pytest
import urllib3
from django.core.exceptions import PermissionDenied
from django.core.files.uploadedfile import SimpleUploadedFile

from cards import services
from cards.catalogue.shipped import shipped_cards
from cards.live import current_cards, note_shipped_data, printed_text
from cards.models import CardText, ImportedRecord
from cards.syncing import http
from floorjudge.cli import main
from foundation.accounts.models import User
from foundation.jobs.local import run_next
from foundation.jobs.models import Job
from judge.engine.games import rules_for
from tests.cards.mock_sources import (
    NEW_CARDS,
    NEW_SET,
    POKEMONTCG_SET,
    palworld_row,
    pokemontcg_card,
)
from tests.decklists.checking import check, faults, palworld_deck, pokemon_deck
from tests.shared_data import SHARED_DATA, needs_shared_data

pytestmark = pytest.mark.django_db


def load(*documents):
    return services.import_files(
        None, [(f"file{n}", json.dumps(d).encode()) for n, d in enumerate(documents)]
    )


def sync(*keys):
    return services.sync(None, keys, lambda done, total: None)


def pokemon_faults(*lines, **terms):
    return faults(check(pokemon_deck(*lines), cards=current_cards("pokemon"), **terms))


def palworld_faults(*lines):
    return faults(check(palworld_deck(*lines), "palworld", cards=current_cards("palworld")))


def test_a_new_set_is_legal_from_its_second_friday_and_brings_reprints_back():
    assert pokemon_faults("1 Testmon ZZA 1", "1 Iono PAL 185") == ["unknown-card?", "rotated"]
    assert load(NEW_CARDS, [NEW_SET]).loaded[0] == "Card files: 3 new printings, 0 changed, 2 printed texts."
    assert pokemon_faults("1 Testmon ZZA 1", "1 Iono PAL 185", on="2026-12-17") == [
        "not-yet-legal",
        "rotated",
    ]
    assert pokemon_faults("1 Testmon ZZA 1", "1 Iono PAL 185", on="2026-12-18") == []
    assert pokemon_faults("5 Test Energy ZZA 3") == ["copy-limit"]


def test_loading_the_same_again_changes_nothing():
    load([NEW_SET], NEW_CARDS)
    generation = current_cards("pokemon").generation
    assert load([NEW_SET], NEW_CARDS).loaded == ["Card files: nothing new."]
    assert current_cards("pokemon").generation == generation


def test_a_source_that_lacks_a_fact_does_not_disagree_and_one_that_differs_does():
    load([NEW_SET], NEW_CARDS)
    load([POKEMONTCG_SET], [pokemontcg_card(1, mark=None)])
    assert pokemon_faults("1 Testmon ZZA 1") == []
    load([pokemontcg_card(1, mark="G")])
    assert pokemon_faults("1 Testmon ZZA 1") == ["disputed-card?"]
    load([pokemontcg_card(1, mark="J")])
    assert pokemon_faults("1 Testmon ZZA 1") == []


def test_an_import_cannot_undo_a_correction():
    jet = {
        "id": "sv08-252",
        "localId": "252",
        "category": "Energy",
        "name": "Jet Energy",
        "regulationMark": "H",
    }
    load([jet], {"items": [palworld_row("EBP02-022", "Axel's Gambit", card_kind="Event", color="Red")]})
    assert pokemon_faults("1 Jet Energy SSP 252") == ["rotated"]
    assert palworld_faults("4 EBP01-001", "4 EBP01-002", "1 EBP02-022") == ["lucky-limit"]


def test_palworld_sources_that_disagree_matter_only_where_they_decide():
    kitsun = palworld_row("EBP01-007", "Kitsun – Wyrmbane Fangs", color="Blue", card_kind_sub="Lucky Pal")
    load({"items": [kitsun]})
    assert palworld_faults("4 EBP01-001", "4 EBP01-002", "1 EBP01-007") == ["lucky-limit?", "color-limit?"]
    assert palworld_faults("4 EBP01-001", "4 EBP01-002") == []


def test_cards_whose_set_has_no_record_are_passed_over():
    assert "zz01" in load(NEW_CARDS).passed_over[0]
    assert not ImportedRecord.objects.exists()


def test_a_damaged_file_is_left_out_whole_and_named():
    cut_off = json.dumps(NEW_CARDS).encode()[:-40]
    nameless = json.dumps([NEW_CARDS[0], {**NEW_CARDS[1], "name": ""}]).encode()
    files = [
        ("sets", json.dumps([NEW_SET]).encode("utf-16")),
        ("cut", cut_off),
        ("nameless", nameless),
        ("a", b"\xff"),
    ]
    account = services.import_files(None, files)
    assert [line.split(":")[0] for line in account.failed] == [
        "cut is cut off or is not JSON (line 1).",
        "nameless is damaged at record 2",
    ]
    assert account.passed_over == ["a is not card data or a rules document"]
    assert len(current_cards("pokemon")) == len(shipped_cards("pokemon"))


def test_sync_follows_each_sources_paging(sources):
    account = sync("bushiroad", "tcgdex")
    assert account.failed == []
    assert palworld_faults("4 ETD03-130 Testpal – Number 130") == []
    assert pokemon_faults("1 Testmon ZZA 1") == []
    cards = current_cards("pokemon")
    assert printed_text("pokemon", cards, cards.get("zz01-001")).text == "Nudge: Made-up text."
    assert "/tcgdex/en/cards/A9-001" not in sources.requests


def test_a_second_sync_fetches_no_card_again(sources):
    sync("tcgdex")
    sources.requests.clear()
    assert sync("tcgdex").loaded == ["TCGdex: nothing new."]
    assert not [path for path in sources.requests if "/cards/" in path]


def on_page_two(change):
    return lambda path, query, reply: (
        change(reply) if query.get("page") == "2" and "card-list" in path else reply
    )


@pytest.mark.parametrize(
    ("tamper", "cause"),
    [
        (on_page_two(lambda reply: 500), "answered 500"),
        (on_page_two(lambda reply: 403), "answered 403"),
        (on_page_two(lambda reply: {**reply, "items": []}), "gave 100 of 130"),
        (on_page_two(lambda reply: {**reply, "items": reply["items"][:5]}), "gave 105 of 130"),
        (on_page_two(lambda reply: b"<html>Maintenance</html>"), "other than JSON"),
        (on_page_two(lambda reply: {"error": "x"}), "shape"),
        (
            on_page_two(lambda reply: {**reply, "items": [{**r, "card_kind": "?"} for r in reply["items"]]}),
            "damaged",
        ),
        (
            lambda path, query, reply: {"total": 0, "items": []} if path.endswith("list") else reply,
            "no cards",
        ),
        (lambda path, query, reply: 503 if "rule-qa" in path else reply, "answered 503"),
    ],
)
def test_a_failed_empty_or_partial_reply_changes_nothing(sources, tamper, cause):
    sources.tamper = tamper
    (failure,) = sync("bushiroad").failed
    assert cause in failure
    assert (
        ImportedRecord.objects.count(),
        CardText.objects.count(),
        current_cards("palworld").generation,
    ) == (0, 0, 0)


def test_one_missing_card_fails_that_source_alone(sources):
    sources.tamper = lambda path, query, reply: 404 if path.endswith("zz01-003") else reply
    account = sync("tcgdex", "bushiroad")
    assert [line.split()[0] for line in (*account.failed, *account.loaded)] == [
        "TCGdex",
        "Bushiroad:",
        "Bushiroad:",
        "Palworld:",
    ]
    assert pokemon_faults("1 Testmon ZZA 1") == ["unknown-card?"]


def test_a_passing_fault_is_retried_and_a_lasting_one_is_given_up_on(sources, monkeypatch):
    sources.tamper = lambda path, query, reply: 503 if len(sources.requests) < 3 else reply
    assert sync("bushiroad").failed == []

    monkeypatch.setattr(http, "TIMEOUT", urllib3.Timeout(0.05))
    sources.requests.clear()
    sources.tamper = lambda path, query, reply: time.sleep(0.3)
    assert "Timeout" in sync("bushiroad").failed[0]
    assert len(sources.requests) == http.TRIES


def test_the_sync_command_reports_a_failure_with_exit_code_2(sources, capsys):
    assert main(["sync", "--game", "palworld"]) == 0
    assert "130 new printings" in capsys.readouterr().out
    sources.tamper = lambda path, query, reply: 403
    assert main(["sync", "--game", "pokemon"]) == 2
    assert "TCGdex answered 403" in capsys.readouterr().err


def test_files_are_loaded_from_the_staff_page_as_a_job(finish_jobs, staff_client):
    uploads = [
        SimpleUploadedFile(f"{n}.json", json.dumps(d).encode()) for n, d in enumerate([[NEW_SET], NEW_CARDS])
    ]
    job_url = staff_client.post("/catalogue/", {"files": uploads}).url
    finish_jobs()
    assert "3 new printings" in staff_client.get(job_url).text
    assert pokemon_faults("1 Testmon ZZA 1") == []


def test_a_sync_from_the_staff_page_is_a_job_with_progress(sources, staff_client):
    staff_client.post("/catalogue/", {"source": "tcgdex"})
    run_next("printing")
    job = Job.objects.get()
    assert (job.state, job.done, job.total) == ("done", 6, 6)


def test_only_the_sites_manager_changes_the_catalogue(client):
    stranger = User.objects.create_user("stranger", can_create_events=True)
    client.force_login(stranger)
    assert client.post("/catalogue/", {"source": "tcgdex"}).status_code == 403
    with pytest.raises(PermissionDenied):
        services.import_files(stranger, [])


def test_an_upgrade_with_other_data_starts_a_generation_once():
    for fingerprint, generation in [("a", 1), ("a", 1), ("b", 2)]:
        note_shipped_data(fingerprint)
        assert current_cards("palworld").generation == generation


@needs_shared_data
@pytest.mark.slow
def test_importing_the_rival_copies_changes_no_fact_that_a_verdict_reads_and_twice_changes_nothing(capsys):
    assert main(["import", str(SHARED_DATA)]) == 0
    assert "questions.jsonl is not card data" in capsys.readouterr().out
    assert tuple(current_cards("palworld")) == tuple(shipped_cards("palworld"))
    facts = [
        [card._replace(packed_stats="") for card in cards("pokemon")]
        for cards in (current_cards, shipped_cards)
    ]
    assert facts[0] == facts[1]
    assert tuple(current_cards("pocket")) == tuple(shipped_cards("pocket"))
    for game in ("palworld", "pokemon"):
        engines = [rules_for(game, cards) for cards in (current_cards(game), shipped_cards(game))]
        cards = zip(current_cards(game), shipped_cards(game), strict=True)
        assert [now.id for now, was in cards if engines[0].coverage(now) != engines[1].coverage(was)] == []

    def stored():
        rows = [list(model.objects.order_by("id").values_list()) for model in (ImportedRecord, CardText)]
        return current_cards("pokemon").generation, rows

    before = stored()
    assert len(before[1][1]) > 19_000
    assert main(["import", str(SHARED_DATA)]) == 0
    assert stored() == before

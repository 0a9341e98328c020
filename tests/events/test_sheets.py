import io

import pytest
from django.urls import reverse
from pypdf import PdfReader

from cards.catalogue.shipped import shipped_palworld, shipped_pokemon
from events.services import lists, players, sheets
from foundation.jobs.models import Job
from foundation.printing import pdf
from tests.builders import make_event, sample_list


def pages(event, paper="a4"):
    made = sheets.sheets_pdf(event, sheets.chosen_players(event), paper, lambda done, total: None)
    return PdfReader(io.BytesIO(made)).pages


def longest_names(cards, count):
    return sorted(cards.distinct(cards), key=lambda card: -len(card.name))[:count]


def test_a_sheet_lays_the_deck_out_with_totals_findings_checks_and_room_to_sign(organiser):
    event = make_event(organiser)
    players.register(
        None, event, sample_list("pokemon", "flawed"), name="Zoë <b>Ünal</b> 山田", official_id="12345"
    )
    (text,) = [" ".join(page.extract_text().split()) for page in pages(event)]
    in_order = [
        "Zoë <b>Ünal</b> 山田",
        "12345",
        "List version 1",
        "Illegal · 60 cards",
        "Pokémon: 16",
        "☐ 4 Dreepy",
    ]
    in_order += [
        "Supporters: 12",
        "Items: 17",
        "Energy: 12",
        "Not identified: 3",
        "Line 13: Iono",
        "TCG Handbook 4.1.1",
    ]
    in_order += ["Sleeves", "language", "proxies", "Judge ___", "Player ___"]
    positions = [text.replace("ﬁ", "fi").index(words) for words in in_order]
    assert positions == sorted(positions)


@pytest.mark.parametrize(("paper", "width"), [("a4", 595), ("letter", 612)])
@pytest.mark.parametrize(("game", "cards"), [("palworld", shipped_palworld), ("pokemon", shipped_pokemon)])
def test_every_player_gets_exactly_one_page_however_long_the_list(organiser, game, cards, paper, width):
    event = make_event(organiser, game, name="W" * 120)
    unknown = "".join(f"\n1 {'Zzyzx ' * 45}{n}" for n in range(6))
    texts = [
        "\n".join(f"1 {card.code}" for card in longest_names(cards(), n)) + unknown for n in (12, 22, 54, 200)
    ]
    for number, text in enumerate([*texts, ""]):
        players.register(None, event, text, name=f"{number}{'W' * 79}")
    lists.submit_list(organiser, players.register(None, event, name="On Paper"), None)
    printed = pages(event, paper)
    assert [round(page.mediabox.width) for page in printed] == [width] * 6
    assert all("Judge ___" in page.extract_text() for page in printed)
    assert ["more lines" in page.extract_text() for page in printed[:4]] == [False, False, False, True]


def test_printing_is_a_job_with_progress(finish_jobs, staff_client, organiser):
    event = make_event(organiser, "palworld", player_count=3)
    job_url = staff_client.post(reverse("events:sheets", args=[event.code]), {"paper": "a4"}).url
    finish_jobs()
    job = Job.objects.get()
    assert (job.queue, job.done, job.total) == ("printing", 3, 3)
    printed = PdfReader(io.BytesIO(staff_client.get(f"{job_url}file/").getvalue())).pages
    assert ["markers" in page.extract_text() for page in printed] == [True] * 3


def test_a_table_that_does_not_exist_is_named(staff_client, organiser):
    url = reverse("events:sheets", args=[make_event(organiser, player_count=2).code])
    assert "has no table 7" in staff_client.post(url, {"paper": "a4", "table": 7}).text


def test_without_pango_the_site_names_the_command_and_offers_a_page(staff_client, organiser, monkeypatch):
    def fail_to_load(name):
        raise OSError("cannot load library 'libpango-1.0-0'")

    monkeypatch.setattr(pdf, "import_module", fail_to_load)
    monkeypatch.setattr(pdf, "_weasyprint", pdf._weasyprint.__wrapped__)
    url = reverse("events:sheets", args=[make_event(organiser, player_count=2).code])
    assert "install" in staff_client.get(url).text
    page = staff_client.post(url, {"paper": "a4"}).text
    assert (page.count('class="sheet"'), "print.css" in page, Job.objects.count()) == (2, True, 0)

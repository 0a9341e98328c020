"""What the public endpoints are reported to answer, and knowing when to ask them."""

import re
from datetime import date

import pytest
from django.utils import timezone

from cards import services
from cards.forms import PokemonCardForm
from cards.importing.recognise import MAX_VALUES
from cards.live import current_cards
from decklists.freshness import lags
from floorjudge.cli import main
from foundation.accounts.models import User
from foundation.jobs.local import run_next
from tests.cards.mock_sources import NEW_CARDS, NEW_SET, palworld_row
from tests.cards.test_loading import load, palworld_faults, pokemon_faults, sync
from tests.decklists.checking import check, faults, palworld_deck, pokemon_deck

pytestmark = pytest.mark.django_db

UNMARKED = [{**card, "regulationMark": None} for card in NEW_CARDS]


def without_marks(path, query, reply):
    return {**reply, "regulationMark": None} if "/cards/" in path else reply


@pytest.mark.parametrize(("code", "day"), [("EBP09", date(2027, 3, 5)), ("ETD04", date(2027, 1, 8))])
def test_a_fetched_set_is_legal_from_the_date_that_bushiroad_gives(sources, code, day):
    sources.products.append({"code": code, "type": "pack", "date": f"{day:%Y.%m.%d}"})
    sources.palworld.append(palworld_row(f"{code}-001", "Testpal – Yet to Come"))
    assert sync("bushiroad").failed == []
    assert palworld_faults(f"1 {code}-001") == ["not-yet-legal"]
    assert (
        faults(check(palworld_deck(f"1 {code}-001"), "palworld", on=day, cards=current_cards("palworld")))
        == []
    )
    assert sync("bushiroad").loaded == ["Bushiroad: nothing new."]


def test_a_product_with_no_cards_or_no_date_is_named(sources):
    sources.products += [{"code": "EBP08", "date": "2026.12.01"}, {"code": "EBP09"}]
    sources.palworld.append(palworld_row("EBP09-001", "Testpal – Undated"))
    assert sync("bushiroad").passed_over == [
        "product EBP08, which Bushiroad lists with no cards",
        "the release date of EBP09, which Bushiroad does not give",
    ]
    assert palworld_faults("4 ETD03-130") == []


def test_a_source_that_drops_a_mark_does_not_take_it_away():
    load([NEW_SET], NEW_CARDS)
    load(UNMARKED)
    assert pokemon_faults("1 Testmon ZZA 1", "1 Iono PAL 185") == []


def test_a_mark_that_a_judge_typed_outlasts_a_source_that_lacks_it(organiser):
    typed = {"name": "Testmon", "code": "ZZA 1", "kind": "Pokémon:Basic", "type": "Grass", "mark": "J"}
    form = PokemonCardForm({**typed, "released": "2026-12-04"})
    assert form.is_valid()
    services.add_card_by_hand(organiser, "", form.records())
    load([NEW_SET], UNMARKED)
    assert pokemon_faults("1 Testmon ZZA 1") == []


def test_an_unmarked_card_cannot_be_verified_and_is_fetched_until_it_has_its_mark(sources):
    sources.tamper = without_marks
    sync("tcgdex")
    assert pokemon_faults("1 Testmon ZZA 1", "1 Iono ZZA 2") == ["disputed-card?"] * 2
    sources.tamper = lambda path, query, reply: reply
    sync("tcgdex")
    assert pokemon_faults("1 Testmon ZZA 1", "1 Iono ZZA 2") == []


def test_sync_loads_translated_names_and_names_a_language_that_fails(sources):
    sources.tamper = lambda path, query, reply: 403 if "/de/" in path else reply
    account = sync("tcgdex")
    assert pokemon_faults("1 Énergie d'Essai", "1 Énergie d'Essai ZZA 3") == []
    assert account.passed_over == ["some names in “de”, since TCGdex answered 403 for de/sets/zz01"]


def test_import_loads_translated_names_once():
    load([NEW_SET], NEW_CARDS)
    assert pokemon_faults("1 Probe-Energie ZZA 3") == ["name-mismatch?"]
    names = {"zz01-003": {"de": "Probe-Energie", "it": "Energia Prova"}, "zz09-001": {"de": "Unbekannt"}}
    assert load(names).loaded == ["Card files: 2 new translated names."]
    assert load(names).loaded == ["Card files: nothing new."]
    load({"zz01-003": {"fr": "Énergie d'Essai"}})
    assert pokemon_faults("1 Probe-Energie ZZA 3", "1 Energia Prova", "1 Énergie d'Essai") == []


def test_the_newest_sets_trainers_ship_with_their_translations():
    assert faults(check(pokemon_deck("2 Lanterne Aventure DLR 90"))) == []


def test_a_file_of_countless_empty_values_is_refused_before_it_is_read():
    content = b'[{"a":1}' + b",{}" * MAX_VALUES + b"]"
    assert "3,000,000 values" in services.import_files(None, [("big", content)]).failed[0]


def test_pokemontcg_is_no_source_and_pocket_has_none(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["sync", "--source", "pokemontcg"])
    assert main(["sync", "--game", "pocket"]) == 2
    assert "floorjudge import" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("today", "reasons"),
    [
        (date(2026, 12, 17), []),
        (date(2026, 12, 18), ["Palworld: no cards from ETD03, ETD04."]),
        (
            date(2027, 2, 1),
            [
                "Palworld: no cards from ETD03, ETD04, EBP03.",
                "Pokémon: its newest set is from 6 November 2026.",
            ],
        ),
    ],
)
def test_the_catalogue_is_behind_once_a_set_is_out_or_overdue(today, reasons):
    assert [lag.reason for lag in lags(today)] == reasons


def test_the_front_page_updates_a_catalogue_that_is_behind_with_one_button(
    sources, staff_client, monkeypatch
):
    monkeypatch.setattr(timezone, "localdate", lambda *args, **kwargs: date(2027, 2, 1))
    keys = re.findall(r'name="source" value="(\w+)"', staff_client.get("/").text)
    assert keys == ["bushiroad", "tcgdex"]
    staff_client.post("/catalogue/", {"source": keys})
    run_next("printing")
    assert "probably behind" not in staff_client.get("/").text
    assert [lag.source_key for lag in lags(date(2027, 2, 8))] == ["bushiroad"]  # which still lacks a set


def test_only_the_sites_manager_gets_the_button(client, monkeypatch):
    monkeypatch.setattr(timezone, "localdate", lambda *args, **kwargs: date(2027, 2, 1))
    assert "probably behind" not in client.get("/").text
    client.force_login(User.objects.create_user("second", can_create_events=True))
    page = client.get("/").text
    assert ("probably behind" in page, "Update the cards" in page) == (True, False)

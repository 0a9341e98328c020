import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.template import Context, Template
from django.test import Client
from django.utils import translation

from decklists.models import ListCheck
from events.models import Change
from events.services import lists, players
from floorjudge.locale.catalogues import TRANSLATED
from foundation.audit.models import AuditEntry
from tests.builders import make_event
from tests.events.days import match_of, play, publish

JAPANESE = re.compile("[\u3040-\u30ff\u4e00-\u9fff]")
FIVE_BALLS = "5 Ultra Ball MEG 131"


def browser(languages):
    return Client(headers={"Accept-Language": languages})


def language_shown(response):
    return re.search(r'<html lang="(.*?)"', response.text)[1]


@pytest.mark.parametrize(
    ("asked", "shown", "words"),
    [
        ("ja-JP,ja;q=0.9,en;q=0.8", "ja", "デッキリスト"),
        ("de-AT", "de", "Deckliste"),
        ("es-419", "es", "Lista del mazo"),
        ("nl, fr;q=0.8, en;q=0.5", "fr", "Liste de deck"),
        ("it", "it", "Lista del mazzo"),
        ("pt-PT", "pt-br", "Lista do deck"),
        ("en-US, de;q=0.9", "en-gb", "Decklist"),
        ("ko", "en-gb", "Decklist"),
        (";;=,", "en-gb", "Decklist"),
    ],
)
def test_the_browser_chooses(db, asked, shown, words):
    page = browser(asked).get("/check/")
    assert (language_shown(page), page["Content-Language"]) == (shown, shown)
    assert words in page.text
    assert {"Accept-Language", "Cookie"} <= set(page["Vary"].split(", "))
    assert translation.get_language() == "en-gb"


def test_a_choice_outranks_the_browser_and_is_remembered(db):
    phone = browser("ja")
    assert 'href="?page=2&amp;lang=de"' in phone.get("/check/?page=2").text
    page = phone.get("/check/?lang=de").text
    assert "KI-Modell" in page
    assert ">English<" in page
    assert language_shown(phone.get("/check/?lang=xx")) == "de"
    phone.get("/check/?lang=fr", headers={"HX-Request": "true"})  # an older tab, refreshing itself
    assert language_shown(phone.get("/")) == "de"
    assert language_shown(phone.get("/?lang=en-gb")) == language_shown(phone.get("/")) == "en-gb"


def test_a_wrong_link_is_explained_in_the_readers_language(db):
    for address in ("/p/cut-short/", "/nowhere/"):
        assert "Hier ist nichts" in browser("de").get(address).text


def test_staff_pages_are_wholly_english_with_the_parts_that_they_borrow(organiser):
    event, laptop = make_event(organiser, player_count=2), browser("ja")
    laptop.force_login(organiser)
    for address in ("/", "/lookup/", f"/e/{event.code}/desk/", f"/e/{event.code}/players/"):
        page = laptop.get(address)
        assert language_shown(page) == "en-gb"
        assert not JAPANESE.search(page.text)

    def preview_for(address):
        headers = {"HX-Request": "true", "HX-Current-URL": f"http://testserver{address}"}
        return laptop.post(f"/e/{event.code}/editor/", {"text": FIVE_BALLS}, headers=headers).text

    assert "The deck has 5 cards." in preview_for(f"/e/{event.code}/players/1/list/")
    assert "デッキが5枚です。" in preview_for(f"/e/{event.code}/")


def test_a_stored_verdict_is_english_and_is_shown_in_each_readers_language(organiser):
    event = make_event(organiser)
    player = players.register(None, event, name="Ada")
    browser("ja").post(player.secret_url, {"text": FIVE_BALLS})
    assert "The deck has 5 cards. It must have exactly 60." in str(ListCheck.objects.get().findings)
    player = event.players.get()
    lists.accept_finding(organiser, player, "copy-limit:Ultra Ball", "One is a spare")
    page = browser("de").get(player.secret_url).text
    assert "Das Deck hat 5 Karten. Es müssen genau 60 sein." in page
    assert "Das Limit ist 4. Akzeptiert von organiser: One is a spare" in page
    assert "It must have exactly 60." in browser("en").get(player.secret_url).text


def test_a_finding_that_todays_checker_would_not_give_is_shown_as_it_was_stored(organiser):
    player = players.register(None, make_event(organiser), FIVE_BALLS, name="Ada")
    check = ListCheck.objects.get()
    check.findings[0]["message"] = "As an earlier {release} put it."
    check.findings[-1]["fixes"] = [{"label": "A fix no longer offered", "text": "1 Dreepy"}]
    check.save()
    page = browser("de").get(player.secret_url).text
    assert '<span lang="en">As an earlier {release} put it.</span>' in page
    assert "kein Basis-Pokémon" in page
    assert "Das Limit ist 4." in page


@pytest.mark.parametrize(
    ("format_", "fields", "words"),
    [
        ("palworld:constructed", {"text": "4 EBP01-001", "date": "2026-07-01"}, "ab dem 30. Juli 2026 legal"),
        ("pocket:standard", {"text": "2 Pikachu ex A1 96\nEnergy: Lightning"}, "Energie: Elektro."),
        ("pokemon:standard", {"file": SimpleUploadedFile("a.pdf", b"%PDF-1.7")}, "Die Datei ist ein PDF."),
        ("pokemon:standard", {"text": '{"cards": ['}, "in Zeile 1 abgeschnitten"),
    ],
)
def test_the_checker_speaks_german(db, format_, fields, words):
    assert words in browser("de").post("/check/", {"format": format_, "date": "2026-12-26", **fields}).text


def test_a_kind_of_card_is_translated_on_its_link_and_english_in_its_address(organiser):
    event = make_event(organiser, lists_public=True)
    players.register(None, event, FIVE_BALLS, name="Ada")
    assert '?kind=Items">グッズ<' in browser("ja").get(f"/e/{event.code}/lists/").text


def test_cached_pages_are_kept_by_language(organiser):
    event = make_event(organiser, player_count=5)
    play(organiser, event)
    players.set_dropped(organiser, event.players.first(), True)
    for language, bye, dropped in [("de", "Freilos", "ausgestiegen"), ("ja", "不戦勝", "ドロップ")]:
        assert bye in browser(language).get(f"/e/{event.code}/pairings/").text
        assert dropped in browser(language).get(f"/e/{event.code}/standings/").text


def test_a_seat_gives_its_stored_note_and_a_place_its_arithmetic(organiser):
    event = make_event(organiser, player_count=3)
    play(organiser, event)
    resting = event.rounds.get().matches.get(second=None).first
    page = browser("de").get(resting.secret_url).text
    assert "Freilos (0 Punkte): Die Spielerzahl ist ungerade" in page
    loser = event.rounds.get().matches.exclude(second=None).get()
    page = browser("de").get(f"/e/{event.code}/standings/{max(loser.player_ids)}/").text
    assert "1 Sieg in 1 Runde: 100.00%." in page


def test_what_players_write_in_japanese_is_stored_in_english(organiser):
    event, phone, written = make_event(organiser, player_count=1, players_may_drop=True), browser("ja"), []

    def watch(execute, sql, values, *rest):
        written.append(str(values) if sql.startswith(("INSERT", "UPDATE")) else "")
        return execute(sql, values, *rest)

    with connection.execute_wrapper(watch):
        secret = phone.get(f"/e/{event.code}/").context["form"]["secret"].value()
        phone.post(f"/e/{event.code}/", {"name": "Ada", "text": FIVE_BALLS, "secret": secret})
        round_, ada = publish(organiser, event), event.players.get(name="Ada")
        phone.post(f"{ada.secret_url}call/")
        phone.post(f"{ada.secret_url}drop/")
        for player in event.players.all():
            phone.post(f"{player.secret_url}matches/{match_of(round_, ada).id}/", {"outcome": "first"})
    assert {"result.entered", "player.dropped"} <= set(AuditEntry.objects.values_list("action", flat=True))
    assert Change.objects.filter(what="changed the result of Round 1, Table 1").exists()
    assert not JAPANESE.search("".join(written))


def test_programs_and_files_get_the_same_whatever_is_asked_for(organiser):
    event = make_event(organiser, player_count=3, lists_public=True)
    player = players.register(None, event, FIVE_BALLS, name="Ada")
    play(organiser, event)

    def answers(language):
        client = browser(language)
        client.force_login(organiser)
        client.cookies["language"] = language
        sent = [
            client.get(f"{address}?lang={language}")
            for address in (
                *(f"/e/{event.code}/{file}" for file in ("exports/standings.csv", "lists/all.csv")),
                *(f"/api/events/{event.code}/{rows}/" for rows in ("standings", "pairings")),
                f"/api/players/{player.secret}/stream/",
                "/api/nowhere/",
            )
        ]
        for body in ({"game": "pokemon", "text": FIVE_BALLS}, {"game": "chess"}):
            sent.append(client.post("/api/check/", body, "application/json"))
        return [each.getvalue() for each in sent]

    assert answers("de") == answers("ja") == answers("en-gb")


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_number_is_safe_in_css_an_address_or_a_form(language):
    with translation.override(language):
        drawn = Template("{{ 1024 }} {{ 56.25 }} {{ 1024.5|floatformat:2 }}").render(Context())
    assert drawn == "1024 56.25 1024.50"

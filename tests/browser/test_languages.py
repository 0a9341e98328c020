"""Two players at one table, each with a phone in their own language."""

import pytest
from playwright.sync_api import expect

from tests.browser.looking import look
from tests.builders import sample_list
from tests.floorjudge.visiting import create_organiser, finished

pytestmark = pytest.mark.browser


def test_each_phone_gets_its_findings_and_its_pushed_seat_in_its_own_language(site, new_phone):
    call = create_organiser(site)
    made = call("POST", "/api/events/", name="Open", game="pokemon", date="2026-12-26", time_zone="UTC")
    event = f"/api/events/{made['code']}"
    hana, jonas = new_phone(locale="ja-JP"), new_phone(locale="en-GB")
    for page, name in ((hana, "佐藤 花子"), (jonas, "Jonas Beispiel")):
        page.goto(call("POST", f"{event}/players/", name=name, birth_year=1990)["secret_url"])
    jonas.locator(".languages summary").click()
    look(jonas, "languages-chooser")
    jonas.get_by_role("link", name="Deutsch").click()

    for page, label, finding, save, saved in (
        (hana, "デッキリスト", "レギュレーションマークはG", "リストを保存", "第1版を保存しました"),
        (jonas, "Deckliste", "das Regelzeichen G", "Liste speichern", "Version 1 deiner Liste"),
    ):
        page.get_by_label(label).fill(sample_list("pokemon", "flawed"))
        expect(page.locator("#preview")).to_contain_text(finding)
        with page.expect_response("**/stream/*"):
            page.get_by_role("button", name=save).click()
        expect(page.get_by_text(saved)).to_be_visible()
        expect(page.locator("#preview")).to_contain_text(finding)
        look(page, f"languages-findings-{page.locator('html').get_attribute('lang')}")

    finished(call, call("POST", f"{event}/rounds/1/pair/"))
    call("POST", f"{event}/rounds/1/publish/")
    expect(hana.locator(".table-number")).to_have_text("1番卓")
    expect(jonas.locator(".table-number")).to_have_text("Tisch 1")
    hana.get_by_role("button", name="勝ち", exact=True).click()
    expect(hana.get_by_text("対戦相手の確認を待っています")).to_be_visible()
    expect(jonas.get_by_text("Zum Bestätigen tippe auf „Verloren“")).to_be_visible()
    look(hana, "languages-seat-ja")
    look(jonas, "languages-seat-de")
